import type { Appraisal } from "../appraisal.ts";
import type { Survey } from "../survey.ts";
import type { Unit } from "../unit.ts";
import { wouldReach } from "../walking.ts";
import { bestCone, type Prize, type Sweep } from "./cones.ts";
import type { Mark } from "./mark.ts";
import type { Outlook } from "./outlook.ts";

/** The most foes that it weighs for one cone, and how many feet beyond the cone's width it looks for them in a crowd. */
const [MOST_SWEPT, SWEEP_MARGIN] = [12, 10];

export interface Catch extends Prize {
  mark: Mark;
  option: Appraisal;
}

/** The best cone of an attack, by the threat that it removes from each foe, if it is worth more than `least`. */
export function sweepOf(
  survey: Survey,
  { foes, view }: Outlook,
  unit: Unit,
  { attack, index }: Unit["cones"][number],
  least: number,
): Sweep<Catch> | null {
  const { battle } = survey;
  const { spot: tip } = unit;
  const prizes: Catch[] = [];
  let total = 0;
  for (const mark of foes) {
    const { spot } = mark.unit;
    if (!tip || !spot || prizes.length === MOST_SWEPT) continue;
    // In a crowd it looks for cones only round the foe that it wants most.
    const isAside =
      foes.length > MOST_SWEPT && prizes[0]?.spot.isWithin(attack.coneWidth + SWEEP_MARGIN, spot) === false;
    if (isAside || !wouldReach(survey, tip, attack, spot)) continue;
    const option = survey.table(unit, mark.unit).all[index];
    const worth = option?.blow ? mark.worthOf(option) : 0;
    if (option && worth > 0) prizes.push({ spot, worth, mark, option });
    total += worth;
  }
  return total > least ? bestCone(battle, unit, attack, prizes, view.spared, least) : null;
}
