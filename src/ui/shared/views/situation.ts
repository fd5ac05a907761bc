import { fallsOnUser } from "../../../actions/attack/order.ts";
import { guardMet } from "../../../actions/attack/result.ts";
import type { Row } from "../../../data/cards.ts";
import { type AttackChoice, PLAIN_CHOICE } from "../../../rules/combat/attack.ts";
import { type Acts, type Combatant, type Fight, fightFor } from "../../../rules/combat/battle.ts";
import { type Area, areasIn } from "../../../rules/combat/cover.ts";
import { changeDefense } from "../../../rules/combat/defense.ts";
import { distanceTo, type Obstacle } from "../../../rules/combat/legality.ts";
import type { Matchup, Odds } from "../../../rules/combat/matchup.ts";
import { needsTarget, obstaclesTo } from "../../../rules/combat/plan.ts";
import { requireShielding } from "../../../rules/combat/shield.ts";
import { attacksLeft, changesAtOnce, isSurprised } from "../../../rules/combat/turns.ts";
import { canAct, canMove, rested } from "../../../rules/model/creature.ts";
import { hasRadius } from "../../../rules/model/powers.ts";
import type { Attack, Defense } from "../../../rules/model/profile.ts";
import { type Reason, refusalOf } from "../../../rules/model/refusal.ts";
import { caughtAround } from "../../../rules/powers/radius.ts";
import { Snapshot } from "../../../world/battle.ts";
import { mayActFor } from "../../../world/control.ts";
import { faceToFace, type Figure, idOf } from "../../../world/figures.ts";
import { knownMatchup } from "../../../world/known-guards.ts";
import { canSee, knowledgeNow } from "../../../world/secrets.ts";
import { targetedFigures } from "../../../world/targeting.ts";

/** The odds as far as this user may know them. */
export interface KnownOdds extends Omit<Odds, "knockout" | "meanDamage" | "meanHealing" | "effect"> {
  /** Null while cards have shown the chance to hit, but not all that the damage depends on. */
  meanDamage: number | null;
  /** Null for a creature that the user does not observe, since it would give away its hit points. */
  knockout: number | null;
  /** Null for the same reason, since nobody heals more than it has lost. */
  meanHealing: number | null;
  /** Null while it depends on a save or a protection that the user does not know. */
  effect: number | null;
}

export interface Prospect {
  attack: Attack;
  matchup: Matchup;
  guard: Row["guard"];
  odds: KnownOdds;
  /** Whether the user may see what the target's own numbers are made of. */
  observes: boolean;
}

function onlyTarget(): Figure | null {
  const [target = null, another] = targetedFigures();
  return another ? null : target;
}

/**
 * What a creature can do now, as far as this user may know. The action bar, the sheet and the dialogs all read this.
 */
export class Situation {
  readonly snapshot: Snapshot;
  readonly source: Figure;
  readonly self: Combatant;
  readonly target: Figure | null;
  readonly #isTargetNamed: boolean;
  #areas: Area[] | undefined;

  /** @param named By default, the one token that the user has targeted. */
  constructor(from: Figure, named?: Figure | null) {
    const target = named === undefined ? onlyTarget() : named;
    this.#isTargetNamed = named !== undefined;
    const isAnother = target !== null && idOf(target.actor) !== idOf(from.actor) && knowledgeNow(target).presence;
    [this.source, this.target] = isAnother ? faceToFace(from, target) : [from, null];
    this.snapshot = Snapshot.around(this.source, this.target ? [this.target] : []);
    this.self = this.snapshot.combatantOf(this.source);
  }

