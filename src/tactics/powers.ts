// The ways in which a creature could use its powers and gear. What each way is worth is the tactic's to say.
import { PLAIN_CHOICE } from "../rules/combat/attack.ts";
import type { Combatant } from "../rules/combat/battle.ts";
import { isOutsider } from "../rules/combat/legality.ts";
import { aimed } from "../rules/combat/plan.ts";
import type { Cone } from "../rules/geometry/shapes.ts";
import { hasStatus } from "../rules/model/creature.ts";
import { dealsDamage, hasRadius, isHostile, type Power } from "../rules/model/powers.ts";
import type { Attack } from "../rules/model/profile.ts";
import type { Lasting, Timer } from "../rules/model/timers.ts";
import { timersEndedBy } from "../rules/powers/endings.ts";
import { caughtAround } from "../rules/powers/radius.ts";
import { bestCone, footprintOf, footprintsToSpare, LevelCone } from "./cones.ts";
import { approach, type Walk } from "./movement/walking.ts";
import { type ExpectedOutcome, meanAmount, outcomeOf } from "./outcome.ts";
import type { Reading } from "./survey.ts";
import type { ChosenAttack, Why } from "./tactic.ts";
import type { PowerAttack, SideView } from "./view.ts";

/** What a power would do to one creature. */
export interface Impact {
  reading: Reading;
  outcome: ExpectedOutcome;
  /** The timers that it would end. */
  ends: readonly Timer[];
}

/** What an impact is worth to the side, in a tactic's own measure. */
export type ImpactValuer = (impact: Impact, power: Power) => number;

type ValuedImpact = Impact & { value: number };

export interface PowerUse {
  attack: PowerAttack;
  /** The one that it is chiefly meant for comes first. */
  impacts: readonly [Impact, ...Impact[]];
  cone: Cone | null;
  gain: number;
}

/** Healing is kept until none of an average roll is wasted. Gear is gone for good, so it waits for half hit points. */
function needsHealing(attack: PowerAttack, { traits: { maxHp }, state }: Reading): boolean {
  return maxHp - state.hp >= Math.min(attack.power.gear ? Infinity : meanAmount(attack), maxHp / 2);
}

/** Whether a creature would gain nothing new from an effect. */
function hasAlready({ combatant, state }: Reading, effect: Lasting): boolean {
  if (state.timers.some(({ name }) => name === effect.name)) return true;
  if (effect.kind !== "effect" || effect.changes.length > 0) return false;
  // The tactician needs no numbers revealed, and cannot play an effect that is only words.
  return effect.status === "none" || effect.status === "revealed" || hasStatus(combatant, effect.status);
}

/** Null if the power would do nothing to the creature. */
function impactOn(view: SideView, attack: PowerAttack, reading: Reading): Impact | null {
  const { battle, self } = view;
  const { power } = attack;
  const { combatant: creature } = reading;
  const ends = timersEndedBy(power, reading.state);
  let outcome: ExpectedOutcome | undefined;
  // The cached odds are against a rested creature, which has nothing to heal or to end.
  if (ends.length > 0 || (power.does === "healing" && needsHealing(attack, reading))) {
    const attempt = { attacker: self.combatant, attack, choice: PLAIN_CHOICE };
    const { matchup } = aimed(battle, attempt, { creature, position: creature.position }, view.areas);
    outcome = outcomeOf(battle.rules, attack, matchup, creature);
  } else if (dealsDamage(power) || power.effect.span !== "none") outcome = view.appraisePower(attack, reading)?.outcome;
  if (!outcome?.chance) return null;
  if (outcome.effect && hasAlready(reading, outcome.effect)) outcome = { ...outcome, effect: null };
  return outcome.damage !== 0 || outcome.effect || ends.length > 0 ? { reading, outcome, ends } : null;
}

/** Whom a power might be meant for, near or far, and what it would be worth on each. The best comes first. */
export function targetsFor(view: SideView, attack: PowerAttack, valueOf: ImpactValuer): ValuedImpact[] {
  const { power } = attack;
  const mends = power.does === "healing" || power.ends !== "none";
  const friends = mends ? view.patients() : view.friends;
  // Only a power that ends an effect by its name may be of use on either side.
  const sides = [
    isHostile(power) && !mends ? [] : friends,
    isHostile(power) || power.ends === "named" ? view.foes : [],
  ];
  const targets: ValuedImpact[] = [];
  for (const reading of power.whom === "self" ? [view.self] : sides.flat()) {
    if (view.focus?.(attack, reading) === false || (reading === view.self && power.whom === "one" && isHostile(power)))
      continue;
    const impact = impactOn(view, attack, reading);
    const value = impact ? valueOf(impact, power) : 0;
    if (impact && value > 0) targets.push({ ...impact, value });
  }
  return targets.sort((a, b) => b.value - a.value);
}

