// Where to stand, once a creature knows whom it wants to attack.
import { areFriends } from "../../rules/combat/battle.ts";
import { type Area, areaReaches } from "../../rules/combat/cover.ts";
import { reaches } from "../../rules/combat/legality.ts";
import type { Place } from "../../rules/geometry/board.ts";
import { speedOf } from "../../rules/model/creature.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { isOpen, type Walk, walksOf } from "../movement/walking.ts";
import { damageOf } from "../outcome.ts";
import type { Assessment, Rating } from "./assessment.ts";
import { footprintOf, footprintsToSpare, isWithin, LevelCone } from "../cones.ts";
import { Danger } from "./danger.ts";
import { swordRiskAt, swordsAround } from "./swords.ts";
import { valueOf } from "./value.ts";

/** The most feet that a creature walks to line up a cone. A longer search finds little more, and takes four times as long. */
const SIDESTEP = 15;

/** A weaker cone is not worth the walks that spreading out takes: this share of a creature's hit points in a round. */
const FEARED_CONE = 1 / 4;

export const ratedPlace = ({ reading }: Rating): Place | undefined => reading.combatant.position?.place;

function nearestTo(foes: readonly Rating[], { space: { centre } }: Place, except: Rating): Rating | null {
  let nearest = null;
  let least = Infinity;
  for (const foe of foes) {
    const other = foe === except ? undefined : ratedPlace(foe)?.space.centre;
    const squared = other ? (other.x - centre.x) ** 2 + (other.y - centre.y) ** 2 : Infinity;
    if (squared >= least) continue;
    nearest = foe;
    least = squared;
  }
  return nearest;
}

/**
 * The shortest sidestep to where a cone catches a foe and the one nearest to it, and spares the rest. Null if there is
 * none, or if that cone would be worth no more than the best mode against that foe alone.
 */
export function walkForCone(assessment: Assessment, attack: Attack, foe: Rating): Walk | null {
  const { view } = assessment;
  const { battle, self } = view;
  const first = ratedPlace(foe);
  const neighbour = first && nearestTo(assessment.foes, first, foe);
  const second = neighbour && ratedPlace(neighbour);
  if (!first || !neighbour || !second) return null;
  const bestValue = (target: Rating, isCounted: (each: Attack) => boolean): number =>
    view
      .appraise(target.reading)
      .reduce(
        (most, each) => (isCounted(each.attack) ? Math.max(most, valueOf(each.outcome, target, assessment)) : most),
        0,
      );
  const isCone = (each: Attack): boolean => each === attack;
  if (bestValue(foe, isCone) + bestValue(neighbour, isCone) <= bestValue(foe, ({ kind }) => kind === "psionic"))
    return null;

  const [one, other, spared] = [footprintOf(first), footprintOf(second), footprintsToSpare(view)];
  for (const walk of walksOf(battle, self.combatant, SIDESTEP)) {
    if (!LevelCone.between(walk.to, attack, one, other)?.misses(battle, spared)) continue;
    const reachesBoth = reaches(battle, attack, walk.to, first) && reaches(battle, attack, walk.to, second);
    if (reachesBoth && isOpen(battle, self.combatant, walk)) return walk;
  }
  return null;
}

/** The width of the widest cone that the creature fears, or 0. */
function fearedConeWidth({ view: { foes, self } }: Assessment): number {
  let widest = 0;
  for (const { arsenal } of foes) {
    if (arsenal.coneWidth <= widest) continue;
    for (const { attack, outcome } of arsenal.against(self.defender))
      if (attack.perRound * damageOf(outcome) >= FEARED_CONE * self.traits.maxHp)
        widest = Math.max(widest, attack.coneWidth);
  }
  return widest;
}

/** The friend's area within a walk that would do the creature most good, and the share of the danger that it leaves. */
function bestShelter(assessment: Assessment): { area: Area; share: number } | null {
  const { view, self } = assessment;
  const { combatant, defender } = self.reading;
  const from = ratedPlace(self);
  let best = null;
  // Most creatures have no area within a walk, so these are worked out only for the first that is.
  let danger: Danger | undefined;
  let exposed: number | undefined;
  for (const area of view.areas) {
    const { holder, defense, place } = area;
    if (!from || holder === combatant || !areFriends(holder, combatant)) continue;
    if (!isWithin(speedOf(combatant) + defense.radius + from.space.reach, from, place)) continue;
    danger ??= new Danger(assessment);
    exposed ??= danger.behind(defender.guards.psionic, self);
    const share = danger.behind(defense.guard, self) / exposed;
    if (share < (best?.share ?? 1)) best = { area, share };
  }
  return best;
}

/**
 * The safest place within a walk from which an attack reaches a foe: away from swords, apart from friends if the foes
 * have strong cones, and under a friend's area. Null if no place is safer than another, or if none is in reach.
 */
export function safestWalk(assessment: Assessment, attack: Attack, foe: Rating): Walk | null {
  const { view, self } = assessment;
  const { battle } = view;
  const goal = ratedPlace(foe);
  if (!goal || attack.range.total <= battle.board.grid.cell) return null;
  const coneWidth = fearedConeWidth(assessment);
  const shelter = bestShelter(assessment);
  const swords = swordsAround(view, attack, foe.reading);
  if (!shelter && coneWidth === 0 && swords.length === 0) return null;

  const neighbours = coneWidth > 0 ? assessment.friends.filter((friend) => friend !== self).map(ratedPlace) : [];
  // Each friend who could be caught in one cone with it draws that cone once more.
  const riskAt = (place: Place): number => {
    let risk = 1;
    for (const other of neighbours) if (other && isWithin(coneWidth, other, place)) risk++;
    const isSheltered = shelter && areaReaches(battle, shelter.area.place, shelter.area.defense.radius, place);
    return isSheltered ? risk * shelter.share : risk;
  };
  // Under an area it stands beside the holder, so that much crowding cannot be helped.
  const safeEnough = shelter ? Math.min(1, shelter.share * (coneWidth > 0 ? 2 : 1)) : 1;
  let best: Walk | null = null;
  let least = Infinity;
  for (const walk of walksOf(battle, self.reading.combatant)) {
    let risk = riskAt(walk.to);
    if (risk < least) risk += swordRiskAt(view, swords, walk.to);
    if (risk >= least || !reaches(battle, attack, walk.to, goal) || !isOpen(battle, self.reading.combatant, walk))
      continue;
    if (risk <= safeEnough) return walk;
    best = walk;
    least = risk;
  }
  return best;
}
