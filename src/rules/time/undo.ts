import { displacedBy, settledWith, withFreeDefense } from "../combat/defense.ts";
import { type Creature, maximumOf, poolOf, type State, withPool, withState } from "../model/creature.ts";
import { boundedNl, take } from "../model/harm.ts";
import { roundSeconds, type Ruleset } from "../model/ruleset.ts";
import { afterRounds, afterSeconds, isLingering, type Timer } from "../model/timers.ts";
import { type Change, isSameStance, type Stance, stanceOf } from "./change.ts";
import { DAY, passTime } from "./clock.ts";
import { withHeld } from "./rewind.ts";

/** One card in a creature's history. */
export interface Entry {
  card: string;
  change: Change;
  /** How long ago it was: in rounds of the fight that still runs, or else in seconds. Rounds can be negative. */
  ago: { rounds: number; seconds: number };
}

export interface Undone {
  state: State;
  /** The later changes as they would have been without it, so that no later undo brings it back. */
  later: Change[];
  /** What it ended that would be over by now anyway. Going back far enough still brings these back. */
  expired: Timer[];
}

/** The least that a loss has been since a change, found by walking back from what it is now. */
function stillOwed(loss: number, later: Entry[], lostIn: (change: Change) => number): number {
  let least = loss;
  for (const { change } of later.toReversed()) least = Math.min(least, (loss -= lostIn(change)));
  return Math.max(0, least);
}

/** Gives a loss back only as far as it is still there, so that an undo never heals anything else. */
function returnAmounts(creature: Creature, { nl = 0, real = 0, pools = {} }: Change, later: Entry[]): State {
  const { maxHp } = creature.traits;
  const { rested, asleep } = creature.state;
  let { state } = creature;
  const nlOwed = stillOwed(state.nl, later, (change) => change.nl ?? 0);
  const realOwed = stillOwed(maxHp - state.hp - state.nl, later, (change) => change.real ?? 0);
  state = take(take(state, "nl", -Math.min(nl, nlOwed)), "real", -Math.min(real, realOwed));
  for (const [pool, gain] of Object.entries(pools)) {
    const [value, most] = [poolOf(state, pool), maximumOf(creature, pool)];
    const owed = stillOwed(most - value, later, (change) => -(change.pools?.[pool] ?? 0));
    state = withPool(state, pool, Math.max(0, value + Math.min(-gain, owed)));
  }
  return { ...state, rested, asleep, nl: boundedNl(state.nl, state.hp, maxHp) };
}

/** Plays the later changes of defense again, from the stance before the undone one. What was set by hand stays. */
function replayStances(creature: Creature, { change, ago }: Entry, later: Entry[]): { now: Stance; later: Change[] } {
  const { state } = creature;
  const changes = later.map((entry) => entry.change);
  if (!change.stance) return { now: stanceOf(state), later: changes };
  let [stance, since, recorded] = [change.stance.before, ago, change.stance.after];
  // The free defense that a stance falls back to, and the one that the creature really had to fall back to.
  const freeOf = ({ defense, displaced }: Pick<Stance, "defense" | "displaced">): string =>
    withFreeDefense(creature, { ...state, defense, displaced }).defense;
  let recordedFree = freeOf({ defense: recorded.defense, displaced: freeOf(stance) });
  const catchUp = (actual: Stance, until: Entry["ago"]): Stance => {
    // The card of the round that put a queued defense up may have been cleared from the chat.
    if (actual.defense === recorded.queued) {
      if (stance.queued !== null) stance = { defense: stance.queued, queued: null, held: 0, stood: 0 };
      recorded = { defense: actual.defense, queued: null };
    } else if (recordedFree && actual.defense === recordedFree && actual.defense !== recorded.defense) {
      stance = { defense: freeOf(stance), queued: stance.queued, held: 0, stood: 0 };
      recorded = { ...recorded, defense: actual.defense };
    }
    const displaced = actual.displaced === recordedFree ? freeOf(stance) || undefined : actual.displaced;
    const queued = actual.queued === recorded.queued ? stance.queued : actual.queued;
    if (actual.defense !== recorded.defense || actual.defense === stance.defense)
      return { ...stanceOf(actual), queued, displaced };
    const held = stance.held + since.rounds - until.rounds;
    return { ...stanceOf(stance), queued, held, stood: stance.stood + Math.max(0, since.seconds - until.seconds) };
  };

  for (const [index, entry] of later.entries()) {
    if (!entry.change.stance) continue;
    const { before: actual, after, promoted } = entry.change.stance;
    const before = catchUp(actual, entry.ago);
    if (isSameStance(before, actual) && before.displaced === actual.displaced)
      return { now: stanceOf(state), later: changes };
    // Choosing a free defense changes nothing else. Falling back to one comes with harm or sleep.
    const fellBack = after.defense === actual.displaced && Object.keys(entry.change).length > 1;
    const chosen = after.defense === actual.defense ? before.defense : fellBack ? freeOf(before) : after.defense;
    const defense = promoted ? (before.queued ?? before.defense) : chosen;
    const queued = after.defense === actual.defense && after.queued === actual.queued ? before.queued : after.queued;
    const displaced = displacedBy(creature, before, defense);
    stance = defense === before.defense ? { ...before, queued } : { defense, queued, displaced, held: 0, stood: 0 };
    [since, recorded, recordedFree] = [entry.ago, after, freeOf({ defense: after.defense, displaced: freeOf(actual) })];
    changes[index] = { ...entry.change, stance: { ...entry.change.stance, before, after: { defense, queued } } };
  }
  return { now: catchUp(state, { rounds: 0, seconds: 0 }), later: changes };
}

