import { rangeBetween } from "../../rules/geometry/board.ts";
import { speedOf } from "../../rules/model/creature.ts";
import type { Attack } from "../../rules/model/profile.ts";
import type { Walk } from "../paths.ts";
import type { Spot } from "../spot.ts";
import type { Survey } from "../survey.ts";
import { isAllowed } from "../tactic.ts";
import type { Unit } from "../unit.ts";
import { engage, search, wouldReach } from "../walking.ts";
import { walkForCone } from "./angle.ts";
import type { Budget } from "./budget.ts";
import type { Mark } from "./mark.ts";
import type { Outlook } from "./outlook.ts";
import { safestWalk } from "./safety.ts";
import { shortlistOf } from "./shortlist.ts";
import { WEIGHTS } from "./weights.ts";

interface Goal {
  mark: Mark;
  spot: Spot;
  attack: Attack;
  /** Whether the attack is within range already. */
  isNear: boolean;
  /** What its best mode is worth against that foe. */
  byMind: number;
}

/** Whether a foe stands so near another that the side's cones can catch both. A friend beside it stops that. */
function isInCrossfire({ ownCone, mayCone, view }: Outlook, foe: Unit): boolean {
  const { spot } = foe;
  if (!spot || ownCone === 0 || !mayCone) return false;
  for (const friend of view.friends) if (friend.spot?.isWithin(friend.spot.outer + spot.outer + 1, spot)) return false;
  for (const other of view.foes) if (other !== foe && other.spot?.isWithin(ownCone, spot)) return true;
  return false;
}

/**
 * The attack that it would most like to be in reach for. One that is several walks away counts for less, and it looks
 * no farther down the order of killing than the first foe that it can attack after one walk.
 */
function goalOf(survey: Survey, outlook: Outlook, unit: Unit, from: Spot, budget: Budget): Goal | null {
  const speed = speedOf(unit.combatant);
  const weaponWeight = unit.weaponIsExtra ? 1 / WEIGHTS.closing : 1;
  const { roundsPerNormal } = survey.rules;
  let best = null as Goal | null;
  let most = 0;
  for (const mark of outlook.foes) {
    const { unit: foe } = mark;
    const { spot } = foe;
    if (!spot) continue;
    const feet = rangeBetween(survey.battle.board, from, spot);
    if (best && feet > unit.longestRange + speed) continue;
    const table = survey.table(unit, foe);
    let byMind = 0;
    for (const option of shortlistOf(table)) {
      const { attack } = option;
      const short = feet - option.range;
      const walks = short <= speed ? 1 : Math.ceil(short / speed);
      const pace = attack.perRound * (option.isWeapon ? weaponWeight : roundsPerNormal);
      const weight = pace / walks;
      const worth = mark.worthOf(option);
      if (!option.isWeapon) byMind = Math.max(byMind, worth);
      if (worth * weight <= most || !isAllowed(survey, unit, attack)) continue;
      if (short > 0 && option.isWeapon && isInCrossfire(outlook, foe)) continue;
      const value = budget.net(worth, option) * weight;
      if (value <= most) continue;
      most = value;
      best = { mark, spot, attack, isNear: short <= 0, byMind };
    }
    if (best?.mark === mark) best.byMind = byMind;
    if (best && feet <= best.attack.range.total + speed) break;
  }
  return best;
}

export function expertMove(survey: Survey, outlook: Outlook, unit: Unit, budget: Budget): Walk | null {
  const { spot, cones } = unit;
  const goal = spot && goalOf(survey, outlook, unit, spot, budget);
  if (!goal) return search(survey, unit);
  const { attack, mark } = goal;
  const cone = cones[0];
  const angled =
    cone &&
    isAllowed(survey, unit, cone.attack) &&
    walkForCone(survey, outlook, unit, cone, mark, goal.byMind * WEIGHTS.angle);
  if (angled) return angled;
  const hasChoice =
    attack.range.total > survey.battle.board.grid.cell && (outlook.widestCone > 0 || survey.holders.length > 0);
  if (!hasChoice && goal.isNear && wouldReach(survey, spot, attack, goal.spot)) return null;
  const safest = hasChoice ? safestWalk(survey, outlook, unit, spot, attack, goal.spot) : null;
  return safest ?? engage(survey, unit, attack, mark.unit) ?? search(survey, unit);
}
