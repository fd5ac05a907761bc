import { type Moment, ownRound, type Stamp } from "../data/stamp.ts";
import type { Span } from "../data/timetable.ts";
import { worldRules } from "../data/world-rules.ts";
import { settle } from "../rules/combat/defense.ts";
import type { Creature } from "../rules/model/creature.ts";
import { isLingering } from "../rules/model/timers.ts";
import { DAY, secondsUntilDue } from "../rules/time/clock.ts";
import { hasDues } from "../rules/time/round.ts";
import type { Trackers } from "../world/fights.ts";
import { copiesOf, type CreatureActor, isTemplate } from "../world/figures.ts";

/** Time leaves a sidebar template alone if its tokens would inherit the change, or if it has never been played. */
export const isOffTheClock = (actor: CreatureActor, commit: number): boolean =>
  isTemplate(actor) && (commit === 0 || copiesOf(actor).length > 0);

/** The moment to stamp on a creature whose state is up to date. */
export function momentFor(actor: CreatureActor, creature: Creature, trackers: Trackers, stamp: Stamp): Moment {
  const rules = worldRules();
  const fight = trackers.clockOf(actor);
  const willChange = secondsUntilDue(rules, creature) < Infinity;
  if (!fight)
    return { combat: "", round: 0, time: willChange && !isOffTheClock(actor, stamp.commit) ? trackers.time : null };
  const round = hasDues(rules, creature) ? ownRound(stamp, fight.id, fight.round) : 0;
  // One that joined late stays stamped with its fight, since going back can return what it has let go.
  return { combat: round > 0 || willChange || ownRound(stamp, fight.id, 0) > 0 ? fight.id : "", round, time: null };
}

/** The world times at which a stored creature needs nothing. Null if it waits on a fight, and undefined if on nothing. */
export function quietSpan(creature: Creature, { combat, time }: Moment): Span | null | undefined {
  // A hand edit that could not be put in order is tried again with every job.
  if (settle(worldRules(), creature) !== creature.state) return null;
  const [seconds, lingers] = [secondsUntilDue(worldRules(), creature), creature.state.timers.some(isLingering)];
  if (time === null) return combat || lingers || seconds < Infinity ? null : undefined;
  // A lingering hit waits for a tracker that has not begun, and is due as soon as that is deleted.
  return lingers || seconds === Infinity ? [time, time] : [time - DAY, time + seconds];
}

/** Ruling: time that the clock was turned back over does not count again, but more than a day back is a new calendar. */
export const isAhead = ({ time: stamped }: Moment, { time: present }: Moment): boolean =>
  stamped !== null && present !== null && stamped > present && stamped - present <= DAY;

/** Whether a stamp has to be written again. */
export function isStale(creature: Creature, stamped: Moment, present: Moment): boolean {
  if (stamped.combat !== present.combat || stamped.round !== present.round) return true;
  if (stamped.time === null || present.time === null) return stamped.time !== present.time;
  if (stamped.time > present.time) return !isAhead(stamped, present);
  return stamped.time + secondsUntilDue(worldRules(), creature) <= present.time;
}
