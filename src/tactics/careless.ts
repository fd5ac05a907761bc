import { PLAIN_CHOICE } from "../rules/combat/attack.ts";
import { reachLimit } from "../rules/combat/legality.ts";
import { firstAffordable } from "../rules/combat/payment.ts";
import { attacksLeft } from "../rules/combat/turns.ts";
import { type Appraisal, damageOf, leftOf } from "./appraisal.ts";
import { carelessDefense } from "./careless-defense.ts";
import type { Walk } from "./paths.ts";
import type { Table } from "./playbook.ts";
import { type Die, drawFrom } from "./random.ts";
import type { Survey } from "./survey.ts";
import { type AttackOrder, mayUse, type Tactic } from "./tactic.ts";
import type { Unit } from "./unit.ts";
import { engage, search } from "./walking.ts";

const WHY = { reason: "keepsOn", details: {} } as const;

/** The attacks that can fell the target, best first. Points run out, so modes are compared by what they do for their price. */
function rank({ options, target }: Table): Appraisal[] {
  const progress = (option?: Appraisal): number =>
    option
      ? Math.max(option.knockout, damageOf(option) / Math.max(1, leftOf(target.creature.state, option.drains)))
      : 0;
  const forItsPrice = (option: Appraisal): number =>
    progress(option) / Math.max(1, option.attack.prices[0]?.amount ?? 1);
  const useful = options
    .filter((option) => progress(option) > 0)
    .sort((a, b) => forItsPrice(b) - forItsPrice(a) || a.index - b.index);
  const modes = useful.filter(({ attack }) => attack.kind === "psionic");
  const weapons = useful.filter(({ attack }) => attack.kind === "weapon");
  return progress(weapons[0]) > progress(modes[0]) ? [...weapons, ...modes] : [...modes, ...weapons];
}

/** Paying in NL is a race, worth running only if the target would fall first. */
function willPay({ combatant: { state } }: Unit, target: Unit, option: Appraisal): boolean {
  const price = firstAffordable(state, option.attack.prices);
  if (price?.from !== "nl") return true;
  return state.hp > price.amount && damageOf(option) * state.hp > price.amount * target.combatant.state.hp;
}

/** Picks a foe at random and keeps at it, with no boost and no cone. */
export class Careless implements Tactic {
  constructor(
    private readonly survey: Survey,
    private readonly roll: Die,
  ) {}

  defense(unit: Unit): string | null {
    return carelessDefense(this.survey, unit, this.roll);
  }

  /** Closes in until its best attack reaches, and its best of the other kind too if that is an extra one. */
  move(unit: Unit): Walk | null {
    const { survey } = this;
    const isUsable = (option: Appraisal, foe: Unit) =>
      willPay(unit, foe, option) && mayUse(survey, unit, option.attack);
    const best = this.choose(unit, isUsable);
    const foe = unit.target;
    if (!best || !foe) return search(survey, unit);
    const extra = this.ranked(unit, foe).find(
      (other) => other.attack.tally !== best.attack.tally && isUsable(other, foe),
    );
    const { attack } = extra && extra.attack.range.total < best.attack.range.total ? extra : best;
    return reachLimit(survey.battle, unit.combatant, attack, foe.combatant) ? engage(survey, unit, attack, foe) : null;
  }

  attack(unit: Unit): AttackOrder | null {
    const { survey } = this;
    const { combatant } = unit;
    const attack = this.choose(
      unit,
      (option, foe) =>
        willPay(unit, foe, option) &&
        mayUse(survey, unit, option.attack) &&
        !reachLimit(survey.battle, combatant, option.attack, foe.combatant),
    )?.attack;
    const target = unit.target?.combatant;
    if (!attack || !target) return null;
    const choice = { ...PLAIN_CHOICE, payment: firstAffordable(combatant.state, attack.prices)?.from ?? "" };
    const count = attacksLeft(attack, combatant.acts);
    return { key: attack.mode.key, choice, target, cone: null, attack, mark: target, count, why: WHY };
  }

  private ranked(unit: Unit, foe: Unit): Appraisal[] {
    const table = this.survey.table(unit, foe);
    return (table.ranked ??= rank(table));
  }

  /** Keeps to its target while it can hurt them, and otherwise turns to a random foe that it can. */
  private choose(unit: Unit, isUsable: (option: Appraisal, foe: Unit) => boolean): Appraisal | undefined {
    const { foes } = this.survey.viewOf(unit);
    const bestAgainst = (foe: Unit) => this.ranked(unit, foe).find((option) => isUsable(option, foe));
    const kept = unit.target && foes.includes(unit.target) ? bestAgainst(unit.target) : undefined;
    if (kept) return kept;
    const left = foes.slice();
    for (let foe = drawFrom(left, this.roll); foe; foe = drawFrom(left, this.roll)) {
      const option = bestAgainst(foe);
      if (!option) continue;
      unit.target = foe;
      return option;
    }
    return undefined;
  }
}
