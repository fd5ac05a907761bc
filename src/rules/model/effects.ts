import { type Dice, flat } from "./dice.ts";
import type { Term } from "./sum.ts";

/** The numbers that an effect can change. `attacks` is `modes` and `weapons` together. */
// prettier-ignore
export const CHANGED_NUMBERS = [
  "attacks", "modes", "weapons", "damage", "weaponDamage", "mdef", "mprot", "def", "prot", "save", "checks",
  "int", "wp", "cha", "wis", "dex",
] as const;
/** A world names its further stats, such as `stat:str`, so they cannot be listed here. */
export type ChangedNumber = (typeof CHANGED_NUMBERS)[number] | `stat:${string}`;

export const isChangedNumber = (text: string): text is ChangedNumber =>
  CHANGED_NUMBERS.some((number) => number === text) || /^stat:[a-z]+$/.test(text);

/** The statuses that Foundry has too, so that anyone can set them on a token. */
// prettier-ignore
export const TOKEN_STATUSES = [
  "stunned", "paralyzed", "unconscious", "prone", "restrained", "blind", "invisible", "frightened",
] as const;

/**
 * Only an effect gives the last four. `slowed` has half its speed, and `exposed` holds no defense but the fallback.
 * `controlled` follows the will of the effect's maker, and `revealed` shows its numbers to that maker's owners.
 */
export const STATUSES = [...TOKEN_STATUSES, "slowed", "exposed", "controlled", "revealed"] as const;
export type Status = (typeof STATUSES)[number];

/** What an effect's length is counted in, or what ends it. `fight` is this fight, or ten minutes outside one. */
export const SPANS = ["none", "turns", "rounds", "minutes", "hours", "days", "fight", "night", "healed"] as const;

type CountedSpan = Exclude<(typeof SPANS)[number], "none" | "fight" | "night" | "healed">;

export const isCounted = (span: Effect["span"]): span is CountedSpan =>
  span !== "none" && span !== "fight" && span !== "night" && span !== "healed";

/** In the terms of a d100. A ruleset with another die scales it. */
export interface NumberChange {
  number: ChangedNumber;
  amount: number;
}

/** What an effect does for as long as it lasts. */
export interface Symptoms {
  /** In words. It is all there is of whatever the system has no number for. */
  text: string;
  changes: NumberChange[];
  status: Status | "none";
  /** Real damage each minute. */
  bleed: number;
}

/** Anything that lasts on a creature and changes its numbers or its status: a wound, a condition or a power's work. */
export interface Effect extends Symptoms {
  name: string;
  img: string;
  /** How many of `span` it lasts. */
  lasts: Dice;
  span: (typeof SPANS)[number];
}

/** An effect as a mode, a weapon or a power holds it. */
export type ItemEffect = Omit<Effect, "img">;

/** No effect at all, since it does not last. */
export const NO_EFFECT: ItemEffect = {
  name: "",
  text: "",
  changes: [],
  status: "none",
  bleed: 0,
  lasts: flat(1),
  span: "none",
};

/** The effect that an item leaves, or null. It takes the item's picture, and the item's name if it has none. */
export const effectLeftBy = ({ name, img }: { name: string; img: string }, effect: ItemEffect): Effect | null =>
  effect.span === "none" ? null : { ...effect, name: effect.name || name, img };

export const isHarmful = ({ changes, status, bleed }: Symptoms): boolean =>
  bleed > 0 || (status !== "none" && status !== "invisible") || changes.some(({ amount }) => amount < 0);

/** Whether a status takes a creature out of the fight, or away from its side. */
export const overcomes = (status: Symptoms["status"]): boolean => status === "unconscious" || status === "controlled";

/** One change to a number, with what to call it in a sum: the effect's own name, or else the status. */
export interface Modifier extends NumberChange {
  label: Term;
  name?: string;
}
