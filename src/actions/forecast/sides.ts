import { say } from "../../data/system.ts";
import { likelyFriends, sideKey, sidesIn } from "../../roster/sides.ts";
import type { Side } from "../../rules/combat/battle.ts";
import { groupBy } from "../../rules/model/lists.ts";
import { FRIENDLY, HOSTILE, sideOf } from "../../world/battle.ts";
import type { Figure } from "../../world/figures.ts";

interface Sided {
  side: string;
  figure: Figure;
}

const nameOf = (side: Side): string =>
  say(`Forecast.Side.${side === FRIENDLY ? "friendly" : side === HOSTILE ? "hostile" : "neutral"}`);

/**
 * The side on which each of some sidebar actors would fight. On the map only dispositions count, so two bands that a
 * roster names differently are allies if both are hostile. Where all are hostile, the likely party faces the rest.
 */
export function sidesInPlay<Each extends Sided>(chosen: Each[]): Map<Each, string> {
  const own = ({ figure }: Each): Side => sideOf(figure, true);
  const names = sidesIn(chosen);
  const party = sideKey(likelyFriends(names) || (names[0] ?? ""));
  const byName = ({ side }: Each): Side => (sideKey(side) === party ? FRIENDLY : HOSTILE);
  const alliances = groupBy(chosen, chosen.every((each) => own(each) === HOSTILE) ? byName : own);
  return new Map(
    [...alliances].flatMap(([disposition, allies]) => {
      const isOneBand = new Set(allies.map(({ side }) => sideKey(side))).size === 1;
      return allies.map((ally) => [ally, isOneBand ? ally.side : nameOf(disposition)] as const);
    }),
  );
}
