import type { Creature, State } from "../model/creature.ts";
import type { Profile } from "../model/profile.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { isWound } from "../model/timers.ts";
import type { Impairment } from "../model/wounds.ts";

export const impairmentsOf = ({ timers }: Pick<State, "timers">): Impairment[] =>
  timers
    .filter(isWound)
    .flatMap(({ name, symptoms: { change } }) => (change.number === "none" ? [] : { name, ...change }));

/** The tactician remembers odds by profile, so the same wounds on the same creature must give the same one. */
const wounded = new WeakMap<Profile, Map<string, Profile>>();

/** A creature with the numbers that its wounds now leave it. It is the same object if they have not changed. */
export function withWoundsCounted(rules: Ruleset, creature: Creature): Creature {
  const { state, profile } = creature;
  if (!profile.unwounded && !state.timers.some(isWound)) return creature;
  const impairments = impairmentsOf(state);
  const key = JSON.stringify(impairments);
  if (key === JSON.stringify(creature.traits.impairments)) return creature;

  const traits = { ...creature.traits, impairments };
  const unwounded = profile.unwounded ?? profile;
  if (impairments.length === 0) return { traits, profile: unwounded, state };
  const known = wounded.get(unwounded) ?? new Map<string, Profile>();
  const found = known.get(key) ?? Object.assign(rules.profile(traits), { unwounded });
  wounded.set(unwounded, known.set(key, found));
  return { traits, profile: found, state };
}
