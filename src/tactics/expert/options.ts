// What a creature could do with its next attack, and what each option gains and costs.
import { billFor } from "../../rules/combat/payment.ts";
import type { Cone } from "../../rules/geometry/shapes.ts";
import { breakingPointOf } from "../../rules/model/creature.ts";
import type { Attack, Boost } from "../../rules/model/profile.ts";
import type { Appraisal } from "../appraisal.ts";
import { certainLoss } from "../outcome.ts";
import type { Spending } from "../purse.ts";
import type { Assessment, Rating } from "./assessment.ts";
import { valueOf } from "./value.ts";

/** One foe whom an attack would meet. */
export interface Victim {
  foe: Rating;
  appraisal: Appraisal;
}

export interface AttackOption {
  attack: Attack;
  /** The one that it is chiefly meant for comes first. */
  victims: readonly [Victim, ...Victim[]];
  cone: Cone | null;
  spending: Spending;
  /** The threat that it removes. */
  gain: number;
  /** What its hit points and points are worth, in the same measure. */
  cost: number;
}

/** Of two options that are otherwise equal, this makes the one that spends fewer points the better. */
const TIE_BREAK = 1e-3;

const ONE_HIT_POINT = certainLoss(1);

/** Whether a mode would leave its effect in place of damage, as on a mind with no defense points left. */
export const meetsOpenMind = ({ appraisal: { outcome } }: Victim): boolean => !!outcome.effect && outcome.damage === 0;

export const netOf = (option: AttackOption | null): number => (option ? option.gain - option.cost : 0);

/** The better of two options. One that gains no more than it costs is no better than doing nothing. */
export const better = (one: AttackOption | null, other: AttackOption | null): AttackOption | null =>
  netOf(other) > netOf(one) ? other : one;

/** Values the attacks of the creature that is choosing. */
export class AttackValuer {
  private readonly hitPointPrice: number;
  /** The attacks that it expects to make in the rest of the fight. */
  private readonly attacksToCome: number;

  constructor(private readonly assessment: Assessment) {
    const { self, roundsLeft, weights } = assessment;
    this.hitPointPrice = -weights.thrift * valueOf(ONE_HIT_POINT, self, assessment);
    this.attacksToCome = roundsLeft * Math.max(1, self.reading.arsenal.modesPerRound);
  }

  /** An attack with no boost. Null if the creature cannot spare its price. */
  plain(victims: AttackOption["victims"], cone: Cone | null = null): AttackOption | null {
    const { attack } = victims[0].appraisal;
    const { arsenal, state } = this.assessment.self.reading;
    const spending = arsenal.purse.tariffFor(attack, state)?.plain;
    if (!spending || !this.canSpare(spending)) return null;
    const gain = this.gainOf(victims, null);
    return {
      attack,
      victims,
      cone,
      spending,
      gain,
      cost: this.costOf(attack, spending, gain, meetsOpenMind(victims[0])),
    };
  }

  /** The same attack with whichever boost adds most beyond its cost, if any does. */
  boosted(plain: AttackOption): AttackOption {
    const { attack, victims, cone } = plain;
    const { arsenal, state, combatant } = this.assessment.self.reading;
    let best = plain;
    let last: Pick<AttackOption, "spending" | "gain"> = plain;
    for (const spending of arsenal.purse.tariffFor(attack, state)?.boosted ?? []) {
      if (!this.canSpare(spending) || this.isKeptForHealing(spending.choice.boostPayment)) continue;
      // One boost that can be paid from several pools gains the same from each.
      const gain = spending.boost === last.spending.boost ? last.gain : this.gainOf(victims, spending.boost);
      last = { spending, gain };
      const cost = this.costOf(attack, spending, gain, meetsOpenMind(victims[0]));
      if (gain - cost > netOf(best) && billFor(combatant, attack, spending.choice))
        best = { attack, victims, cone, spending, gain, cost };
    }
    return best;
  }

  /** What a power gains beyond its price. 0 if the creature cannot spare that. */
  netOfPower(attack: Attack, gain: number): number {
    const { arsenal, state } = this.assessment.self.reading;
    const spending = arsenal.purse.tariffFor(attack, state)?.plain;
    return spending && this.canSpare(spending) ? gain - this.costOf(attack, spending, gain, false) : 0;
  }

  /** A healer does not burn the points that its healing needs on a boost. */
  private isKeptForHealing(pool: string): boolean {
    const needsIt = ({ power, prices }: Attack): boolean => power?.does === "healing" && prices[0]?.from === pool;
    return pool !== "nl" && (this.assessment.self.reading.arsenal.powers?.attacks.some(needsIt) ?? false);
  }

  private gainOf(victims: readonly Victim[], boost: Boost | null): number {
    let gain = 0;
    for (const { foe, appraisal } of victims) gain += valueOf(appraisal.outcomeWith(boost), foe, this.assessment);
    return gain;
  }

  /** A creature never pays its way down to where it would fall or give up. */
  private canSpare({ mostNl }: Spending): boolean {
    const { traits, state } = this.assessment.self.reading;
    return mostNl === 0 || mostNl < state.hp - breakingPointOf(traits);
  }

  /**
   * Points cost nothing while there are enough to spend as many on every attack to come. Each point beyond that
   * costs what it would have gained later, or the hit points that will have to pay in its place.
   */
  private costOf(attack: Attack, { nl, points }: Spending, gain: number, isOpenMind: boolean): number {
    const paid = nl * this.hitPointPrice + points * gain * TIE_BREAK;
    const allowance = Math.max(1, this.assessment.self.reading.funds / this.attacksToCome);
    // A drained mind's knockout is what the points were saved for.
    if (points <= allowance || isOpenMind) return paid;
    const inNl = attack.prices.find(({ from }) => from === "nl");
    const perPoint = Math.min(gain / points, inNl ? inNl.amount * this.hitPointPrice : Infinity);
    return paid + (points - allowance) * perPoint;
  }
}