  get #foe(): Combatant | null {
    return this.target && this.snapshot.combatantOf(this.target);
  }

  /** Whether a power would fall on the creature itself, and not on the target. */
  fallsOnSelf(attack: Attack): boolean {
    const { power } = attack;
    if (!power) return false;
    if (!this.#isTargetNamed) return fallsOnUser(this.source, power);
    return power.whom === "self" || (power.whom === "one" && !needsTarget(attack) && !this.target);
  }

  /** Those whom a power with a radius would catch, as far as this user sees them. Null for any other attack. */
  caughtBy({ power, range }: Attack): Combatant[] | null {
    if (!power || !hasRadius(power)) return null;
    const { snapshot, self } = this;
    const caught = self.position ? caughtAround(snapshot.battle, self, self.position.place, power, range.total) : [];
    return caught.flatMap(({ creature, position }) => (canSee(snapshot.figureOf(creature, position)) ? creature : []));
  }

  /** The creature that an attack's odds are given for. A radius has none unless it catches the target. */
  subjectOf(attack: Attack): Combatant | null {
    const caught = this.caughtBy(attack);
    if (!caught) return this.fallsOnSelf(attack) ? this.self : this.#foe;
    const target = this.#foe ?? (this.#isTargetNamed ? this.self : null);
    return caught.find((each) => each === target) ?? null;
  }

  /** Every area defense on the scene. */
  get areas(): Area[] {
    return (this.#areas ??= areasIn(this.snapshot.battle));
  }

  get fight(): Fight | null {
    return fightFor(this.snapshot.battle, this.self);
  }

  /** What it has done this round. Null outside a fight. */
  get acts(): Acts | null {
    return this.fight && this.self.acts;
  }

  attacksLeft(attack: Attack): number {
    const isAble = attack.kind === "weapon" ? canMove(this.self) : canAct(this.self);
    return isAble ? attacksLeft(attack, this.acts ?? {}) : 0;
  }

  /** To the target, in feet. */
  get distance(): number | null {
    return this.#foe && distanceTo(this.snapshot.battle, this.self, this.#foe);
  }

  /** Why an attack cannot be made now, weightiest first. */
  obstacles(attack: Attack, choice: AttackChoice = PLAIN_CHOICE): Obstacle[] {
    // A radius is a true circle, so the ruler's distance to the target says nothing of it.
    const target = attack.power && hasRadius(attack.power) ? null : this.subjectOf(attack);
    return obstaclesTo(this.snapshot.battle, { attacker: this.self, attack, choice }, target);
  }

  /** Set while another's will keeps this user from acting with the creature. */
  get possession(): Obstacle | null {
    return mayActFor(this.source) ? null : { reason: "possessed", details: {} };
  }

  /** Whether a change of defense would take effect now, and not with the next round. */
  get changesAtOnce(): boolean {
    return changesAtOnce(this.snapshot.battle, this.self);
  }

  /** Why a defense that is not up can be neither raised nor queued. */
  obstacleToRaising({ mode }: Defense): Obstacle | null {
    const { rules } = this.snapshot.battle;
    if (this.fight && isSurprised(rules, this.fight.round + 1, this.self)) return { reason: "surprised", details: {} };
    if (this.possession) return this.possession;
    const refusal = refusalOf(() => changeDefense(rules, this.self, mode.key, false));
    if (refusal?.reason === "cannotAct" || refusal?.reason === "cannotPay")
      return { reason: refusal.reason, details: {} };
    // "Already up" too: one who has just fallen has not yet dropped the defense that it can no longer hold.
    return refusal && { reason: "cannotHold", details: { name: mode.name } };
  }

  obstacleToLending(defense: Defense): Reason | null {
    return this.possession ?? refusalOf(() => requireShielding(this.self, defense, this.acts));
  }

  /** Null with no target, or one whose odds are secret. */
  prospect(attack: Attack, choice: AttackChoice = PLAIN_CHOICE): Prospect | null {
    const subject = this.subjectOf(attack);
    return subject && this.prospectAgainst(subject, attack, choice);
  }

  prospectAgainst(foe: Combatant, attack: Attack, choice: AttackChoice = PLAIN_CHOICE): Prospect | null {
    const known = knownMatchup(this.snapshot, { attacker: this.self, attack, choice }, foe, this.areas);
    if (!known) return null;
    const { matchup, isDamageKnown } = known;
    const { all: observes, odds: knowsSave } = knowledgeNow(this.snapshot.figureOf(foe));
    const { effect, effectSave } = attack.mode;
    const isEffectKnown = effect.span === "none" || (isDamageKnown && (knowsSave || !effectSave));
    // A drain is limited by the points that are left, so its mean would give them away.
    const odds = matchup.odds(observes ? foe.state : rested(foe.traits, foe.profile).state);
    return {
      attack,
      matchup,
      guard: guardMet(this.snapshot, { creature: foe, position: foe.position, matchup }),
      observes,
      odds: {
        ...odds,
        meanDamage: isDamageKnown ? odds.meanDamage : null,
        knockout: observes ? odds.knockout : null,
        meanHealing: observes || attack.power?.does !== "healing" ? odds.meanHealing : null,
        effect: isEffectKnown ? odds.effect : null,
      },
    };
  }
}
