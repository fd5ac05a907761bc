import type { Blow, Matchup } from "../rules/combat/matchup.ts";
import { type Creature, poolOf, type State } from "../rules/model/creature.ts";
import type { Dice } from "../rules/model/dice.ts";
import { type Effect, effectLeftBy } from "../rules/model/effects.ts";
import { effectOfPower } from "../rules/model/powers.ts";
import type { Attack } from "../rules/model/profile.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import type { Lasting } from "../rules/model/timers.ts";

/** An effect that outlasts a fight counts for this many rounds. */
const ROUNDS_OF_A_FIGHT = 20;

/** What an action is expected to do to one creature. */
export interface ExpectedOutcome {
  /** The chance that it does anything. The other fields say what it does then. */
  chance: number;
  /** The mean loss. Healing is a negative loss. */
  damage: number;
  /** How far the loss strays from its mean either way, taken as an even spread. */
  spread: number;
  /** The pool that the loss comes from, or blank for hit points. */
  pool: string;
  /** The mean number of later rounds in which it deals damage again, and the mean damage in each. */
  laterRounds: number;
  laterDamage: number;
  /** What it leaves on the creature, for its mean number of rounds. */
  effect: Lasting | null;
  /** The share of its hits that leave that effect. The rest are saved against, or do no damage. */
  effectShare: number;
}

const poolTakenBy = (harm: string): string => (harm === "nl" || harm === "real" ? "" : harm);

/** A loss that needs no roll, such as a price or upkeep. */
export const certainLoss = (damage: number, harm = ""): ExpectedOutcome => ({
  chance: 1,
  damage,
  spread: 0,
  pool: poolTakenBy(harm),
  laterRounds: 0,
  laterDamage: 0,
  effect: null,
  effectShare: 1,
});

export const meanOf = ({ count, faces, bonus }: Dice): number => (count * (faces + 1)) / 2 + bonus;

/** Estimates what dice with this mean get past an MPROT. The 4 stands for the high rolls that pass even a high MPROT. */
export const meanThrough = (mean: number, mprot: number): number =>
  (mean - mprot + Math.sqrt((mean - mprot) ** 2 + 4)) / 2;

/** The mean of what an attack rolls, before MPROT: for a blow, for a later round of a lingering hit, or for healing. */
export const meanAmount = ({ mode, bonus }: Attack): number => meanOf(mode.damage) + bonus.total;

/** The luckiest blow shows what kind of harm an attack does, whatever the ruleset. */
export const luckiestBlow = ({ die }: Attack, matchup: Matchup, target: State): Blow =>
  matchup.strike(target, { hit: matchup.rollHigh ? die : 1, damage: 0, boost: 0 }, (faces) => faces);

/** What is left of a pool, or of hit points when the pool is blank or NL. */
export const leftOf = (state: State, pool: string): number =>
  pool === "" || pool === "nl" ? state.hp : poolOf(state, pool);

/** The mean damage of an outcome, misses included, with each later round counted as one more blow. */
export const damageOf = ({ chance, damage, laterRounds }: ExpectedOutcome): number =>
  chance * damage * (1 + laterRounds);

/** Half the width of an even spread with the variance of these dice, and 1 more for criticals and saves. */
const halfWidthOf = ({ count, faces }: Dice): number => 1 + Math.sqrt((count * (faces * faces - 1)) / 4);

/** @param roundsPerTurn The psionic rounds from one of its bearer's turns to the next. */
function lastingOf({ lasts, span, ...effect }: Effect, roundsPerTurn: number): Lasting {
  const count = Math.max(1, meanOf(lasts));
  const rounds = span === "turns" ? count * roundsPerTurn : span === "rounds" ? count : ROUNDS_OF_A_FIGHT;
  return { ...effect, kind: "effect", key: "", wound: false, until: "", waiting: false, rounds };
}

/** The outcome of an attack comes from the rules' own odds, so it holds for homebrew and for every ruleset. */
export function outcomeOf(
  rules: Ruleset,
  attack: Attack,
  matchup: Matchup,
  target: Creature,
  odds = matchup.odds(target.state),
): ExpectedOutcome {
  const { mode, power } = attack;
  const chance = 1 - odds.miss;
  const { harm, lasting } = luckiestBlow(attack, matchup, target.state);
  const lingers = lasting?.kind === "lingering";
  const effect = odds.effect > 0 && (power ? effectOfPower(power) : effectLeftBy(mode, mode.effect));
  const loss = odds.meanHealing > 0 ? -meanAmount(attack) : odds.meanDamage && odds.meanDamage / chance;
  return {
    chance,
    damage: loss,
    spread: halfWidthOf(mode.damage),
    pool: poolTakenBy(harm),
    laterRounds: lingers ? Math.max(1, meanOf(mode.duration)) - 1 : 0,
    laterDamage: lingers ? meanThrough(meanAmount(attack), matchup.guard.protection.total) : 0,
    effect: effect ? lastingOf(effect, target.profile.psionic ? 1 : rules.roundsPerNormal) : null,
    effectShare: effect ? odds.effect / chance : 1,
  };
}
