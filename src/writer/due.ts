import { type GameTime, ownRound, type Stamp } from "../data/stamp.ts";
import type { TimeSpan } from "../data/timetable.ts";
import { worldRules } from "../data/world-rules.ts";
import { settle } from "../rules/combat/defense.ts";
import type { Creature } from "../rules/model/creature.ts";
import { DAY } from "../rules/model/ruleset.ts";
import { isLingering } from "../rules/model/timers.ts";
import { secondsUntilDue } from "../rules/time/clock.ts";
import { hasDues } from "../rules/time/round.ts";
import type { Trackers } from "../world/fights.ts";
import { copiesOf, type CreatureActor, isTemplate } from "../world/figures.ts";

/**
 * Whether the passing of time leaves this actor as it is. It does for a template, which is the sidebar actor behind
 * unlinked tokens, since its placed tokens would inherit any change. A template with no tokens rests like anyone else,
 * but only once a commit has been written to it.
 */
export const ignoresTime = (actor: CreatureActor, commit: number): boolean =>
  isTemplate(actor) && (commit === 0 || copiesOf(actor).length > 0);

/** The game time to put on the stamp of a creature whose state is up to date. */
export function gameTimeFor(actor: CreatureActor, creature: Creature, trackers: Trackers, stamp: Stamp): GameTime {
  const rules = worldRules();
  const fight = trackers.clockOf(actor);
  const willChange = secondsUntilDue(rules, creature) < Infinity;
  if (!fight)
    return { combat: "", round: 0, time: willChange && !ignoresTime(actor, stamp.commit) ? trackers.time : null };
  const round = hasDues(rules, creature) ? ownRound(stamp, fight.id, fight.round) : 0;
  // A creature that joined late keeps its fight on its stamp, because going back can restore a defense that it has
  // dropped.
  return { combat: round > 0 || willChange || ownRound(stamp, fight.id, 0) > 0 ? fight.id : "", round, time: null };
}

/**
 * A creature's entry for the timetable: the span of world time in which it needs no write. Null means that every job
 * must check it, as when it waits for a round. Undefined means that nothing will change it, so it needs no entry.
 */
export function idleSpanOf(creature: Creature, { combat, time }: GameTime): TimeSpan | null | undefined {
  // It holds a defense that it cannot, because the write after a hand edit failed. Every job tries again.
  if (settle(worldRules(), creature) !== creature.state) return null;
  const [seconds, lingers] = [secondsUntilDue(worldRules(), creature), creature.state.timers.some(isLingering)];
  if (time === null) return combat || lingers || seconds < Infinity ? null : undefined;
  // An empty span makes it due at any time. Lingering damage needs that: it waits for a tracker that has not begun,
  // and is dealt as soon as that tracker is deleted. Any other span starts a day early, since the clock may be turned
  // back that far before the stamp has to change.
  return lingers || seconds === Infinity ? [time, time] : [time - DAY, time + seconds];
}

/**
 * Whether the clock has been turned back to before a stamp. Ruling: that time does not count again, so the stamp keeps
 * its time. A turn back of more than a day is taken as a new calendar instead.
 */
export const isAheadOfClock = ({ time: stamped }: GameTime, { time: present }: GameTime): boolean =>
  stamped !== null && present !== null && stamped > present && stamped - present <= DAY;

/** Whether a stamp has to be written again. */
export function isStale(creature: Creature, stamped: GameTime, present: GameTime): boolean {
  if (stamped.combat !== present.combat || stamped.round !== present.round) return true;
  if (stamped.time === null || present.time === null) return stamped.time !== present.time;
  if (stamped.time > present.time) return !isAheadOfClock(stamped, present);
  return stamped.time + secondsUntilDue(worldRules(), creature) <= present.time;
}
