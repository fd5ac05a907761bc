import { type Creature, hasFallen, type State, withState, withTimers } from "../model/creature.ts";
import { circumstancesOf } from "./circumstances.ts";
import { armorOf, guardsOf, settle, settledWith } from "./defense.ts";
import { couldShow, NO_DICE, type Roller, throwDice, totalOf } from "../model/dice.ts";
import { take } from "../model/harm.ts";
import type { Aim, Blow, Matchup } from "./matchup.ts";
import { type Bill, billFor, type PaymentChoice } from "./payment.ts";
import type { Attack, Boost, Guard, Price } from "../model/profile.ts";
import { type Ruleset, scaledTo } from "../model/ruleset.ts";
import { part } from "../model/sum.ts";
import { aimPower } from "../powers/matchup.ts";
import { withUseSpent } from "../powers/stock.ts";
import { type Origin, withStarted } from "../model/timers.ts";

export interface AttackChoice extends PaymentChoice {
  modifier: number;
  /** The attacker accepts a cost that knocks them out. */
  reckless: boolean;
}

export const PLAIN_CHOICE: AttackChoice = { payment: "", boost: "", boostPayment: "", modifier: 0, reckless: false };

/** The faces that the attacker rolled for one attack. A target with no entry in `hits` is rolled for unseen. */
export interface Throw {
  damage: number[];
  boost: number[];
  cost: number[];
  hits: (number | undefined)[];
}

export interface Target {
  creature: Creature;
  matchup: Matchup;
}

/** One throw's blow on one target. */
export interface Strike {
  blow: Blow;
  /** Positions in the lists of throws and of targets. */
  throw: number;
  target: number;
  felled: boolean;
}

export interface Outcome {
  attacker: State;
  targets: State[];
  paid: Price[];
  /** How many of the throws were used. */
  made: number;
  strikes: Strike[];
}

export const attackByKey = ({ profile }: Creature, key: string): Attack | undefined =>
  profile.attacks.find(({ mode }) => mode.key === key) ?? profile.powers.find(({ mode }) => mode.key === key);

export const boostById = (attack: Attack, id: string): Boost | null =>
  attack.boosts.find((boost) => boost.id === id) ?? null;

/** @param guards All that may stand between the attack and its target, the target's own guard first. */
export function aimThrough(
  rules: Ruleset,
  attacker: Creature,
  attack: Attack,
  target: Creature,
  guards: Guard[],
  aim: Aim,
): Matchup {
  const strike = (): Matchup => {
    const circumstances = circumstancesOf(attacker, attack, target, aim.isAdjacent);
    const modifiers = circumstances.map(({ label, value }) => part(label, scaledTo(rules.die, value)));
    return rules.aim(attack, target, guards, aim.boost, [...modifiers, part("modifier", aim.modifier)]);
  };
  return attack.power ? aimPower(rules, attack, attack.power, target, strike) : strike();
}

/** @param areas The area defenses that the target stands in. */
export function aimAt(
  rules: Ruleset,
  attacker: Creature,
  attack: Attack,
  target: Creature,
  areas: readonly Guard[],
  aim: Aim,
): Matchup {
  const guards = attack.kind === "weapon" ? [armorOf(target)] : guardsOf(rules, target, areas, attacker.traits.id);
  return aimThrough(rules, attacker, attack, target, guards, aim);
}

export function throwFor(attack: Attack, boost: Boost | null, targets: number, roll: Roller): Throw {
  return {
    hits: throwDice({ count: attack.die > 0 ? targets : 0, faces: attack.die, bonus: 0 }, roll, "hit"),
    damage: throwDice(attack.mode.damage, roll, "damage"),
    boost: throwDice(boost?.damage ?? NO_DICE, roll, "boost"),
    cost: throwDice(boost?.cost ?? NO_DICE, roll, "cost"),
  };
}

