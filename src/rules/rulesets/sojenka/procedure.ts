import { type Creature, hasFallen, poolOf, type State } from "../../model/creature.ts";
import { spreadOf } from "../../model/dice.ts";
import { effectLeftBy, overcomes } from "../../model/effects.ts";
import type { HouseRules } from "../../model/house.ts";
import {
  type Blow,
  CERTAIN_MISS,
  futileMatchup,
  type Matchup,
  miss,
  type Odds,
  type Rolled,
} from "../../combat/matchup.ts";
import type { AttackMode } from "../../model/modes.ts";
import type { Attack, Guard } from "../../model/profile.ts";
import { clamp, type Part, part, sum } from "../../model/sum.ts";

export const DEFENSE_POINTS = "defensePoints";

/** The GM's cell if there is one, or else the mode's own. */
export function tableModifier(house: HouseRules, mode: Pick<AttackMode, "key" | "modifiers">, defense: string): number {
  const typed = house.table.find((cell) => cell.attack === mode.key && cell.defense === defense);
  return (typed ?? mode.modifiers.find((cell) => cell.defense === defense))?.modifier ?? 0;
}

/** A mind with no defense points left, which a non-psychic never has, takes the condition instead of the drain. */
const isOpen = (attack: Attack, target: State): boolean =>
  attack.kind === "psionic" && poolOf(target, DEFENSE_POINTS) === 0;

function takenBy(attack: Attack, target: State, dice: number): number {
  const damage = Math.max(0, dice + attack.bonus.total);
  return attack.kind === "psionic" ? Math.min(damage, poolOf(target, DEFENSE_POINTS)) : damage;
}

function strike(attack: Attack, needed: number, target: State, rolled: Rolled): Blow {
  const { kind, mode, bonus } = attack;
  const blow = miss(rolled.hit, kind === "psionic" ? DEFENSE_POINTS : mode.harm);
  if (rolled.hit < needed) return blow;
  blow.grade = "hit";
  if (isOpen(attack, target)) {
    blow.harm = "";
    blow.effect = effectLeftBy(mode, mode.effect) ?? undefined;
  } else {
    blow.damage = Math.max(0, rolled.damage + bonus.total);
    blow.taken = takenBy(attack, target, rolled.damage);
  }
  return blow;
}

function oddsOf(attack: Attack, needed: number, target: State): Odds {
  const { kind, mode, die } = attack;
  const hit = clamp(die + 1 - needed, 0, die) / die;
  const leaves = isOpen(attack, target) && mode.effect.span !== "none";
  const odds = { ...CERTAIN_MISS, miss: 1 - hit, hit, effect: leaves ? hit : 0 };
  for (const { total: dice, probability } of spreadOf(mode.damage)) {
    const taken = takenBy(attack, target, dice);
    const fells = kind === "psionic" ? leaves && overcomes(mode.effect.status) : taken >= target.hp;
    odds.meanDamage += hit * probability * taken;
    if (taken > 0) odds.harms += hit * probability;
    if (fells && !hasFallen(target)) odds.knockout += hit * probability;
  }
  return odds;
}

/** A d20 and the table's modifier must reach the roll needed against AC 0, less the target's AC. */
export function aimD20(house: HouseRules, attack: Attack, target: Creature, guard: Guard, modifiers: Part[]): Matchup {
  const needed = sum(
    "needs",
    part(attack.accuracy.label, attack.accuracy.total),
    part(guard.evasion.label, -guard.evasion.total),
    part("table", -tableModifier(house, attack.mode, guard.key)),
    ...modifiers.map(({ label, value }) => part(label, -value)),
  );
  const matchup: Matchup = {
    futile: null,
    guard,
    needed,
    rollHigh: true,
    odds: (state) => oddsOf(attack, needed.total, state),
    strike: (state, rolled) => strike(attack, needed.total, state, rolled),
  };
  const defense = target.profile.defenses.find(({ mode }) => mode.key === guard.key);
  return defense?.mode.immuneTo.includes(attack.mode.key) ? futileMatchup("immune", matchup) : matchup;
}
