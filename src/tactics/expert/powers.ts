// What the uses of a power are worth, in the measure of every other option.
import { reaches } from "../../rules/combat/legality.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { isEffect, isLingering, type Timer } from "../../rules/model/timers.ts";
import { sharesAllowance } from "../allowance.ts";
import { isOpen, type Walk, walksOf } from "../movement/walking.ts";
import { certainLoss, type ExpectedOutcome } from "../outcome.ts";
import { bestUseOf, type ImpactValuer, targetsFor, type PowerUse } from "../powers.ts";
import type { Reading } from "../survey.ts";
import type { PowerAttack } from "../view.ts";
import type { Assessment, Rating } from "./assessment.ts";
import { type AttackValuer, netOf, type Victim } from "./options.ts";
import { ratedPlace } from "./places.ts";
import { valueOf } from "./value.ts";

/** Ending something is worth the opposite of starting it for the rounds that it has left. */
function valueOfEnding(timer: Timer, reading: Reading, assessment: Assessment): number {
  const { view, roundsLeft } = assessment;
  const rating = view.foes.includes(reading) ? assessment.ratingOf(reading) : assessment.onItsFeet(reading);
  const rounds = Math.min(timer.rounds, roundsLeft);
  if (isEffect(timer))
    return (-rating.stake * rating.opponents.severityOf(timer, reading.restedArsenal) * rounds) / roundsLeft;
  const hit = reading.lingering[reading.state.timers.filter(isLingering).indexOf(timer)];
  return hit && !reading.isDown ? -valueOf(certainLoss(rounds * hit.damage), rating, assessment) : 0;
}

/**
 * The share of an effect on a foe that counts. It is wasted once the foe has fallen. And it fells nobody, so the fight
 * lasts a round more: without that, a creature with a free stun would use it for ever.
 */
function worthOfHindering({ effect }: ExpectedOutcome, rating: Rating, { roundsLeft, foes }: Assessment): number {
  if (!effect || !foes.includes(rating)) return 1;
  const whileStanding = Math.min(1, rating.roundsToStand / Math.min(effect.rounds, roundsLeft));
  return (whileStanding * roundsLeft) / (roundsLeft + 1);
}

export const impactValuer =
  (assessment: Assessment): ImpactValuer =>
  ({ reading, outcome, ends }) => {
    // A boon is lost on one who stays down, and so is all else on one who stays at no hit points.
    if (reading.state.hp <= 0 && outcome.damage >= 0) return 0;
    const rating = assessment.ratingOf(reading);
    const effectShare = reading.isDown ? 0 : outcome.effectShare * worthOfHindering(outcome, rating, assessment);
    const ended = ends.reduce((total, timer) => total + valueOfEnding(timer, reading, assessment), 0);
    return valueOf({ ...outcome, effectShare }, rating, assessment) + outcome.chance * ended;
  };

/** How many uses of an attack a power takes the place of: one of the mind's, or all of a weapon's blows. */
export const usesForgone = ({ countsAs, perRound }: Attack): number => (countsAs === "weapon" ? perRound : 1);

/** The use of a power that gains most beyond its cost, and beyond the attack whose place it would take. */
export function bestPowerUse(
  assessment: Assessment,
  valuer: AttackValuer,
  powers: readonly PowerAttack[],
  forgone: (power: Attack) => number,
): PowerUse | null {
  let best: PowerUse | null = null;
  let most = 0;
  for (const attack of powers) {
    const use = bestUseOf(assessment.view, attack, impactValuer(assessment));
    const net = use ? valuer.netOfPower(attack, use.gain) : 0;
    if (net <= most || net <= forgone(attack)) continue;
    [best, most] = [use, net];
  }
  return best;
}

/**
 * The walk to where a power reaches one creature, such as a friend to heal. It must be worth more than what the wanted
 * attack loses by it: nothing, if the round has room for both and that attack reaches from there too.
 * @param planned The walk for the wanted attack. It is kept unless another is better.
 */
export function walkForPower(
  assessment: Assessment,
  valuer: AttackValuer,
  wanted: Victim,
  planned: Walk | null,
): Walk | null {
  const { view } = assessment;
  const { battle, self } = view;
  const rival = wanted.appraisal.attack;
  const [from, foe] = [planned?.to ?? ratedPlace(assessment.self), ratedPlace(wanted.foe)];
  if (!from || !foe) return planned;
  const rivalNet = netOf(valuer.plain([wanted]));
  const ifLost = rivalNet * rival.perRound * (rival.kind === "weapon" ? 1 : battle.rules.roundsPerNormal);
  let [best, most] = [planned, 0];
  for (const attack of view.allowedPowers().filter(({ power }) => power.whom === "one")) {
    const ifShared = sharesAllowance(attack, rival) ? rivalNet * usesForgone(rival) : 0;
    for (const { reading, value } of targetsFor(view, attack, impactValuer(assessment))) {
      const net = valuer.netOfPower(attack, value);
      const goal = reading.combatant.position?.place;
      if (net - ifShared <= most) break;
      if (!goal || reading === self || reaches(battle, attack, from, goal)) {
        [best, most] = [planned, net - ifShared];
        break;
      }
      const inReach = walksOf(battle, self.combatant).filter(({ to }) => reaches(battle, attack, to, goal));
      const hasRoom = (walk: Walk): boolean => isOpen(battle, self.combatant, walk);
      const forBoth = inReach.find((walk) => reaches(battle, rival, walk.to, foe) && hasRoom(walk));
      const walk = forBoth ?? (net - ifLost > most ? inReach.find(hasRoom) : undefined);
      if (walk) [best, most] = [walk, net - (forBoth ? ifShared : ifLost)];
    }
  }
  return best;
}
