import { REMOVES_CURRENT } from "../actions/autoplay/unasked.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules } from "../data/world-rules.ts";
import { turnsIn } from "../rules/combat/turns.ts";
import { describeDice } from "../rules/model/dice.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { explain } from "../ui/shared/messages.ts";
import { openTrackers } from "../ui/tracker/tracker.ts";
import { turnsOf } from "../world/battle.ts";
import { actorOf } from "../world/fights.ts";
import { knowledgeOf, publicName, whoFights } from "../world/secrets.ts";
import { PsionicCombat } from "./combat.ts";

/** A path that sets, replaces or deletes the system's flags. */
const OWN_FLAGS = new RegExp(`^(==|-=)?flags($|\\.(==|-=)?${SYSTEM_ID})`);

function refuseMark(): false {
  explain(new Refusal("markIsGms"));
  return false;
}

export class PsionicCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** Masked here and not in the tracker, so that a module's tracker shows no more than ours. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (game.user.isGM) return;
    const who = whoFights(this);
    const known = knowledgeOf(who);
    if (!known.name) this.name = publicName(who);
    if (!known.presence) this.img = CONST.DEFAULT_TOKEN;
  }

  /** Foundry asks only whether the combatant is hidden, which it does not become when its token does. */
  override get visible(): boolean {
    return super.visible && (game.user.isGM || knowledgeOf(whoFights(this)).presence);
  }

  protected override _getInitiativeFormula(): string {
    const initiative = actorOf(this)?.system.creature.profile.initiative;
    if (!initiative) return super._getInitiativeFormula();
    return describeDice({ ...initiative.dice, bonus: initiative.dice.bonus + initiative.bonus.total });
  }

  protected override async _preCreate(
    ...parameters: Parameters<Combatant["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...parameters)) === false) return false;
    if (!game.user.isGM && this.getFlag(SYSTEM_ID, "mark")) return refuseMark();
  }

  /** Foundry lets an owner write a combatant's flags. */
  protected override async _preUpdate(
    ...parameters: Parameters<Combatant["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    const paths = Object.keys(foundry.utils.flattenObject(parameters[0]));
    if (!game.user.isGM && paths.some((path) => OWN_FLAGS.test(path))) return refuseMark();
  }

  /**
   * If this combatant is up, hands the turn on first. Foundry would give it to the next in the order, who may have no
   * turn in this round.
   */
  protected override async _preDelete(
    ...parameters: Parameters<Combatant["_preDelete"]>
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(...parameters)) === false) return false;
    // Leaving the fight and joining it again would shed the mark.
    if (!game.user.isGM && this.token && this.getFlag(SYSTEM_ID, "mark")) return refuseMark();
    const combat = this.parent;
    const hasTurn = combat.started && combat.combatant === this && combat.turns.length > 1;
    const next = (combat.turn ?? 0) + 1;
    const removal = { [REMOVES_CURRENT]: true };
    if (hasTurn) Object.assign(parameters[0], removal);
    const skips = hasTurn && !turnsIn(worldRules(), turnsOf(combat), combat.round).includes(next);
    if (skips && combat instanceof PsionicCombat) await combat.handOnTurn(removal);
  }
}

/** Foundry prepares a combatant again for none of the changes that decide its name, or what a player may know of it. */
export function keepCombatantsMasked(): void {
  const mask = foundry.utils.debounce(() => {
    for (const { combatants } of game.combats) for (const combatant of combatants) combatant.reset();
    for (const tracker of openTrackers()) void tracker.render();
  }, 0);
  const onChange = (_document: unknown, changes: object): void => {
    const fields = ["hidden", "disposition", "displayName", "actorId", "ownership"];
    const isMasking = !game.user.isGM && Object.keys(changes).some((key) => fields.includes(key.replace("==", "")));
    if (isMasking || "name" in changes) mask();
  };
  Hooks.on("updateToken", onChange);
  Hooks.on("updateActor", onChange);
}
