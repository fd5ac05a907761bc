import type { Traits } from "../model/creature.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { isStat, STATS, USUAL_STAT } from "../model/stats.ts";
import type { Term } from "../model/sum.ts";

export const MOST_OTHER_STATS = 12;

/** These already mean something else in a formula or in a roster. */
// prettier-ignore
const RESERVED_NAMES = [
  "hp", "nl", "mp", "energy", "end", "rank", "save", "def", "prot", "ac", "speed", "initiative", "exp", "name", "type",
  "player", "side", "count", "notes", "skills", "powers", "gear", "weapon", "stats", "constructor", "prototype",
];

/**
 * Reads a list such as "STR, CON, DEX" as keys. A name has only the letters A to Z, so that a formula can use it.
 * Returns null if any name is not allowed, or if there are too many.
 */
export function parseStatList(text: string): string[] | null {
  const keys = [...new Set(text.toLowerCase().match(/[^\s,;]+/g))];
  const isAllowed = (key: string): boolean => /^[a-z]{2,12}$/.test(key) && !RESERVED_NAMES.includes(key);
  return keys.length <= MOST_OTHER_STATS && keys.every(isAllowed) ? keys : null;
}

/** The keys of a world's stats: the ruleset's own, and then the others that the house rule lists. */
export const statKeysOf = ({ uses, house }: Ruleset): string[] => [...new Set([...uses.stats, ...house.otherStats])];

/** A stat before the creature's effects change it. */
export const statOf = ({ stats, otherStats }: Pick<Traits, "stats" | "otherStats">, key: string): number =>
  isStat(key) ? stats[key] : (otherStats[key] ?? USUAL_STAT);

/** The name of a stat that the language files know. Any other is shown as its key, in capitals. */
export const statTerm = (key: string): Term | undefined =>
  ([...STATS, "str", "con"] as const).find((term) => term === key);

/** A stat among other names, as in an effect or a roster. The prefix keeps a world's own apart from any of those. */
export const statId = (key: string): (typeof STATS)[number] | `stat:${string}` => (isStat(key) ? key : `stat:${key}`);

/** Where an actor's `system` keeps a stat. */
export const statPath = (key: string): string => (isStat(key) ? `stats.${key}` : `otherStats.${key}`);
