import { type Dice, dice, NO_DICE } from "./dice.ts";
import { type ItemEffect, NO_EFFECT } from "./effects.ts";

export const HARMS = ["nl", "real"] as const;
export type Harm = (typeof HARMS)[number];

export const SKILL_USES = ["none", "combat", "perception", "energy"] as const;

/** A distance in feet that may grow with rank. */
export interface Scale {
  base: number;
  perRank: number;
}

export const scaledByRank = ({ base, perRank }: Scale, rank: number): number => base + perRank * rank;

export interface Named {
  key: string;
  name: string;
  img: string;
}

export interface Skill extends Named {
  rank: number;
  use: (typeof SKILL_USES)[number];
  exp: number;
  /** The chance of a check, before the stat and the rank. */
  base: number;
  /** The key of the stat that a check adds, or blank. */
  stat: string;
  /** A roll formula that takes the place of the usual check, or blank. */
  formula: string;
}

/** What a hit leaves on its target. */
export interface LeavesEffect {
  effect: ItemEffect;
  /** A Mental save avoids the effect. */
  effectSave: boolean;
}

export interface AttackMode extends Named, LeavesEffect {
  rank: number;
  exp: number;
  baseChance: number;
  range: Scale;
  damage: Dice;
  harm: Harm;
  hitsNonPsionics: boolean;
  /** The width of its cone at the far end. Zero for a mode with no cone. */
  cone: Scale;
  halvesMprot: boolean;
  wounds: boolean;
  /** The rounds that its damage lasts. */
  duration: Dice;
  cost: number;
  modifiers: { defense: string; modifier: number }[];
}

export interface DefenseMode extends Named {
  rank: number;
  exp: number;
  mdefPerRank: number;
  mprot: number;
  /** Up whenever no other defense is. */
  fallback: boolean;
  /** Can be put on another creature. */
  shareable: boolean;
  radius: Scale;
  upkeep: { amount: number; every: number };
  stopsDoubling: boolean;
  keepsMprot: boolean;
  ac: number;
  /** A defense with a daily cost stands all day, even through sleep. */
  dailyCost: number;
  /** Keys of the attacks that cannot touch its holder. */
  immuneTo: string[];
  /** Keys of the only attacks that its holder may use. Empty allows all. */
  allows: string[];
}

export interface Weapon extends Named, LeavesEffect {
  chance: number;
  damage: Dice;
  harm: Harm;
  range: number;
  attacks: number;
}

/** A ruleset's skills and modes. */
export interface Catalogue {
  skills: Skill[];
  attacks: AttackMode[];
  defenses: DefenseMode[];
}

const UNNAMED: Named = { key: "", name: "", img: "" };
const NO_SCALE: Scale = { base: 0, perRank: 0 };

/** These are what a new item starts as, and what a pack leaves unsaid. */
export const BLANK_SKILL: Skill = { ...UNNAMED, rank: 1, use: "none", exp: 200, base: 0, stat: "int", formula: "" };

export const BLANK_ATTACK: AttackMode = {
  ...UNNAMED,
  rank: 1,
  exp: 200,
  baseChance: 0,
  range: { base: 30, perRank: 0 },
  damage: dice(2, 6),
  harm: "nl",
  hitsNonPsionics: false,
  cone: NO_SCALE,
  halvesMprot: false,
  wounds: false,
  duration: NO_DICE,
  cost: 1,
  effect: NO_EFFECT,
  effectSave: false,
  modifiers: [],
};

export const BLANK_DEFENSE: DefenseMode = {
  ...UNNAMED,
  rank: 1,
  exp: 200,
  mdefPerRank: 2,
  mprot: 2,
  fallback: false,
  shareable: false,
  radius: NO_SCALE,
  upkeep: { amount: 0, every: 1 },
  stopsDoubling: false,
  keepsMprot: false,
  ac: 9,
  dailyCost: 0,
  immuneTo: [],
  allows: [],
};

export const BLANK_WEAPON: Weapon = {
  ...UNNAMED,
  chance: 50,
  damage: dice(1, 8),
  harm: "real",
  range: 5,
  attacks: 1,
  effect: NO_EFFECT,
  effectSave: false,
};

/** A weapon goes through the same procedure as a mode with no special traits. */
export function weaponMode({ key, name, img, chance, damage, harm, range, effect, effectSave }: Weapon): AttackMode {
  const own = { key, name, img, damage, harm, effect, effectSave };
  return { ...BLANK_ATTACK, ...own, baseChance: chance, range: { base: range, perRank: 0 }, hitsNonPsionics: true };
}
