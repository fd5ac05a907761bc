import {
  changed,
  type Creature,
  hasStatus,
  isParalyzed,
  isSenseless,
  isStunned,
  poolOf,
  type State,
  withState,
  withTimers,
} from "../model/creature.ts";
import type { GameEvent, Step } from "../model/events.ts";
import { isDead, take } from "../model/harm.ts";
import type { Defense, Guard } from "../model/profile.ts";
import { Refusal } from "../model/refusal.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { isLingering } from "../model/timers.ts";

/** A blank key finds the fallback defense. */
export function defenseByKey({ profile }: Creature, key: string): Defense | undefined {
  for (const defense of profile.defenses) if (key ? defense.mode.key === key : defense.mode.fallback) return defense;
  return undefined;
}

export function currentDefense(rules: Ruleset, creature: Creature): Defense | undefined {
  const chosen = defenseByKey(creature, creature.state.defense);
  return chosen && rules.canHold(creature, chosen) ? chosen : defenseByKey(creature, "");
}

const withDefense = (state: State, defense: string, queued: string | null): State =>
  changed(state, { defense, queued, held: 0, stood: 0 });

export const lowered = (state: State): State => withDefense(state, "", state.queued);

export const isFree = ({ mode }: Defense): boolean => mode.upkeep.amount === 0 && mode.dailyCost === 0;

function isFreeKey(creature: Creature, key: string): boolean {
  const defense = defenseByKey(creature, key);
  return defense ? isFree(defense) : key === "";
}

/** What a creature will go back to on waking, once it has changed from a stance to the defense with this key. */
export function displacedBy(
  creature: Creature,
  { defense, displaced }: Pick<State, "defense" | "displaced">,
  key: string,
): string | undefined {
  if (isFreeKey(creature, key)) return undefined;
  return defense && isFreeKey(creature, defense) ? defense : displaced;
}

/**
 * Ruling: on waking a creature puts back the last free defense that it chose. That one is stored as its defense while
 * it is senseless, so it is up the moment that it can be held, however the creature wakes.
 */
export function withFreeDefense(creature: Creature, state = creature.state): State {
  const { defense, displaced = "" } = state;
  if (defense ? isFreeKey(creature, defense) : !displaced) return state;
  const next = withDefense(state, isFreeKey(creature, displaced) ? displaced : "", state.queued);
  next.displaced = undefined;
  return next;
}

function holds(rules: Ruleset, creature: Creature, key: string): boolean {
  const defense = defenseByKey(creature, key);
  return defense !== undefined && rules.canHold(creature, defense);
}

/** Drops a defense that can no longer be held, whether it is up or queued. Ruling: nothing lingers on the dead. */
export function settle(rules: Ruleset, creature: Creature): State {
  let { state } = creature;
  if (state.timers.some(isLingering) && isDead(rules, creature)) {
    state = withTimers(
      state,
      state.timers.filter((timer) => !isLingering(timer)),
    );
  }
  const wanted = state.defense || state.displaced;
  if (wanted && !holds(rules, creature, wanted)) state = withFreeDefense(creature, state);
  const { defense, queued } = state;
  if (queued === null) return state;
  return queued === defense || (queued && !holds(rules, creature, queued)) ? changed(state, { queued: null }) : state;
}

/** Ruling: a standing defense cannot take the last of the points that hold it up. */
export const canPayForDay = (rules: Ruleset, state: State, { mode }: Defense): boolean =>
  mode.dailyCost === 0 || rules.upkeepFrom === "nl" || poolOf(state, rules.upkeepFrom) > mode.dailyCost;

export function payForDay(rules: Ruleset, state: State, { mode }: Defense): Step {
  const { name, dailyCost: amount } = mode;
  const events: GameEvent[] = amount > 0 ? [{ kind: "upkeep", name, amount, unit: rules.upkeepFrom }] : [];
  return { state: take(state, rules.upkeepFrom, amount), events };
}

/** Puts a defense up now, with no regard for the round. */
export function putUp(rules: Ruleset, creature: Creature, key: string): Step {
  const defense = defenseByKey(creature, key);
  const state = withDefense(creature.state, key, null);
  state.displaced = displacedBy(creature, creature.state, key);
  if (!defense) return { state, events: [{ kind: "lowered" }] };
  const { name } = defense.mode;
  if (!canPayForDay(rules, state, defense)) {
    return { state: changed(creature.state, { queued: null }), events: [{ kind: "dropped", name }] };
  }
  const paid = payForDay(rules, state, defense);
  return { state: paid.state, events: [{ kind: "raised", name }, ...paid.events] };
}

/** Raises a defense at once, or queues it for the next round. A blank key goes back to the fallback. */
export function changeDefense(rules: Ruleset, creature: Creature, key: string, atOnce: boolean): Step {
  const { state } = creature;
  const defense = defenseByKey(creature, key);
  if (key && !defense) throw new Refusal("unknownMode");
  if (isStunned(creature)) throw new Refusal("cannotAct");
  const stored = defense?.mode.fallback ? "" : key;
  const name = defense?.mode.name ?? "";

  if (defense && stored && !rules.canHold(creature, defense)) throw new Refusal("cannotHold", { name });
  if (stored === state.defense) {
    if (state.queued === null) throw new Refusal(defense ? "alreadyUp" : "noDefenseUp", { name });
    return { state: changed(state, { queued: null }), events: [{ kind: "queueCancelled" }] };
  }
  if (defense && stored && !canPayForDay(rules, state, defense)) throw new Refusal("cannotPay");
  if (atOnce) return putUp(rules, creature, stored);
  return { state: changed(state, { queued: stored }), events: [{ kind: "queued", name }] };
}

/** Drops a defense that costs something every round. */
export function dropUpkeep(rules: Ruleset, creature: Creature): Step {
  const mode = currentDefense(rules, creature)?.mode;
  if (!mode || mode.fallback || mode.upkeep.amount === 0) return { state: creature.state, events: [] };
  return { state: lowered(creature.state), events: [{ kind: "dropped", name: mode.name }] };
}

/** Gives a creature a new state, and drops whatever that state cannot hold. */
export const settledWith = (rules: Ruleset, creature: Creature, state: State): State =>
  settle(rules, withState(creature, state));

/**
 * Everything that covers a creature against one attacker: its own guard, then shields, then areas.
 * Ruling: an area covers nobody against its holder's own attack.
 */
export function guardsOf(rules: Ruleset, creature: Creature, areas: readonly Guard[], attacker: string): Guard[] {
  const guards = [currentDefense(rules, creature)?.guard ?? creature.profile.bareMind];
  for (const timer of creature.state.timers) if (timer.kind === "shield" && !timer.waiting) guards.push(timer.guard);
  for (const area of areas) if (area.holder !== attacker) guards.push(area);
  return guards;
}

/** What a weapon meets. Ruling: the senseless, the paralyzed and the restrained have no DEF. */
export const armorOf = (creature: Creature): Guard =>
  isParalyzed(creature) || isSenseless(creature) || hasStatus(creature, "restrained")
    ? creature.profile.armorAlone
    : creature.profile.armor;
