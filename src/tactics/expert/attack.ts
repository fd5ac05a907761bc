import { attacksLeft } from "../../rules/combat/turns.ts";
import { rangeBetween } from "../../rules/geometry/board.ts";
import type { Appraisal } from "../appraisal.ts";
import type { Survey } from "../survey.ts";
import { type AttackOrder, hasLineTo, isAllowed, type Why } from "../tactic.ts";
import type { Unit } from "../unit.ts";
import type { Budget } from "./budget.ts";
import type { Sweep } from "./cones.ts";
import type { Mark } from "./mark.ts";
import type { Outlook } from "./outlook.ts";
import { shortlistOf } from "./shortlist.ts";
import { type Catch, sweepOf } from "./sweep.ts";

/** It looks no farther down the order of killing than this many foes that it can attack. */
const MOST_TARGETS = 2;

const because = (reason: Why["reason"]): Why => ({ reason, details: {} });
const [OPEN_MIND, FINISH, LINGERS] = [because("openMind"), because("finish"), because("lingers")];
const [FOCUS, MOST_DAMAGE] = [because("focus"), because("mostDamage")];

function reasonFor({ inflicts, drains, blow, hit, ticks }: Appraisal, mark: Mark, { foes }: Outlook): Why {
  if (inflicts > 0) return OPEN_MIND;
  if (!drains && blow >= mark.unit.combatant.state.hp * hit) return FINISH;
  if (ticks > 0) return LINGERS;
  return mark === foes[0] && foes.length > 1 ? FOCUS : MOST_DAMAGE;
}

const feetBetween = ({ battle }: Survey, { spot: from }: Unit, { spot: to }: Unit): number =>
  from && to ? rangeBetween(battle.board, from, to) : 0;

/** A quick test for the end of most turns, when only a weapon is left and no foe is at hand. */
export function hasAnyoneNear(survey: Survey, unit: Unit): boolean {
  if (unit.mayThink) return true;
  const { spot, maySwing, weaponRange } = unit;
  if (!maySwing) return false;
  for (const foe of survey.viewOf(unit).foes)
    if (!spot || !foe.spot || spot.mayReach(weaponRange, foe.spot)) return true;
  return false;
}

/** The attack that removes most threat beyond what it costs. */
export function expertAttack(survey: Survey, outlook: Outlook, unit: Unit, budget: Budget): AttackOrder | null {
  const { combatant, mayThink } = unit;
  const longest = mayThink ? unit.longestRange : unit.weaponRange;
  let best: Appraisal | null = null;
  let target: Mark | null = null;
  let most = 0;
  let weighed = 0;
  for (const mark of outlook.foes) {
    const feet = feetBetween(survey, unit, mark.unit);
    if (feet > longest) continue;
    const table = survey.table(unit, mark.unit);
    for (const option of shortlistOf(table)) {
      const { attack } = option;
      if (feet > option.range || !(option.isWeapon ? unit.maySwing : mayThink)) continue;
      const worth = mark.worthOf(option);
      if (worth <= most || !isAllowed(survey, unit, attack)) continue;
      const net = budget.net(worth, option);
      if (net <= most || !hasLineTo(survey, unit, attack, mark.unit)) continue;
      most = net;
      best = option;
      target = mark;
    }
    if (best && ++weighed === MOST_TARGETS) break;
  }

  let sweep: Sweep<Catch> | null = null;
  for (const cone of unit.cones) {
    if (outlook.foes.length < 2 || !isAllowed(survey, unit, cone.attack)) continue;
    const found = sweepOf(survey, outlook, unit, cone, most);
    const net = found ? budget.net(found.worth, found.chief.option) : 0;
    if (!found || net <= most) continue;
    most = net;
    sweep = found;
    best = found.chief.option;
    target = found.chief.mark;
  }
  const payment = best && budget.paymentFor(best);
  if (!best || !target || !payment) return null;

  const { attack } = best;
  const way = budget.bestWay(payment, best, target, sweep ? sweep.worth / sweep.chief.worth : 1);
  const mark = target.unit.combatant;
  return {
    key: attack.mode.key,
    choice: way.choice,
    target: sweep ? null : mark,
    cone: sweep?.cone ?? null,
    attack,
    mark,
    // It thinks again after each attack that costs hit points.
    count: way.nl > 0 ? 1 : attacksLeft(attack, combatant.acts),
    why: sweep ? { reason: "cone", details: { count: sweep.caught } } : reasonFor(best, target, outlook),
  };
}
