import { worldRules } from "../data/world-rules.ts";
import { withEffectsCounted } from "../rules/combat/modifiers.ts";
import { type Creature, withState } from "../rules/model/creature.ts";
import { passTime } from "../rules/time/clock.ts";
import type { CreatureActor } from "./figures.ts";

/**
 * A creature as it is at a world time: its stored state, plus the time since its stamp. If the clock is behind the
 * stamp, no time is added, so that none counts twice.
 */
export function creatureAt({ system }: CreatureActor, now: number): Creature {
  const { creature, _source: source } = system;
  const time = source.stamp.time === null ? null : system.ownStamp.time;
  if (time === null || now <= time) return creature;
  return withEffectsCounted(worldRules(), withState(creature, passTime(worldRules(), creature, now - time).state));
}
