import { statName } from "../../../data/stats.ts";
import { say, sayNamed } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import type { ChangedNumber, NumberChange, Symptoms } from "../../../rules/model/effects.ts";
import { changeUnder } from "../../../rules/rulesets/modified.ts";
import { signedNumber } from "./sums.ts";

export const nameOfNumber = (number: ChangedNumber): string =>
  number.startsWith("stat:") ? statName(number.replace("stat:", "")) : sayNamed(`Choice.number.${number}`);

const describeChange = (change: NumberChange): string =>
  say("Effect.change", {
    number: nameOfNumber(change.number),
    amount: signedNumber(changeUnder(worldRules().die, change)),
  });

/** "Stunned, MDEF +10", in the terms of the world's die. Blank for an effect that is only words. */
export function describeChanges({ changes, status, bleed }: Omit<Symptoms, "text">): string {
  const parts = changes.filter(({ amount }) => amount !== 0).map(describeChange);
  if (status !== "none") parts.unshift(sayNamed(`Choice.status.${status}`));
  if (bleed > 0) parts.push(say("Effect.bleed", { bleed }));
  return parts.join(", ");
}
