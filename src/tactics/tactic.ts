import type { KeyPart } from "../data/message-keys.ts";
import type { Combatant } from "../rules/combat/battle.ts";
import { distanceTo } from "../rules/combat/legality.ts";
import type { Order } from "../rules/combat/plan.ts";
import { dealsDamage } from "../rules/model/powers.ts";
import type { Attack } from "../rules/model/profile.ts";
import type { Reason } from "../rules/model/refusal.ts";
import type { Appraisal } from "./appraisal.ts";
import { approach, type Goal, type Walk } from "./movement/walking.ts";
import type { Die } from "./random.ts";
import type { Reading } from "./survey.ts";
import type { SideView } from "./view.ts";

export type Why = Reason<KeyPart<"Tactics.Reason.">>;

/** An attack, or the use of a power or gear, ready for `planAttack`. It breaks no limit. */
export interface ChosenAttack extends Order {
  attack: Attack;
  /** Whom it is chiefly meant for, even when it is a cone and so has no `target`. */
  chiefTarget: Combatant;
  /** How many throws to make of it in one volley. */
  count: number;
  why: Why;
}

/** A way of playing. Each method is asked about a creature that may do that thing now, and gets that creature's view. */
export interface Tactic {
  /** The key of the defense to hold, which is blank for the fallback or none. Null keeps the one that is up. */
  defense(view: SideView): string | null;
  move(view: SideView): Walk | null;
  attack(view: SideView): ChosenAttack | null;
}

export type TacticMaker = (roll: Die) => Tactic;

/** In a crowd, a creature that cannot get at the foe that it wants tries only this many others, the nearest. */
const MOST_FALLBACKS = 12;

function nearestFoes({ battle, self }: SideView, foes: readonly Reading[]): readonly Reading[] {
  if (foes.length <= MOST_FALLBACKS) return foes;
  const measured = foes.map((foe) => ({ foe, feet: distanceTo(battle, self.combatant, foe.combatant) ?? 0 }));
  const nearest = measured.sort((a, b) => a.feet - b.feet).slice(0, MOST_FALLBACKS);
  return nearest.map(({ foe }) => foe);
}

type Willingness = (appraisal: Appraisal, foe: Reading) => boolean;

function goalsInSight(view: SideView, isWilling: Willingness): Goal[] {
  return nearestFoes(view, view.foes).flatMap((foe) =>
    view
      .appraise(foe)
      .filter((appraisal) => appraisal.isUseful && isWilling(appraisal, foe))
      .map(({ attack }) => ({ attack, target: foe.combatant })),
  );
}

function goalsOutOfSight(view: SideView): Goal[] {
  return nearestFoes(view, view.unseen).flatMap(({ combatant: target }) => {
    const powers = view.allowedPowers().filter(({ power }) => dealsDamage(power));
    return [...view.self.arsenal.attacks, ...powers].map((attack) => ({ attack, target }));
  });
}

/**
 * Walks into reach for the attack that a tactic wants. If there is no way to, as with a sword and a foe overhead, it
 * walks for any attack that it is willing to make on any foe. With no such attack, it looks for the foes out of sight.
 */
export function walkToAttack(view: SideView, wanted: Goal | null, isWilling: Willingness): Walk | null {
  const { battle, self } = view;
  if (!wanted) return approach(battle, self.combatant, goalsOutOfSight(view));
  return approach(battle, self.combatant, [wanted], () => [...goalsInSight(view, isWilling), ...goalsOutOfSight(view)]);
}
