import FlatQueue from "flatqueue";
import { feetWalked, type Floor } from "./floor.ts";
import { collide, type Spot } from "./spot.ts";

/** The shortest way to a spot, told backwards. */
export interface Walk {
  spot: Spot;
  feet: number;
  before: Walk | null;
}

/** Another token. A walker may step over one that is down, but not stop on it. */
export interface Body {
  spot: Spot | null;
  upright: boolean;
}

/** A floor with tokens on it. Even a hidden one is walked round, since two cannot share a space. */
export interface Ground {
  floor: Floor;
  units: readonly Body[];
}

/** Ends the search for a way that does not exist. It covers some 200 ft square of open ground. */
const MOST_SEARCHED = 1600;

/** Of two ways that the ruler shows as equal, the straighter one is taken. */
const STRAIGHTNESS = 1e-4;

const driftOf = (start: Spot, { x, y }: Spot): number => STRAIGHTNESS * (Math.abs(x - start.x) + Math.abs(y - start.y));

function isTaken({ floor, units }: Ground, spot: Spot, walker: Body, isStop: boolean): boolean {
  for (const other of units) {
    if (other.spot && (isStop || other.upright) && other !== walker && collide(floor.board.grid, spot, other.spot))
      return true;
  }
  return false;
}

/** What a search is for. */
export interface Quest {
  /** No more than the feet left from a spot to the nearest that will do. */
  estimate(spot: Spot): number;
  /** Is offered each place where the walker could stop, until it says yes. */
  arrives(walk: Walk): boolean;
  /** The most feet to walk. */
  longest: number;
}

/** Leaning a little on the estimate follows one of many equal ways to its end, in place of trying them all. */
const LEAN = 1.01;

/** The shortest way that a quest accepts, by A*, or null if there is none. */
export function findWay(ground: Ground, walker: Body, quest: Quest): Walk | null {
  const { floor } = ground;
  const { spot: start } = walker;
  if (!start) return null;
  const search = ++floor.searches;
  const queue = new FlatQueue<Walk>();
  let settled = 0;
  for (let walk: Walk | undefined = { spot: start, feet: 0, before: null }; walk; walk = queue.pop()) {
    const { spot } = walk;
    if (spot.search === search && spot.priority < 0) continue;
    spot.search = search;
    spot.priority = -1;
    if (++settled > MOST_SEARCHED) break;
    const isFree = spot === start || !isTaken(ground, spot, walker, true);
    if (isFree && quest.arrives(walk)) return walk;
    if (!isFree && isTaken(ground, spot, walker, false)) continue;
    const drift = driftOf(start, spot);
    for (const { to, feet: length } of floor.stepsFrom(spot)) {
      const feet: number = walk.feet + length;
      if (to.search === search && to.priority < feet) continue;
      const left = quest.estimate(to);
      const priority = feet + left * LEAN + drift + driftOf(start, to);
      if (feetWalked(floor.board.grid, feet) + left > quest.longest) continue;
      if (to.search === search && to.priority <= priority) continue;
      to.search = search;
      to.priority = priority;
      queue.push({ spot: to, feet, before: walk }, priority);
    }
  }
  return null;
}

/** Everywhere that a token could stop within its speed, nearest first. Staying put is the first. */
export function walksWithin(ground: Ground, walker: Body, speed: number): Walk[] {
  const walks: Walk[] = [];
  findWay(ground, walker, { estimate: () => 0, arrives: (walk) => walks.push(walk) < 0, longest: speed });
  return walks;
}

/** Whether a walk gets past the other tokens, and ends where one may stop. */
export function isOpen(ground: Ground, walk: Walk, walker: Body): boolean {
  for (let at = walk; at.before; at = at.before) if (isTaken(ground, at.spot, walker, at === walk)) return false;
  return true;
}

/** As much of a way as a speed and the other tokens allow. */
export function cutTo(ground: Ground, way: Walk, walker: Body, speed: number): Walk {
  const { grid } = ground.floor.board;
  let walk = way;
  while (walk.before && (feetWalked(grid, walk.feet) > speed || !isOpen(ground, walk, walker))) walk = walk.before;
  return walk;
}

/** The spots that a walk passes, without its start. */
export function stepsOf(walk: Walk): Spot[] {
  const spots: Spot[] = [];
  for (let at = walk; at.before; at = at.before) spots.push(at.spot);
  return spots.reverse();
}
