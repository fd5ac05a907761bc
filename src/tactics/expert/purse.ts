import type { AttackChoice } from "../../rules/combat/attack.ts";
import { poolOf, type State } from "../../rules/model/creature.ts";
import { type Dice, highest, NO_DICE } from "../../rules/model/dice.ts";
import type { Attack, Price, Profile } from "../../rules/model/profile.ts";
import { meanOf } from "../appraisal.ts";

/** One way to pay for an attack and a boost. */
export interface Way {
  choice: AttackChoice;
  /** The mean damage that its boost adds. */
  adds: number;
  /** What it takes from pools, counted in the creature's cheapest attacks. */
  cost: number;
  /** The NL that it takes: on average, and at most. */
  nl: number;
  mostNl: number;
}

export interface Payment {
  /** Its one price, or null for an attack that is free. */
  price: Price | null;
  plain: Way;
  /** The strongest first, and of equals the cheapest. */
  boosted: Way[];
}

/** A creature's pools as one currency, and each of its attacks' ways to spend them. */
export class Purse {
  /** For each pool, the amount that buys the cheapest attack. */
  private readonly cheapest: Price[] = [];
  /** By an attack's index, in the order to try them. */
  readonly payments: readonly Payment[][];
  /** The most attacks that its mind makes in a round. */
  readonly perRound: number;
  /** Whether it can go on attacking with empty pools: with a weapon, or by paying in NL. */
  readonly isEndless: boolean;
  /** The cost of its cheapest mode that fells a drained mind. Infinity if it has none. */
  readonly finishingCost: number;

  constructor({ attacks }: Profile) {
    this.perRound = Math.max(1, ...attacks.map(({ kind, perRound }) => (kind === "psionic" ? perRound : 0)));
    this.isEndless = attacks.some(({ prices }) => prices.length === 0 || prices.some(({ from }) => from === "nl"));
    for (const price of attacks.flatMap(({ prices }) => prices).sort((a, b) => a.amount - b.amount)) {
      const isNew = !this.cheapest.some(({ from }) => from === price.from);
      if (isNew && price.from !== "nl" && price.amount > 0) this.cheapest.push(price);
    }
    const lists: Payment[][] = [];
    for (const attack of attacks) {
      const twin = attacks.findIndex(({ prices, boosts }) => prices === attack.prices && boosts === attack.boosts);
      lists.push(lists[twin] ?? this.list(attack));
    }
    this.payments = lists;
    const costs = attacks.map(({ mode }, index) => mode.condition.effect !== "none" && lists[index]?.[0]?.plain.cost);
    this.finishingCost = Math.min(...costs.filter((cost) => typeof cost === "number"));
  }

  /** How many of the cheapest attacks its pools would buy. */
  funds(state: State): number {
    let funds = 0;
    for (const { from, amount } of this.cheapest) funds += poolOf(state, from) / amount;
    return funds;
  }

  private costOf(pool: string, amount: number): number {
    return pool === "nl" ? 0 : amount / (this.cheapest.find(({ from }) => from === pool)?.amount ?? 1);
  }

  /** Hit points pay last, and before them the pool that buys the best boosts, which is better kept for those. */
  private list({ prices, boosts }: Attack): Payment[] {
    const dearness = ({ from }: Price): number =>
      from === "nl"
        ? Number.MAX_VALUE
        : Math.max(
            0,
            ...boosts.map((boost) =>
              boost.from.includes(from) ? meanOf(boost.damage) / this.costOf(from, meanOf(boost.cost)) : 0,
            ),
          );
    const ordered = prices.length > 0 ? prices.toSorted((a, b) => dearness(a) - dearness(b)) : [null];
    return ordered.map((price) => {
      const { from: payment = "", amount = 0 } = price ?? {};
      const nl = payment === "nl" ? amount : 0;
      const wayOf = (boost: number, from: string, extra: Dice): Way => ({
        choice: { payment, boost: boosts[boost]?.id ?? "", boostPayment: from, modifier: 0, reckless: false },
        adds: meanOf(boosts[boost]?.damage ?? NO_DICE),
        cost: this.costOf(payment, amount) + this.costOf(from, meanOf(extra)),
        nl: nl + (from === "nl" ? meanOf(extra) : 0),
        mostNl: nl + (from === "nl" ? highest(extra) : 0),
      });
      const boosted = boosts
        .flatMap(({ from, cost }, index) => from.map((pool) => wayOf(index, pool, cost)))
        .sort((a, b) => b.adds - a.adds || a.nl - b.nl || a.cost - b.cost);
      return { price, plain: wayOf(-1, "", NO_DICE), boosted };
    });
  }
}
