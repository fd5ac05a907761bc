import { speedOf } from "../../rules/model/creature.ts";
import { isOpen, type Walk } from "../paths.ts";
import type { Spot } from "../spot.ts";
import type { Survey } from "../survey.ts";
import type { Unit } from "../unit.ts";
import { SHORT_WALK, walksFrom, wouldReach } from "../walking.ts";
import { Aim } from "./cones.ts";
import type { Mark } from "./mark.ts";
import type { Outlook } from "./outlook.ts";

function nearestTo({ foes }: Outlook, spot: Spot): Mark | null {
  let nearest: Mark | null = null;
  let least = Infinity;
  for (const mark of foes) {
    const other = mark.unit.spot;
    const apart = other && other !== spot ? (other.x - spot.x) ** 2 + (other.y - spot.y) ** 2 : Infinity;
    if (apart >= least) continue;
    nearest = mark;
    least = apart;
  }
  return nearest;
}

/**
 * The nearest short walk to where a cone catches a foe and the one nearest to it, and spares the rest. Null if there is none,
 * or if that cone would be worth no more than `least`.
 */
export function walkForCone(
  survey: Survey,
  outlook: Outlook,
  unit: Unit,
  { attack, index }: Unit["cones"][number],
  chief: Mark,
  least: number,
): Walk | null {
  const { spot: from } = unit;
  const first = chief.unit.spot;
  const fellow = first && nearestTo(outlook, first);
  const second = fellow?.unit.spot;
  if (!from || !first || !fellow || !second) return null;
  const worthOf = (mark: Mark): number => {
    const option = survey.table(unit, mark.unit).all[index];
    return option ? mark.worthOf(option) : 0;
  };
  if (worthOf(chief) + worthOf(fellow) <= least) return null;

  const aim = new Aim(from, attack);
  for (const walk of walksFrom(survey, from, Math.min(SHORT_WALK, speedOf(unit.combatant)))) {
    const { spot } = walk;
    aim.tip = spot;
    if (!aim.between(first, second) || !aim.spares(survey.battle, unit, outlook.view.spared)) continue;
    if (
      wouldReach(survey, spot, attack, first) &&
      wouldReach(survey, spot, attack, second) &&
      isOpen(survey, walk, unit)
    )
      return walk;
  }
  return null;
}
