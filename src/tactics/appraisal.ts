import type { Blow, Matchup } from "../rules/combat/matchup.ts";
import { poolOf, type State } from "../rules/model/creature.ts";
import type { Dice } from "../rules/model/dice.ts";
import type { Attack, Boost } from "../rules/model/profile.ts";

export const meanOf = ({ count, faces, bonus }: Dice): number => (count * (faces + 1)) / 2 + bonus;

/** Stands for the spread of the dice, which gets some damage past an MPROT as high as their mean. */
const SPREAD = 4;

/** Estimates what dice with this mean get past an MPROT. */
export const meanThrough = (mean: number, mprot: number): number =>
  (mean - mprot + Math.sqrt((mean - mprot) ** 2 + SPREAD)) / 2;

/** The luckiest blow shows what kind of harm an attack does, whatever the ruleset. */
export const luckiestBlow = ({ die }: Attack, matchup: Matchup, target: State): Blow =>
  matchup.strike(target, { hit: matchup.rollHigh ? die : 1, damage: 0, boost: 0 }, (faces) => faces);

/** What is left of a pool, or of hit points when it is blank or NL. */
export const leftOf = (state: State, pool: string): number =>
  pool === "" || pool === "nl" ? state.hp : poolOf(state, pool);

/** Half the width of an even spread with the variance of these dice, and some more for criticals and saves. */
const scatterOf = ({ count, faces }: Dice): number => 1 + Math.sqrt((count * (faces * faces - 1)) / 4);

/**
 * What one attack is worth against one target. It comes from the rules' own odds, so it holds for homebrew.
 * Its fractions start as NaN, since the engine compiles their readers again when a field's first value was whole.
 */
export class Appraisal {
  readonly range: number;
  readonly isWeapon: boolean;
  /** The chance of any hit. */
  readonly hit: number = NaN;
  /** The mean damage of the first blow: misses included, and when it hits. */
  readonly blow: number = NaN;
  readonly onHit: number = NaN;
  /** How far that strays either way from its mean, taken as an even spread. */
  readonly scatter: number = NaN;
  /** The mean number of further rounds in which it deals damage. */
  readonly ticks: number = NaN;
  /** The mean damage of each of those, after a hit. They have no boost and no critical. */
  tick = NaN;
  /** The pool that it drains, or blank if it takes hit points. */
  readonly drains: string;
  /** The mean rounds of the condition that a hit inflicts, or 0. */
  readonly inflicts: number = NaN;
  /** The chance that it fells a target at full strength. */
  readonly knockout: number = NaN;
  private gain = NaN;

  /** @param index The attack's place among its maker's. */
  constructor(
    readonly attack: Attack,
    readonly index: number,
    private readonly aim: (boost: Boost | null) => Matchup,
    private readonly target: State,
  ) {
    const matchup = aim(null);
    const { miss, meanDamage, knockout } = matchup.odds(target);
    const { harm, lasting } = luckiestBlow(attack, matchup, target);
    const { damage, duration } = attack.mode;
    const rounds = Math.max(1, meanOf(duration));
    this.range = attack.range.total;
    this.isWeapon = attack.kind === "weapon";
    this.hit = 1 - miss;
    this.blow = meanDamage;
    this.onHit = meanDamage && meanDamage / this.hit;
    this.scatter = scatterOf(damage);
    this.ticks = lasting?.kind === "lingering" ? rounds - 1 : 0;
    this.tick = this.ticks && meanThrough(meanOf(damage) + attack.bonus.total, matchup.guard.protection.total);
    this.drains = harm === "nl" || harm === "real" ? "" : harm;
    this.inflicts = lasting?.kind === "condition" ? rounds : 0;
    this.knockout = knockout;
  }

  /** What each point of a boost adds to a hit. */
  get perBoost(): number {
    return Number.isNaN(this.gain) ? (this.gain = this.measureBoost()) : this.gain;
  }

  private measureBoost(): number {
    const [strongest] = this.attack.boosts.toSorted((a, b) => meanOf(b.damage) - meanOf(a.damage));
    if (!strongest) return 0;
    return (this.aim(strongest).odds(this.target).meanDamage - this.blow) / this.hit / meanOf(strongest.damage);
  }

  /** Against one who has a second guard, its blow meets the safer, and its later rounds the higher MPROT. */
  underBoth(other: Appraisal): Appraisal {
    const safer = other.blow < this.blow ? other : this;
    const tick = Math.min(this.tick, other.tick);
    if (tick === safer.tick) return safer;
    return Object.assign(new Appraisal(safer.attack, safer.index, safer.aim, safer.target), { tick });
  }
}

/** With each round of lingering damage counted as one more blow. */
export const damageOf = ({ blow, ticks }: Appraisal): number => blow * (1 + ticks);