export function isPossibleThrow(attack: Attack, boost: Boost | null, thrown: Throw): boolean {
  const hits = thrown.hits.filter((face) => face !== undefined);
  return (
    couldShow({ count: hits.length, faces: attack.die, bonus: 0 }, hits) &&
    couldShow(attack.mode.damage, thrown.damage) &&
    couldShow(boost?.damage ?? NO_DICE, thrown.boost) &&
    couldShow(boost?.cost ?? NO_DICE, thrown.cost)
  );
}

export interface Assault {
  attacker: Creature;
  attack: Attack;
  choice: AttackChoice;
  targets: Target[];
  /** One for a single attack or a cone, and more for a volley. */
  throws: Throw[];
  origin: Origin;
}

function pay(attacker: Creature, price: Price, paid: Price[]): Creature {
  paid.push(price);
  return withState(attacker, take(attacker.state, price.from, price.amount));
}

/** The rest of a volley is paid for as its first attack was. */
function keptTo({ price, boostFrom }: Bill, { boost, modifier, reckless }: AttackChoice): AttackChoice {
  return { payment: price?.from ?? "", boost, boostPayment: boostFrom, modifier, reckless };
}

/** The target's state once a blow has landed. */
function afterBlow(rules: Ruleset, target: Creature, before: State, blow: Blow, origin: Origin): State {
  let after = take(before, blow.harm, blow.taken);
  if (blow.lasting) after = withTimers(after, withStarted(after.timers, blow.lasting, origin));
  return after === before ? before : settledWith(rules, target, after);
}

/**
 * Pays for and resolves each throw in turn. A volley stops when the pool that began it is empty, or when someone falls,
 * wakes, is wounded or takes an effect, since the next blow would meet another guard. It also stops once a blow has
 * shown that it cannot touch its target.
 */
export function resolveAttack(rules: Ruleset, assault: Assault, roll: Roller): Outcome {
  const { attack, targets, throws, origin } = assault;
  let { attacker, choice } = assault;
  const states = targets.map(({ creature }) => creature.state);
  const paid: Price[] = [];
  const strikes: Strike[] = [];
  let made = 0;

  for (const thrown of throws) {
    const bill = billFor(attacker, attack, choice);
    if (!bill || (bill.knocksOut && !choice.reckless)) break;
    const boostPrice = bill.boost && { from: bill.boostFrom, amount: totalOf(bill.boost.cost, thrown.cost) };
    if (bill.price) attacker = pay(attacker, bill.price, paid);
    if (boostPrice) attacker = pay(attacker, boostPrice, paid);
    if (attack.power) attacker = withState(attacker, withUseSpent(attacker.state, attack.power));

    const damage = totalOf(attack.mode.damage, thrown.damage);
    const boost = bill.boost ? totalOf(bill.boost.damage, thrown.boost) : 0;
    let stops = attacker.state.hp <= 0;
    let target = 0;
    for (const { creature, matchup } of targets) {
      // A power can be used on its own user, who has just paid for it.
      const isSelf = creature === assault.attacker;
      const before = isSelf ? attacker.state : (states[target] ?? creature.state);
      const hit = thrown.hits[target] ?? (attack.die > 0 ? roll(attack.die, "hit") : 0);
      const blow = matchup.strike(before, { hit, damage, boost }, roll);
      const after = afterBlow(rules, creature, before, blow, origin);
      if (isSelf) attacker = withState(attacker, after);
      const isDown = hasFallen(after);
      states[target] = after;
      const felled = (after.hp <= 0 && before.hp > 0) || (isDown && !hasFallen(before));
      strikes.push({ blow, throw: made, target: target++, felled });
      stops ||= isDown || blow.wounded || blow.effect !== undefined || before.asleep !== after.asleep;
      stops ||= matchup.futile !== null;
    }

    if (++made === throws.length || stops) break;
    if (made === 1) choice = keptTo(bill, choice);
  }
  return { attacker: settle(rules, attacker), targets: states, paid, made, strikes };
}
