import { putUp } from "../rules/combat/defense.ts";
import { BLANK_TRAITS, type Creature, rested, type Traits, withState } from "../rules/model/creature.ts";
import { MOST_HIT_POINTS } from "../rules/model/harm.ts";
import type { Catalogue } from "../rules/model/modes.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import type { ActorType } from "./actor-type.ts";
import type { Note } from "./notes.ts";
import type { Bounds } from "./row.ts";

export const STAT_BOUNDS: Bounds = [0, 999];
export const RANK_BOUNDS: Bounds = [0, 99];
export const HIT_POINT_BOUNDS: Bounds = [1, MOST_HIT_POINTS];

const POOLS = ["mp", "energy", "end"] as const;
type Pool = (typeof POOLS)[number];

const USUAL_END = 20;
export const USUAL_RANK = 1;

export const ITEM_COLUMNS = ["skills", "powers", "gear"] as const;
export type ItemColumn = (typeof ITEM_COLUMNS)[number];

/** A skill or a power with its rank, or a piece of gear with its quantity. */
export interface ListedItem {
  key: string;
  name: string;
  count: number;
}

/** One creature of a roster. */
export interface RosterEntry {
  row: number;
  name: string;
  /** The actor that it stands for. Blank for a new one. */
  uuid: string;
  type: ActorType;
  /** The names of the users who own it. */
  players: string[];
  /** Blank when the roster gives none. */
  side: string;
  /** 0 for a creature that is not psionic. */
  rank: number;
  /** With its skill, its modes and its weapon. */
  traits: Traits;
  /** The key of the defense to put up. Blank is the fallback defense, or none. */
  defense: string;
  /** The EXP that it has to spend, or null if the roster does not say. */
  exp: number | null;
  items: Record<ItemColumn, ListedItem[]>;
  notes: Note[];
}

export const BLANK_ENTRY: RosterEntry = {
  row: 0,
  name: "",
  uuid: "",
  type: "npc",
  players: [],
  side: "",
  rank: 0,
  traits: BLANK_TRAITS,
  defense: "",
  exp: null,
  items: { skills: [], powers: [], gear: [] },
  notes: [],
};

export function modesAt(
  rules: Ruleset,
  catalogue: Catalogue,
  rank: number,
): Pick<Traits, "skills" | "attacks" | "defenses"> {
  if (rank === 0) return { skills: [], attacks: [], defenses: [] };
  const ranked = <Mode>(modes: Mode[]): Mode[] => modes.map((mode) => ({ ...mode, rank }));
  return {
    skills: ranked(catalogue.skills.filter(({ use }) => use === "combat")),
    attacks: rules.uses.attack.includes("rank") ? ranked(catalogue.attacks) : catalogue.attacks,
    defenses: rules.uses.defense.includes("rank") ? ranked(catalogue.defenses) : catalogue.defenses,
  };
}

/** The maximum of each pool that is typed, with our default where it is not. The rules give no formula for these. */
export function maximaOf(
  rules: Ruleset,
  { wp }: Traits["stats"],
  rank: number,
  typed: (pool: Pool) => number | null | undefined,
): Traits["typedMaxima"] {
  const usual = { mp: rank > 0 ? wp : 0, energy: 0, end: USUAL_END };
  const isTyped = (pool: string): boolean => rules.pools.some(({ id, derived }) => id === pool && !derived);
  return Object.fromEntries(POOLS.filter(isTyped).map((pool) => [pool, typed(pool) ?? usual[pool]]));
}

/** The side of the characters that a roster gives none. */
const PARTY = "Party";

/** An entry rested, with its defense up and paid for. An NPC with no side is on a side named after itself. */
export function combatantOf(
  rules: Ruleset,
  entry: Pick<RosterEntry, "name" | "traits"> & Partial<RosterEntry>,
): Record<"name" | "side", string> & { creature: Creature } {
  const { name, type, side, traits, defense, items } = { ...BLANK_ENTRY, ...entry };
  const fresh = rested(traits, rules.profile(traits));
  const state = defense ? putUp(rules, fresh, defense).state : fresh.state;
  const gear = Object.fromEntries(items.gear.map(({ key, count }) => [key, count]));
  return { name, side: side || (type === "character" ? PARTY : name), creature: withState(fresh, { ...state, gear }) };
}
