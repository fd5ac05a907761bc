import { areFriends } from "../../rules/combat/battle.ts";
import { areaReaches } from "../../rules/combat/cover.ts";
import { speedOf } from "../../rules/model/creature.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { isOpen, type Walk } from "../paths.ts";
import type { Spot } from "../spot.ts";
import type { Survey } from "../survey.ts";
import type { Unit } from "../unit.ts";
import { reachesOf, walksFrom, wouldReach } from "../walking.ts";
import type { Outlook } from "./outlook.ts";
import { WEIGHTS } from "./weights.ts";

interface Shelter {
  spot: Spot;
  radius: number;
  /** The share of the danger that is left under it. */
  danger: number;
}

/** The friend's area that would do it most good. */
function shelterFor(survey: Survey, outlook: Outlook, unit: Unit, from: Spot): Shelter | null {
  let best: Shelter | null = null;
  for (const holder of survey.holders) {
    const { spot, defense } = holder;
    if (holder === unit || !spot || !defense || !from.mayReach(speedOf(unit.combatant) + defense.radius, spot))
      continue;
    if (!areFriends(holder.combatant, unit.combatant)) continue;
    const danger = outlook.dangerUnder(unit, defense.guard) / outlook.dangerTo(survey.uncovered(unit));
    if (danger < (best?.danger ?? WEIGHTS.worthSheltering)) best = { spot, radius: defense.radius, danger };
  }
  return best;
}

/** 1 in the open, and more for each friend close enough to be caught in one cone with it. */
function crowdingAt({ widestCone, view }: Outlook, unit: Unit, spot: Spot): number {
  let danger = 1;
  if (widestCone === 0) return danger;
  for (const friend of view.friends) {
    if (friend !== unit && friend.spot?.isWithin(widestCone + WEIGHTS.spacing, spot)) danger += WEIGHTS.crowding;
  }
  return danger;
}

/** The safest place within a walk from which its attack reaches: out of the foes' cones, and under a friend's area. */
export function safestWalk(
  survey: Survey,
  outlook: Outlook,
  unit: Unit,
  from: Spot,
  attack: Attack,
  goal: Spot,
): Walk | null {
  const shelter = shelterFor(survey, outlook, unit, from);
  if (!shelter && crowdingAt(outlook, unit, from) === 1 && wouldReach(survey, from, attack, goal))
    return { spot: from, feet: 0, before: null };
  // Under an area it is beside the holder, so that much crowding cannot be helped.
  const enough = shelter ? Math.min(1, shelter.danger * (outlook.widestCone > 0 ? 1 + WEIGHTS.crowding : 1)) : 1;
  let best: Walk | null = null;
  let least = Infinity;
  let tried = 0;
  for (const reach of reachesOf(speedOf(unit.combatant))) {
    const walks = walksFrom(survey, from, reach);
    for (let walk = walks[tried]; walk; walk = walks[++tried]) {
      const { spot } = walk;
      const near = shelter?.spot.isWithin(shelter.radius + spot.outer, spot) ? shelter : null;
      if ((!near && least <= 1) || !spot.mayReach(attack.range.total, goal)) continue;
      let danger = crowdingAt(outlook, unit, spot);
      if (near && danger * near.danger < least && areaReaches(survey.battle, near.spot, near.radius, spot))
        danger *= near.danger;
      if (danger >= least || !wouldReach(survey, spot, attack, goal) || !isOpen(survey, walk, unit)) continue;
      if (danger <= enough) return walk;
      best = walk;
      least = danger;
    }
  }
  return best;
}
