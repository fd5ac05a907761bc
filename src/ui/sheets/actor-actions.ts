import { toggleAutopilot } from "../../actions/autoplay/autopilot.ts";
import { itemByKey } from "../../data/modes.ts";
import { ASLEEP } from "../../data/statuses.ts";
import { say } from "../../data/system.ts";
import { fightOf } from "../../world/fights.ts";
import { type CreatureActor, type Figure, figureAt, figureInView } from "../../world/figures.ts";
import { AttackDialog } from "../dialogs/attack.ts";
import { askToCheck } from "../dialogs/check.ts";
import { handOver } from "../dialogs/give.ts";
import { askToRest } from "../dialogs/rest.ts";
import { askToLendShield } from "../dialogs/shield.ts";
import { putOnHotbar } from "../hotbar/pin.ts";
import { act, attack, rollCheck } from "../shared/commands.ts";
import { confirm } from "../shared/messages.ts";
import { askToAddItems, showSheet } from "./items.ts";

/** What a click on the sheet was about. */
interface Click {
  figure: Figure;
  /** Reads a `data-` attribute from the control or the row that it is in. */
  data: (name: string) => string;
  control: HTMLElement;
  withShift: boolean;
}

type Action = (click: Click) => unknown;

const itemOf = ({ figure, data }: Click): Item.Implementation | undefined => figure.actor.items.get(data("item-id"));

const effectOf = ({ figure, data }: Click): ActiveEffect.Implementation | undefined =>
  [...figure.actor.allApplicableEffects()].find(({ uuid }) => uuid === data("effect"));

/** Not Foundry's own question, which neither returns the focus nor opens in a detached window. */
async function askToDelete(document: Item.Implementation | ActiveEffect.Implementation | undefined): Promise<void> {
  if (!document || !(await confirm("delete", { name: document.name }))) return;
  // Another user may have deleted it while the question was open.
  if (await fromUuid(document.uuid)) await document.delete();
}

/** Open to anyone who can see the sheet. */
const VIEWING: Record<string, Action> = {
  openItem: (click) => showSheet(itemOf(click)),
  experience: async ({ figure }) => (await import("../tools/experience/window.ts")).ExperienceWindow.open(figure.actor),
  openEffect: (click) => showSheet(effectOf(click)),
};

/** Only for a user who may edit the sheet. */
const CHANGING: Record<string, Action> = {
  attack: ({ figure, data }) => attack(figure, data("key")),
  volley: ({ figure, data }) => attack(figure, data("key"), { volley: true }),
  cone: ({ figure, data }) => attack(figure, data("key"), { cone: true }),
  attackOptions: ({ figure, data }) => AttackDialog.open(figure, data("key")),

  raise: ({ figure, data }) => act(figure, { kind: "raise", key: data("key") }),
  raiseNow: ({ figure, data }) => act(figure, { kind: "raise", key: data("key"), override: true }),
  keepDefense: ({ figure }) => act(figure, { kind: "raise", key: figure.actor.system.creature.state.defense }),
  lend: ({ figure, data }) => askToLendShield(figure, data("key")),
  dismiss: ({ figure, data }) => act(figure, { kind: "dismiss", targets: [data("target")], detail: data("timer") }),

  orders: async ({ figure }) => (await import("../dialogs/orders.ts")).askForOrders(figure),
  autopilot: ({ figure }) => toggleAutopilot(figure),
  endTurn: ({ figure }) => fightOf(figure.actor)?.nextTurn(),
  save: ({ figure }) => act(figure, { kind: "save" }),
  check: ({ figure, data, withShift }) => (withShift ? askToCheck : rollCheck)(figure, data("key")),
  perceive: ({ figure }) => act(figure, { kind: "perceive" }),
  sleep: ({ figure }) => figure.actor.toggleStatusEffect(ASLEEP),
  rest: ({ figure }) => askToRest(figure),
  adjust({ figure, data, control }) {
    const amount = Number(control.closest(".psi-adjust")?.querySelector("input")?.value);
    return act(figure, { kind: "adjust", detail: data("harm"), amount });
  },

  awaken: async ({ figure }) => (await import("../../actions/characters/make-character.ts")).makePsionic(figure.actor),
  make: async ({ figure }) => (await import("../tools/creation/window.ts")).CreationWindow.open(figure.actor),
  async unmake({ figure: { actor } }) {
    if (await confirm("unmake", { name: actor.name }))
      await (await import("../../actions/characters/make-character.ts")).unmakeCharacter(actor);
  },
  addItems: ({ figure }) => askToAddItems(figure.actor),
  async createItem({ figure, data }) {
    const types = ["skill", "attack", "defense", "weapon", "power", "gear"] as const;
    const type = types.find((each) => each === data("type")) ?? "weapon";
    const name = game.i18n.localize(`TYPES.Item.${type}`);
    const item = await Item.implementation.create({ type, name }, { parent: figure.actor });
    const sheet = await showSheet(item);
    // Its name is typed next, and with the focus anywhere else those letters would be Foundry's keys.
    const field = sheet?.element.querySelector<HTMLInputElement>(".psi-name");
    field?.focus();
    field?.select();
  },
  give(click) {
    const item = itemOf(click);
    return item?.isOfType("gear") && handOver(click.figure, item);
  },
  deleteItem: (click) => askToDelete(itemOf(click)),
  hotbar({ figure, data }) {
    const item = itemByKey(figure.actor, data("key"));
    return item && putOnHotbar(item);
  },

  async createEffect({ figure }) {
    const data = { name: say("Sheet.newEffect"), img: "icons/svg/aura.svg" };
    const effect = await ActiveEffect.implementation.create(data, { parent: figure.actor });
    return showSheet(effect);
  },
  toggleEffect(click) {
    const effect = effectOf(click);
    return effect?.update({ disabled: !effect.disabled });
  },
  deleteEffect: (click) => askToDelete(effectOf(click)),
};

export function runSheetAction(
  actor: CreatureActor,
  control: HTMLElement,
  isEditable: boolean,
  withShift: boolean,
): unknown {
  const name = control.dataset["action"] ?? "";
  const action = VIEWING[name] ?? (isEditable ? CHANGING[name] : undefined);
  const data = (attribute: string): string =>
    control.closest(`[data-${attribute}]`)?.getAttribute(`data-${attribute}`) ?? "";
  return action?.({ figure: figureAt(data("victim")) ?? figureInView(actor), data, control, withShift });
}
