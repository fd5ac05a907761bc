import type { Battle } from "../../rules/combat/battle.ts";
import { hasLine } from "../../rules/combat/cover.ts";
import { type Cone, RADIANS } from "../../rules/geometry/shapes.ts";
import type { Attack } from "../../rules/model/profile.ts";
import type { Spot } from "../spot.ts";
import type { Unit } from "../unit.ts";

/** A foe within the attack's reach. */
export interface Prize {
  spot: Spot;
  worth: number;
}

export interface Sweep<Caught> {
  cone: Cone;
  worth: number;
  /** How many foes it is sure to catch, and the first of them. */
  caught: number;
  chief: Caught;
}

/** Cones are aimed between two of this many foes at most. */
const MOST_AIMED_AT = 6;

/**
 * A level cone, tried against circles since that is quick. A foe counts as the circle inside its space and anyone to be
 * spared as the circle round theirs, so it errs on the safe side.
 */
export class Aim {
  x = 0;
  y = 0;
  length = 0;
  private slope = 0;

  constructor(
    public tip: Spot,
    private readonly attack: Attack,
  ) {}

  /** Aims between two foes, as short and so as wide as it can be. Returns whether it catches both. */
  between(first: Spot, second: Spot): boolean {
    const { tip, attack } = this;
    const across = (first.x - tip.x) * (second.y - tip.y) - (first.y - tip.y) * (second.x - tip.x);
    const firstFar = Math.sqrt((first.x - tip.x) ** 2 + (first.y - tip.y) ** 2);
    const secondFar = Math.sqrt((second.x - tip.x) ** 2 + (second.y - tip.y) ** 2);
    // No cone catches both if the nearer is more than its width from the line to the farther.
    if (Math.abs(across) > (attack.coneWidth + first.inner + second.inner) * Math.max(firstFar, secondFar))
      return false;
    const x = (first.x - tip.x) / firstFar + (second.x - tip.x) / secondFar;
    const y = (first.y - tip.y) / firstFar + (second.y - tip.y) / secondFar;
    // Half of this is the cosine of the angle from the cone's axis to either foe.
    const size = Math.sqrt(x * x + y * y);
    this.x = x / size;
    this.y = y / size;
    this.length = Math.min(attack.range.total, (Math.max(firstFar, secondFar) * size) / 2);
    this.slope = attack.coneWidth / 2 / this.length;
    return size > 0.2 && this.catches(first) && this.catches(second);
  }

  catches(spot: Spot): boolean {
    const { tip, x, y } = this;
    const ahead = (spot.x - tip.x) * x + (spot.y - tip.y) * y;
    const aside = Math.abs((spot.y - tip.y) * x - (spot.x - tip.x) * y);
    const along = Math.min(ahead, this.length);
    const half = along * this.slope;
    if (ahead <= 0 || (ahead - along) ** 2 + Math.max(0, aside - half) ** 2 >= spot.inner ** 2) return false;
    const { z } = tip.space.centre;
    return Math.max(spot.space.bottom - z, z - spot.space.top) < half;
  }

  mayTouch(battle: Battle, spot: Spot): boolean {
    const { tip, x, y, slope } = this;
    const ahead = (spot.x - tip.x) * x + (spot.y - tip.y) * y;
    const aside = Math.abs((spot.y - tip.y) * x - (spot.x - tip.x) * y);
    const { outer } = spot;
    if (ahead <= -outer || ahead >= this.length + outer) return false;
    return aside - ahead * slope < outer * Math.sqrt(1 + slope * slope) && hasLine(battle, "psionic", tip, spot);
  }

  spares(battle: Battle, attacker: Unit, spared: readonly Unit[]): boolean {
    for (const unit of spared) {
      if (unit === attacker) continue;
      if (unit.spot && this.mayTouch(battle, unit.spot)) return false;
      for (const spot of unit.otherSpots) if (this.mayTouch(battle, spot)) return false;
    }
    return true;
  }
}

/** The cone that is worth most, and catches at least two foes and nobody who is to be spared. */
export function bestCone<Caught extends Prize>(
  battle: Battle,
  attacker: Unit,
  attack: Attack,
  prizes: readonly Caught[],
  spared: readonly Unit[],
  least = 0,
): Sweep<Caught> | null {
  if (!attacker.spot) return null;
  const aim = new Aim(attacker.spot, attack);
  let best: Sweep<Caught> | null = null;
  let tried = 0;
  for (const second of prizes) {
    if (++tried > MOST_AIMED_AT) break;
    for (const chief of prizes) {
      if (chief === second) break;
      if (!aim.between(chief.spot, second.spot)) continue;
      let worth = 0;
      let caught = 0;
      for (const prize of prizes) {
        if (!aim.catches(prize.spot)) continue;
        worth += prize.worth;
        caught++;
      }
      if (worth <= (best?.worth ?? least) || !aim.spares(battle, attacker, spared)) continue;
      const cone = {
        direction: Math.atan2(aim.y, aim.x) / RADIANS,
        pitch: 0,
        length: aim.length,
        width: attack.coneWidth,
      };
      best = { cone, worth, caught, chief };
      if (caught === prizes.length) return best;
    }
  }
  return best;
}
