import type { Fate, Participant, RemovedFighter, ThreatBasis } from "../data/report.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules } from "../data/world-rules.ts";
import type { Mark } from "../rules/combat/battle.ts";
import { isStanding } from "../rules/combat/decided.ts";
import { type Creature, isSenseless, rested } from "../rules/model/creature.ts";
import { isDead } from "../rules/model/harm.ts";
import { isEffect } from "../rules/model/timers.ts";
import { sideOf } from "./battle.ts";
import { type Fighter, fightersIn } from "./fights.ts";
import type { CreatureActor } from "./figures.ts";
import { whoIs } from "./secrets.ts";

function fateOf(creature: Creature, mark: Mark): Fate {
  if (isStanding({ ...creature, mark })) return "";
  if (mark === "defeated" || isDead(worldRules(), creature)) return "dead";
  if (isSenseless(creature)) return "down";
  return mark === "yielded" || mark === "fled" ? mark : "possessed";
}

export function participantOf(fighter: Fighter, creature = fighter.actor.system.creature): Participant {
  const { traits, state } = creature;
  return {
    who: whoIs(fighter, fighter.hidden),
    side: sideOf(fighter, true),
    isCharacter: fighter.actor.type === "character",
    fate: fateOf(creature, fighter.mark),
    maxHp: traits.maxHp,
    hp: state.hp,
    wounds: state.timers
      .filter((timer) => isEffect(timer) && timer.wound)
      .map(({ name, audience }) => ({ name, audience })),
  };
}

export function threatBasisOf(actor: CreatureActor): ThreatBasis {
  const { creature } = actor.system;
  const traits = { ...creature.traits, id: "", statuses: [], modifiers: [], defeated: false };
  const { state } = rested(traits, creature.profile.unmodified ?? creature.profile);
  const source = (actor.token?.baseActor ?? actor)._stats.compendiumSource ?? "";
  return { source, creature: { traits, state: { ...state, gear: creature.state.gear } } };
}

/** The creatures that have been removed from a combat. One may have been added to it again. */
export const removedFrom = (combat: Combat.Implementation): RemovedFighter[] =>
  Object.values(combat.getFlag(SYSTEM_ID, "removed") ?? {});

/** Those of them that had been beaten. One that was removed while it stood has no part in who wins. */
export const beatenRemovedFrom = (combat: Combat.Implementation): RemovedFighter[] =>
  removedFrom(combat).filter(({ participant }) => participant.fate);

/** Each fighter's hit points, by its actor's UUID. A combat keeps them as it begins, for its report's chart. */
export const hitPointsIn = (combat: Combat.Implementation): [actor: string, hp: number][] =>
  [...fightersIn(combat)].map(([id, { actor }]) => [id, actor.system.hp.value]);
