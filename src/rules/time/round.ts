import { changed, type Creature, withTimers } from "../model/creature.ts";
import type { Battle, Combatant, Mark } from "../combat/battle.ts";
import { followTimers } from "../combat/control.ts";
import { type Area, areasIn, areasOver } from "../combat/cover.ts";
import { halved } from "../rulesets/d100/blow.ts";
import { currentDefense, dropUpkeep, guardsOf, putUp, settle } from "../combat/defense.ts";
import { type GameEvent, knownTo, type Step } from "../model/events.ts";
import { take } from "../model/harm.ts";
import type { Guard } from "../model/profile.ts";
import { roundSeconds, type Ruleset } from "../model/ruleset.ts";
import { aftermath, endEffects, inOrder, unchanged } from "../combat/steps.ts";
import { hasLeft } from "../combat/turns.ts";
import { afterRounds, isLingering, type Timer } from "../model/timers.ts";
import { bleed } from "./bleeding.ts";

/** The area defenses that a creature stands in. A function, since most closes never need them. */
export type Areas = () => readonly Guard[];

/** Ruling: each later round of a lingering hit meets the highest MPROT that covers the target then. */
function linger(rules: Ruleset, creature: Creature, areas: Areas, due: (timer: Timer) => boolean): Step {
  const events: GameEvent[] = [];
  const timers: Timer[] = [];
  let state = settle(rules, creature);
  if (!state.timers.some(isLingering)) return { state, events };
  for (const timer of state.timers) {
    if (timer.kind !== "lingering" || !due(timer)) {
      timers.push(timer);
      continue;
    }
    const next = afterRounds(timer, 1 + Number(timer.waiting));
    if (next) timers.push(next);
    const guards = guardsOf(rules, creature, areas(), timer.maker);
    const mprot = guards.reduce((most, { protection }) => Math.max(most, protection.total), 0);
    const damage = timer.damage[timer.damage.length - timer.rounds] ?? 0;
    const amount = Math.max(0, damage - (timer.halvesMprot ? halved(mprot) : mprot));
    state = take(state, timer.harm, amount);
    const shares = [{ maker: timer.maker, amount }];
    events.push(knownTo(timer.audience, { kind: "lingering", name: timer.name, amount, unit: timer.harm, shares }));
  }
  if (events.length === 0) return { state, events };
  const step = aftermath(rules, creature, withTimers(state, timers), events);
  const audience = events.at(-1)?.audience;
  return audience
    ? { ...step, events: step.events.map((each) => (events.includes(each) ? each : knownTo(audience, each))) }
    : step;
}

/** Ruling: a defense that costs once in several rounds pays in the first of them. */
function payUpkeep(rules: Ruleset, creature: Creature): Step {
  const mode = currentDefense(rules, creature)?.mode;
  if (!mode || mode.upkeep.amount === 0 || creature.state.hp <= 0) return unchanged(creature);
  const { amount, every } = mode.upkeep;
  const state = changed(creature.state, { held: (creature.state.held + 1) % every });
  if (creature.state.held !== 0) return { state, events: [] };
  const paid = take(state, rules.upkeepFrom, amount);
  return aftermath(rules, creature, paid, [{ kind: "upkeep", name: mode.name, amount, unit: rules.upkeepFrom }]);
}

function runTimers(creature: Creature): Step {
  const { state } = creature;
  if (state.timers.length === 0) return unchanged(creature);
  const timers: Timer[] = [];
  const events: GameEvent[] = [];
  for (const timer of state.timers) {
    // A lingering hit counts its rounds as it deals them.
    const next = isLingering(timer) && !timer.waiting ? timer : afterRounds(timer, 1);
    if (next) timers.push(next);
    // Every end is told, even a Defend's, which lapsed on its turn. Going back restores a timer from the card that tells it.
    else events.push(knownTo(timer.audience, { kind: "expired", name: timer.name }));
  }
  return { state: withTimers(state, timers), events };
}

export const raiseQueued = (rules: Ruleset, creature: Creature): Step =>
  creature.state.queued === null ? unchanged(creature) : putUp(rules, creature, creature.state.queued);

/** Whether a round's close could change anything. */
export function hasDues(rules: Ruleset, creature: Creature): boolean {
  const { timers, queued } = creature.state;
  return timers.length > 0 || queued !== null || (currentDefense(rules, creature)?.mode.upkeep.amount ?? 0) > 0;
}

/**
 * Ruling: lingering damage and bleeding, then upkeep, then timers count down, then a queued defense goes up. One who is
 * out of the fight then lets go of a defense with upkeep, as at a fight's end.
 */
export function closeRound(rules: Ruleset, creature: Creature & { mark?: Mark }, areas: Areas): Step {
  const isOut = hasLeft(creature);
  if (creature.state.timers.length === 0 && creature.state.queued === null && !isOut) return payUpkeep(rules, creature);
  return inOrder(
    creature,
    (now) => linger(rules, now, areas, ({ waiting }) => !waiting),
    (now) => bleed(rules, now, roundSeconds(rules)),
    (now) => payUpkeep(rules, now),
    runTimers,
    (now) => raiseQueued(rules, now),
    (now) => (isOut ? dropUpkeep(rules, now) : unchanged(now)),
  );
}

/** Deals all the lingering damage still to come, at once. */
export function runOutLingering(rules: Ruleset, creature: Creature, areas: Areas): Step {
  if (!creature.state.timers.some(isLingering)) return unchanged(creature);
  return inOrder(
    creature,
    (now) => linger(rules, now, areas, () => true),
    (now) => runOutLingering(rules, now, areas),
  );
}

/** Runs a rule on everyone at once: each meets the cover that stood before any of them was touched. */
export function forAll(battle: Battle, subjects: readonly Combatant[], rule: typeof closeRound): Step[] {
  let areas: Area[] | undefined;
  const steps = subjects.map((each) =>
    rule(battle.rules, each, () => areasOver(battle, each, each.position, (areas ??= areasIn(battle)))),
  );
  subjects.forEach((each, index) => {
    const { timers } = each.state;
    each.state = steps[index]?.state ?? each.state;
    if (each.state.timers.length !== timers.length) followTimers(battle, each);
  });
  return steps;
}

/** Ruling: the end of a fight closes its round, runs out lingering damage and drops defenses that have upkeep. */
export function endFight(rules: Ruleset, creature: Creature, areas: Areas): Step {
  return inOrder(
    creature,
    (now) => closeRound(rules, now, areas),
    (now) => runOutLingering(rules, now, areas),
    (now) => dropUpkeep(rules, now),
    (now) => endEffects(now, "fight"),
    (now) => endEffects(now, "turn"),
  );
}

/** For a creature that has no rounds left to wait for: its lingering damage is dealt, and its queued defense goes up. */
export const leaveFight = (rules: Ruleset, creature: Creature, areas: Areas): Step =>
  inOrder(
    creature,
    (now) => runOutLingering(rules, now, areas),
    (now) => raiseQueued(rules, now),
  );
