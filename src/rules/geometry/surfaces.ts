import { type Corner, type Point, segmentsOf, type Space, TOUCH } from "./shapes.ts";

/** A floor or a ceiling that stops sight. */
export interface Surface {
  /** The Level on which it counts. One that is on several is listed for each. */
  level: string;
  elevation: number;
  /** An outline inside another is a hole in it. */
  outlines: Corner[][];
}

/** A point is inside when a line drawn east from it crosses the outlines an odd number of times. */
function covers({ outlines }: Surface, { x, y }: Corner): boolean {
  const crossed = outlines
    .flatMap(segmentsOf)
    .filter(([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
  return crossed.length % 2 === 1;
}

/** Whether a surface cuts the straight line between two points. A point that lies on a surface is above it. */
export const isCutBy = (surfaces: readonly Surface[], from: Point, to: Point): boolean =>
  surfaces.some((surface) => {
    if (from.z < surface.elevation === to.z < surface.elevation) return false;
    const share = (surface.elevation - from.z) / (to.z - from.z);
    return covers(surface, { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
  });

/** Ruling: a creature that is taller than its room stoops, so that none of it shows above the ceiling. */
function topOf(surfaces: readonly Surface[], { centre, bottom, top }: Space): number {
  const ceilings = surfaces.filter((surface) => surface.elevation > bottom + TOUCH && covers(surface, centre));
  return Math.min(top, ...ceilings.map(({ elevation }) => elevation));
}

/** The point that a creature's lines start from. */
export const eyeOf = (surfaces: readonly Surface[], space: Space): Point => ({
  ...space.centre,
  z: (space.bottom + topOf(surfaces, space)) / 2,
});

/** The share of the way from a creature's centre to its corners at which it is looked for. */
const INSET = 0.95;

/** The points that stand for a creature when surfaces may hide it: its centre, and just inside each of its corners. */
export function pointsOf(surfaces: readonly Surface[], space: Space): Point[] {
  const centre = eyeOf(surfaces, space);
  const halfHeight = INSET * (centre.z - space.bottom);
  const corners = space.pieces.flat().flatMap(({ x, y }) =>
    [centre.z + halfHeight, centre.z - halfHeight].map((z) => ({
      x: centre.x + INSET * (x - centre.x),
      y: centre.y + INSET * (y - centre.y),
      z,
    })),
  );
  return [centre, ...corners];
}
