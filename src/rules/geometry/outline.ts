import type { Board, Place } from "./board.ts";
import { bearing, crossing, rayMeets, sightAlong, SLIVER, wayOf } from "./lines.ts";
import { type Cone, type Corner, groundDistance, RADIANS, segmentsOf } from "./shapes.ts";
import { blockersOfSight, boxAround } from "./walls.ts";

const CIRCLE_SIDES = 72;

/** The far edge of what can be seen of a convex shape, in order round the viewer. `rim` is the shape's own far edge. */
function seenRim({ walls }: Board, { space, level }: Place, heading: number, rim: [Corner, Corner][]): Corner[] {
  const { centre } = space;
  const corners = [...new Set(rim.flat())];
  const shape = corners.length > 2 ? corners : [centre, ...corners];
  const cutsOf = (a: Corner, b: Corner, sides: [Corner, Corner][]): Corner[] =>
    sides.flatMap(([from, to]) => crossing(from, to, a, b) ?? []);
  const inside = blockersOfSight(walls, boxAround(shape), space, [level]).filter(
    ({ a, b }) => groundDistance(a, shape) === 0 || cutsOf(a, b, segmentsOf(shape)).length > 0,
  );
  if (inside.length === 0) return corners;
  const segments = inside.map(({ a, b }): [Corner, Corner] => [a, b]);
  const turns = segments.flatMap(([a, b], index) => [a, b, ...cutsOf(a, b, [...rim, ...segments.slice(0, index)])]);

  const ahead = wayOf(heading);
  const angleOf = (point: Corner): number => bearing(centre, ahead, point);
  // A ray on each side of a wall's end finds both the wall and what lies behind it.
  const angles = [...corners.map(angleOf), ...turns.map(angleOf).flatMap((angle) => [angle - SLIVER, angle + SLIVER])];
  return [...new Set(angles)]
    .sort((a, b) => a - b)
    .flatMap((angle) => {
      const way = wayOf(heading + angle);
      const edge = Math.min(...rim.map(([a, b]) => rayMeets(centre, way, a, b)));
      if (edge === Infinity) return [];
      const far = Math.min(edge, sightAlong(centre, way, inside));
      return { x: centre.x + way.x * far, y: centre.y + way.y * far };
    });
}

/** The ground that a circle round a token reaches among the walls, for drawing. */
export function circleOutline(board: Board, from: Place, radius: number): Corner[] {
  const { x, y } = from.space.centre;
  const corners = Array.from({ length: CIRCLE_SIDES }, (_, index) => {
    const way = wayOf((2 * Math.PI * index) / CIRCLE_SIDES);
    return { x: x + way.x * radius, y: y + way.y * radius };
  });
  return seenRim(board, from, 0, segmentsOf(corners));
}

/** The ground that a token's cone reaches among the walls, for drawing. It starts with the tip. */
export function coneOutline(board: Board, from: Place, { direction, pitch, length, width }: Cone): Corner[] {
  const { x, y } = from.space.centre;
  const way = wayOf(direction * RADIANS);
  const far = length * Math.cos(pitch * RADIANS);
  const corner = (side: number): Corner => ({ x: x + way.x * far - way.y * side, y: y + way.y * far + way.x * side });
  // A beam has no width, and a rim needs some for a ray to meet it.
  const half = Math.max(width / 2, 0.01);
  return [{ x, y }, ...seenRim(board, from, direction * RADIANS, [[corner(-half), corner(half)]])];
}
