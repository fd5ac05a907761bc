/** All lengths are feet. `z` is height. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

export type Corner = Pick<Point, "x" | "y">;

/** The room that a creature takes up: convex pieces of ground, from one height to another. */
export interface Space {
  centre: Point;
  pieces: Corner[][];
  bottom: number;
  top: number;
  /** No part of it is farther than this from its centre. */
  reach: number;
}

/** Angles are degrees: `direction` clockwise from east on the map, and `pitch` up from level. */
export interface Cone {
  direction: number;
  pitch: number;
  length: number;
  width: number;
}

/** Touching is not overlapping, whatever the rounding of a unit's conversion. */
export const TOUCH = 1e-6;
export const RADIANS = Math.PI / 180;

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });

export const distanceBetween = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);

export const segmentsOf = (piece: Corner[]): [Corner, Corner][] =>
  piece.map((corner, index) => [corner, piece[(index + 1) % piece.length] ?? corner]);

export function spaceOf(centre: Corner, pieces: Corner[][], bottom: number, top: number): Space {
  const across = Math.max(...pieces.flat().map(({ x, y }) => Math.hypot(x - centre.x, y - centre.y)));
  const reach = Math.hypot(across, (top - bottom) / 2);
  return { centre: { x: centre.x, y: centre.y, z: (bottom + top) / 2 }, pieces, bottom, top, reach };
}

export function boxSpace(x: number, y: number, width: number, depth: number, bottom: number, top: number): Space {
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + depth },
    { x, y: y + depth },
  ];
  return spaceOf({ x: x + width / 2, y: y + depth / 2 }, [corners], bottom, top);
}

export function distanceToSide({ x, y }: Corner, from: Corner, to: Corner): number {
  const sideX = to.x - from.x;
  const sideY = to.y - from.y;
  const along = (x - from.x) * sideX + (y - from.y) * sideY;
  const share = along <= 0 ? 0 : Math.min(1, along / (sideX ** 2 + sideY ** 2));
  return Math.sqrt((x - from.x - share * sideX) ** 2 + (y - from.y - share * sideY) ** 2);
}

/** From a point to a convex piece of ground, and 0 inside it. */
export function groundDistance(point: Corner, piece: Corner[]): number {
  let nearest = Infinity;
  let turns = 0;
  let from = piece[piece.length - 1] ?? point;
  for (const to of piece) {
    nearest = Math.min(nearest, distanceToSide(point, from, to));
    turns += Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
    from = to;
  }
  return Math.abs(turns) === piece.length ? 0 : nearest;
}

export function sphereCatches(centre: Point, radius: number, space: Space): boolean {
  const apart = distanceBetween(centre, space.centre);
  if (apart >= radius + space.reach) return false;
  if (apart < radius - TOUCH) return true;
  const height = Math.max(0, space.bottom - centre.z, centre.z - space.top);
  return space.pieces.some((piece) => Math.sqrt(groundDistance(centre, piece) ** 2 + height ** 2) < radius - TOUCH);
}

export function coneToward(from: Point, to: Point, length: number, width: number): Cone {
  const { x, y, z } = minus(to, from);
  return { direction: Math.atan2(y, x) / RADIANS, pitch: Math.atan2(z, Math.hypot(x, y)) / RADIANS, length, width };
}