function aged(rules: Ruleset, timer: Timer, { rounds, seconds }: Entry["ago"]): Timer | null {
  const counted = afterRounds(timer, rounds);
  return counted && afterSeconds(counted, seconds, roundSeconds(rules));
}

function turnedBack(rules: Ruleset, state: State, { passed, stance }: Change): State {
  if (!passed) return state;
  const timers = state.timers.map((timer) =>
    passed.timers.includes(timer.id) ? (afterSeconds(timer, -passed.seconds, roundSeconds(rules)) ?? timer) : timer,
  );
  const stood = stance ? state.stood : (state.stood - passed.stood + DAY) % DAY;
  return { ...state, timers, stood, rested: Math.max(0, state.rested - passed.rested) };
}

/** Takes one card back by difference, and keeps whatever came after it. Undoing a round's card turns no timer back. */
export function undo(rules: Ruleset, creature: Creature, entry: Entry, later: Entry[]): Undone {
  const { card, change, ago } = entry;
  const isAnothers = (timer: Timer): boolean => timer.card !== card;
  let state = turnedBack(rules, returnAmounts(creature, change, later), change);
  const stances = replayStances(withState(creature, state), entry, later);

  const timers = state.timers.filter(isAnothers);
  const expired: Timer[] = [];
  for (const timer of change.ended ?? []) {
    const revived = aged(rules, timer, isLingering(timer) && ago.seconds > 0 ? { rounds: Infinity, seconds: 0 } : ago);
    if (!revived) expired.push(timer);
    else if (!timers.some(({ id }) => id === timer.id)) timers.push(revived);
  }

  const isHurtSince = later.some(({ change: { nl = 0, real = 0 } }) => nl > 0 || real > 0);
  const asleep = change.asleep === state.asleep && !isHurtSince ? !state.asleep : state.asleep;
  state = { ...state, ...stances.now, timers, asleep };
  return {
    state: settledWith(rules, creature, withHeld(rules, withState(creature, state), state.held)),
    later: stances.later.map((each) =>
      each.ended && !each.ended.every(isAnothers) ? { ...each, ended: each.ended.filter(isAnothers) } : each,
    ),
    expired,
  };
}

/**
 * What an undo leaves of a creature that no longer fights. Nothing comes back to wait for a round that will never
 * close, and a defense that comes back has stood for the time since.
 */
export function outsideFight(rules: Ruleset, creature: Creature, inTracker: boolean): State {
  const timers = creature.state.timers.filter((timer) => inTracker || !isLingering(timer));
  return passTime(rules, withState(creature, { ...creature.state, queued: null, timers }), 0).state;
}
