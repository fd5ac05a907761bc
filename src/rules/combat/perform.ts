import { withTimers } from "../model/creature.ts";
import type { Roller } from "../model/dice.ts";
import type { GameEvent } from "../model/events.ts";
import type { Origin } from "../model/timers.ts";
import type { Wound } from "../model/wounds.ts";
import { runOutLingering } from "../time/round.ts";
import { type Outcome, resolveAttack, type Strike, type Throw } from "./attack.ts";
import { type Battle, type Combatant, fightFor } from "./battle.ts";
import { followTimers } from "./control.ts";
import { areasOver } from "./cover.ts";
import type { Aimed, Plan } from "./plan.ts";
import { actsOf, addActs } from "./turns.ts";
import { drawWounds, inflict } from "./wounds.ts";

/** One wound that a strike caused, and what it did at once. */
export interface Wounding {
  strike: Strike;
  wound: Wound;
  events: GameEvent[];
}

export interface Performed extends Pick<Outcome, "paid" | "made" | "strikes"> {
  wounds: readonly Wounding[];
  /** What followed at once for each target, in the order of the plan's. Null for most. */
  sequels: (GameEvent[] | null)[];
}

/** With no round open, what a hit leaves behind starts now. Ruling: outside any tracker, lingering damage resolves at once. */
function startAtOnce(battle: Battle, { creature: target, position }: Aimed): GameEvent[] | null {
  target.state = withTimers(
    target.state,
    target.state.timers.map((timer) => ({ ...timer, waiting: false })),
  );
  if (target.inTracker) return null;
  const { state, events } = runOutLingering(battle.rules, target, () => areasOver(battle, target, position));
  target.state = state;
  return events;
}

const isFighting = ({ fights }: Combatant): boolean => fights.length > 0;

const NONE: readonly Wounding[] = [];

function woundsFrom(battle: Battle, { targets }: Plan, strikes: Strike[], origin: Origin, roll: Roller): Wounding[] {
  return strikes.flatMap((strike) => {
    const victim = targets[strike.target]?.creature;
    if (!victim || !strike.wounded) return [];
    return drawWounds(battle.rules.house.woundTable, roll).map((wound) => {
      const { state, events } = inflict(battle, victim, wound, origin, roll);
      victim.state = state;
      followTimers(battle, victim);
      return { strike, wound, events };
    });
  });
}

const isWounding = ({ wounded }: Strike): boolean => wounded;

/** Plays a planned attack with these dice, and leaves the battle as it is afterwards. */
export function performAttack(battle: Battle, plan: Plan, throws: Throw[], origin: Origin, roll: Roller): Performed {
  const { attacker, attack, choice, targets } = plan;
  const outcome = resolveAttack(battle.rules, { attacker, attack, choice, targets, throws, origin }, roll);
  attacker.state = outcome.attacker;
  if (fightFor(battle, attacker)) attacker.acts = addActs(attacker.acts, actsOf(attack, outcome.made));
  const sequels = targets.map((target, index) => {
    const { creature } = target;
    const { timers } = creature.state;
    creature.state = outcome.targets[index] ?? creature.state;
    if (creature.state.timers === timers) return null;
    followTimers(battle, creature);
    return isFighting(creature) ? null : startAtOnce(battle, target);
  });
  const wounds = outcome.strikes.some(isWounding) ? woundsFrom(battle, plan, outcome.strikes, origin, roll) : NONE;
  const { paid, made, strikes } = outcome;
  return { paid, made, strikes, sequels, wounds };
}
