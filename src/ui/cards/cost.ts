import type { AttackResult } from "../../data/cards.ts";
import { listOf, say } from "../../data/system.ts";
import { describePrices } from "../shared/views/sums.ts";

/** "2 MP for 2 attacks and 3 NL for +4 damage". Blank for an attack that cost nothing. */
export function describeAttackCost({ paid, rolled }: AttackResult, name: string): string {
  const boost = rolled.reduce((total, each) => total + each.boost, 0);
  // Each throw pays the attack's price, if it has one, and then the boost's.
  const pricesPerThrow = paid.length / rolled.length;
  const isForBoost = (index: number): boolean => boost > 0 && (index + 1) % pricesPerThrow === 0;
  const forAttack = describePrices(paid.filter((_, index) => !isForBoost(index)));
  const forBoost = describePrices(paid.filter((_, index) => isForBoost(index)));
  const bought = rolled.length > 1 ? say("Account.attacks", { count: rolled.length }) : name;
  const parts = [
    forAttack && say("Account.costFor", { cost: forAttack, bought }),
    forBoost && say("Account.costOfBoost", { cost: forBoost, boost }),
  ];
  return listOf(parts.filter(Boolean));
}
