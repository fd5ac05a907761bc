import { isAdjacent } from "../geometry/board.ts";
import type { Cone } from "../geometry/shapes.ts";
import { type Creature, hasStatus } from "../model/creature.ts";
import { describeDice } from "../model/dice.ts";
import { hasRadius, isHostile } from "../model/powers.ts";
import type { Attack } from "../model/profile.ts";
import { type Reason, Refusal, requireWhole } from "../model/refusal.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { caughtAround } from "../powers/radius.ts";
import { aimAt, attackByKey, type AttackChoice, boostById, type Target } from "./attack.ts";
import type { Battle, Combatant, Position } from "./battle.ts";
import { type Area, areasIn, areasOver, caughtIn } from "./cover.ts";
import { withoutLapsed } from "./defending.ts";
import { barTo, distanceTo, isOutsider, type Limit, type Obstacle, reachLimit, roundLimits } from "./legality.ts";
import type { Aim } from "./matchup.ts";
import { type Bill, billFor } from "./payment.ts";

export const LARGEST_MODIFIER = 999;

/** An attack as it is asked for: at one target, or as a cone. */
export interface Order {
  key: string;
  choice: AttackChoice;
  target: Combatant | null;
  cone: Cone | null;
}

/** One whom an attack meets, at one of its tokens. */
export interface Met {
  creature: Combatant;
  position: Position | null;
}

export type Aimed = Met & Target;

/** An attack that has been checked. Once its targets are `Aimed`, it waits only for its dice. */
export interface Plan<Each extends Met = Aimed> {
  attacker: Combatant;
  attack: Attack;
  choice: AttackChoice;
  bill: Bill;
  targets: Each[];
  /** The limits that it breaks, which only a GM can set aside. */
  broken: Reason<Limit>[];
}

type Attempt = Pick<Plan, "attacker" | "attack" | "choice">;

export function usableAttack(rules: Ruleset, attacker: Creature, key: string): Attack {
  const attack = attackByKey(attacker, key);
  if (!attack) throw new Refusal("unknownMode");
  const bar = barTo(rules, attacker, attack);
  if (bar) throw new Refusal(bar.reason, bar.details);
  return attack;
}

export function checkChoice(attack: Attack, { modifier, payment, boost, boostPayment }: AttackChoice): void {
  requireWhole(modifier, -LARGEST_MODIFIER, LARGEST_MODIFIER);
  const offered = [
    [payment, attack.prices.map(({ from }) => from)],
    [boost, attack.boosts.map(({ id }) => id)],
    [boostPayment, boostById(attack, boost)?.from ?? []],
  ] as const;
  for (const [value, choices] of offered) {
    if (value && !choices.includes(value)) throw new Refusal("unknownChoice", { value, name: attack.mode.name });
  }
}

function checkCone({ position }: Combatant, attack: Attack, { direction, pitch, length, width }: Cone): void {
  if (attack.coneWidth <= 0) throw new Refusal("noCone", { name: attack.mode.name });
  if (!position) throw new Refusal("coneNeedsToken");
  if (![direction, pitch, length, width].every(Number.isFinite)) throw new Refusal("badAim");
  if (!(length > 0 && length <= attack.range.total && width > 0 && width <= attack.coneWidth)) {
    throw new Refusal("badCone", { length: attack.range.total, width: attack.coneWidth });
  }
}

/**
 * One attack against one target as it is covered now. Its odds and its result both come from the matchup.
 * @param areas Those of the battle, if they have been found already.
 */
export function aimed(battle: Battle, { attacker, attack, choice }: Attempt, met: Met, areas?: Area[]): Aimed {
  const { creature, position } = met;
  const cover = attack.kind !== "weapon" ? areasOver(battle, creature, position, areas) : [];
  const aim: Aim = { boost: boostById(attack, choice.boost), modifier: choice.modifier };
  // Only a weapon against the prone depends on it, so it is not measured for the rest.
  if (attack.kind === "weapon" && attacker.position && position && hasStatus(creature, "prone"))
    aim.isAdjacent = isAdjacent(battle.board, attacker.position.place, position.place);
  const target = attack.kind === "weapon" ? withoutLapsed(battle, creature) : creature;
  return { creature, position, matchup: aimAt(battle.rules, attacker, attack, target, cover, aim) };
}

/** Whether an attack falls on an area, where the attacker names no target and may catch those that it cannot see. */
export const isAreaAttack = ({ power }: Attack, cone: Cone | null): boolean =>
  cone !== null || (power !== undefined && hasRadius(power));

