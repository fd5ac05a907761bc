import { changed, type Creature, poolOf, type State, withPool } from "./creature.ts";
import type { Ruleset } from "./ruleset.ts";
import { clamp } from "./sum.ts";

export const MOST_HIT_POINTS = 99_999;

export const realDamageOf = ({ traits, state }: Creature): number => traits.maxHp - state.hp - state.nl;

/** Ruling: NL never kills, and real damage does at a multiple of the maximum. */
export const isDead = ({ house: { deathAt } }: Ruleset, creature: Creature): boolean =>
  creature.traits.defeated ||
  (creature.state.hp <= 0 && deathAt > 0 && realDamageOf(creature) >= deathAt * creature.traits.maxHp);

/** Takes an amount of NL damage, of real damage or from a pool. Hit points go below 0; pools do not. */
export function take(state: State, unit: string, amount: number): State {
  if (amount === 0) return state;
  if (unit !== "nl" && unit !== "real") return withPool(state, unit, Math.max(0, poolOf(state, unit) - amount));
  const [hp, nl] = [state.hp - amount, state.nl + (unit === "nl" ? amount : 0)];
  // Damage ends rest. Ruling: it also wakes a sleeper.
  return changed(state, amount > 0 ? { hp, nl, rested: 0, asleep: false } : { hp, nl });
}

/** The tally can be no more than the hit points lost, which is also why healing mends real damage first. */
export const boundedNl = (nl: number, hp: number, maxHp: number): number => clamp(nl, 0, Math.max(0, maxHp - hp));

export function heal(state: State, maxHp: number, amount: number): State {
  const hp = Math.min(maxHp, state.hp + amount);
  return { ...state, hp, nl: boundedNl(state.nl, hp, maxHp) };
}

export function mendNl(state: State, amount: number): State {
  const mended = Math.min(amount, state.nl);
  return { ...state, hp: state.hp + mended, nl: state.nl - mended };
}
