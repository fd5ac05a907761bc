import { currentDefense, dropUpkeep, isFree, withFreeDefense } from "../combat/defense.ts";
import { endEffects, inOrder, unchanged, withComingTo } from "../combat/steps.ts";
import { type Creature, maximumOf, poolOf, type State, withPool, withState } from "../model/creature.ts";
import { type GameEvent, mergeEvents, type Step } from "../model/events.ts";
import { heal, isDead, realDamageOf } from "../model/harm.ts";
import { DAY, MINUTE, type Ruleset } from "../model/ruleset.ts";
import { passTime, payForNewDay } from "./clock.ts";

export const NIGHT_MINUTES = 8 * 60;
/** A week. */
export const LONGEST_REST = 7 * 24 * 60;
/** Ten years. */
export const LONGEST_WAIT = 3650 * 24 * 60;

/** A length of time, and how many nights of sleep it holds. Each night ends an equal share of it. */
export interface Rest {
  minutes: number;
  nights: number;
}

export const DAY_MINUTES = DAY / MINUTE;
export const ONE_NIGHT: Rest = { minutes: NIGHT_MINUTES, nights: 1 };

/** Fills the pools, and gives back the uses of powers. */
function refill(rules: Ruleset, creature: Creature): Step {
  let { state } = creature;
  if (Object.keys(state.used).length > 0) state = { ...state, used: {} };
  const events: GameEvent[] = state === creature.state ? [] : [{ kind: "usesReturned" }];
  for (const { id, recovers } of rules.pools) {
    const amount = maximumOf(creature, id) - poolOf(state, id);
    if (recovers !== "night" || amount === 0) continue;
    state = withPool(state, id, poolOf(state, id) + amount);
    events.push({ kind: "recovered", amount, unit: id });
  }
  return { state, events };
}

/** Ruling: a night heals some real damage. */
function mend({ house }: Ruleset, creature: Creature): Step {
  const amount = Math.min(house.nightHealing, realDamageOf(creature));
  if (amount <= 0) return unchanged(creature);
  const state = heal(creature.state, creature.traits.maxHp, amount);
  return { state, events: [{ kind: "recovered", amount, unit: "real" }] };
}

/** A standing defense pays for the new day, and an NPC's with upkeep waits for its fight. Others wake to their free one. */
function startDay(rules: Ruleset, creature: Creature): Step {
  const defense = currentDefense(rules, creature);
  if (defense?.mode.dailyCost && !defense.mode.fallback)
    return payForNewDay(rules, { ...creature, state: { ...creature.state, stood: 0 } }, defense);
  if (defense && !isFree(defense) && creature.traits.npc) return unchanged(creature);
  const state = withFreeDefense(creature);
  const raised = currentDefense(rules, withState(creature, state));
  if (raised === defense) return { state, events: [] };
  const name = (state.defense ? raised : defense)?.mode.name ?? "";
  return { state, events: [{ kind: state.defense ? "raised" : "dropped", name }] };
}

const startMorning = (rules: Ruleset, creature: Creature): Step =>
  inOrder(
    creature,
    (now) => refill(rules, now),
    (now) => mend(rules, now),
    (now) => endEffects(now, "night"),
    (now) => startDay(rules, now),
  );

function sleep(rules: Ruleset, creature: Creature): Step {
  const seconds = NIGHT_MINUTES * MINUTE;
  if (isDead(rules, creature)) return passTime(rules, creature, seconds);
  return inOrder(
    creature,
    // The morning starts the new day, so no other day starts during the night.
    (now) => passTime(rules, { ...now, state: { ...now.state, stood: 0 } }, seconds),
    (now) => (isDead(rules, now) ? unchanged(now) : startMorning(rules, now)),
  );
}

/** Whether a day left a creature as it found it, so that every later day will too. */
const isSettled = (before: State, after: State): boolean =>
  JSON.stringify({ ...before, rested: 0 }) === JSON.stringify({ ...after, rested: 0 });

function passDays(rules: Ruleset, creature: Creature, { minutes, nights }: Rest): Step {
  const daySeconds = (minutes / nights) * MINUTE;
  let step = unchanged(creature);
  for (let left = nights; left > 0; left--) {
    const { state, events } = inOrder(
      withState(creature, step.state),
      (now) => passTime(rules, now, daySeconds - NIGHT_MINUTES * MINUTE),
      (now) => sleep(rules, now),
    );
    if (left < nights && isSettled(step.state, state)) {
      return { ...step, state: { ...state, rested: step.state.rested + left * (state.rested - step.state.rested) } };
    }
    step = { state, events: mergeEvents([...step.events, ...events]) };
  }
  return step;
}

/** Time that passes for one creature, with the nights of sleep that it holds. */
export function wait(rules: Ruleset, creature: Creature, length: Rest): Step {
  const step =
    length.nights > 0 ? passDays(rules, creature, length) : passTime(rules, creature, length.minutes * MINUTE);
  return withComingTo(creature, step);
}

/** A rest that a creature chooses. It holds no defense with upkeep, and its first five minutes heal nothing. */
export const rest = (rules: Ruleset, creature: Creature, taken: Rest): Step =>
  inOrder(
    creature,
    ({ state }) => ({
      state: { ...state, rested: 0 },
      events: [taken.nights > 0 ? { kind: "slept" } : { kind: "rested", figure: taken.minutes }],
    }),
    (now) => dropUpkeep(rules, now),
    (now) => wait(rules, now, taken),
  );
