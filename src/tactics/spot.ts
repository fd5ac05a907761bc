import type { Place } from "../rules/geometry/board.ts";
import type { Grid } from "../rules/geometry/grid.ts";
import { distanceToSide, sidesOf } from "../rules/geometry/shapes.ts";
import type { Memo } from "./memo.ts";
import type { Walk } from "./paths.ts";

export interface Step {
  to: Spot;
  feet: number;
}

function sizesOf({ space: { centre, pieces }, cells }: Place): Pick<Spot, "inner" | "outer" | "spread"> {
  const sides = pieces.flatMap(sidesOf);
  return {
    inner: Math.min(...sides.map(([a, b]) => distanceToSide(centre, a, b))) * 0.99,
    outer: Math.max(...sides.map(([{ x, y }]) => Math.hypot(x - centre.x, y - centre.y))),
    spread: 0.01 + Math.max(...cells.flatMap(({ x, y }) => [Math.abs(x - centre.x), Math.abs(y - centre.y)])),
  };
}

/** A place that a token could stand in. A floor has one spot for each, so that answers about it can be remembered. */
export class Spot implements Place {
  readonly space: Place["space"];
  readonly cells: Place["cells"];
  readonly level: Place["level"];
  readonly x: number;
  readonly y: number;
  /** The radii of a circle that fits inside its space, and of one that goes round it. */
  readonly inner: number;
  readonly outer: number;
  /** How far from its centre the farthest of its cells is, along either axis. */
  readonly spread: number;
  steps: Step[] | null = null;
  /** The last search that came to it, and its priority in that search, which is negative once it is settled. */
  search = 0;
  priority = 0;
  /** Where it leads, by speed. */
  walks: Map<number, readonly Walk[]> | null = null;
  /** The way from it into reach of another spot, with nobody in between. */
  ways: Memo<Walk | null> | null = null;

  /** @param others The spots for a token of the same shape and height, by their centres. */
  constructor(
    place: Place,
    readonly others: Map<number, Spot>,
  ) {
    const { space, cells, level } = place;
    this.space = space;
    this.cells = cells;
    this.level = level;
    this.x = space.centre.x;
    this.y = space.centre.y;
    const sibling = others.values().next().value;
    const { inner, outer, spread } = sibling ?? sizesOf(place);
    this.inner = inner;
    this.outer = outer;
    this.spread = spread;
    others.set(keyOf(this.x, this.y), this);
  }

  /** Whether their centres are nearer than this on the map. */
  isWithin(feet: number, { x, y }: Spot): boolean {
    return (x - this.x) ** 2 + (y - this.y) ** 2 < feet * feet;
  }

  /** No ruler shows less than the longer of two sides. */
  leastFeetTo(other: Spot): number {
    return Math.max(Math.abs(other.x - this.x), Math.abs(other.y - this.y)) - this.spread - other.spread;
  }

  /** A quick test that rules out most of what is out of range. */
  mayReach(range: number, other: Spot): boolean {
    return this.leastFeetTo(other) <= range;
  }
}

/** To a hundredth of a foot. */
export const keyOf = (x: number, y: number): number => Math.round(x * 100) * 2 ** 26 + Math.round(y * 100);

/** With no grid, tokens seldom line up, so they may stand this share of a space apart. On a grid it changes nothing. */
const ELBOW_ROOM = 0.7;

/** Whether two tokens would be in each other's way. */
export function collide({ cell }: Grid, a: Spot, b: Spot): boolean {
  if (!a.mayReach(ELBOW_ROOM * cell, b)) return false;
  if (a.level !== b.level || a.space.bottom >= b.space.top || b.space.bottom >= a.space.top) return false;
  for (const { x, y } of a.cells) {
    for (const near of b.cells) if ((x - near.x) ** 2 + (y - near.y) ** 2 < (ELBOW_ROOM * cell) ** 2) return true;
  }
  return false;
}
