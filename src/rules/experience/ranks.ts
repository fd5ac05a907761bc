import type { Ruleset } from "../model/ruleset.ts";
import { type Sum, sum, type Term, times } from "../model/sum.ts";

/** Ruling: the next rank costs the multiple times that rank. */
export const nextRankCost = (label: Term, multiple: number, rank: number): Sum =>
  sum(label, times(multiple, "nextRank", rank + 1));

export const hasRanks = ({ uses }: Ruleset): boolean =>
  uses.attack.includes("exp") || uses.house.includes("combatMultiple");
