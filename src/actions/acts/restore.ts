import { deletionOf } from "../../data/commit.ts";
import { ASLEEP, isIcon } from "../../data/statuses.ts";
import { worldRules } from "../../data/world-rules.ts";
import { withFreeDefense } from "../../rules/combat/defense.ts";
import { type Creature, maximumOf, poolOf } from "../../rules/model/creature.ts";
import { type GameEvent, knownTo, type Step } from "../../rules/model/events.ts";
import { realDamageOf } from "../../rules/model/harm.ts";
import { requireGm } from "../../world/control.ts";
import { refusalFor } from "../../world/fights.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { type Action, applyStep } from "../cards/context.ts";
import { type Act, ownedTargets } from "./act.ts";

/**
 * The Active Effects that give an actor a status. The system's icons and sleep are left out, as they follow its state.
 */
const statusEffectsOn = ({ effects }: CreatureActor): ActiveEffect.Implementation[] =>
  effects.filter((effect) => effect.statuses.size > 0 && !isIcon(effect) && !effect.statuses.has(ASLEEP));

/** Awake, with full hit points and pools, all uses of its powers, no timers, and its free defense. */
function restored(creature: Creature): Step {
  const { state, traits } = creature;
  const pools = worldRules().pools.map(({ id }) => [id, maximumOf(creature, id)] as const);
  const gains: GameEvent[] = [
    { kind: "healed", amount: realDamageOf(creature), unit: "real" },
    { kind: "healed", amount: state.nl, unit: "nl" },
    ...pools.map(([unit, most]): GameEvent => ({ kind: "recovered", amount: most - poolOf(state, unit), unit })),
  ];
  const ended = state.timers.map(({ name, audience }) => knownTo(audience, { kind: "expired", name }));
  const whole = { hp: traits.maxHp, nl: 0, pools: Object.fromEntries(pools), asleep: false, timers: [], used: {} };
  const returned: GameEvent[] = Object.keys(state.used).length > 0 ? [{ kind: "usesReturned" }] : [];
  return {
    state: { ...withFreeDefense(creature), ...whole },
    events: [...gains.filter(({ amount }) => amount !== 0), ...returned, ...ended],
  };
}

export function needsRestoring(actor: CreatureActor): boolean {
  const { creature } = actor.system;
  return creature.state.asleep || restored(creature).events.length > 0 || statusEffectsOn(actor).length > 0;
}

/** A GM puts creatures back as they were before any fight, even the dead. No time passes. */
export function restore(action: Action, act: Act): void {
  const { user, draft } = action;
  requireGm(user);
  for (const figure of ownedTargets(action, act)) {
    const fight = draft.trackers.clockOf(figure.actor);
    if (fight) throw refusalFor("restInCombat", fight.combat, user);
    const statuses = statusEffectsOn(figure.actor);
    applyStep(action, figure, restored(draft.creature(figure.actor)));
    draft.tell(
      figure,
      statuses.map(({ name }) => ({ kind: "expired", name })),
    );
    draft.edits.push(...statuses.map(deletionOf));
  }
}