/** A cone that is meant for foes catches nobody who is to be spared. Any other is aimed straight at its best target. */
function coneUse(view: SideView, attack: PowerAttack, targets: readonly ValuedImpact[]): PowerUse | null {
  const from = view.self.combatant.position?.place;
  const candidates = targets.flatMap((target) => {
    const place = target.reading === view.self ? undefined : target.reading.combatant.position?.place;
    return place ? { ...target, footprint: footprintOf(place) } : [];
  });
  if (!from || candidates.length === 0) return null;
  const spared = isHostile(attack.power) ? footprintsToSpare(view) : [];
  const several = bestCone(view, attack, candidates);
  if (several) {
    const gain = several.caught.reduce((total, { value }) => total + value, 0);
    return { attack, impacts: several.caught, cone: several.cone, gain };
  }
  for (const one of candidates) {
    const cone = LevelCone.between(from, attack, one.footprint, one.footprint);
    if (cone?.misses(view.battle, spared)) return { attack, impacts: [one], cone: cone.shape, gain: one.value };
  }
  return null;
}

/** What it does to the wrong side counts against it, and it never damages anyone who is to be spared. */
function radiusUse(view: SideView, attack: PowerAttack, valueOf: ImpactValuer, target: ValuedImpact): PowerUse | null {
  const { battle, self } = view;
  const { power, range } = attack;
  const from = self.combatant.position?.place;
  if (!from) return null;
  const caught = caughtAround(battle, self.combatant, from, power, range.total).map(({ creature }) => creature);
  const isBarred = (other: Combatant): boolean =>
    (isOutsider(self.combatant, other) && !other.position?.hidden) ||
    (dealsDamage(power) && view.spared.includes(other));
  if (!caught.includes(target.reading.combatant) || caught.some(isBarred)) return null;
  const others = [...view.patients(), ...view.foes]
    .filter((reading) => reading !== target.reading && caught.includes(reading.combatant))
    .flatMap((reading) => (reading.isDown && isHostile(power) ? null : impactOn(view, attack, reading)) ?? []);
  const gain = others.reduce((total, impact) => total + valueOf(impact, power), target.value);
  return gain > 0 ? { attack, impacts: [target, ...others], cone: null, gain } : null;
}

/** The best use of a power from where the creature stands. Null if none is worth anything. */
export function bestUseOf(view: SideView, attack: PowerAttack, valueOf: ImpactValuer): PowerUse | null {
  const targets = targetsFor(view, attack, valueOf).filter(
    ({ reading }) => reading === view.self || view.isInReach(attack, reading),
  );
  const [best] = targets;
  if (!best) return null;
  if (attack.power.whom === "cone") return coneUse(view, attack, targets);
  if (hasRadius(attack.power)) return radiusUse(view, attack, valueOf, best);
  return { attack, impacts: [best], cone: null, gain: best.value };
}

/** For a creature with no attack to walk for: the walk toward the best target of any power, however far that is. */
export function walkToUsePower(view: SideView, valueOf: ImpactValuer): Walk | null {
  let best: (ValuedImpact & { attack: Attack }) | undefined;
  for (const attack of view.allowedPowers()) {
    const target = targetsFor(view, attack, valueOf).find(({ reading }) => reading !== view.self);
    if (target && target.value > (best?.value ?? 0)) best = { ...target, attack };
  }
  if (!best || view.isInReach(best.attack, best.reading)) return null;
  return approach(view.battle, view.self.combatant, [{ attack: best.attack, target: best.reading.combatant }]);
}

function reasonFor({ attack: { power }, impacts }: PowerUse): Why {
  const [{ reading, outcome, ends }] = impacts;
  const { damage, effect } = outcome;
  const count = impacts.length;
  if (ends[0]) return { reason: "ends", details: { name: ends[0].name } };
  if (damage < 0 && reading.state.hp <= 0) return { reason: "revives", details: {} };
  if (damage < 0) return { reason: "heals", details: { count: Math.round(-damage) } };
  if (damage > 0 && count > 1) return { reason: "cone", details: { count } };
  if (damage > 0) return { reason: damage >= reading.state.hp ? "finish" : "mostDamage", details: {} };
  if (effect?.kind === "effect" && effect.status === "stunned") return { reason: "stuns", details: {} };
  return { reason: isHostile(power) ? "weakens" : "strengthens", details: { count } };
}

export function chosenAttackOf(use: PowerUse): ChosenAttack {
  const { attack, impacts, cone } = use;
  const chiefTarget = impacts[0].reading.combatant;
  const target = attack.power.whom === "one" ? chiefTarget : null;
  return {
    key: attack.mode.key,
    choice: PLAIN_CHOICE,
    target,
    cone,
    attack,
    chiefTarget,
    count: 1,
    why: reasonFor(use),
  };
}
