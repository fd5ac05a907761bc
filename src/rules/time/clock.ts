import { canPayForDay, currentDefense, lowered, payForDay } from "../combat/defense.ts";
import { inOrder, unchanged } from "../combat/steps.ts";
import { type Creature, maximumOf, poolOf, withPool, withState, withTimers } from "../model/creature.ts";
import { type GameEvent, knownTo, mergeEvents, type Step } from "../model/events.ts";
import { isDead, mendNl } from "../model/harm.ts";
import type { Defense } from "../model/profile.ts";
import { DAY, MINUTE, roundSeconds, type Ruleset } from "../model/ruleset.ts";
import { clamp } from "../model/sum.ts";
import { afterSeconds, endsOn, isLingering } from "../model/timers.ts";
import { bleed, isStanched, secondsUntilBleeding } from "./bleeding.ts";

/* Time outside a fight. It gives the same result however it is cut up. */

const SECONDS_TO_SETTLE = 5 * MINUTE;

const restfulMinutes = (rested: number): number => Math.max(0, Math.floor((rested - SECONDS_TO_SETTLE) / MINUTE));

/** Ruling: a character's defense with upkeep lasts one minute. An NPC's waits for its fight. */
const isLetGo = ({ traits }: Creature, { mode }: Defense): boolean =>
  !traits.npc && !mode.fallback && mode.upkeep.amount > 0;

const restingPools = (rules: Ruleset, creature: Creature): string[] =>
  rules.pools.flatMap(({ id, recovers }) =>
    recovers === "rest" && poolOf(creature.state, id) < maximumOf(creature, id) ? id : [],
  );

function runTimers(rules: Ruleset, { state }: Creature, seconds: number): Step {
  const events: GameEvent[] = [];
  const timers = state.timers.flatMap((timer) => {
    // A lingering hit waits for the rounds of a fight.
    const next = isLingering(timer) ? timer : afterSeconds(timer, seconds, roundSeconds(rules));
    // An effect that lasts for a fight is still there only if its creature has left that fight early.
    if (next && !isStanched(next) && !(seconds > 0 && endsOn(next, "fight"))) return next;
    events.push(knownTo(timer.audience, { kind: "expired", name: timer.name }));
    return [];
  });
  return { state: state.timers.length > 0 ? withTimers(state, timers) : state, events };
}

/** Ruling: a standing defense pays for each new day, and falls when it cannot. */
export function payForNewDay(rules: Ruleset, { state }: Creature, defense: Defense): Step {
  if (canPayForDay(rules, state, defense)) return payForDay(rules, state, defense);
  return { state: lowered(state), events: [{ kind: "dropped", name: defense.mode.name }] };
}

function holdDefense(rules: Ruleset, creature: Creature, seconds: number): Step {
  const defense = currentDefense(rules, creature);
  if (!defense) return unchanged(creature);
  const stood = creature.state.stood + seconds;
  const having = (left: number): Step => ({ state: { ...creature.state, stood: left }, events: [] });
  if (isLetGo(creature, defense)) {
    if (stood < MINUTE) return having(stood);
    return { state: lowered(creature.state), events: [{ kind: "dropped", name: defense.mode.name }] };
  }
  if (defense.mode.dailyCost === 0 || defense.mode.fallback) return unchanged(creature);
  if (stood < DAY) return having(stood);
  return inOrder(
    creature,
    () => having(0),
    (now) => payForNewDay(rules, now, defense),
    (now) => holdDefense(rules, now, stood - DAY),
  );
}

/** After the first five minutes of rest one NL heals each minute, and then END returns at that rate. */
function recover(rules: Ruleset, creature: Creature, seconds: number): Step {
  if (isDead(rules, creature)) return unchanged(creature);
  const { rested, nl } = creature.state;
  const minutes = restfulMinutes(rested + seconds) - restfulMinutes(rested);
  const mended = Math.min(minutes, nl);
  let state = { ...mendNl(creature.state, mended), rested: rested + seconds };
  const events: GameEvent[] = [{ kind: "recovered", amount: mended, unit: "nl" }];
  for (const pool of restingPools(rules, creature)) {
    const amount = Math.min(maximumOf(creature, pool) - poolOf(state, pool), minutes - mended);
    state = withPool(state, pool, poolOf(state, pool) + amount);
    events.push({ kind: "recovered", amount, unit: pool });
  }
  return { state, events: events.filter(({ amount }) => amount !== 0) };
}

/** A stretch of time with no bleeding before its end. */
const passStretch = (rules: Ruleset, creature: Creature, seconds: number): Step =>
  inOrder(
    creature,
    (now) => holdDefense(rules, now, seconds),
    (now) => recover(rules, now, seconds),
    (now) => bleed(rules, now, seconds),
    (now) => runTimers(rules, now, seconds),
  );

export function passTime(rules: Ruleset, creature: Creature, seconds: number): Step {
  let step = unchanged(creature);
  let left = seconds;
  do {
    const now = withState(creature, step.state);
    const isBleeding = secondsUntilBleeding(rules, now) < Infinity;
    // Bleeding interrupts rest and can kill, so time then passes from one event to the next.
    const stretch = isBleeding ? clamp(secondsUntilDue(rules, now), Math.min(1, left), left) : left;
    const { state, events } = passStretch(rules, now, stretch);
    step = { state, events: mergeEvents([...step.events, ...events]) };
    left -= stretch;
  } while (left > 0);
  return step;
}

/** How long until time alone ends or heals something. Infinity if it never will. */
export function secondsUntilDue(rules: Ruleset, creature: Creature): number {
  const { timers, stood, rested, nl } = creature.state;
  const dues = timers
    .filter((timer) => !isLingering(timer))
    .map((timer) =>
      endsOn(timer, "fight") ? 1 : (timer.rounds + Number(timer.waiting)) * roundSeconds(rules) - timer.spent,
    );
  const defense = currentDefense(rules, creature);
  if (defense && isLetGo(creature, defense)) dues.push(MINUTE - stood);
  else if (defense?.mode.dailyCost && !defense.mode.fallback) dues.push(DAY - stood);
  if (!isDead(rules, creature) && (nl > 0 || restingPools(rules, creature).length > 0)) {
    dues.push(SECONDS_TO_SETTLE + (restfulMinutes(rested) + 1) * MINUTE - rested);
  }
  return Math.min(secondsUntilBleeding(rules, creature), ...dues);
}
