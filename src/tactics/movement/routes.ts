import type { Battle } from "../../rules/combat/battle.ts";
import { type AttackReach, reaches } from "../../rules/combat/legality.ts";
import { type Place, pointIn, rangeBetween } from "../../rules/geometry/board.ts";
import { type Corner, distanceBetween } from "../../rules/geometry/shapes.ts";
import { Ground, type Waypoint } from "./ground.ts";
import { pathOf, type PathSearch, searchFrom, type Walk } from "./paths.ts";

/** An attack that is to be brought to bear on a place. */
export interface Destination {
  attack: AttackReach;
  place: Waypoint;
}

/** A way of any length, into reach of a destination or else as near to one as the walls allow. */
export interface Route {
  walk: Walk;
  arrives: boolean;
}

/** In feet. */
const SAME_POINT = 0.1;

/** Keeps the routes of a long forecast to some megabytes. */
const MOST_ROUTES = 20_000;

/** The ways across a battle's board as if nobody stood on it. A forecast asks for the same ones thousands of times. */
class Routes {
  readonly ground: Ground;
  readonly #walks = new Map<string, Walk[]>();
  readonly #routes = new Map<string, Route>();

  constructor(private readonly battle: Battle) {
    this.ground = new Ground(battle.board);
  }

  walksWithin(start: Waypoint, speed: number): readonly Walk[] {
    const key = `${start.id} ${speed}`;
    let walks = this.#walks.get(key);
    if (!walks) this.#walks.set(key, (walks = [...searchFrom(this.ground, start, { longest: speed })]));
    return walks;
  }

  routeTo(start: Waypoint, destinations: Destination[]): Route {
    const names = destinations.map(({ attack, place }) => `${place.id} ${attack.kind} ${attack.range.total}`);
    const key = `${start.id} ${names.join()}`;
    if (this.#routes.size >= MOST_ROUTES) this.#routes.clear();
    let route = this.#routes.get(key);
    if (!route) this.#routes.set(key, (route = this.#find(start, destinations)));
    return route;
  }

  /** Walks from a start, those that lead towards the nearest destination first. */
  searchTowards(start: Waypoint, destinations: Destination[], search: PathSearch = {}): Generator<Walk> {
    const { board } = this.battle;
    const estimate = (from: Place): number =>
      least(destinations, ({ attack, place }) => Math.max(0, rangeBetween(board, from, place) - attack.range.total));
    return searchFrom(this.ground, start, { ...search, estimate });
  }

  reachesAny(from: Place, destinations: Destination[]): boolean {
    return destinations.some(({ attack, place }) => reaches(this.battle, attack, from, place));
  }

  #find(start: Waypoint, destinations: Destination[]): Route {
    const walks: Walk[] = [];
    for (const walk of this.searchTowards(start, destinations)) {
      if (this.reachesAny(walk.to, destinations)) return { walk, arrives: true };
      walks.push(walk);
    }
    return { walk: this.#upToGap(start, destinations, walks) ?? nearestOf(walks, destinations), arrives: false };
  }

  /** For a large token: the walk that follows a small creature's way as far as it fits, such as up to a narrow door. */
  #upToGap(start: Waypoint, destinations: Destination[], walks: Walk[]): Walk | undefined {
    if (start.cells.length === 1) return undefined;
    const narrow = this.routeTo(this.ground.waypointAt(pointIn(start)), destinations);
    if (!narrow.arrives) return undefined;
    const shortestFirst = walks.toSorted((a, b) => Math.round(100 * (a.feet - b.feet)));
    let farthest = shortestFirst[0];
    for (const { space } of pathOf(narrow.walk)) {
      const isOver = ({ x, y }: Corner): boolean => Math.hypot(x - space.centre.x, y - space.centre.y) < SAME_POINT;
      const walk = shortestFirst.find(({ to }) => to.cells.some(isOver));
      if (!walk) break;
      farthest = walk;
    }
    return farthest;
  }
}

/** The walk that ends nearest to a destination in a straight line. Of equals it is the first, which is staying put. */
function nearestOf(walks: Walk[], destinations: Destination[]): Walk {
  const feetLeft = ({ to }: Walk): number =>
    least(destinations, ({ place }) => Math.round(100 * distanceBetween(to.space.centre, place.space.centre)));
  return walks.reduce((nearest, walk) => (feetLeft(walk) < feetLeft(nearest) ? walk : nearest));
}

const least = <Each>(list: Each[], measure: (each: Each) => number): number =>
  list.reduce((smallest, each) => Math.min(smallest, measure(each)), Infinity);

const byBattle = new WeakMap<Battle, Routes>();

export function routesIn(battle: Battle): Routes {
  let routes = byBattle.get(battle);
  if (routes?.ground.board !== battle.board) byBattle.set(battle, (routes = new Routes(battle)));
  return routes;
}
