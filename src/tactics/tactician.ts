import { areOpposed, type Battle, type Combatant, fightFor, NEUTRAL } from "../rules/combat/battle.ts";
import { isStanding } from "../rules/combat/decided.ts";
import { defenseByKey } from "../rules/combat/defense.ts";
import { hasLeft, isPsionicsOnly, isSurprised } from "../rules/combat/turns.ts";
import type { Place } from "../rules/geometry/board.ts";
import { breakingPointOf, canAct, canMove, type TacticName } from "../rules/model/creature.ts";
import type { Attack, Defense } from "../rules/model/profile.ts";
import { Careless } from "./careless.ts";
import { type DefenseReason, reasonForDefense } from "./expert/defense-reason.ts";
import { Expert } from "./expert/expert.ts";
import { flee, pathOf, type Walk } from "./movement/walking.ts";
import { attackWithinOrders, moveWithinOrders } from "./orders.ts";
import type { Die } from "./random.ts";
import { Survey } from "./survey.ts";
import type { ChosenAttack, Tactic, TacticMaker } from "./tactic.ts";
import { roundAllows, SideView } from "./view.ts";

export type { ChosenAttack } from "./tactic.ts";

const TACTICS: Record<TacticName, TacticMaker> = {
  careless: (roll) => new Careless(roll),
  expert: () => new Expert(),
};

export interface Move {
  to: Place;
  /** Every place on the way, ending with `to`. */
  path: Place[];
}

export type Retreat = "yielded" | "fled";

const moveOf = (walk: Walk | null): Move | null => (walk?.before ? { to: walk.to, path: pathOf(walk) } : null);

/**
 * Chooses what the creatures of one battle do. It changes nothing, and follows the battle as it is played: make one for
 * a battle and keep it, since it caches the odds. The same battle and the same die give the same choices.
 */
export class Tactician {
  readonly survey: Survey;
  private readonly tactics = new Map<TacticMaker, Tactic>();

  /** @param tacticOf The tactic that a combatant plays, if not the one on its sheet. */
  constructor(
    private readonly battle: Battle,
    private readonly roll: Die,
    private readonly tacticOf: (combatant: Combatant) => TacticName | TacticMaker = ({ traits }) => traits.tactic,
  ) {
    this.survey = new Survey(battle);
  }

  /** Whether no two opposed creatures still stand. */
  get isDecided(): boolean {
    return !this.hasFoesAmong(this.battle.combatants);
  }

  /** Whether no two opposed creatures who still stand are both in view, so that at most one side can attack. */
  get isAmbush(): boolean {
    return !this.hasFoesAmong(this.battle.combatants.filter(({ position }) => !position?.hidden));
  }

  /** Whom each careless creature is keeping at, by id. Hand it on to the next tactician of the same fight. */
  get targets(): Record<string, string> {
    return Object.fromEntries([...this.survey.targets].map(([own, target]) => [own.traits.id, target.traits.id]));
  }

  set targets(targets: Record<string, string>) {
    const { combatants } = this.battle;
    this.forgetTargets();
    for (const combatant of combatants) {
      const id = targets[combatant.traits.id];
      const target = id === undefined ? undefined : combatants.find(({ traits }) => traits.id === id);
      if (target) this.survey.targets.set(combatant, target);
    }
  }

  forgetTargets(): void {
    this.survey.targets.clear();
  }

  /** The key of the defense that it wants for the coming round, or null if that is up or queued already. */
  defense(combatant: Combatant): string | null {
    if (combatant.profile.defenses.length === 0 || !this.isReady(combatant) || this.retreat(combatant)) return null;
    const key = this.tacticFor(combatant).defense(new SideView(this.survey, combatant));
    if (key === null) return null;
    const { queued, defense } = combatant.state;
    return defenseByKey(combatant, key) === defenseByKey(combatant, queued ?? defense) ? null : key;
  }

  /** Why an expert would change to one of its defenses. */
  reasonFor(combatant: Combatant, defense: Defense): DefenseReason {
    return reasonForDefense(new Expert().assess(new SideView(this.survey, combatant)), defense);
  }

  /** Where it walks before it attacks, or null if it stays. */
  move(combatant: Combatant): Move | null {
    if (!this.mayWalk(combatant) || !this.isReady(combatant)) return null;
    return moveOf(moveWithinOrders(new SideView(this.survey, combatant), this.tacticFor(combatant)));
  }

  /** Its next attack or use of a power from where it stands, or null if none is allowed or worth making. */
  attack(combatant: Combatant): ChosenAttack | null {
    const isAllowed = (attack: Attack): boolean => roundAllows(this.battle, combatant, attack);
    const { attacks, powers } = combatant.profile;
    if (!this.isReady(combatant) || !(attacks.some(isAllowed) || powers.some(isAllowed))) return null;
    return attackWithinOrders(new SideView(this.survey, combatant), this.tacticFor(combatant));
  }

  /** Whether it gives up now, as its sheet says. */
  retreat(combatant: Combatant): Retreat | null {
    const { traits, state } = combatant;
    if (traits.morale.retreat === "never" || state.hp > breakingPointOf(traits)) return null;
    if (!this.isReady(combatant)) return null;
    return traits.morale.retreat === "yields" ? "yielded" : "fled";
  }

  /** Where it runs as it gives up, or null if it stays. */
  flight(combatant: Combatant): Move | null {
    if (this.retreat(combatant) !== "fled" || !this.mayWalk(combatant)) return null;
    const foes = new SideView(this.survey, combatant).foes.map((foe) => foe.combatant);
    return moveOf(flee(this.battle, combatant, foes));
  }

  /** Each tactic is made when it is first needed, and serves all who play it. */
  private tacticFor(combatant: Combatant): Tactic {
    const named = this.tacticOf(combatant);
    const make = typeof named === "string" ? TACTICS[named] : named;
    let tactic = this.tactics.get(make);
    if (!tactic) this.tactics.set(make, (tactic = make(this.roll)));
    return tactic;
  }

  private hasFoesAmong(combatants: readonly Combatant[]): boolean {
    const first = combatants.find((each) => each.side !== NEUTRAL && this.isFighting(each));
    return !!first && combatants.some((other) => areOpposed(first, other) && this.isFighting(other));
  }

  private isFighting(combatant: Combatant): boolean {
    return isStanding(combatant) && this.survey.isInFight(combatant);
  }

  private mayWalk(combatant: Combatant): boolean {
    const { rules, fight } = this.battle;
    return combatant.position !== null && !isPsionicsOnly(rules, fight?.round ?? 1) && canMove(combatant);
  }

  /** Whether it can do anything now. A possessed creature can: it fights for its possessor. */
  private isReady(combatant: Combatant): boolean {
    if (!canAct(combatant) || hasLeft(combatant) || !this.survey.isInFight(combatant)) return false;
    const fight = fightFor(this.battle, combatant);
    return !fight || !isSurprised(this.battle.rules, fight.round, combatant);
  }
}
