import { postPassTime } from "./actions/acts/post.ts";
import type { TimeToPass } from "./actions/acts/rest.ts";
import { type AttackOptions, choiceIn, targetFor } from "./actions/attack/order.ts";
import { setAutopilot } from "./actions/autoplay/autopilot.ts";
import { type AskedOrders, orderAll } from "./actions/autoplay/give-orders.ts";
import { hintFor } from "./actions/autoplay/hint.ts";
import type { Hint } from "./actions/autoplay/suggestion.ts";
import { answered } from "./actions/cards/answered.ts";
import { requireControl } from "./actions/cards/context.ts";
import type { Placing } from "./actions/encounters/place.ts";
import type { Experience } from "./actions/experience/summary.ts";
import type { ReportSummary } from "./actions/report/summary.ts";
import type { ImportChoices, ImportResult } from "./actions/roster/import.ts";
import { type Card, isCard } from "./data/cards.ts";
import { worldRules, worldRulesetId } from "./data/world-rules.ts";
import type { CharacterChoices } from "./roster/character.ts";
import { checkChoice, usableAttack } from "./rules/combat/plan.ts";
import { TURN_ACTIONS, type TurnAction } from "./rules/combat/turn-actions.ts";
import type { Harm } from "./rules/model/modes.ts";
import { Refusal } from "./rules/model/refusal.ts";
import { useMode } from "./ui/hotbar/macros.ts";
import { autoplay } from "./ui/shared/autoplay.ts";
import { act, attack, commandCard, rollCheck, wound } from "./ui/shared/commands.ts";
import { attempt, explain } from "./ui/shared/messages.ts";
import { takeAction } from "./ui/shared/turn-actions.ts";
import { type Mind, mindsAround } from "./ui/shared/views/minds.ts";
import { type KnownOdds, Situation } from "./ui/shared/views/situation.ts";
import { requireGm } from "./world/control.ts";
import { addressOf, type Figure, figureAt, figureInView } from "./world/figures.ts";

/** An actor, a token, a token's document, or the UUID of either. */
export type Someone =
  Actor.Implementation | TokenDocument.Implementation | foundry.canvas.placeables.Token.Implementation | string;

export type Options = Omit<AttackOptions, "target"> & { target?: Someone };

function figureFor(someone: Someone | null | undefined): Figure {
  const uuid =
    typeof someone === "object" ? someone && ("document" in someone ? someone.document : someone).uuid : someone;
  const figure = typeof uuid === "string" && figureAt(uuid);
  if (!figure) throw new Refusal("unknownCreature");
  return figure.token ? figure : figureInView(figure.actor);
}

const addressFor = (someone: Someone): string => addressOf(figureFor(someone));

const addressed = ({ target, ...options }: Options): AttackOptions => ({
  ...options,
  target: target ? addressFor(target) : "",
});

const actAs = (someone: Someone, asked: () => Parameters<typeof act>[1]): Promise<Card | null> =>
  attempt(() => act(figureFor(someone), asked()));

function sendGmCommand(card: ChatMessage.Implementation, wanted: "apply" | "undo" | "dismiss"): Promise<unknown> {
  return isCard(card) ? commandCard(card, wanted) : Promise.resolve(explain(new Refusal("notACard")));
}

/**
 * `game.system.api`, to which `main.ts` adds `selfCheck`. An act resolves to its card, or tells the user why it was
 * refused and resolves to null.
 */
