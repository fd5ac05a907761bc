import { type AttackMode, type Weapon, weaponMode } from "../model/modes.ts";
import type { Attack } from "../model/profile.ts";
import { part, type Sum, sum, times } from "../model/sum.ts";

export const rangeOf = ({ range }: AttackMode, rank: number): Sum =>
  sum("range", part("base", range.base), times(range.perRank, "rank", rank));

/** A weapon costs nothing. How it hits is the ruleset's to say. */
export function wield(
  weapon: Weapon,
  given: Pick<Attack, "countsAs" | "perRound" | "die" | "accuracy" | "bonus" | "boosts">,
): Attack {
  const mode = weaponMode(weapon);
  return { mode, kind: "weapon", rank: 0, range: rangeOf(mode, 0), coneWidth: 0, prices: [], ...given };
}
