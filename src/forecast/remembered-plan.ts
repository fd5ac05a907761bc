import type { Combatant } from "../rules/combat/battle.ts";
import type { Matchup } from "../rules/combat/matchup.ts";
import { billFor } from "../rules/combat/payment.ts";
import { aimed, type Plan, planAttack } from "../rules/combat/plan.ts";
import { isLingering } from "../rules/model/timers.ts";
import { MOST_AREAS, type Survey } from "../tactics/survey.ts";
import type { AttackOrder } from "../tactics/tactic.ts";
import type { Simulation } from "./simulation.ts";

/** The playbook's odds are exact for a creature with nothing on it that could change them. */
const isPlain = ({ state: { timers } }: Combatant): boolean => timers.length === 0 || timers.every(isLingering);

function rememberedMatchup(
  survey: Survey,
  attacker: Combatant,
  { attack, choice }: AttackOrder,
  target: Combatant,
): Matchup | undefined {
  if (!isPlain(attacker) || !isPlain(target)) return undefined;
  const unit = survey.unitOf(target);
  if (survey.coverOf(unit).length > MOST_AREAS) return undefined;
  const table = survey.table(survey.unitOf(attacker), unit);
  for (const option of table.options) {
    if (option.attack !== attack) continue;
    if (!choice.boost) return option.matchup;
    return survey.playbook.boostsOf(table, option)[attack.boosts.findIndex(({ id }) => id === choice.boost)]?.matchup;
  }
  return undefined;
}

/**
 * What `planAttack` gives for an order that the tactician has just made, in a fraction of the time: the order is legal
 * already, and its matchups are mostly in the playbook. A test plays whole forecasts both ways and finds them equal.
 */
export function rememberedPlan(
  { tactician: { survey }, cones }: Simulation,
  attacker: Combatant,
  order: AttackOrder,
): Plan {
  const { battle } = survey;
  const { attack, choice, cone, mark } = order;
  const bill = billFor(attacker, attack, choice);
  if (!bill) return planAttack(battle, attacker, order);
  const plan: Plan = { attacker, attack, choice, bill, targets: [], broken: [] };
  for (const { creature: combatant, position } of cone
    ? cones.caughtIn(attacker, cone)
    : [{ creature: mark, position: mark.position }]) {
    const matchup = rememberedMatchup(survey, attacker, order, combatant);
    plan.targets.push(
      matchup ? { creature: combatant, position, matchup } : aimed(battle, plan, { creature: combatant, position }),
    );
  }
  return plan;
}
