import { areaReaches } from "../../rules/combat/cover.ts";
import { canPayForDay } from "../../rules/combat/defense.ts";
import type { Defense } from "../../rules/model/profile.ts";
import { leftOf } from "../appraisal.ts";
import type { Stance } from "../playbook.ts";
import type { Survey } from "../survey.ts";
import type { Unit } from "../unit.ts";
import type { Mark } from "./mark.ts";
import type { Loss, Outlook } from "./outlook.ts";
import { WEIGHTS } from "./weights.ts";

/** The share of the foes' attacks that one creature expects to meet. */
const exposureIn = ({ view, widestCone }: Outlook): number =>
  Math.min(1, (widestCone > 0 ? WEIGHTS.coneExposure : WEIGHTS.exposure) / view.friends.length);

/**
 * Notes what each area defense would save the friends that it reaches from where its holder stands. Those with a
 * defense of their own are left out: in self-play, guarding them gained nothing.
 */
function noteShelter(survey: Survey, outlook: Outlook, holder: Unit, losses: readonly Loss[]): void {
  const { spot: centre, widestArea } = holder;
  if (outlook.minds === 0 || widestArea === 0 || !centre) return;
  for (const loss of losses) loss.saved = 0;
  for (const friend of outlook.view.friends) {
    const { spot } = friend;
    if (friend.hasFallback || friend === holder || !spot || !centre.isWithin(widestArea + spot.outer, spot)) continue;
    const exposed = Math.min(outlook.dangerTo(survey.uncovered(friend)), outlook.dangerUnderCover(friend, holder));
    const weight = WEIGHTS.shelter * Math.min(1, outlook.threatOf(friend) / outlook.threatOf(holder));
    for (const loss of losses) {
      const { radius, guard } = loss.defense;
      if (radius === 0 || !centre.isWithin(radius + spot.outer, spot)) continue;
      const saved = exposed - outlook.dangerUnder(friend, guard);
      if (saved > 0 && areaReaches(survey.battle, centre, radius, spot)) loss.saved += saved * weight;
    }
  }
}

/** The share of its own attacks' worth that a defense forbids. */
function forbiddenBy(
  { playbook }: Survey,
  { view: { foes } }: Outlook,
  unit: Unit,
  { mode: { allows } }: Defense,
): number {
  const [foe] = foes;
  if (allows.length === 0 || !foe || !unit.canUseMind) return 0;
  let [best, allowed] = [0, 0];
  for (const { attack, blow, knockout } of playbook.table(unit.atRest, foe.atRest).options) {
    best = Math.max(best, blow + knockout);
    if (attack.kind === "weapon" || allows.includes(attack.mode.key)) allowed = Math.max(allowed, blow + knockout);
  }
  return best > 0 ? 1 - allowed / best : 0;
}

function lossesOf(survey: Survey, outlook: Outlook, unit: Unit, now: Stance): Loss[] {
  const whole = leftOf(unit.atRest.creature.state, survey.rules.upkeepFrom);
  return unit.combatant.profile.defenses.map((defense) => {
    const { upkeep, dailyCost } = defense.mode;
    const paid = upkeep.amount / upkeep.every + (defense === unit.defense ? 0 : dailyCost / WEIGHTS.standingRounds);
    const stance = survey.playbook.asTarget(now.creature, [], defense);
    return {
      defense,
      saved: 0,
      danger: outlook.dangerTo(stance),
      lastDanger: (outlook.hitsOn(stance) * WEIGHTS.lastHit) / (whole + WEIGHTS.lastDrain),
      cost: (WEIGHTS.upkeep * paid) / whole + forbiddenBy(survey, outlook, unit, defense) * outlook.threatOf(unit),
    };
  });
}

/** The defense that loses the side least in the coming round. */
export function expertDefense(survey: Survey, outlook: Outlook, own: Mark): string | null {
  const { unit } = own;
  const { rules } = survey;
  const { combatant, defense: held } = unit;
  // With nobody in sight it pays for nothing.
  if (outlook.foes.length === 0) return held?.mode.upkeep.amount ? "" : null;
  const left = rules.upkeepFrom === "nl" ? combatant.state.hp : unit.points;
  if (left === 0) return null;

  const now = survey.uncovered(unit);
  let losses = outlook.losses.get(now);
  if (!losses) outlook.losses.set(now, (losses = lossesOf(survey, outlook, unit, now)));
  let best: Defense | null = null;
  const exposure = exposureIn(outlook);
  const covered = outlook.dangerUnderCover(unit, null);
  let least = unit.hasFallback ? Infinity : exposure * outlook.dangerTo(unit.atRest);
  let covering = 0;
  for (const { protection } of survey.coverOf(unit)) covering = Math.max(covering, protection.total);
  // Any hit takes the last few points, so then it only matters not to be hit.
  const nearlyOpen = rules.upkeepFrom === "nl" ? 0 : Math.max(0, 1 - left / WEIGHTS.lastPoints);
  const hasTimers = combatant.state.timers.length > 0;
  noteShelter(survey, outlook, unit, losses);
  for (const known of losses) {
    const { defense } = known;
    if (defense.mode.upkeep.amount >= left) continue;
    const danger = Math.min(covered, known.danger + nearlyOpen * (known.lastDanger - known.danger));
    const due = hasTimers ? own.dueUnder(Math.max(covering, defense.guard.protection.total)) : 0;
    const loss = known.cost * (1 - nearlyOpen) + exposure * (danger - known.saved) + due;
    // A tie goes to the one that is up.
    if (loss > least || (loss === least && defense !== held)) continue;
    if (defense !== held && !(rules.canHold(combatant, defense) && canPayForDay(rules, combatant.state, defense)))
      continue;
    least = loss;
    best = defense;
  }
  if (combatant.state.queued === null && (best ?? undefined) === held) return null;
  return best?.mode.key ?? "";
}
