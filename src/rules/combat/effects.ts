import { type State, withTimers } from "../model/creature.ts";
import { type Roller, rollTotal } from "../model/dice.ts";
import type { Effect } from "../model/effects.ts";
import { DAY, MINUTE, roundSeconds } from "../model/ruleset.ts";
import { type EffectTimer, type Origin, replaces, withStarted } from "../model/timers.ts";
import { type Battle, type Combatant, fightFor } from "./battle.ts";
import { isPsionicsOnly } from "./turns.ts";

/** The rounds of an effect that no clock ends. It still counts them, for its bleeding. */
const ENDLESS = 1e9;

/** Ruling: outside a fight, an effect that would last for the fight lasts ten minutes. */
const SECONDS_FOR_A_FIGHT = 10 * MINUTE;

const SECONDS = { minutes: MINUTE, hours: 60 * MINUTE, days: DAY };

/** How many rounds close, the open one included, before a creature has had this many more turns. */
function roundsOfTurns(battle: Battle, creature: Combatant, turns: number): number {
  const { rules } = battle;
  const fight = fightFor(battle, creature);
  if (!fight) return turns * rules.roundsPerNormal;
  let round = fight.order.indexOf(creature) > (fight.turn ?? -1) ? fight.round : fight.round + 1;
  for (let left = turns; left > 0; round++) if (creature.profile.psionic || !isPsionicsOnly(rules, round)) left--;
  return round - fight.round;
}

export type Duration = Pick<EffectTimer, "rounds" | "waiting" | "until">;

/** @param count What was rolled for `lasts`. It is asked for only by a span that is counted. */
function durationOf(battle: Battle, creature: Combatant, { span }: Effect, count: () => number): Duration {
  const isFighting = creature.fights.length > 0;
  const lasting = (rounds: number, waiting = false): Duration => ({ rounds, waiting, until: "" });
  const forSeconds = (seconds: number): Duration => lasting(seconds / roundSeconds(battle.rules));
  switch (span) {
    case "none":
      return lasting(0);
    case "turns":
      return lasting(roundsOfTurns(battle, creature, count()));
    // Ruling: the rest of this round, and then those that were rolled.
    case "rounds":
      return lasting(count(), isFighting);
    case "fight":
      return isFighting ? { ...lasting(ENDLESS), until: span } : forSeconds(SECONDS_FOR_A_FIGHT);
    case "night":
    case "healed":
      return { ...lasting(ENDLESS), until: span };
    default:
      return forSeconds(count() * SECONDS[span]);
  }
}

/** A state with an effect started on it, for a duration that is already known. */
export function withEffect(state: State, effect: Effect, duration: Duration, origin: Origin, wound = false): State {
  if (duration.rounds === 0) return state;
  const { name, img, text, changes, status, bleed } = effect;
  const kept = state.timers.filter((timer) => !replaces({ name, status, wound, maker: origin.maker }, timer));
  const lasting = { kind: "effect", key: "", name, img, text, changes, status, bleed, wound, ...duration } as const;
  return withTimers(state, withStarted(kept, lasting, origin));
}

export const rollDuration = (battle: Battle, creature: Combatant, effect: Effect, roll: Roller): Duration =>
  durationOf(battle, creature, effect, () => Math.max(1, rollTotal(effect.lasts, roll, "duration")));
