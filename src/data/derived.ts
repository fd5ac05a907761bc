import type { Creature, Traits } from "../rules/model/creature.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { modesOf } from "./modes.ts";
import type { Stamp } from "./stamp.ts";
import { worldRules } from "./world-rules.ts";

/** The traits that do not come from an actor's items. */
export type OwnTraits = Omit<Traits, keyof ReturnType<typeof modesOf>>;

type Derived = Pick<Creature, "traits" | "profile">;

const previous = new WeakMap<Actor.Implementation, Derived & { rules: Ruleset; commit: number; own: string }>();

/**
 * An actor's traits and profile. A commit changes nothing on an item that traits are read from, so after a commit the
 * last ones are reused, unless the actor's own traits have changed too. Any other update works them out again.
 */
export function derive(actor: Actor.Implementation, { commit, actor: stamped }: Stamp, ownTraits: OwnTraits): Derived {
  const [last, rules, own] = [previous.get(actor), worldRules(), JSON.stringify(ownTraits)];
  const isSame = last?.rules === rules && commit > last.commit && stamped === ownTraits.id && own === last.own;
  // Node 20 gives each result of a spread a shape of its own, which makes every later reading of it slow.
  const traits = isSame ? last.traits : Object.assign(modesOf(actor.items), ownTraits);
  const derived = { traits, profile: isSame ? last.profile : rules.profile(traits), rules, commit, own };
  previous.set(actor, derived);
  return derived;
}
