import type { Defense, Guard } from "../../rules/model/profile.ts";
import { clamp, type Sum } from "../../rules/model/sum.ts";
import type { Stance } from "../playbook.ts";
import type { Survey } from "../survey.ts";
import type { Unit } from "../unit.ts";
import type { View } from "../views.ts";
import type { Mark } from "./mark.ts";
import { rateOf, ratesOf, sampleOf, widestConeOf } from "./rates.ts";
import { WEIGHTS } from "./weights.ts";

/** What a creature loses in a round under one defense, as a share of itself: to the foes, and for holding it. */
export interface Loss {
  defense: Defense;
  danger: number;
  /** The danger once it is down to its last few defense points. */
  lastDanger: number;
  cost: number;
  /** What it would save the friends round its holder, as that was last worked out. */
  saved: number;
}

/** Keeps a side's strength above 0, though a possessed creature may be all that is left of it. */
const TRACE = 1e-9;

/** How one side weighs up the fight, whenever the same creatures stand. */
export class Outlook {
  /** The foes, in the order of killing as `rank` last found it. */
  readonly foes: Mark[];
  /** The psionic rounds until one side has fallen, likewise. */
  roundsLeft = 0;
  /** How much the side's hit points matter, up to 1. They matter less when either side's points will run out first. */
  care = 1;
  /** The widest cone of a foe's that is worth fearing. */
  readonly widestCone: number;
  /** The same for the side's own cones. */
  readonly ownCone: number;
  /** Whether anyone of the side has points left for a cone, as `rank` last found it. */
  mayCone = false;
  /** How many foes can use their minds. */
  readonly minds: number;
  /** For a target, what it loses under each of its defenses. */
  readonly losses = new Map<Stance, Loss[]>();
  /** By a unit's index: the share of an opponent that it takes in a round, and how much of that is by its mind. */
  private readonly threats: Float64Array;
  private readonly byMind: Float64Array;
  /** Likewise, its `Rates.harm`. */
  private readonly harms: Float64Array;
  /** By a foe's index: the share of it that the whole side takes in a round. */
  private readonly paces: Float64Array;
  private readonly dangers = new Map<Stance, number>();
  /** By a unit's index, and the MDEF of an area's guard. */
  private readonly sheltered: (Map<Sum, number> | undefined)[];
  private readonly sample: readonly Unit[];
  private readonly friends: Mark[];
  private readonly ownRate: number;
  private readonly foesRate: number;
  /** Of any foe, as `rank` last found it. */
  private greatestThreat = 0;

  constructor(
    private readonly survey: Survey,
    readonly view: View,
    marks: readonly Mark[],
  ) {
    const { friends, foes } = view;
    this.foes = foes.flatMap(({ index }) => marks[index] ?? []);
    this.friends = friends.flatMap(({ index }) => marks[index] ?? []);
    const minds = foes.filter(({ canUseMind }) => canUseMind);
    this.minds = minds.length;
    this.sample = sampleOf(minds);
    // Spreading out gives up the shelter of an area, so that takes a stronger cone.
    const feared = friends.some(({ widestArea }) => widestArea > 0) ? WEIGHTS.coneThreatWithArea : WEIGHTS.coneThreat;
    this.widestCone = widestConeOf(survey, this.sample, friends, feared);
    this.ownCone = widestConeOf(survey, sampleOf(friends), foes, WEIGHTS.conePromise);
    this.sheltered = marks.map(() => undefined);
    this.threats = new Float64Array(marks.length);
    this.byMind = this.threats.slice();
    this.harms = this.threats.slice();
    this.paces = this.threats.slice();
    this.ownRate = this.weigh(friends, foes);
    this.foesRate = this.weigh(foes, friends);
    const own = sampleOf(friends);
    for (const foe of foes) {
      let rate = 0;
      for (const friend of own) rate += rateOf(friend, ratesOf(survey, friend, foe.atRest)) / own.length;
      const pace = rate * friends.length;
      this.paces[foe.index] = pace + (this.ownRate - pace) * WEIGHTS.evenPace;
    }
  }

  threatOf({ index }: Unit): number {
    return this.threats[index] ?? 0;
  }

  /** The threat of a foe who would be an even trade for one of the side: the same part of each side's strength. */
  worthOf(friend: Unit): number {
    // A weak creature's hit points still draw attacks from its friends.
    const part = Math.max(this.threatOf(friend) / this.ownRate, WEIGHTS.meanThreat / this.friends.length);
    // A strong one has to pay to be a threat at all.
    return Math.min(part * this.foesRate, this.greatestThreat);
  }

