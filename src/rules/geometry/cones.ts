import { type Cone, type Corner, minus, type Point, RADIANS, segmentsOf, type Space, TOUCH } from "./shapes.ts";

const along = (from: Point, way: Point, far: number): Point => ({
  x: from.x + way.x * far,
  y: from.y + way.y * far,
  z: from.z + way.z * far,
});
const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y + a.z * b.z;
const cross = (a: Point, b: Point): Point => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});

interface Solid {
  corners: Point[];
  edges: Point[];
}

/** Ruling: a cone is as tall as it is wide. Its first corner is the tip; the others go round its far end. */
function solidOf(tip: Point, { direction, pitch, length, width }: Cone): Solid {
  const [turn, tilt] = [direction * RADIANS, pitch * RADIANS];
  const forward = { x: Math.cos(turn) * Math.cos(tilt), y: Math.sin(turn) * Math.cos(tilt), z: Math.sin(tilt) };
  const sideways = { x: -Math.sin(turn), y: Math.cos(turn), z: 0 };
  const upward = cross(forward, sideways);
  const end = along(tip, forward, length);
  const corner = (side: number, up: number): Point =>
    along(along(end, sideways, (side * width) / 2), upward, (up * width) / 2);
  const rim = [corner(1, 1), corner(1, -1), corner(-1, -1), corner(-1, 1)];
  return { corners: [tip, ...rim], edges: [sideways, upward, ...rim.map((point) => minus(point, tip))] };
}

function separates(axis: Point, a: Point[], b: Point[]): boolean {
  const size = Math.sqrt(dot(axis, axis));
  if (size < TOUCH) return false;
  let [lowA, highA, lowB, highB] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const point of a) {
    lowA = Math.min(lowA, dot(point, axis));
    highA = Math.max(highA, dot(point, axis));
  }
  for (const point of b) {
    lowB = Math.min(lowB, dot(point, axis));
    highB = Math.max(highB, dot(point, axis));
  }
  return Math.min(highA - lowB, highB - lowA) <= TOUCH * size;
}

/** Two convex solids overlap unless a plane that lies along two of their edges comes between them. */
function overlap(a: Solid, b: Solid): boolean {
  const edges = [...a.edges, ...b.edges];
  return !edges.some((first, index) =>
    edges.slice(index + 1).some((second) => separates(cross(first, second), a.corners, b.corners)),
  );
}

/** Whether a line along a side of one convex outline comes between it and another. */
function sideSeparates(outline: readonly Corner[], other: readonly Corner[]): boolean {
  let from = outline[outline.length - 1];
  for (const to of outline) {
    const x = (from ?? to).y - to.y;
    const y = to.x - (from ?? to).x;
    from = to;
    let lowA = Infinity;
    let highA = -Infinity;
    let lowB = Infinity;
    let highB = -Infinity;
    for (const point of outline) {
      lowA = Math.min(lowA, point.x * x + point.y * y);
      highA = Math.max(highA, point.x * x + point.y * y);
    }
    for (const point of other) {
      lowB = Math.min(lowB, point.x * x + point.y * y);
      highB = Math.max(highB, point.x * x + point.y * y);
    }
    if (Math.min(highA - lowB, highB - lowA) <= TOUCH * Math.sqrt(x * x + y * y)) return true;
  }
  return false;
}

function solidCatches(cone: Solid, { pieces, bottom, top }: Space): boolean {
  return pieces.some((piece) => {
    const corners = piece.flatMap(({ x, y }) => [bottom, top].map((z) => ({ x, y, z })));
    // Squares and hexagons have parallel sides in pairs, so half of them give every direction.
    const sides = segmentsOf(piece).slice(0, piece.length / 2);
    const edges = sides.map(([from, to]) => ({ x: to.x - from.x, y: to.y - from.y, z: 0 }));
    return overlap(cone, { corners, edges: [{ x: 0, y: 0, z: 1 }, ...edges] });
  });
}

/** A cone as it is sent from one point. */
export class SentCone {
  /** Its direction on the map. */
  private readonly x: number;
  private readonly y: number;
  private solid: Solid | null = null;

  constructor(
    private readonly tip: Point,
    private readonly cone: Cone,
  ) {
    this.x = Math.cos(cone.direction * RADIANS);
    this.y = Math.sin(cone.direction * RADIANS);
  }

  catches(space: Space): boolean {
    const { tip, x, y } = this;
    const { length, width, pitch } = this.cone;
    const { centre, reach } = space;
    const ahead = (centre.x - tip.x) * x + (centre.y - tip.y) * y;
    const aside = Math.abs((centre.y - tip.y) * x - (centre.x - tip.x) * y);
    if (aside >= width / 2 + reach || Math.abs(ahead) >= length + width / 2 + reach) return false;
    // Most cones are level and meet a token at their own height, which needs only the map's two dimensions.
    if (pitch !== 0 || width === 0 || tip.z < space.bottom || tip.z > space.top) {
      return solidCatches((this.solid ??= solidOf(tip, this.cone)), space);
    }
    if (ahead <= -reach || ahead >= length + reach) return false;
    const beyond = aside * length - (ahead * width) / 2;
    if (beyond < 0 && ahead < length) return true;
    if (beyond > reach * (length + width / 2)) return false;
    const endX = tip.x + x * length;
    const endY = tip.y + y * length;
    const half = width / 2;
    const outline = [
      { x: tip.x, y: tip.y },
      { x: endX - y * half, y: endY + x * half },
      { x: endX + y * half, y: endY - x * half },
    ];
    for (const piece of space.pieces) if (!sideSeparates(outline, piece) && !sideSeparates(piece, outline)) return true;
    return false;
  }
}
