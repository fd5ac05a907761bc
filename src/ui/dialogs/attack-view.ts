import { attackOrderFor } from "../../actions/attack/order.ts";
import { limitsOf } from "../../actions/attack/plan.ts";
import { planOwnAttack } from "../../actions/attack/post.ts";
import { meetsGuard } from "../../data/strikes.ts";
import { sayWhy } from "../../data/system.ts";
import { attackByKey, type AttackChoice } from "../../rules/combat/attack.ts";
import { hasRadius } from "../../rules/model/powers.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { type Reason, Refusal } from "../../rules/model/refusal.ts";
import { type Figure, figureAt } from "../../world/figures.ts";
import { describeGuard } from "../shared/views/guards.ts";
import { oddsView } from "../shared/views/odds.ts";
import { describePower } from "../shared/views/power-sentence.ts";
import { Situation } from "../shared/views/situation.ts";
import { describeSum } from "../shared/views/sums.ts";
import { boostOffers, boostPools, boostSizes, offerIn, paymentChoices } from "./attack-choices.ts";

/** What the attack dialog's controls say. A modifier that is not allowed is NaN. */
export type AttackFields = AttackChoice & { target: string };

export const takesTarget = ({ power }: Attack): boolean => !power || !(power.whom === "self" || hasRadius(power));

function problemsWith(source: Figure, key: string, entries: AttackFields): Reason[] {
  try {
    const plan = planOwnAttack(source, attackOrderFor(source, key, entries));
    return [...limitsOf(plan, game.user), ...(plan.bill.knocksOut ? [new Refusal("knocksOut")] : [])];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error];
  }
}

function oddsOf(situation: Situation, attack: Attack, entries: AttackFields): object {
  if (!situation.subjectOf(attack) || Number.isNaN(entries.modifier)) return {};
  const prospect = situation.prospect(attack, entries);
  if (!prospect) return { secret: true };
  const { matchup, guard } = prospect;
  const odds = oddsView(prospect);
  if (!meetsGuard({ test: attack.power?.test })) return { odds, sum: odds.chance.text };
  return { odds, sum: describeSum(matchup.needed), against: describeGuard(guard) };
}

export function attackDialogView(source: Figure, key: string, entries: AttackFields): object {
  const problems = problemsWith(source, key, entries).map(sayWhy);
  const attack = attackByKey(source.actor.system.creature, key);
  if (!attack) return { problems };
  const { power } = attack;
  const situation = new Situation(source, takesTarget(attack) ? figureAt(entries.target) : undefined);
  const offers = boostOffers(attack);
  const left = situation.attacksLeft(attack);
  return {
    problems,
    payments: paymentChoices(attack),
    boosts: boostSizes(offers, "Dialog.attack.boostFor"),
    boostPools: boostPools(offers, offerIn(attack, entries)?.size ?? ""),
    power: power && describePower(power),
    takesTarget: takesTarget(attack),
    takesModifier: attack.die > 0,
    ...oddsOf(situation, attack, entries),
    volley: left > 1 && !power ? left : 0,
    cone: attack.coneWidth > 0 && source.token !== null,
    coneLength: attack.range.total,
    coneWidth: attack.coneWidth,
    canAim: canvas.ready && canvas.scene === source.token?.parent,
  };
}
