import type { KeyPart } from "../data/message-keys.ts";
import type { Battle, Combatant } from "../rules/combat/battle.ts";
import { hasLine } from "../rules/combat/cover.ts";
import { barTo, roundLimits } from "../rules/combat/legality.ts";
import { firstAffordable } from "../rules/combat/payment.ts";
import type { Order } from "../rules/combat/plan.ts";
import { attacksLeft } from "../rules/combat/turns.ts";
import type { Attack } from "../rules/model/profile.ts";
import type { Reason } from "../rules/model/refusal.ts";
import type { Walk } from "./paths.ts";
import type { Die } from "./random.ts";
import type { Survey } from "./survey.ts";
import type { Unit } from "./unit.ts";

export type Why = Reason<KeyPart<"Tactics.Reason.">>;

/** Ready for `planAttack`. It breaks no limit. */
export interface AttackOrder extends Order {
  attack: Attack;
  /** Whom it is chiefly meant for, even when it is a cone and so has no `target`. */
  mark: Combatant;
  /** How many throws to make of it in one volley. */
  count: number;
  why: Why;
}

/** A way of playing. Each method is asked about a standing unit that may do that thing now. */
export interface Tactic {
  /** The key of the defense to hold, which is blank for the fallback or none. Null keeps what it has. */
  defense(unit: Unit): string | null;
  move(unit: Unit): Walk | null;
  attack(unit: Unit): AttackOrder | null;
}

export type TacticMaker = (survey: Survey, roll: Die) => Tactic;

const roundAllows = (battle: Battle, combatant: Combatant, attack: Attack | undefined): boolean =>
  attack !== undefined &&
  attacksLeft(attack, combatant.acts) > 0 &&
  roundLimits(battle, combatant, attack).length === 0;

/** Notes what the round still allows a unit, and says whether that is anything. */
export function readLimits(battle: Battle, unit: Unit): boolean {
  unit.mayThink = unit.canUseMind && roundAllows(battle, unit.combatant, unit.longestMode);
  unit.maySwing = roundAllows(battle, unit.combatant, unit.longestWeapon);
  return unit.mayThink || unit.maySwing;
}

/** Whether the rules let it make this attack now, at anyone, if it can pay. */
export const isAllowed = ({ rules }: Survey, unit: Unit, attack: Attack): boolean =>
  (attack.kind === "weapon" ? unit.maySwing : unit.mayThink) &&
  attacksLeft(attack, unit.combatant.acts) > 0 &&
  !(unit.isHampered && barTo(rules, unit.combatant, attack));

export const hasLineTo = ({ battle }: Survey, { spot: from }: Unit, { kind }: Attack, { spot: to }: Unit): boolean =>
  !from || !to || hasLine(battle, kind, from, to);

export const mayUse = (survey: Survey, unit: Unit, attack: Attack): boolean =>
  isAllowed(survey, unit, attack) && canPay(unit.combatant, attack);

export const canPay = ({ state }: Combatant, { prices }: Attack): boolean =>
  prices.length === 0 || firstAffordable(state, prices) !== undefined;
