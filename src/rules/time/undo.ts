import { settledWith } from "../combat/defense.ts";
import { type Creature, maximumOf, poolOf, type State, withPool, withState } from "../model/creature.ts";
import { boundedNl, take } from "../model/harm.ts";
import { DAY, type Ruleset } from "../model/ruleset.ts";
import { isLingering, type Timer } from "../model/timers.ts";
import type { Change, PastCard } from "./change.ts";
import { passTime } from "./clock.ts";
import { withHeld } from "./rewind.ts";
import { replayStances } from "./undo-defense.ts";
import { undoTimers } from "./undo-timers.ts";

export interface Undone {
  state: State;
  /** The later cards' changes as they would have been without the undone card, so that undoing them cannot bring it back. */
  later: Change[];
  /** Timers that the card ended and that would have run out by now anyway. Going back enough rounds brings them back. */
  expired: Timer[];
}

/** The smallest that a loss has been since the undone card. Anything above that has been healed already. */
function stillOwed(loss: number, later: PastCard[], lostIn: (change: Change) => number): number {
  let least = loss;
  for (const { change } of later.toReversed()) least = Math.min(least, (loss -= lostIn(change)));
  return Math.max(0, least);
}

/** Gives a loss back only as far as it is still there, so that an undo never heals anything else. */
function returnAmounts(creature: Creature, { nl = 0, real = 0, pools = {} }: Change, later: PastCard[]): State {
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

/** Gives gear back, and the uses of powers that no night has given back since. */
function returnUses(state: State, change: Change, later: PastCard[]): State {
  const [used, gear] = [{ ...state.used }, { ...state.gear }];
  for (const [key, added] of Object.entries(change.used ?? {})) {
    const owed = stillOwed(used[key] ?? 0, later, (each) => each.used?.[key] ?? 0);
    used[key] = (used[key] ?? 0) - Math.min(added, owed);
  }
  for (const [key, added] of Object.entries(change.gear ?? {})) gear[key] = Math.max(0, (gear[key] ?? 0) - added);
  return { ...state, gear, used: Object.fromEntries(Object.entries(used).filter(([, count]) => count > 0)) };
}

/**
 * Takes the time that a card let pass off the creature's rest, and off the defense that stood through it. If a later
 * card has replaced that defense, the time comes off the copy that the later card keeps.
 */
function returnTime(state: State, { passed, stance }: Change, later: PastCard[]): [State, PastCard[]] {
  if (!passed) return [state, later];
  const shortened = (stood: number): number => (((stood - passed.stood) % DAY) + DAY) % DAY;
  let isSameDefense = !stance;
  const rewritten = later.map((each) => {
    const replaced = each.change.stance;
    if (!replaced || !isSameDefense) return each;
    isSameDefense = replaced.before.defense === replaced.after.defense;
    const before = { ...replaced.before, stood: shortened(replaced.before.stood) };
    return { ...each, change: { ...each.change, stance: { ...replaced, before } } };
  });
  const stood = isSameDefense ? shortened(state.stood) : state.stood;
  return [{ ...state, stood, rested: Math.max(0, state.rested - passed.rested) }, rewritten];
}

/**
 * Takes back what one card changed on a creature, and keeps whatever came after it. Undoing a round's card does not
 * turn timers back: only going back a round does that.
 * @param since The later cards that changed this creature, oldest first.
 */
export function undo(rules: Ruleset, creature: Creature, undone: PastCard, since: PastCard[]): Undone {
  const { change } = undone;
  const { timers, expired, ...retimed } = undoTimers(rules, creature.state.timers, undone, since);
  const [returned, later] = returnTime(
    returnUses(returnAmounts(creature, change, since), change, since),
    change,
    retimed.later,
  );
  const stances = replayStances(withState(creature, returned), undone, later);

  const isHurtSince = since.some(({ change: { nl = 0, real = 0 } }) => nl > 0 || real > 0);
  const asleep = change.asleep === returned.asleep && !isHurtSince ? !returned.asleep : returned.asleep;
  const state = { ...returned, ...stances.now, timers, asleep };
  return {
    state: settledWith(rules, creature, withHeld(rules, withState(creature, state), state.held)),
    later: stances.later,
    expired,
  };
}

/**
 * Tidies a creature after an undo, if it is not in a running fight. No round will close for it, so a queued defense and
 * lingering damage are dropped. A restored defense is let go if its time has passed since.
 */
export function outsideFight(rules: Ruleset, creature: Creature, inTracker: boolean): State {
  const timers = creature.state.timers.filter((timer) => inTracker || !isLingering(timer));
  return passTime(rules, withState(creature, { ...creature.state, queued: null, timers }), 0).state;
}