/** Whether an attack needs a creature to be named. A power that is not meant for foes falls on its user if none is. */
export const needsTarget = ({ power }: Attack): boolean => !power || (power.whom === "one" && isHostile(power));

function targetsOf(battle: Battle, attacker: Combatant, attack: Attack, { target, cone }: Order): Met[] {
  const { power, mode, range } = attack;
  if (cone) {
    checkCone(attacker, attack, cone);
    return caughtIn(battle, attacker, cone);
  }
  if (power?.whom === "cone") throw new Refusal("needsCone", { name: mode.name });
  if (power && hasRadius(power)) {
    if (!attacker.position) throw new Refusal("areaNeedsToken", { name: mode.name });
    return caughtAround(battle, attacker, attacker.position.place, power, range.total);
  }
  if (needsTarget(attack) && !target) throw new Refusal("noTarget");
  if (needsTarget(attack) && target === attacker) throw new Refusal("selfTarget");
  const creature = power?.whom === "self" ? attacker : (target ?? attacker);
  return [{ creature, position: creature.position }];
}

function limitsOn(
  battle: Battle,
  attacker: Combatant,
  attack: Attack,
  met: Combatant[],
  target: Combatant | null,
): Reason<Limit>[] {
  const limits = roundLimits(battle, attacker, attack);
  if (met.some((each) => isOutsider(attacker, each))) limits.unshift("notInFight");
  const beyond = target && reachLimit(battle, attacker, attack, target);
  if (beyond) limits.push(beyond);
  const distance = (target && beyond && distanceTo(battle, attacker, target)) ?? 0;
  return limits.map((reason) => ({ reason, details: { name: attack.mode.name, range: attack.range.total, distance } }));
}

/** Why an attack cannot be paid for. It names the chosen pool or boost, if the attack could be made without that. */
function whyUnpaid({ attacker, attack, choice }: Attempt): Obstacle {
  const { name } = attack.mode;
  const boost = boostById(attack, choice.boost);
  const unboosted = { ...choice, boost: "", boostPayment: "" };
  if (boost && billFor(attacker, attack, unboosted))
    return { reason: "cannotPayBoost", details: { name, damage: describeDice(boost.damage) } };
  if (billFor(attacker, attack, { ...unboosted, payment: "" })) return { reason: "poolTooLow", details: { name } };
  return { reason: "cannotPay", details: {} };
}

/** Checks an attack and finds whom it meets. @throws A `Refusal` for one that not even a GM can allow. */
export function checkAttack(battle: Battle, attacker: Combatant, order: Order): Plan<Met> {
  const { choice } = order;
  const attack = usableAttack(battle.rules, attacker, order.key);
  checkChoice(attack, choice);
  const targets = targetsOf(battle, attacker, attack, order);
  const bill = billFor(attacker, attack, choice);
  if (!bill) {
    const { reason, details } = whyUnpaid({ attacker, attack, choice });
    throw new Refusal(reason, details);
  }

  // A hidden token does not count, or the refusal would give it away.
  const isArea = isAreaAttack(attack, order.cone);
  const seen = targets.filter(({ position }) => !(isArea && position?.hidden)).map(({ creature }) => creature);
  const broken = limitsOn(battle, attacker, attack, seen, isArea ? null : (seen[0] ?? null));
  return { attacker, attack, choice, bill, targets, broken };
}

/** Works out how a checked attack meets each of its targets. */
export function aimedPlan(battle: Battle, plan: Plan<Met>): Plan {
  const areas = plan.attack.kind !== "weapon" ? areasIn(battle) : [];
  return { ...plan, targets: plan.targets.map((met) => aimed(battle, plan, met, areas)) };
}

export const planAttack = (battle: Battle, attacker: Combatant, order: Order): Plan =>
  aimedPlan(battle, checkAttack(battle, attacker, order));

/** All that stands in an attack's way, weightiest first, for a sheet or a bar to show before anything is ordered. */
export function obstaclesTo(
  battle: Battle,
  { attacker, attack, choice }: Attempt,
  target: Combatant | null,
): Obstacle[] {
  const bar = barTo(battle.rules, attacker, attack);
  const unpaid = billFor(attacker, attack, choice) ? [] : [whyUnpaid({ attacker, attack, choice })];
  return [...(bar ? [bar] : unpaid), ...limitsOn(battle, attacker, attack, target ? [target] : [], target)];
}
