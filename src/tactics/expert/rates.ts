import { barTo } from "../../rules/combat/legality.ts";
import { leftOf, meanOf } from "../appraisal.ts";
import type { Rates, Stance } from "../playbook.ts";
import type { Survey } from "../survey.ts";
import type { Unit } from "../unit.ts";
import { conditionProgressOf, progressOf } from "./mark.ts";
import { WEIGHTS } from "./weights.ts";

/** A threat is judged against so many creatures, so that a crowd is no slower to think about. */
const [SAMPLE, SAMPLE_OF_A_CROWD, CROWD] = [4, 2, 8];

export function sampleOf(units: readonly Unit[]): readonly Unit[] {
  if (units.length <= SAMPLE) return units;
  const sample: Unit[] = [];
  while (sample.length < (units.length > CROWD ? SAMPLE_OF_A_CROWD : SAMPLE)) {
    let first: Unit | undefined;
    for (const unit of units) if (unit.lot < (first?.lot ?? Infinity) && !sample.includes(unit)) first = unit;
    if (!first) break;
    sample.push(first);
  }
  return sample;
}

/** The share of a target that a rested attacker takes in a psionic round, with the modes that its defense allows. */
export function ratesOf({ rules, playbook }: Survey, { atRest, restraint }: Unit, target: Stance): Rates {
  const attacker = restraint ? playbook.restrained(atRest.creature, restraint) : atRest;
  const known = target.rates[attacker.id];
  if (known) return known;
  const rates = { psionic: 0, weapon: 0, cone: 0, hits: 0, harm: 0 };
  for (const option of playbook.table(atRest, target).options) {
    if (barTo(rules, attacker.creature, option.attack)) continue;
    const { kind, perRound, boosts, coneWidth } = option.attack;
    let boost = 0;
    for (const { from, damage } of boosts) if (from[0] !== "nl") boost = Math.max(boost, meanOf(damage));
    const extra = option.tick * option.ticks * WEIGHTS.tickThreat + boost * WEIGHTS.boostThreat;
    const left = leftOf(target.creature.state, option.drains);
    const progress =
      option.inflicts > 0 ? conditionProgressOf(option, WEIGHTS.lastingRounds) : progressOf(option, extra, left);
    const rate = (progress * perRound) / (kind === "weapon" ? rules.roundsPerNormal : 1);
    rates[kind] = Math.max(rates[kind], rate);
    if (coneWidth > 0) rates.cone = Math.max(rates.cone, rate);
    const damage = option.blow + option.hit * option.tick * option.ticks;
    if (kind === "psionic") rates.harm = Math.max(rates.harm, (damage * perRound) / Math.max(1, left));
    if (option.drains) rates.hits = Math.max(rates.hits, option.hit * perRound);
  }
  return (target.rates[attacker.id] = rates);
}

/** Its mind's and its weapon's together, as far as it can use both now. */
export function rateOf({ canUseMind, weaponIsExtra }: Unit, { psionic, weapon }: Rates): number {
  const mind = canUseMind ? psionic : 0;
  return weaponIsExtra ? mind + weapon : Math.max(mind, weapon);
}

/** The widest of some creatures' cones that would take more than a share of each of their foes in a round. */
export function widestConeOf(
  survey: Survey,
  attackers: readonly Unit[],
  targets: readonly Unit[],
  share: number,
): number {
  const sample = sampleOf(targets);
  const isStrong = (unit: Unit): boolean =>
    sample.reduce((total, { atRest }) => total + ratesOf(survey, unit, atRest).cone, 0) > share * sample.length;
  return Math.max(
    0,
    ...attackers.filter((unit) => unit.canUseMind && isStrong(unit)).map(({ widestCone }) => widestCone),
  );
}
