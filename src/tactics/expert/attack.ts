import { attacksLeft } from "../../rules/combat/turns.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { sharesAllowance } from "../allowance.ts";
import { chosenAttackOf } from "../powers.ts";
import type { ChosenAttack, Why } from "../tactic.ts";
import type { PowerAttack } from "../view.ts";
import type { Assessment } from "./assessment.ts";
import { bestCone, footprintOf, isWithin } from "../cones.ts";
import { type AttackOption, AttackValuer, better, meetsOpenMind, netOf } from "./options.ts";
import { bestPowerUse, usesForgone } from "./powers.ts";
import { valueOf } from "./value.ts";

/** It looks no farther down the order of foes than this many that it can attack. */
const MOST_TARGETS = 2;

/** The most foes that it weighs for one cone. In a larger crowd, it looks only this many feet beyond the cone's width. */
const [MOST_IN_CONE, CONE_MARGIN] = [12, 10];

function bestSingleAttack(
  assessment: Assessment,
  valuer: AttackValuer,
  allowed: readonly Attack[],
): AttackOption | null {
  const { view } = assessment;
  let best: AttackOption | null = null;
  let weighed = 0;
  for (const foe of assessment.foes) {
    if (!allowed.some((attack) => view.isInReach(attack, foe.reading))) continue;
    for (const appraisal of view.appraise(foe.reading)) {
      // An option is worth no more than its gain, and that is quicker to find than its cost or its reach.
      if (valueOf(appraisal.outcome, foe, assessment) <= netOf(best)) continue;
      if (allowed.includes(appraisal.attack) && view.isInReach(appraisal.attack, foe.reading))
        best = better(best, valuer.plain([{ foe, appraisal }]));
    }
    if (best && ++weighed === MOST_TARGETS) break;
  }
  return best;
}

function bestConeAttack(
  assessment: Assessment,
  valuer: AttackValuer,
  attack: Attack,
  least: number,
): AttackOption | null {
  const { view, foes } = assessment;
  const candidates = [];
  for (const foe of foes) {
    const place = foe.reading.combatant.position?.place;
    const first = candidates[0]?.footprint.place;
    if (candidates.length === MOST_IN_CONE) break;
    if (!place || (first && foes.length > MOST_IN_CONE && !isWithin(attack.coneWidth + CONE_MARGIN, first, place)))
      continue;
    const appraisal =
      view.isInReach(attack, foe.reading) && view.appraise(foe.reading).find((each) => each.attack === attack);
    const value = appraisal ? valueOf(appraisal.outcome, foe, assessment) : 0;
    if (appraisal && value > 0) candidates.push({ foe, appraisal, value, footprint: footprintOf(place) });
  }
  const found = bestCone(view, attack, candidates, least);
  return found && valuer.plain(found.caught, found.cone);
}

function reasonFor({ victims, cone }: AttackOption, { foes }: Assessment): Why {
  if (cone) return { reason: "cone", details: { count: victims.length } };
  const [{ foe, appraisal }] = victims;
  const { effect, pool, damage, laterRounds } = appraisal.outcome;
  if (meetsOpenMind(victims[0])) return { reason: "openMind", details: {} };
  if (!pool && damage >= foe.reading.state.hp) return { reason: "finish", details: {} };
  if (effect) return { reason: "leaves", details: { name: effect.name } };
  if (laterRounds > 0) return { reason: "lingers", details: {} };
  return { reason: foe === foes[0] && foes.length > 1 ? "focus" : "mostDamage", details: {} };
}

function bestAttack(assessment: Assessment, valuer: AttackValuer, allowed: readonly Attack[]): AttackOption | null {
  let best = bestSingleAttack(assessment, valuer, allowed);
  for (const attack of allowed) {
    if (attack.coneWidth > 0 && assessment.foes.length > 1)
      best = better(best, bestConeAttack(assessment, valuer, attack, netOf(best)));
  }
  return best && valuer.boosted(best);
}

/** What the creature gives up by using a power: its best attack of the same allowance. */
function forgoneFor(power: Attack, assessment: Assessment, valuer: AttackValuer, allowed: readonly Attack[]): number {
  const rivals = allowed.filter((attack) => sharesAllowance(attack, power));
  const rival = bestAttack(assessment, valuer, rivals);
  return rival ? netOf(rival) * usesForgone(rival.attack) : 0;
}

/** The attack or power that removes most threat beyond what it costs. Powers come first, since a boon helps what follows. */
export function chooseAttack(
  assessment: Assessment,
  allowed: readonly Attack[],
  powers: readonly PowerAttack[],
): ChosenAttack | null {
  const valuer = new AttackValuer(assessment);
  const use = bestPowerUse(assessment, valuer, powers, (power) => forgoneFor(power, assessment, valuer, allowed));
  if (use) return chosenAttackOf(use);
  const option = bestAttack(assessment, valuer, allowed);
  if (!option) return null;
  const { attack, cone, spending, victims } = option;
  const chiefTarget = victims[0].foe.reading.combatant;
  // It thinks again after each attack that costs hit points.
  const count = spending.nl > 0 ? 1 : attacksLeft(attack, assessment.self.reading.combatant.acts);
  const why = reasonFor(option, assessment);
  return {
    key: attack.mode.key,
    choice: spending.choice,
    target: cone ? null : chiefTarget,
    cone,
    attack,
    chiefTarget,
    count,
    why,
  };
}
