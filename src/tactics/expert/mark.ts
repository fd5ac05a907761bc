import { breakingPointOf, maximumOf, type State } from "../../rules/model/creature.ts";
import type { Ruleset } from "../../rules/model/ruleset.ts";
import { isLingering } from "../../rules/model/timers.ts";
import type { Appraisal } from "../appraisal.ts";
import type { Unit } from "../unit.ts";
import { Purse } from "./purse.ts";
import type { Ticks } from "./ticks.ts";
import { WEIGHTS } from "./weights.ts";

/**
 * The share of the way to felling a target that an attack goes. What a blow does beyond that is wasted, but the blow
 * that fells is worth more than its damage, since it saves the waste of another.
 * @param extra What a boost and later rounds add to a hit.
 * @param left The target's hit points, or the points that the attack drains.
 */
export function progressOf({ hit, onHit, scatter, drains }: Appraisal, extra: number, left: number): number {
  const mean = onHit + extra;
  // A drained mind needs one more hit, to inflict a condition.
  const whole = left + (drains ? WEIGHTS.lastDrain : WEIGHTS.lastBlow);
  if (mean + scatter <= left) return (hit * mean) / whole;
  const bonus = drains ? WEIGHTS.spareDrain : WEIGHTS.spareBlow;
  const fells = (mean + scatter - left) / (2 * scatter);
  return (hit * (fells < 1 ? mean + fells * (bonus - scatter * fells) : left + bonus)) / whole;
}

/** The same for a condition. @param needed The rounds that one must last to be as good as a knockout. */
export function conditionProgressOf({ hit, inflicts, knockout, attack }: Appraisal, needed: number): number {
  if (knockout > 0) return hit * Math.min(1, inflicts / needed);
  const weight = (WEIGHTS.penalty * attack.mode.condition.penalty) / attack.die;
  return hit * weight * Math.min(1, inflicts / WEIGHTS.lastingRounds);
}

/** How far a creature is from falling, and its place in the order of killing. */
export class Mark {
  /** Its hit points above its breaking point, less the lingering damage to come. At least 1. */
  hp = 1;
  /** Whether it is likely to fall or give up with no further blow. */
  isDoomed = false;
  /** How much of it is left, from 0 to 1, by the lower of its hit points and its defense points. */
  share = 1;
  /** These are for the side that is thinking now. */
  threat = 0;
  /** The psionic rounds that side needs to fell it alone. */
  time = 0;
  /** How many later rounds of a lingering hit it would stand for, when it is felled after those before it. */
  ticksAhead = 0;
  /** The rounds that a condition must keep it down. Any will do for the last foe. */
  needed = 1;
  /** How many of its cheapest attacks its pools would buy, and for how many psionic rounds those would last. */
  funds = 0;
  stamina = 0;
  /** What its defense points are worth as a way to fell it, from 0 to 1. */
  drainWorth = 1;
  readonly purse: Purse;
  readonly breakingPoint: number;
  /** The worst penalty that it will still be under in its next turn. */
  private penalty = 0;
  private state: State | null = null;
  private readonly mostPoints: number;

  constructor(
    { upkeepFrom }: Ruleset,
    readonly unit: Unit,
    private readonly ticks: Ticks,
  ) {
    this.purse = new Purse(unit.combatant.profile);
    this.breakingPoint = breakingPointOf(unit.combatant.traits);
    this.mostPoints = upkeepFrom === "nl" ? 0 : maximumOf(unit.combatant, upkeepFrom);
  }

  refresh(): this {
    if (this.unit.combatant.state !== this.state) this.read();
    return this;
  }

  private read(): void {
    const { combatant, defense, points } = this.unit;
    const { state } = combatant;
    let hp = state.hp - this.breakingPoint;
    const mprot = defense?.guard.protection.total ?? 0;
    this.penalty = 0;
    for (const timer of state.timers) {
      if (isLingering(timer)) hp -= WEIGHTS.doom * timer.rounds * this.ticks.through(timer, mprot);
      else if (timer.kind === "condition" && timer.rounds > 1) this.penalty = Math.max(this.penalty, timer.penalty);
    }
    if (state.pools !== this.state?.pools) {
      this.funds = this.purse.funds(state);
      this.stamina = this.funds / this.purse.perRound;
    }
    this.state = state;
    this.isDoomed = hp <= 0;
    this.hp = Math.max(1, hp);
    this.share = Math.min(
      this.hp / combatant.traits.maxHp,
      this.mostPoints > 0 ? 0.25 + (0.75 * points) / this.mostPoints : 1,
    );
  }

  /** The share of it that lingering hits will take when this round closes, behind an MPROT. */
  dueUnder(mprot: number): number {
    const { state, traits } = this.unit.combatant;
    let due = 0;
    for (const timer of state.timers) if (isLingering(timer)) due += this.ticks.through(timer, mprot);
    return due / traits.maxHp;
  }

  /** The threat that one use of an attack removes. @param boost What a boost adds to a hit. */
  worthOf(option: Appraisal, boost = 0): number {
    if (option.inflicts > 0) {
      const isNoWorse = option.knockout === 0 && option.attack.mode.condition.penalty <= this.penalty;
      return isNoWorse ? 0 : this.threat * conditionProgressOf(option, this.needed);
    }
    if (option.drains) return this.threat * this.drainWorth * progressOf(option, boost, this.unit.points);
    const later = Math.min(option.ticks, this.ticksAhead) * option.tick * WEIGHTS.tick;
    return this.threat * progressOf(option, boost + later, this.hp);
  }
}
