import { type Corner, groundDistance, segmentsOf, TOUCH } from "./shapes.ts";
import type { Wall } from "./walls.ts";

/** In radians. A gap narrower than this is a joint between two walls. */
export const SLIVER = 1e-7;

/** How many times `way` takes a ray to the segment from `a` to `b`, ends included. Infinity if it misses. */
export function rayMeets(origin: Corner, way: Corner, a: Corner, b: Corner): number {
  const sideX = b.x - a.x;
  const sideY = b.y - a.y;
  const turn = way.x * sideY - way.y * sideX;
  if (turn === 0) return Infinity;
  const share = ((a.x - origin.x) * way.y - (a.y - origin.y) * way.x) / turn;
  if (share < -1e-9 || share > 1 + 1e-9) return Infinity;
  const far = ((a.x - origin.x) * sideY - (a.y - origin.y) * sideX) / turn;
  return far < 0 ? Infinity : far;
}

/** Where two segments cross, if they do. */
export function crossing(from: Corner, to: Corner, a: Corner, b: Corner): Corner | null {
  const way = { x: to.x - from.x, y: to.y - from.y };
  const share = rayMeets(from, way, a, b);
  return share <= 1 ? { x: from.x + way.x * share, y: from.y + way.y * share } : null;
}

export const wayOf = (angle: number): Corner => ({ x: Math.cos(angle), y: Math.sin(angle) });

/** The angle of a point from a heading, between -π and π. */
export function bearing(origin: Corner, heading: Corner, point: Corner): number {
  const x = point.x - origin.x;
  const y = point.y - origin.y;
  return Math.atan2(heading.x * y - heading.y * x, heading.x * x + heading.y * y);
}

/** How far sight goes along a ray: to the first solid wall or the second limited one. */
export function sightAlong(origin: Corner, way: Corner, walls: readonly Wall[]): number {
  let stop = Infinity;
  let limited = Infinity;
  for (const { a, b, sight } of walls) {
    const far = rayMeets(origin, way, a, b);
    if (sight !== "limited") stop = Math.min(stop, far);
    else {
      stop = Math.min(stop, Math.max(limited, far));
      limited = Math.min(limited, far);
    }
  }
  return stop;
}

export const seesPoint = (origin: Corner, { x, y }: Corner, walls: readonly Wall[]): boolean =>
  sightAlong(origin, { x: x - origin.x, y: y - origin.y }, walls) > 1;

/**
 * Whether any of a convex piece of ground is in sight. What lies between the eye and the piece changes only at a
 * wall's end or where a wall cuts the piece's outline, so one ray between each two such angles settles it exactly.
 */
export function seesPartOf(origin: Corner, piece: Corner[], walls: readonly Wall[]): boolean {
  if (groundDistance(origin, piece) < TOUCH) return true;
  const sides = segmentsOf(piece);
  const middle = {
    x: piece.reduce((sum, { x }) => sum + x, 0) / piece.length,
    y: piece.reduce((sum, { y }) => sum + y, 0) / piece.length,
  };
  const ahead = Math.atan2(middle.y - origin.y, middle.x - origin.x);
  const isClear = (angle: number, among: readonly Wall[]): boolean => {
    const way = wayOf(ahead + angle);
    const entry = Math.min(...sides.map(([a, b]) => rayMeets(origin, way, a, b)));
    return sightAlong(origin, way, among) > entry + TOUCH;
  };
  if (isClear(0, walls)) return true;

  const heading = wayOf(ahead);
  const angleOf = (point: Corner): number => bearing(origin, heading, point);
  const angles = piece.map(angleOf);
  const [first, last] = [Math.min(...angles), Math.max(...angles)];
  const between: Wall[] = [];
  for (const wall of walls) {
    const [a, b] = [angleOf(wall.a), angleOf(wall.b)];
    if (Math.max(a, b) < first || Math.min(a, b) > last) continue;
    between.push(wall);
    const cuts = sides.flatMap(([from, to]) => crossing(from, to, wall.a, wall.b) ?? []).map(angleOf);
    angles.push(...[a, b, ...cuts].filter((angle) => angle > first && angle < last));
  }
  angles.sort((a, b) => a - b);
  return angles.some((angle, index) => {
    const next = angles[index + 1] ?? angle;
    return next - angle > SLIVER && isClear((angle + next) / 2, between);
  });
}
