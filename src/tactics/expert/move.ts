import { distanceTo, reaches } from "../../rules/combat/legality.ts";
import type { Place } from "../../rules/geometry/board.ts";
import { speedOf } from "../../rules/model/creature.ts";
import type { Attack } from "../../rules/model/profile.ts";
import type { Appraisal } from "../appraisal.ts";
import type { Walk } from "../movement/walking.ts";
import { walkToUsePower } from "../powers.ts";
import type { Reading } from "../survey.ts";
import { walkToAttack } from "../tactic.ts";
import type { Assessment, Rating } from "./assessment.ts";
import { footprintOf, isWithin } from "../cones.ts";
import { AttackValuer, netOf, type Victim } from "./options.ts";
import { ratedPlace, safestWalk, walkForCone } from "./places.ts";
import { impactValuer, walkForPower } from "./powers.ts";
import { valueOf } from "./value.ts";

/** The width of the widest cone that a friend has the points for, and could hurt a foe with from where it stands. */
function widestConeOn({ friends, view }: Assessment, foe: Rating, place: Place): number {
  let widest = 0;
  for (const friend of friends) {
    const { funds, arsenal } = friend.reading;
    const from = ratedPlace(friend);
    if (!from || funds < 1 || arsenal.coneWidth <= widest) continue;
    for (const { attack, isUseful } of arsenal.against(foe.reading.defender))
      if (attack.coneWidth > widest && isUseful && reaches(view.battle, attack, from, place)) widest = attack.coneWidth;
  }
  return widest;
}

/** Whether a foe stands so near another that the side's cones can catch both, until a friend walks up beside it. */
function isInCrossfire(assessment: Assessment, foe: Rating): boolean {
  const { friends, foes } = assessment;
  const place = ratedPlace(foe);
  const width = place ? widestConeOn(assessment, foe, place) : 0;
  if (!place || width === 0) return false;
  const isNear = (other: Rating, feetFrom: (place: Place) => number): boolean => {
    const otherPlace = ratedPlace(other);
    return other !== foe && otherPlace !== undefined && isWithin(feetFrom(otherPlace), otherPlace, place);
  };
  const touching = (other: Place): number => footprintOf(other).outer + footprintOf(place).outer + 1;
  return !friends.some((friend) => isNear(friend, touching)) && foes.some((other) => isNear(other, () => width));
}

/**
 * The attack that it would most like to be in reach for, by its worth in a normal round. One that is several walks away
 * counts for less. It looks no farther down the order of foes than the first that it can attack after one walk.
 */
function wantedAttack(assessment: Assessment, valuer: AttackValuer, allowed: readonly Attack[]): Victim | null {
  const { view, weights } = assessment;
  const { battle, self } = view;
  const speed = speedOf(self.combatant);
  const longest = allowed.reduce((most, { range }) => Math.max(most, range.total), 0);
  let best: Victim | null = null;
  let most = 0;
  for (const foe of assessment.foes) {
    const feet = distanceTo(battle, self.combatant, foe.reading.combatant);
    if (feet === null || (most > 0 && feet > longest + speed)) continue;
    for (const appraisal of view.appraise(foe.reading)) {
      const { attack, outcome } = appraisal;
      const feetShort = feet - attack.range.total;
      const walks = feetShort <= speed ? 1 : Math.ceil(feetShort / speed);
      // A weapon that is counted apart comes on top of the mind's attacks, so it need not beat them to be worth a walk.
      const weaponUses = attack.countsAs === "weapon" ? weights.closing : 1;
      const uses = (attack.perRound * (attack.kind === "weapon" ? weaponUses : battle.rules.roundsPerNormal)) / walks;
      if (valueOf(outcome, foe, assessment) * uses <= most || !allowed.includes(attack)) continue;
      if (attack.kind === "weapon" && feetShort > 0 && isInCrossfire(assessment, foe)) continue;
      const value = netOf(valuer.plain([{ foe, appraisal }])) * uses;
      if (value <= most) continue;
      most = value;
      best = { foe, appraisal };
    }
    if (best && feet <= best.appraisal.attack.range.total + speed) break;
  }
  return best;
}

/** Walks for a cone if one is worth more than a single attack, and otherwise into reach, to the safest place that is. */
export function chooseMove(assessment: Assessment): Walk | null {
  const { view } = assessment;
  const allowed = view.allowedAttacks();
  const valuer = new AttackValuer(assessment);
  const isWilling = (appraisal: Appraisal, foe: Reading): boolean =>
    allowed.includes(appraisal.attack) && netOf(valuer.plain([{ foe: assessment.ratingOf(foe), appraisal }])) > 0;
  const favored = allowed.filter(({ mode }) => view.self.traits.orders.favors.includes(mode.key));
  const wanted =
    (favored.length > 0 ? wantedAttack(assessment, valuer, favored) : null) ??
    wantedAttack(assessment, valuer, allowed);
  if (!wanted) return walkToUsePower(view, impactValuer(assessment)) ?? walkToAttack(view, null, isWilling);
  const { foe } = wanted;
  const { attack } = wanted.appraisal;
  const coneAttack = allowed.find((each) => each.coneWidth > 0 && view.focus?.(each, foe.reading) !== false);
  const walk =
    (coneAttack && walkForCone(assessment, coneAttack, foe)) ??
    safestWalk(assessment, attack, foe) ??
    (view.isInReach(attack, foe.reading)
      ? null
      : walkToAttack(view, { attack, target: foe.reading.combatant }, isWilling));
  return view.self.arsenal.powers ? walkForPower(assessment, valuer, wanted, walk) : walk;
}
