import { describeNumber, say, sayNamed } from "../../../data/system.ts";
import { describeDice } from "../../../rules/model/dice.ts";
import type { Attack, Price } from "../../../rules/model/profile.ts";
import type { Part, Sum, Term } from "../../../rules/model/sum.ts";

/** A number, and the words that explain it on hover or focus. */
export interface SumView {
  shown: string | number;
  text: string;
}

export const term = (label: Term): string => say(`Term.${label}`);

export const signedNumber = (value: number): string => `${value < 0 ? "−" : "+"}${describeNumber(Math.abs(value))}`;

function describePart({ label, name, value, times }: Part): string {
  const size = Math.abs(value);
  const what = name ?? term(label);
  return times
    ? `${describeNumber(times)} × ${what} ${describeNumber(size / times)}`
    : `${what} ${describeNumber(size)}`;
}

/** "PSC 85 − MDEF 60". `lead` is a first term that is already in words. */
export function describeParts(parts: Part[], lead = ""): string {
  const terms = parts.map((part) => `${part.value < 0 ? "−" : "+"} ${describePart(part)}`);
  return [lead, ...terms].join(" ").trim().replace(/^\+ /, "") || "0";
}

export const describeSum = ({ parts, total }: Sum): string => `${describeParts(parts)} = ${describeNumber(total)}`;

export const sumView = (sum: Sum, shown: string | number = sum.total): SumView => ({
  shown,
  text: `${term(sum.label)}: ${describeSum(sum)}`,
});

export const amountOf = (amount: string | number, unit: string): string => sayNamed(`Amount.${unit}`, { amount });

export function damageView({ mode: { damage }, bonus }: Attack): SumView {
  const shown = describeDice({ ...damage, bonus: damage.bonus + bonus.total });
  return { shown, text: `${term("damage")}: ${describeParts(bonus.parts, describeDice(damage))} = ${shown}` };
}

/** "2 MP + 3 END", with each pool once. */
export function describePrices(prices: Price[]): string {
  const totals = new Map<string, number>();
  for (const { from, amount } of prices) totals.set(from, (totals.get(from) ?? 0) + amount);
  return [...totals].map(([from, amount]) => amountOf(amount, from)).join(" + ");
}
