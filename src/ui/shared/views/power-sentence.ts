import { describeDistance, listOf, say } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { describeDice, type Dice } from "../../../rules/model/dice.ts";
import { isCounted, type ItemEffect } from "../../../rules/model/effects.ts";
import { scaledByRank } from "../../../rules/model/modes.ts";
import { doesNothing, effectOfPower, isHostile, type Power } from "../../../rules/model/powers.ts";
import type { Wound } from "../../../rules/model/wounds.ts";
import { describeChanges } from "./effects.ts";
import { amountOf } from "./sums.ts";

/** A range of up to one space reaches whoever is adjacent. */
const ADJACENT_FEET = 5;

function describeLength({ lasts, span }: ItemEffect): string {
  if (span === "none") return "";
  if (!isCounted(span)) return say(`Sentence.length.${span}`);
  const count = Math.max(1, lasts.count * lasts.faces + lasts.bonus);
  return say(`Sentence.length.${span}`, { count, amount: lasts.count > 0 ? describeDice(lasts) : count });
}

/** "gets the effect “Dazed” (Stunned) for 1 turn" */
function describeGetting(effect: ItemEffect): string {
  const details = { name: effect.name, length: describeLength(effect) };
  const changes = describeChanges(effect);
  return changes ? say("Sentence.gets", { ...details, changes }) : say("Sentence.getsWords", details);
}

/** No amount is ever below 0. */
const describeAmount = (amount: Dice): string =>
  describeDice(amount.count > 0 ? amount : { ...amount, bonus: Math.max(0, amount.bonus) });

function describeWhom(power: Power): string {
  const { whom, rank } = power;
  if (whom === "self") return say("Sentence.whom.self");
  const feet = scaledByRank(power.range, rank);
  const range = describeDistance(feet);
  if (whom === "cone")
    return say("Sentence.whom.cone", { range, width: describeDistance(scaledByRank(power.width, rank)) });
  if (whom === "friends" || whom === "foes") return say(`Sentence.whom.${whom}`, { range });
  const user = isHostile(power) ? "withoutUser" : "withUser";
  const isAdjacent = whom === "one" && feet > 0 && feet <= ADJACENT_FEET;
  return say(`Sentence.whom.${isAdjacent ? "adjacent" : whom}.${user}`, { range });
}

function outcomesOf(power: Power): string[] {
  const { does, amount, amountPerRank, rank, ends } = power;
  const [effect, name] = [effectOfPower(power), power.endsName.trim()];
  const outcomes: string[] = [];
  if (does !== "none") {
    const total = { ...amount, bonus: amount.bonus + amountPerRank * rank };
    outcomes.push(say(`Sentence.amount.${does}`, { amount: describeAmount(total) }));
  }
  if (ends !== "none" && (ends !== "named" || name)) outcomes.push(say(`Sentence.ends.${ends}`, { name }));
  if (effect) outcomes.push(describeGetting(effect));
  return outcomes;
}

function costsOf({ name, takes, price, uses, gear }: Power): string[] {
  const costs = [say(`Sentence.takes.${takes}`)];
  if (price.amount > 0) costs.push(amountOf(price.amount, price.from === "nl" ? "nl" : worldRules().powerPool));
  if (uses > 0) costs.push(say("Sentence.uses", { count: uses }));
  if (gear) costs.push(say("Sentence.gear", { name }));
  return costs;
}

/** What a power will do at its rank under the world's rules, in one sentence of plain text. */
export function describePower(power: Power): string {
  if (doesNothing(power)) return say("Refusal.doesNothing", { name: power.name });
  const parts = { whom: describeWhom(power), outcomes: listOf(outcomesOf(power)), costs: listOf(costsOf(power)) };
  return say(`Sentence.power.${power.test}`, parts);
}

/** What a wound or an effect does to a creature, in one sentence. Blank if it neither takes anything nor lasts. */
export function describeEffect(effect: ItemEffect | Wound): string {
  const outcomes: string[] = [];
  if ("loss" in effect && (effect.loss.count > 0 || effect.loss.bonus > 0)) {
    outcomes.push(say(`Sentence.amount.${effect.lossOf}`, { amount: describeAmount(effect.loss) }));
  }
  if (effect.span !== "none") outcomes.push(describeGetting(effect));
  return outcomes.length > 0 ? say("Sentence.effect", { outcomes: listOf(outcomes) }) : "";
}
