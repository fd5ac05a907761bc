import type { Battle, Combatant } from "../../rules/combat/battle.ts";
import type { AttackReach } from "../../rules/combat/legality.ts";
import { PIXEL_SLACK, rangeBetween, riseBetween } from "../../rules/geometry/board.ts";
import { speedOf } from "../../rules/model/creature.ts";
import { Crowd, GOES_ROUND, type Manners, SLIPS_PAST, STANDS_OVER } from "./crowd.ts";
import type { Waypoint } from "./ground.ts";
import { isWithinSpeed, searchFrom, type Walk } from "./paths.ts";
import { type Destination, routesIn } from "./routes.ts";

export { pathOf, type Walk } from "./paths.ts";

/** An attack that a walker would like to make. */
export interface Goal {
  attack: AttackReach;
  target: Combatant;
}

const waypointOf = (battle: Battle, { position }: Combatant): Waypoint | null =>
  position && routesIn(battle).ground.waypointAt(position.place);

/** Every walk within a creature's speed, nearest first, as if nobody else were there. Check the chosen one with `isOpen`. */
export function walksOf(battle: Battle, walker: Combatant, mostFeet = Infinity): readonly Walk[] {
  const start = waypointOf(battle, walker);
  return start ? routesIn(battle).walksWithin(start, Math.min(mostFeet, speedOf(walker))) : [];
}

/** Whether a walk gets past the other tokens, and ends where there is room. */
export const isOpen = (battle: Battle, walker: Combatant, walk: Walk): boolean =>
  new Crowd(battle, walker, GOES_ROUND).allows(walk);

/** As much of a way as the walker's speed and the other tokens allow in one turn. */
function firstLeg(battle: Battle, walker: Combatant, way: Walk, crowd: Crowd | null): Walk {
  const { ground } = routesIn(battle);
  const mayEnd = (walk: Walk): boolean =>
    walk.to.isClear && isWithinSpeed(ground, walk, speedOf(walker)) && (crowd?.allows(walk) ?? true);
  let walk = way;
  while (walk.before && !mayEnd(walk)) walk = walk.before;
  return walk;
}

/** A walk into reach of one of the destinations, or on the way there, among the other tokens. Null if there is none. */
function walkTowards(battle: Battle, walker: Combatant, start: Waypoint, to: Destination[], crowd: Crowd): Walk | null {
  const routes = routesIn(battle);
  const route = routes.routeTo(start, to);
  if (!route.arrives) return null;
  const direct = firstLeg(battle, walker, route.walk, null);
  if (crowd.allows(direct)) return direct;

  // Somebody is in the way. A way round is worth one more turn's walk.
  const longest = route.walk.feet + Math.max(speedOf(walker), SHORTEST_DETOUR * battle.board.grid.cell);
  for (const way of routes.searchTowards(start, to, { longest, isBlocked: (place) => crowd.blocks(place) })) {
    if (!routes.reachesAny(way.to, to) || !crowd.allows(way)) continue;
    const leg = firstLeg(battle, walker, way, crowd);
    return leg.before ? leg : null;
  }
  return null;
}

/** In spaces. However slow a creature is, it will go this far out of its way: enough to get behind a foe. */
const SHORTEST_DETOUR = 6;

/** Leaves out the goals that no walk could bring into reach, since a walker does not climb. */
function destinationsOf(battle: Battle, start: Waypoint, goals: readonly Goal[]): Destination[] {
  const { grid } = battle.board;
  return goals.flatMap(({ attack, target }) => {
    const place = waypointOf(battle, target);
    const highest = Math.max(attack.range.total, grid.cell * (1 + PIXEL_SLACK));
    return place && attack.range.total > 0 && riseBetween(grid, start, place) <= highest ? { attack, place } : [];
  });
}

/** With the first of these manners that leaves it a way. */
function walkWith(
  manners: Manners[],
  battle: Battle,
  walker: Combatant,
  start: Waypoint,
  to: Destination[],
): Walk | null {
  for (const each of to.length > 0 ? manners : []) {
    const walk = walkTowards(battle, walker, start, to, new Crowd(battle, walker, each));
    if (walk) return walk;
  }
  return null;
}

function asNearAsItCan(battle: Battle, walker: Combatant, start: Waypoint, to: Destination[]): Walk | null {
  if (to.length === 0) return null;
  const { walk } = routesIn(battle).routeTo(start, to);
  return firstLeg(battle, walker, walk, new Crowd(battle, walker, SLIPS_PAST));
}

/**
 * This turn's walk into reach for the first goal, or on the way there. If there is no such way, it makes for whichever
 * goal is nearest, and failing that it comes as near as it can. Null if it stays where it is.
 * @param moreGoals Is asked only if there is no way to the first goal.
 */
export function approach(
  battle: Battle,
  walker: Combatant,
  goals: readonly Goal[],
  moreGoals: () => Goal[] = () => [],
): Walk | null {
  const start = waypointOf(battle, walker);
  if (!start) return null;
  const first = destinationsOf(battle, start, goals.slice(0, 1));
  let walk = walkWith([GOES_ROUND, SLIPS_PAST], battle, walker, start, first);
  if (!walk) {
    const all = destinationsOf(battle, start, [...goals, ...moreGoals()]);
    const untried = all.length > first.length ? [GOES_ROUND, SLIPS_PAST, STANDS_OVER] : [STANDS_OVER];
    walk = walkWith(untried, battle, walker, start, all) ?? asNearAsItCan(battle, walker, start, all);
  }
  return walk?.before ? walk : null;
}

/** The walk that ends farthest from the nearest of some foes. Null if it stays where it is. */
export function flee(battle: Battle, walker: Combatant, foes: readonly Combatant[]): Walk | null {
  const start = waypointOf(battle, walker);
  if (!start) return null;
  const places = foes.flatMap(({ position }) => position?.place ?? []);
  const room = ({ to }: Walk): number => Math.min(...places.map((place) => rangeBetween(battle.board, to, place)));
  const crowd = new Crowd(battle, walker, GOES_ROUND);
  const search = { longest: speedOf(walker), isBlocked: crowd.blocks.bind(crowd) };
  const walks = [...searchFrom(routesIn(battle).ground, start, search)].filter((walk) => crowd.allows(walk));
  const farthest = walks.reduce((best, walk) => (room(walk) > room(best) ? walk : best));
  return farthest.before ? farthest : null;
}
