import type { Combatant } from "../rules/combat/battle.ts";
import { caughtIn } from "../rules/combat/cover.ts";
import type { Matchup } from "../rules/combat/matchup.ts";
import { billFor } from "../rules/combat/payment.ts";
import { aimed, type Plan, planAttack } from "../rules/combat/plan.ts";
import { MOST_AREAS, type Survey } from "../tactics/survey.ts";
import type { AttackOrder } from "../tactics/tactic.ts";
import type { Unit } from "../tactics/unit.ts";

function rememberedMatchup(survey: Survey, attacker: Unit, { attack, bill }: Plan, target: Combatant): Matchup | null {
  const unit = survey.unitOf(target);
  if (survey.coverOf(unit).length > MOST_AREAS) return null;
  const table = survey.table(attacker, unit);
  const option = table.all[attacker.combatant.profile.attacks.indexOf(attack)];
  return option ? survey.playbook.matchupOf(table, option, bill.boost ? attack.boosts.indexOf(bill.boost) : -1) : null;
}

/**
 * What `planAttack` gives for an order that the tactician has just made, in a fraction of the time: the order is legal
 * already, and its matchups are mostly in the playbook. A test plays whole forecasts both ways and finds them equal.
 */
export function rememberedPlan(survey: Survey, attacker: Combatant, order: AttackOrder): Plan {
  const { battle } = survey;
  const { attack, choice, cone, mark } = order;
  const bill = billFor(attacker, attack, choice);
  if (!bill) return planAttack(battle, attacker, order);
  const plan: Plan = { attacker, attack, choice, bill, targets: [], broken: [] };
  const unit = survey.unitOf(attacker);
  const met = cone ? caughtIn(battle, attacker, cone) : [{ creature: mark, position: mark.position }];
  plan.targets = met.map((each) => {
    const matchup = rememberedMatchup(survey, unit, plan, each.creature);
    return matchup ? { creature: each.creature, position: each.position, matchup } : aimed(battle, plan, each);
  });
  return plan;
}
