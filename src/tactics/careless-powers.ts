import { breakingPointOf } from "../rules/model/creature.ts";
import { isHarmful } from "../rules/model/effects.ts";
import { isHostile } from "../rules/model/powers.ts";
import { isEffect, isLingering } from "../rules/model/timers.ts";
import { bestUseOf, type ImpactValuer, chosenAttackOf } from "./powers.ts";
import type { ChosenAttack } from "./tactic.ts";
import type { PowerAttack, SideView } from "./view.ts";

/** Counts heads: one for each foe that a power harms or friend that it helps, and one off for the reverse. */
export function headCount(view: SideView): ImpactValuer {
  return ({ reading, outcome, ends }, power) => {
    const [ended] = ends;
    const isRelief = ended && (isLingering(ended) || (isEffect(ended) && isHarmful(ended)));
    const helps = outcome.damage < 0 || (ended ? isRelief === true : !isHostile(power));
    return helps === view.foes.includes(reading) ? -1 : 1;
  };
}

function canSpare({ self: { traits, state } }: SideView, { prices: [price] }: PowerAttack): boolean {
  return price?.from !== "nl" || price.amount < state.hp - breakingPointOf(traits);
}

function firstUse(view: SideView, powers: readonly PowerAttack[], valueOf: ImpactValuer): ChosenAttack | null {
  for (const attack of powers) {
    const use = canSpare(view, attack) && bestUseOf(view, attack, valueOf);
    if (use) return chosenAttackOf(use);
  }
  return null;
}

/** Heals the worst hurt friend in reach who is down to half its hit points. */
export function carelessHealing(view: SideView, powers: readonly PowerAttack[]): ChosenAttack | null {
  const need: ImpactValuer = ({ reading, outcome }) => {
    const { traits, state } = reading;
    const helps = state.hp <= traits.maxHp / 2 && state.hp > outcome.damage && !view.foes.includes(reading);
    return helps ? 1 - state.hp / traits.maxHp : 0;
  };
  const healing = powers.filter(({ power }) => power.does === "healing");
  return firstUse(view, healing, need);
}

/** The first power that would do its side any good. */
export const carelessPower = (view: SideView, powers: readonly PowerAttack[]): ChosenAttack | null =>
  firstUse(view, powers, headCount(view));
