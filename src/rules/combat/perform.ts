import { hasFallen, withTimers } from "../model/creature.ts";
import type { Roller } from "../model/dice.ts";
import type { Effect } from "../model/effects.ts";
import type { GameEvent, Step } from "../model/events.ts";
import type { Power } from "../model/powers.ts";
import type { Origin } from "../model/timers.ts";
import type { Wound } from "../model/wounds.ts";
import { timersEndedBy } from "../powers/endings.ts";
import { runOutLingering } from "../time/round.ts";
import { type Outcome, resolveAttack, type Strike, type Throw } from "./attack.ts";
import { type Battle, type Combatant, fightFor } from "./battle.ts";
import { receiveHealing } from "./checks.ts";
import { followTimers } from "./control.ts";
import { areasOver } from "./cover.ts";
import { settledWith } from "./defense.ts";
import { type Duration, rollDuration, withEffect } from "./effects.ts";
import type { Blow } from "./matchup.ts";
import type { Aimed, Plan } from "./plan.ts";
import { endTimers, withComingTo } from "./steps.ts";
import { actsOf, addActs } from "./turns.ts";
import { drawWounds, inflict } from "./wounds.ts";

/** A strike, with all that followed from it beyond its damage. */
export interface LandedStrike extends Strike {
  /** How long its effect lasts, if it left one. */
  duration?: Duration;
  wounds: Wound[];
}

export interface Performed extends Pick<Outcome, "paid" | "made"> {
  strikes: LandedStrike[];
  /** What else happened to each target, in the order of the plan's. */
  events: GameEvent[][];
}

/** Plays the part of an attack that falls on one target after the damage, and keeps its numbers and its side in step. */
class Sequel {
  readonly events: GameEvent[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly target: Combatant,
    private readonly origin: Origin,
    private readonly roll: Roller,
  ) {}

  #apply({ state, events }: Step): void {
    const { timers } = this.target.state;
    this.target.state = state;
    this.events.push(...events);
    if (state.timers !== timers) followTimers(this.battle, this.target);
  }

  /** With no round open, lingering damage starts now. Ruling: outside any tracker it all resolves at once. */
  startLingering({ position }: Aimed): void {
    const { battle, target } = this;
    const timers = target.state.timers.map((timer) => ({ ...timer, waiting: false }));
    target.state = withTimers(target.state, timers);
    if (!target.inTracker)
      this.#apply(runOutLingering(battle.rules, target, () => areasOver(battle, target, position)));
  }

  #cure(power: Power, { healing }: Blow): void {
    const { battle, target } = this;
    this.#apply(withComingTo(target, endTimers(target, timersEndedBy(power, target.state))));
    if (healing !== undefined) this.#apply(receiveHealing(battle.rules, target, healing));
  }

  #leave(effect: Effect): Duration {
    const { battle, target } = this;
    const duration = rollDuration(battle, target, effect, this.roll);
    const state = settledWith(battle.rules, target, withEffect(target.state, effect, duration, this.origin));
    this.#apply({ state, events: [] });
    return duration;
  }

  follow(strike: Strike, power: Power | undefined): LandedStrike {
    const { battle, target, origin, roll } = this;
    const { blow } = strike;
    if (power && blow.grade !== "miss") this.#cure(power, blow);
    const hadFallen = hasFallen(target.state);
    const duration = blow.effect && this.#leave(blow.effect);
    const felled = strike.felled || (!hadFallen && hasFallen(target.state));
    const wounds = blow.wounded ? drawWounds(battle.rules.house.woundTable, roll) : [];
    for (const wound of wounds) this.#apply(inflict(battle, target, wound, origin, roll));
    return { blow, throw: strike.throw, target: strike.target, felled, duration, wounds };
  }
}

/** Plays a planned attack with these dice, and leaves the battle as it is afterwards. */
export function performAttack(battle: Battle, plan: Plan, throws: Throw[], origin: Origin, roll: Roller): Performed {
  const { attacker, attack, choice, targets } = plan;
  const outcome = resolveAttack(battle.rules, { attacker, attack, choice, targets, throws, origin }, roll);
  attacker.state = outcome.attacker;
  if (fightFor(battle, attacker)) attacker.acts = addActs(attacker.acts, actsOf(attack, outcome.made));
  const sequels = targets.map((aimed, index) => {
    const { creature } = aimed;
    const sequel = new Sequel(battle, creature, origin, roll);
    const { timers } = creature.state;
    if (creature !== attacker) creature.state = outcome.targets[index] ?? creature.state;
    if (creature.state.timers !== timers && creature.fights.length === 0) sequel.startLingering(aimed);
    return sequel;
  });
  const strikes = outcome.strikes
    .map((strike) => sequels[strike.target]?.follow(strike, attack.power))
    .filter((each) => !!each);
  return { paid: outcome.paid, made: outcome.made, strikes, events: sequels.map(({ events }) => events) };
}