  /** Puts first whoever does most harm for the time that it takes to stop them. */
  rank(): void {
    const { foes, friends } = this;
    for (let index = 0, mark = foes[0]; mark; mark = foes[++index]) {
      mark.refresh();
      const threat = this.threatOf(mark.unit);
      const spent = WEIGHTS.spent * Math.max(0, 1 - mark.stamina / WEIGHTS.horizon);
      // One that will fall anyway, or run out of points, is worth only the turns that it has left.
      mark.threat = threat * (mark.isDoomed ? WEIGHTS.doomed : 1) * (1 - spent * (this.byMind[mark.unit.index] ?? 0));
      mark.time = mark.share / (this.paces[mark.unit.index] ?? 1);
      mark.needed = foes.length > 1 ? WEIGHTS.lastingRounds : 1;
      let place = index;
      for (let ahead; place > 0 && (ahead = foes[place - 1]) && comesBefore(mark, ahead);) foes[place--] = ahead;
      foes[place] = mark;
    }
    let ownLeft = TRACE;
    let ownHarm = 0;
    let canFinish = false;
    this.mayCone = false;
    for (const mark of friends) {
      ownLeft += mark.refresh().share;
      ownHarm += this.harmLeftIn(mark);
      this.mayCone ||= mark.funds >= 1 && mark.unit.widestCone > 0;
      canFinish ||= mark.funds >= mark.purse.finishingCost;
    }
    this.greatestThreat = 0;
    let toWin = 0;
    let foesLeft = TRACE;
    let foesHarm = 0;
    for (const mark of foes) {
      // The first later round comes after the next one.
      mark.ticksAhead = Math.max(0, (toWin += mark.time) - 1) * WEIGHTS.ticksPerRound;
      mark.drainWorth = canFinish ? 1 : WEIGHTS.unfinished;
      this.greatestThreat = Math.max(this.greatestThreat, mark.threat);
      foesLeft += mark.share;
      foesHarm += this.harmLeftIn(mark);
    }
    this.roundsLeft = Math.min(toWin, ownLeft / this.foesRate);
    const feared = (WEIGHTS.caution * foesHarm) / ownLeft;
    const hoped = Math.max(WEIGHTS.leastHope, (WEIGHTS.hope * ownHarm) / foesLeft);
    this.care = clamp(Math.min(feared, hoped), WEIGHTS.leastCare, 1) ** 2;
  }

  /** The share of a creature that the foes' minds would take in a round, if all of them turned on it. */
  dangerTo(target: Stance): number {
    let danger = this.dangers.get(target);
    if (danger !== undefined) return danger;
    danger = 0;
    for (const foe of this.sample)
      danger += (ratesOf(this.survey, foe, target).psionic * this.minds) / this.sample.length;
    this.dangers.set(target, danger);
    return danger;
  }

  /** The draining hits that they would land on it. */
  hitsOn(target: Stance): number {
    let hits = 0;
    for (const foe of this.sample) hits += (ratesOf(this.survey, foe, target).hits * this.minds) / this.sample.length;
    return hits;
  }

  /** The danger inside one area. */
  dangerUnder({ atRest, index }: Unit, guard: Guard): number {
    const known = (this.sheltered[index] ??= new Map<Sum, number>());
    let danger = known.get(guard.evasion);
    if (danger !== undefined) return danger;
    const standIn = this.survey.playbook.behind(atRest.creature, guard);
    const scale =
      (standIn.creature.traits.maxHp + WEIGHTS.lastBlow) / (atRest.creature.traits.maxHp + WEIGHTS.lastBlow);
    danger = this.dangerTo(standIn) * scale;
    known.set(guard.evasion, danger);
    return danger;
  }

  /** The same inside the best of the areas that it stands in, leaving out one holder's. Infinity inside none. */
  dangerUnderCover(unit: Unit, except: Unit | null): number {
    let least = Infinity;
    for (const guard of this.survey.coverOf(unit)) {
      if (guard.holder !== except?.combatant.traits.id) least = Math.min(least, this.dangerUnder(unit, guard));
    }
    return least;
  }

  /** The shares of opponents that a creature can still pay to take. */
  private harmLeftIn({ purse, unit, stamina }: Mark): number {
    return purse.isEndless ? Infinity : (this.harms[unit.index] ?? 0) * stamina;
  }

  private weigh(attackers: readonly Unit[], targets: readonly Unit[]): number {
    const { survey, threats } = this;
    const sample = sampleOf(targets);
    let total = 1e-6;
    for (const attacker of attackers) {
      const { index } = attacker;
      let rate = 0;
      let armed = 0;
      let harm = 0;
      for (const target of sample) {
        const rates = ratesOf(survey, attacker, target.atRest);
        rate += rateOf(attacker, rates) / sample.length;
        armed += rates.weapon / sample.length;
        harm += rates.harm / sample.length;
      }
      this.harms[index] = harm;
      this.byMind[index] = rate > 0 ? 1 - armed / rate : 0;
      total += threats[index] = rate;
    }
    const even = (WEIGHTS.evenThreat * total) / attackers.length;
    for (const { index } of attackers) threats[index] = (threats[index] ?? 0) * (1 - WEIGHTS.evenThreat) + even;
    return total;
  }
}

/** Of two equals, the one that acts earlier in a round. */
function comesBefore(one: Mark, other: Mark): boolean {
  const lead = one.threat * other.time - other.threat * one.time;
  return lead > 0 || (lead === 0 && one.unit.seat < other.unit.seat);
}
