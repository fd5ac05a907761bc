import { PLAIN_CHOICE } from "../rules/combat/attack.ts";
import { firstAffordable } from "../rules/combat/payment.ts";
import { attacksLeft } from "../rules/combat/turns.ts";
import type { Appraisal } from "./appraisal.ts";
import { carelessDefense } from "./careless-defense.ts";
import { carelessHealing, carelessPower, headCount } from "./careless-powers.ts";
import type { Walk } from "./movement/walking.ts";
import { damageOf, leftOf } from "./outcome.ts";
import { walkToUsePower } from "./powers.ts";
import { type Die, drawFrom } from "./random.ts";
import type { Reading } from "./survey.ts";
import { type ChosenAttack, type Tactic, walkToAttack } from "./tactic.ts";
import type { SideView } from "./view.ts";

const WHY = { reason: "keepsOn", details: {} } as const;

/** The attacks that can fell a foe, best first. Points run out, so modes are compared by what they do for their price. */
function rank(appraisals: readonly Appraisal[], foe: Reading): Appraisal[] {
  const { state: rested } = foe.defender.creature;
  const progress = (each?: Appraisal): number =>
    each ? Math.max(each.knockout, damageOf(each.outcome) / Math.max(1, leftOf(rested, each.outcome.pool))) : 0;
  const forItsPrice = (each: Appraisal): number => progress(each) / Math.max(1, each.attack.prices[0]?.amount ?? 1);
  const useful = appraisals.filter((each) => progress(each) > 0).sort((a, b) => forItsPrice(b) - forItsPrice(a));
  const modes = useful.filter(({ attack }) => attack.kind === "psionic");
  const weapons = useful.filter(({ attack }) => attack.kind === "weapon");
  return progress(weapons[0]) > progress(modes[0]) ? [...weapons, ...modes] : [...modes, ...weapons];
}

/** Paying in NL is a race, worth running only if the foe would fall first. */
function willPay({ state }: Reading, { attack, outcome }: Appraisal, foe: Reading): boolean {
  const price = firstAffordable(state, attack.prices);
  if (price?.from !== "nl") return true;
  return state.hp > price.amount && damageOf(outcome) * state.hp > price.amount * foe.state.hp;
}

/** Picks a foe at random and keeps at it, with no boost and no cone. */
export class Careless implements Tactic {
  private readonly rankings = new WeakMap<readonly Appraisal[], Appraisal[]>();

  constructor(private readonly roll: Die) {}

  defense(view: SideView): string | null {
    return carelessDefense(view, this.roll);
  }

  /** Closes in until its best attack reaches, and its best of the other kind too if that is an extra one. */
  move(view: SideView): Walk | null {
    const allowed = view.allowedAttacks();
    const isWilling = (each: Appraisal, foe: Reading): boolean =>
      allowed.includes(each.attack) && willPay(view.self, each, foe);
    const chosen = this.choose(view, isWilling);
    if (!chosen) return walkToUsePower(view, headCount(view)) ?? walkToAttack(view, null, isWilling);
    const { best, foe } = chosen;
    const extra = this.ranked(view, foe).find(
      (each) => each.attack.countsAs !== best.attack.countsAs && isWilling(each, foe),
    );
    const { attack } = extra && extra.attack.range.total < best.attack.range.total ? extra : best;
    return view.isInReach(attack, foe) ? null : walkToAttack(view, { attack, target: foe.combatant }, isWilling);
  }

  /** It heals a friend in need first, and uses any other power only when it has no attack to make. */
  attack(view: SideView): ChosenAttack | null {
    const powers = view.allowedPowers();
    if (powers.length === 0) return this.strike(view);
    return carelessHealing(view, powers) ?? this.strike(view) ?? carelessPower(view, powers);
  }

  private strike(view: SideView): ChosenAttack | null {
    const { combatant } = view.self;
    const allowed = view.allowedAttacks();
    if (allowed.length === 0) return null;
    const chosen = this.choose(
      view,
      (each, foe) => allowed.includes(each.attack) && willPay(view.self, each, foe) && view.isInReach(each.attack, foe),
    );
    if (!chosen) return null;
    const [{ attack }, target] = [chosen.best, chosen.foe.combatant];
    const choice = { ...PLAIN_CHOICE, payment: firstAffordable(combatant.state, attack.prices)?.from ?? "" };
    const count = attacksLeft(attack, combatant.acts);
    return { key: attack.mode.key, choice, target, cone: null, attack, chiefTarget: target, count, why: WHY };
  }

  private ranked(view: SideView, foe: Reading): Appraisal[] {
    const appraisals = view.appraise(foe);
    let ranked = this.rankings.get(appraisals);
    if (!ranked) this.rankings.set(appraisals, (ranked = rank(appraisals, foe)));
    return ranked;
  }

  /** Keeps to its target while it can hurt that foe, and otherwise turns to a random foe that it can. */
  private choose(
    view: SideView,
    isUsable: (appraisal: Appraisal, foe: Reading) => boolean,
  ): { best: Appraisal; foe: Reading } | null {
    const { targets } = view.survey;
    const target = targets.get(view.self.combatant);
    const others = view.foes.filter(({ combatant }) => combatant !== target);
    const first = view.foes.find(({ combatant }) => combatant === target) ?? drawFrom(others, this.roll);
    for (let foe = first; foe; foe = drawFrom(others, this.roll)) {
      const tried = foe;
      const best = this.ranked(view, foe).find((each) => isUsable(each, tried));
      if (!best) continue;
      targets.set(view.self.combatant, foe.combatant);
      return { best, foe };
    }
    return null;
  }
}
