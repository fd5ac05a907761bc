import { say, SYSTEM_ID } from "../../data/system.ts";
import { type Creature, maximumOf, poolOf } from "../../rules/model/creature.ts";
import type { PaymentChoice } from "../../rules/combat/payment.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { type Figure, idOf } from "../../world/figures.ts";
import {
  type BoostOffer,
  boostOffers,
  boostPools,
  boostSizes,
  type ListOption,
  offerFor,
  paymentChoices,
} from "../dialogs/attack-choices.ts";
import { isBarShown } from "./acting.ts";

/** What this user has set on the bar for one creature. `psionic` and `weapon` are the sizes of the boosts for those attacks. */
export interface Preset extends Record<ListName, string> {
  volley: boolean;
  last: { key: string; cone: boolean } | null;
}

export type ListName = "psionic" | "boostPool" | "weapon" | "payment";

const PLAIN: Preset = { psionic: "", boostPool: "", weapon: "", payment: "", volley: false, last: null };

/** The browser's storage is small, and a GM goes through many tokens. */
const MOST_KEPT = 200;

const hasPool = (creature: Creature, pool: string): boolean =>
  pool === "nl" || maximumOf(creature, pool) > 0 || poolOf(creature.state, pool) > 0;

const offersFor = (creature: Creature, kind: Attack["kind"]): BoostOffer[] =>
  creature.profile.attacks
    .flatMap((attack) => (attack.kind === kind ? boostOffers(attack) : []))
    .filter(({ boostPayment }) => hasPool(creature, boostPayment));

const storedFor = ({ actor }: Figure): Preset => ({
  ...PLAIN,
  ...new Map(game.settings.get(SYSTEM_ID, "presets")).get(idOf(actor)),
});

/** What the bar's lists offer a creature, without the pools that it lacks. A list with no choice in it is left out. */
export function listsFor(figure: Figure): Map<ListName, ListOption[]> {
  const { creature } = figure.actor.system;
  const after = (blank: string, options: ListOption[]): ListOption[] =>
    options.length > 0 ? [{ value: "", label: blank }, ...options] : [];
  const [psionic, noBoost] = [offersFor(creature, "psionic"), say("Dialog.attack.noBoost")];
  const payments = creature.profile.attacks.flatMap(paymentChoices).filter(({ value }) => hasPool(creature, value));
  const lists: [ListName, ListOption[]][] = [
    ["psionic", after(noBoost, boostSizes(psionic, "Bar.boostFor"))],
    ["boostPool", boostPools(psionic, storedFor(figure).psionic)],
    ["weapon", after(noBoost, boostSizes(offersFor(creature, "weapon"), "Bar.boostFor"))],
    ["payment", after(say("Bar.anyPool"), [...new Map(payments.map((each) => [each.value, each])).values()])],
  ];
  return new Map(lists.filter(([, options]) => options.length > 0));
}

/**
 * The preset that counts now. A choice that the user cannot see is left out, so that it spends nothing: every choice
 * while the bar is hidden, and any that the bar no longer offers.
 */
export function presetOf(figure: Figure): Preset {
  const stored = storedFor(figure);
  if (!isBarShown()) return { ...PLAIN, last: stored.last };
  const lists = listsFor(figure);
  const offered = (name: ListName): string => lists.get(name)?.find(({ value }) => value === stored[name])?.value ?? "";
  const boost = offerFor(offersFor(figure.actor.system.creature, "psionic"), stored.psionic, stored.boostPool);
  return {
    ...stored,
    psionic: boost?.size ?? "",
    boostPool: boost?.boostPayment ?? "",
    weapon: offered("weapon"),
    payment: offered("payment"),
  };
}

export async function changePresets(figures: Figure[], changes: Partial<Preset>): Promise<void> {
  const presets = new Map(game.settings.get(SYSTEM_ID, "presets"));
  for (const id of figures.map(({ actor }) => idOf(actor))) {
    const changed = { ...presets.get(id), ...changes };
    presets.delete(id);
    presets.set(id, changed);
  }
  await game.settings.set(SYSTEM_ID, "presets", [...presets].slice(-MOST_KEPT));
}

/** The parts of a preset that one attack offers. */
export function choiceFor(preset: Preset, attack: Attack): PaymentChoice {
  const size = attack.kind === "power" ? "" : preset[attack.kind];
  const { boost = "", boostPayment = "" } = offerFor(boostOffers(attack), size, preset.boostPool) ?? {};
  return {
    payment: attack.prices.some(({ from }) => from === preset.payment) ? preset.payment : "",
    boost,
    boostPayment,
  };
}
