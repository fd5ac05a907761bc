import { aimThrough, boostById } from "../rules/combat/attack.ts";
import { areFriends, type Combatant } from "../rules/combat/battle.ts";
import { type Area, areasOver } from "../rules/combat/cover.ts";
import { withoutLapsed } from "../rules/combat/defending.ts";
import { armorOf, guardsOf } from "../rules/combat/defense.ts";
import type { Matchup } from "../rules/combat/matchup.ts";
import { withEffectsCounted } from "../rules/combat/modifiers.ts";
import { aimed, type Plan } from "../rules/combat/plan.ts";
import { withState } from "../rules/model/creature.ts";
import { dealsDamage } from "../rules/model/powers.ts";
import type { Timer } from "../rules/model/timers.ts";
import type { Snapshot } from "./battle.ts";
import { figureAnywhere, figureAt } from "./figures.ts";
import { canSee, isInAudience, knowledgeNow, knowledgeOf, mayKnowFutility, whoIs } from "./secrets.ts";
import { type Shown, Witness } from "./shown.ts";

/** Whether a user may know of a timer. Ruling: players do not know what a hidden creature gives. */
export function isKnownTimer({ kind, audience, maker }: Timer, user: User.Implementation = game.user): boolean {
  const lender = kind === "shield" ? figureAt(maker)?.actor : undefined;
  return isInAudience(audience, user) && (!lender || knowledgeOf(whoIs(figureAnywhere(lender)), user).presence);
}

function isKnownArea(snapshot: Snapshot, { holder, place }: Area): boolean {
  const position = holder.otherPositions.find((each) => each.place === place);
  return canSee(snapshot.figureOf(holder, position));
}

/** How an attack would meet a target, as far as this user knows. */
export interface KnownMatchup {
  matchup: Matchup;
  /** False where the chance to hit is known, but not all that the damage depends on. */
  isDamageKnown: boolean;
}

/** A weapon against the armor that cards have shown. Null until one has shown its DEF or AC. */
function againstShownArmor(
  { battle }: Snapshot,
  attempt: Pick<Plan, "attacker" | "attack" | "choice">,
  target: Combatant,
  shown: Shown,
): KnownMatchup | null {
  const real = armorOf(target);
  const [evasion, protection] = [shown.currentNumberOf(real, "evasion"), shown.currentNumberOf(real, "protection")];
  if (!evasion) return null;
  const armor = { ...real, evasion, protection: protection ?? real.protection };
  const creature = { ...target, profile: { ...target.profile, armor, armorAlone: armor } };
  const { matchup } = aimed(battle, attempt, { creature, position: target.position });
  // A d20 attack meets no PROT.
  return { matchup, isDamageKnown: protection !== undefined || matchup.rollHigh };
}

/**
 * An attack against the guards that this user knows of, with the numbers that they may see or that cards have shown.
 * Null while those numbers are secret.
 * @param areas Every area defense of the battle.
 */
export function knownMatchup(
  snapshot: Snapshot,
  attempt: Pick<Plan, "attacker" | "attack" | "choice">,
  target: Combatant,
  areas: Area[],
): KnownMatchup | null {
  const { battle } = snapshot;
  const { attacker, attack, choice } = attempt;
  const { position, state } = target;
  const knownAreas = areas.filter((area) => isKnownArea(snapshot, area));
  const known = knowledgeNow(snapshot.figureOf(target));
  // One whose hit points are secret is taken to be hurt, so that healing it does not show as futile.
  const knowsIfHurt = mayKnowFutility("unhurt", known, areFriends(attacker, target));
  const hp = attack.power && !knowsIfHurt ? Math.min(state.hp, target.traits.maxHp - 1) : state.hp;
  const timers = state.timers.filter((timer) => isKnownTimer(timer));
  const creature = { ...target, ...withState(target, { ...state, hp, timers }) };
  const { matchup } = aimed(battle, attempt, { creature, position }, knownAreas);
  const isCertain = attack.power?.test === "none" || (attack.power && matchup.futile && matchup.futile !== "immune");
  if (known.odds || isCertain) return { matchup, isDamageKnown: true };
  if (attack.power?.test === "save") return null;

  const shownOf = (id: string | null): Shown => new Witness().shownOf(battle.fight?.id, id ?? target.traits.id);
  // Under only the effects that this user knows of, or a chance that went missing would tell of a secret one.
  const seen = { ...creature, ...withEffectsCounted(battle.rules, withoutLapsed(battle, creature)) };
  if (attack.kind === "weapon") return againstShownArmor(snapshot, attempt, seen, shownOf(null));
  const isKnownFutile =
    matchup.futile === "noMind"
      ? shownOf(null).hasNoMind
      : shownOf(null).immunities(matchup.guard).includes(attack.mode.key);
  if (isKnownFutile) return { matchup, isDamageKnown: true };

  const real = guardsOf(battle.rules, seen, areasOver(battle, target, position, knownAreas), attacker.traits.id);
  const isProtectionKnown = real.every((guard) => shownOf(guard.holder).currentNumberOf(guard, "protection"));
  const guards = real.flatMap((guard) => {
    const shown = shownOf(guard.holder);
    const evasion = shown.currentNumberOf(guard, "evasion");
    return evasion
      ? { ...guard, evasion, protection: shown.currentNumberOf(guard, "protection") ?? guard.protection }
      : [];
  });
  // Which of several guards counts depends on their MPROT too.
  if (guards.length < real.length || (real.length > 1 && !isProtectionKnown)) return null;
  const aim = { boost: boostById(attack, choice.boost), modifier: choice.modifier };
  return {
    matchup: aimThrough(battle.rules, attacker, attack, creature, guards, aim),
    // No card shows a player the save of a non-psionic.
    isDamageKnown: (attack.power && !dealsDamage(attack.power)) || (isProtectionKnown && target.profile.psionic),
  };
}