export const api = {
  get ruleset(): string {
    return worldRulesetId();
  },

  attack: (attacker: Someone, key: string, options: Options = {}): Promise<Card | null> =>
    attempt(() => attack(figureFor(attacker), key, addressed(options))),

  usePower: (user: Someone, key: string, options: Options = {}): Promise<Card | null> =>
    attempt(() => {
      const figure = figureFor(user);
      requireControl(figure);
      if (!figure.actor.system.creature.profile.powers.some(({ mode }) => mode.key === key))
        throw new Refusal("unknownPower", { key });
      return attack(figure, key, addressed(options));
    }),

  takeAction: (
    creature: Someone,
    action: TurnAction,
    options: Pick<Options, "target" | "override"> = {},
  ): Promise<Card | null> =>
    attempt(() => {
      if (!TURN_ACTIONS.includes(action)) throw new Refusal("unknownAction");
      return takeAction(figureFor(creature), action, addressed(options));
    }),

  give: (giver: Someone, key: string, receiver: Someone, quantity = 1): Promise<Card | null> =>
    actAs(giver, () => ({ kind: "give", key, targets: [addressFor(receiver)], amount: quantity })),

  odds(attacker: Someone, key: string, options: Options = {}): KnownOdds | null {
    try {
      const figure = figureFor(attacker);
      requireControl(figure);
      const asked = addressed(options);
      const chosen = usableAttack(worldRules(), figure.actor.system.creature, key);
      checkChoice(chosen, choiceIn(asked));
      const odds = new Situation(figure, targetFor(figure, chosen, asked.target)).prospect(
        chosen,
        choiceIn(asked),
      )?.odds;
      // Macros expect `meanDamage` to be a number, so they get no odds while it is secret.
      return odds && odds.meanDamage !== null ? odds : null;
    } catch (error) {
      return explain(error);
    }
  },

  raise: (defender: Someone, key: string, { now = false } = {}): Promise<Card | null> =>
    actAs(defender, () => ({ kind: "raise", key, override: now })),

  lend: (caster: Someone, key: string, target: Someone, rounds: number): Promise<Card | null> =>
    actAs(caster, () => ({ kind: "shield", key, targets: [addressFor(target)], amount: rounds })),

  save: (creature: Someone, { modifier = 0 } = {}): Promise<Card | null> =>
    actAs(creature, () => ({ kind: "save", amount: modifier })),

  check: (creature: Someone, key: string, { modifier = 0 } = {}): Promise<ChatMessage.Implementation | null> =>
    attempt(() => rollCheck(figureFor(creature), typeof key === "string" ? key : "", modifier)),

  adjust: (creature: Someone, kind: Harm | "healing", amount: number): Promise<Card | null> =>
    actAs(creature, () => ({ kind: "adjust", detail: kind, amount })),

  wound: (victim: Someone, which: Item.Implementation | string): Promise<Card | null> =>
    attempt(() => wound(figureFor(victim), which)),

  perceive: (creature: Someone): Promise<Card | null> => actAs(creature, () => ({ kind: "perceive" })),

  minds(creature: Someone): Mind[] | null {
    try {
      const { snapshot, source } = new Situation(figureFor(creature), null);
      requireControl(source);
      return mindsAround(snapshot, source);
    } catch (error) {
      return explain(error);
    }
  },

  rest(creatures: Someone | Someone[], minutes: number | "night"): Promise<Card | null> {
    const party = [creatures].flat();
    const length = minutes === "night" ? { detail: minutes } : { amount: minutes };
    return actAs(party[0] ?? "", () => ({ kind: "rest", targets: party.map(addressFor), ...length }));
  },

  passTime: (time: TimeToPass): Promise<Card | null> => attempt(() => postPassTime(time)),

  autoplay: (options?: Parameters<typeof autoplay>[0]): ReturnType<typeof autoplay> => autoplay(options),
  order: (creatures: Someone | Someone[], orders: AskedOrders<Someone>): Promise<true | null> =>
    attempt(() => {
      requireGm();
      return orderAll([creatures].flat().map(figureFor), orders, figureFor);
    }),
  autopilot: (creature: Someone, on = true): Promise<true | null> =>
    attempt(() => setAutopilot(figureFor(creature), on)),
  suggest: (creature: Someone): Promise<Pick<Hint, "key" | "options"> | null> =>
    attempt(async () => {
      const hint = await hintFor(figureFor(creature));
      return hint && { key: hint.key, options: hint.options };
    }),

  report: (combat?: Combat.Implementation): Promise<ReportSummary | null> =>
    attempt(async () => (await import("./actions/report/summary.ts")).summaryOf(combat)),

  makeCharacter: (choices: CharacterChoices = {}, blank?: Someone): Promise<Actor.Implementation | null> =>
    attempt(async () =>
      (await import("./actions/characters/make-character.ts")).makeCharacter(
        choices,
        blank ? figureFor(blank).actor : null,
      ),
    ),

  unmakeCharacter: (creature: Someone): Promise<Actor.Implementation | null> =>
    attempt(async () =>
      (await import("./actions/characters/make-character.ts")).unmakeCharacter(figureFor(creature).actor),
    ),

  award: (creatures: Someone | Someone[], amount: number, note = ""): Promise<string | null> =>
    attempt(async () =>
      (await import("./actions/experience/awards.ts")).award(
        [creatures].flat().map((each) => figureFor(each).actor),
        amount,
        note,
      ),
    ),

  experience: (creature: Someone): Promise<Experience | null> =>
    attempt(async () => (await import("./actions/experience/summary.ts")).experienceOf(figureFor(creature).actor)),

  buy: (creature: Someone, key: string): Promise<string | null> =>
    attempt(async () => (await import("./actions/experience/purchases.ts")).buy(figureFor(creature).actor, key)),

  takeBack: (creature: Someone, id?: string): Promise<string | null> =>
    attempt(async () => (await import("./actions/experience/purchases.ts")).takeBack(figureFor(creature).actor, id)),

  startEncounter: (key: string): Promise<Combat.Implementation | null> =>
    attempt(async () => (await import("./actions/encounters/start.ts")).startEncounter(key)),

  placeOpponent: (
    opponent: Actor.Implementation | string,
    placing: Placing = {},
  ): Promise<TokenDocument.Implementation[] | null> =>
    attempt(async () =>
      (await import("./actions/encounters/place.ts")).placeOpponent(
        typeof opponent === "string" ? opponent : opponent.uuid,
        placing,
      ),
    ),

  /** A roster's CSV text, of these actors or of all that the user observes. */
  exportRoster: (actors?: Iterable<Actor.Implementation>): Promise<string | null> =>
    attempt(async () => (await import("./actions/roster/export.ts")).rosterOf(actors)),

  importRoster: (text: string, choices: ImportChoices = {}): Promise<ImportResult | null> =>
    attempt(async () => (await import("./actions/roster/import.ts")).importRoster(text, choices)),
  undoImport: (): Promise<true | null> =>
    attempt(async () => (await import("./ui/tools/roster/undo-import.ts")).undoImport()),
  use: useMode,
  answered,
  apply: (card: ChatMessage.Implementation): Promise<unknown> => sendGmCommand(card, "apply"),
  undo: (card: ChatMessage.Implementation): Promise<unknown> => sendGmCommand(card, "undo"),
  dismiss: (card: ChatMessage.Implementation): Promise<unknown> => sendGmCommand(card, "dismiss"),
};
