import type { Creature, Traits } from "../rules/model/creature.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { modesOf } from "./modes.ts";
import type { Stamp } from "./stamp.ts";
import { isIcon } from "./statuses.ts";
import { worldRules } from "./world-rules.ts";

/** The traits that do not come from an actor's items. */
export type OwnTraits = Omit<Traits, keyof ReturnType<typeof modesOf>>;

type Derived = Pick<Creature, "traits" | "profile">;

const previous = new WeakMap<
  Actor.Implementation,
  Derived & { rules: Ruleset; commit: number; icons: string; own: string }
>();

/**
 * An actor's traits and profile. A change to an item has a preparation of its own. So the preparation that a new commit
 * or an icon brings about keeps the last ones, unless a wound or an effect has changed a trait.
 */
export function derive(actor: Actor.Implementation, { commit, actor: stamped }: Stamp, ownTraits: OwnTraits): Derived {
  const [last, rules, own] = [previous.get(actor), worldRules(), JSON.stringify(ownTraits)];
  const icons = actor.effects.reduce((ids, effect) => (isIcon(effect) ? ids + String(effect.id) : ids), "");
  const isFromPlay = last && (commit > last.commit || icons !== last.icons) && stamped === ownTraits.id;
  const isSame = isFromPlay && last.rules === rules && own === last.own;
  const traits = isSame ? last.traits : Object.assign(modesOf(actor.items), ownTraits);
  const derived = { traits, profile: isSame ? last.profile : rules.profile(traits), rules, commit, icons, own };
  previous.set(actor, derived);
  return derived;
}
