// Aims level cones. They are tried against circles, which is far quicker than the rules' exact test and errs on the safe
// side: a foe counts as the circle inside its space, and anyone to be spared as the circle round theirs.
import { type Battle, positionsOf } from "../rules/combat/battle.ts";
import { hasLine } from "../rules/combat/cover.ts";
import type { Place } from "../rules/geometry/board.ts";
import { type Cone, distanceToSide, RADIANS, segmentsOf } from "../rules/geometry/shapes.ts";
import type { Attack } from "../rules/model/profile.ts";
import type { SideView } from "./view.ts";

/** A place as two circles on the map: one that fits inside its space, and one that goes round it. */
export interface Footprint {
  place: Place;
  x: number;
  y: number;
  inner: number;
  outer: number;
}

const footprints = new WeakMap<Place, Footprint>();

export function footprintOf(place: Place): Footprint {
  const known = footprints.get(place);
  if (known) return known;
  const { centre, pieces } = place.space;
  const sides = pieces.flatMap(segmentsOf);
  const inner = 0.99 * Math.min(...sides.map(([from, to]) => distanceToSide(centre, from, to)));
  const outer = Math.max(...sides.map(([{ x, y }]) => Math.hypot(x - centre.x, y - centre.y)));
  const footprint = { place, x: centre.x, y: centre.y, inner, outer };
  footprints.set(place, footprint);
  return footprint;
}

/** Whether the centres of two places are nearer than this on the map. */
export const isWithin = (feet: number, { space: { centre: a } }: Place, { space: { centre: b } }: Place): boolean =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < feet * feet;

export function footprintsToSpare({ spared }: SideView): Footprint[] {
  const all = [];
  for (const combatant of spared) for (const { place } of positionsOf(combatant)) all.push(footprintOf(place));
  return all;
}

/** A cone from a place, along a direction of length 1. */
export class LevelCone {
  /** Half its width, for each foot from its tip. */
  private readonly slope: number;

  private constructor(
    private readonly from: Place,
    private readonly x: number,
    private readonly y: number,
    private readonly length: number,
    private readonly width: number,
  ) {
    this.slope = width / 2 / length;
  }

  /** Aimed between two foes, as short and so as wide as it can be. Null if it does not catch both. */
  static between(from: Place, attack: Attack, first: Footprint, second: Footprint): LevelCone | null {
    const tip = from.space.centre;
    const firstX = first.x - tip.x;
    const firstY = first.y - tip.y;
    const secondX = second.x - tip.x;
    const secondY = second.y - tip.y;
    const firstFeet = Math.sqrt(firstX ** 2 + firstY ** 2);
    const secondFeet = Math.sqrt(secondX ** 2 + secondY ** 2);
    const farther = Math.max(firstFeet, secondFeet);
    // No cone catches both if the nearer is more than the cone's width from the line to the farther.
    if (Math.abs(firstX * secondY - firstY * secondX) > (attack.coneWidth + first.inner + second.inner) * farther)
      return null;
    const x = firstX / firstFeet + secondX / secondFeet;
    const y = firstY / firstFeet + secondY / secondFeet;
    // Half of this is the cosine of the angle from the cone's axis to either foe.
    const size = Math.sqrt(x * x + y * y);
    const length = Math.min(attack.range.total, (farther * size) / 2);
    const cone = new LevelCone(from, x / size, y / size, length, attack.coneWidth);
    return size > 0.2 && cone.catches(first) && cone.catches(second) ? cone : null;
  }

  get shape(): Cone {
    return { direction: Math.atan2(this.y, this.x) / RADIANS, pitch: 0, length: this.length, width: this.width };
  }

  catches({ x, y, inner, place }: Footprint): boolean {
    const tip = this.from.space.centre;
    const ahead = (x - tip.x) * this.x + (y - tip.y) * this.y;
    const aside = Math.abs((y - tip.y) * this.x - (x - tip.x) * this.y);
    const along = Math.min(ahead, this.length);
    const halfWidth = along * this.slope;
    if (ahead <= 0 || (ahead - along) ** 2 + Math.max(0, aside - halfWidth) ** 2 >= inner ** 2) return false;
    return Math.max(place.space.bottom - tip.z, tip.z - place.space.top) < halfWidth;
  }

  misses(battle: Battle, spared: readonly Footprint[]): boolean {
    return !spared.some((footprint) => this.mayTouch(battle, footprint));
  }

  private mayTouch(battle: Battle, { x, y, outer, place }: Footprint): boolean {
    const { from, slope } = this;
    const tip = from.space.centre;
    const ahead = (x - tip.x) * this.x + (y - tip.y) * this.y;
    const aside = Math.abs((y - tip.y) * this.x - (x - tip.x) * this.y);
    if (ahead <= -outer || ahead >= this.length + outer) return false;
    return aside - ahead * slope < outer * Math.sqrt(1 + slope * slope) && hasLine(battle, "psionic", from, place);
  }
}

/** Cones are aimed between two of the first so many candidates. */
const MOST_AIMED_AT = 6;

/** The cone that is worth most, and more than `least`. It catches at least two candidates, and nobody to be spared. */
export function bestCone<Candidate extends { footprint: Footprint; value: number }>(
  view: SideView,
  attack: Attack,
  candidates: readonly Candidate[],
  least = 0,
): { cone: Cone; caught: [Candidate, ...Candidate[]] } | null {
  const from = view.self.combatant.position?.place;
  const valueOfAll = (some: readonly Candidate[]): number => some.reduce((total, { value }) => total + value, 0);
  if (!from || valueOfAll(candidates) <= least) return null;
  let spared: Footprint[] | undefined;
  let best = null;
  let most = least;
  for (const second of candidates.slice(1, MOST_AIMED_AT)) {
    for (const first of candidates) {
      if (first === second) break;
      const cone = LevelCone.between(from, attack, first.footprint, second.footprint);
      if (!cone) continue;
      const others = candidates.filter((each) => each !== first && cone.catches(each.footprint));
      const value = first.value + valueOfAll(others);
      if (value <= most || !cone.misses(view.battle, (spared ??= footprintsToSpare(view)))) continue;
      best = { cone: cone.shape, caught: [first, ...others] satisfies [Candidate, ...Candidate[]] };
      most = value;
    }
  }
  return best;
}
