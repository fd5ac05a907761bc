import { currentDefense } from "../combat/defense.ts";
import type { Creature, State } from "../model/creature.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { afterRounds } from "../model/timers.ts";

/** Keeps a defense's count of rounds within its cycle of upkeep. */
export function withHeld(rules: Ruleset, creature: Creature, held: number): State {
  const mode = currentDefense(rules, creature)?.mode;
  const every = mode?.upkeep.amount ? mode.upkeep.every : 1;
  return { ...creature.state, held: ((held % every) + every) % every };
}

/** Turns a creature's timers and its cycle of upkeep back by some rounds. */
export function rewound(rules: Ruleset, creature: Creature, rounds: number): State {
  const timers = creature.state.timers.flatMap((timer) => afterRounds(timer, -rounds) ?? []);
  return { ...withHeld(rules, creature, creature.state.held - rounds), timers };
}
