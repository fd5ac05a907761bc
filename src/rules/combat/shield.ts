import { canAct, type Creature } from "../model/creature.ts";
import { knownTo, type Step } from "../model/events.ts";
import { take } from "../model/harm.ts";
import type { Defense } from "../model/profile.ts";
import { Refusal, requireWhole } from "../model/refusal.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { aftermath } from "./steps.ts";
import { type Origin, withStarted } from "../model/timers.ts";
import type { Acts } from "./battle.ts";

/** An hour of psionic rounds. */
export const LONGEST_SHIELD = 720;

/** Ruling: all of its upkeep at once, rounded up. */
export const shieldCost = ({ mode }: Defense, rounds: number): number =>
  Math.ceil((rounds * mode.upkeep.amount) / mode.upkeep.every);

export interface Shielding {
  caster: Creature;
  defense: Defense;
  target: Creature;
  rounds: number;
  /** What the caster has done this round. Null outside combat. */
  acts: Acts | null;
  origin: Origin;
}

export function requireShielding(caster: Creature, { mode: { name, shareable } }: Defense, acts: Acts | null): void {
  if (!shareable) throw new Refusal("notShareable", { name });
  if (!canAct(caster)) throw new Refusal("cannotAct");
  if (acts && Object.values(acts).some(Boolean)) throw new Refusal("needsWholeRound", { name });
}

/** Puts a defense on another creature. It takes the caster's whole round, and starts with the next. */
export function castShield(rules: Ruleset, shielding: Shielding): { caster: Step; target: Step } {
  const { caster, defense, target, rounds, acts, origin } = shielding;
  const { key, name, img } = defense.mode;
  requireShielding(caster, defense, acts);
  if (caster.traits.id === target.traits.id) throw new Refusal("selfTarget");
  requireWhole(rounds, 1, LONGEST_SHIELD);

  const amount = shieldCost(defense, rounds);
  const unit = rules.upkeepFrom;
  const guard = { ...defense.guard, holder: caster.traits.id };
  const lasting = { kind: "shield" as const, key, name, img, rounds, waiting: acts !== null, guard };
  return {
    caster: aftermath(
      rules,
      caster,
      take(caster.state, unit, amount),
      amount > 0 ? [{ kind: "paid", amount, unit }] : [],
    ),
    target: {
      state: { ...target.state, timers: withStarted(target.state.timers, lasting, origin) },
      events: [{ kind: "shielded", name, figure: rounds }],
    },
  };
}

/** @param casters Limits it to a shield which one of these lent. Null, for the GM, ends any lasting effect. */
export function dismiss({ state }: Creature, id: string, casters: string[] | null): Step {
  const ended = state.timers.find((timer) => timer.id === id);
  if (!ended || (casters !== null && (ended.kind !== "shield" || !casters.includes(ended.maker)))) {
    throw new Refusal("noSuchShield");
  }
  const timers = state.timers.filter((timer) => timer !== ended);
  return { state: { ...state, timers }, events: [knownTo(ended.audience, { kind: "dismissed", name: ended.name })] };
}
