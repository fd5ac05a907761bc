import { billFor, canAfford } from "../../rules/combat/payment.ts";
import type { Appraisal } from "../appraisal.ts";
import type { Mark } from "./mark.ts";
import type { Outlook } from "./outlook.ts";
import type { Payment, Way } from "./purse.ts";
import { WEIGHTS } from "./weights.ts";

/** Settles a tie in favour of the cheaper way. */
const FRUGALITY = 1e-3;

/** What a creature's own hit points and pools are worth to it, in the terms of `Mark.worthOf`. */
export class Budget {
  private perHp = 0.5;
  /** The attacks that it expects to make in the rest of the fight. */
  private attacks = 0.5;
  /** The last list of payments that was asked about, and the first of them that it can make. */
  private list: readonly Payment[] | undefined = undefined;
  private payment: Payment | undefined = undefined;

  constructor(private readonly own: Mark) {}

  refresh(outlook: Outlook): this {
    const { unit, hp, purse } = this.own.refresh();
    const care = outlook.care * (outlook.view.friends.length > 1 ? WEIGHTS.ownHpInTeam : WEIGHTS.ownHpAlone);
    this.perHp = (care * outlook.worthOf(unit)) / (hp + WEIGHTS.spareBlow);
    this.attacks = Math.max(1, outlook.roundsLeft * WEIGHTS.foresight) * purse.perRound;
    this.list = undefined;
    return this;
  }

  /** Undefined if it cannot pay. */
  paymentFor({ index }: Appraisal): Payment | undefined {
    const list = this.own.purse.payments[index];
    if (list === this.list) return this.payment;
    const { state } = this.own.unit.combatant;
    this.list = list;
    for (const payment of list ?? [])
      if (!payment.price || canAfford(state, payment.price)) return (this.payment = payment);
    return (this.payment = undefined);
  }

  /** A value less what the plain attack costs. One too dear to make every time counts for as often as it can be made. */
  net(value: number, option: Appraisal): number {
    const way = this.paymentFor(option)?.plain;
    if (!way || !this.canSpare(way)) return 0;
    const allowance = way.cost > 1 ? this.allowance(option) : 1;
    return value * Math.min(1, allowance / way.cost) * (1 - FRUGALITY * way.cost) - way.nl * this.perHp;
  }

  /**
   * The way to pay, with the boost that adds most beyond its cost.
   * @param breadth The worth of all whom it hits, in multiples of the worth of hitting `mark`.
   */
  bestWay({ plain, boosted }: Payment, option: Appraisal, mark: Mark, breadth: number): Way {
    if (boosted.length === 0) return plain;
    const { attack } = option;
    const { perBoost } = option;
    const worth = mark.worthOf(option);
    const allowance = this.allowance(option);
    // A point that it cannot spare costs it a later attack, or the hit points that would pay for one.
    const last = attack.prices[attack.prices.length - 1];
    const perPoint = WEIGHTS.thrift * (last?.from === "nl" ? Math.min(worth, last.amount * this.perHp) : worth);
    let best = plain;
    let most = 0;
    let gain = Infinity;
    let adds = Infinity;
    for (const way of boosted) {
      const points = Math.max(0, way.cost - allowance) * perPoint + (way.cost - plain.cost) * worth * FRUGALITY;
      const cost = points + (way.nl - plain.nl) * this.perHp;
      // The strongest come first, so no later one gains more.
      if (gain - cost <= most || !this.canSpare(way)) continue;
      if (way.adds !== adds) gain = (mark.worthOf(option, (adds = way.adds) * perBoost) - worth) * breadth;
      if (gain - cost <= most || !billFor(this.own.unit.combatant, attack, way.choice)) continue;
      most = gain - cost;
      best = way;
    }
    return best;
  }

  /** It does not pay its way down to where it would fall or give up. */
  private canSpare({ mostNl }: Way): boolean {
    return mostNl === 0 || mostNl < this.own.unit.combatant.state.hp - this.own.breakingPoint;
  }

  /** What it can spend on each attack and still last the fight. */
  private allowance({ drains, inflicts }: Appraisal): number {
    if (inflicts > 0) return this.own.funds;
    return Math.max(1, (this.own.funds - (drains ? WEIGHTS.reserve : 0)) / this.attacks);
  }
}
