import { outbox } from "../actions/cards/outbox.ts";
import { rollTogether } from "../actions/tracker/initiative.ts";
import { checkRoundChange, isDelayUnderWay, previousRoundOf, previousTurnOf } from "../actions/tracker/navigation.ts";
import { SIGNATURE } from "../data/stamp.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules } from "../data/world-rules.ts";
import { firstTurnIn, nextRoundOf, nextTurnOf, type Turn } from "../rules/combat/turns.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { endFightAndShowReport } from "../ui/report/end.ts";
import { confirm, explain } from "../ui/shared/messages.ts";
import { turnsOf } from "../world/battle.ts";
import { mayEndTurn } from "../world/control.ts";
import { hitPointsIn } from "../world/participants.ts";
import { whoFights } from "../world/secrets.ts";
import { claimWriting } from "../writer/election.ts";

/** One Foundry round is one psionic round. Only `round` and `turn` are written, which is all that a player may write. */
export class PsionicCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  #moving: Promise<unknown> | null = null;

  /** Announces and writes a move as Foundry's own navigation does. */
  async #goTo(place: Turn, direction: 1 | -1, more: object = {}): Promise<this> {
    if (!mayEndTurn(this)) explain(new Refusal("turnIsAnothers"));
    // A second click before the server has answered would ask for the same place, and move the clock again.
    else await (this.#moving ??= this.#write(place, direction, more).finally(() => (this.#moving = null)));
    return this;
  }

  async #write(place: Turn, direction: 1 | -1, more: object): Promise<void> {
    const delta = this.getTimeDelta(this.round, this.turn, place.round, place.turn);
    const options = { ...more, direction, worldTime: { delta } };
    // The types describe these hooks' options as Foundry 11 passed them.
    Hooks.callAll(place.round === this.round ? "combatTurn" : "combatRound", this, place, options as never);
    // A GM's new round always sends its turn, even an unchanged one, as another GM may be changing it at this moment.
    // A player's update stays as Foundry's own would be, since a player may send only certain fields.
    const sendsBoth = game.user.isGM && place.round !== this.round;
    await this.update(place, { ...options, ...(sendsBoth && { diff: false }) });
  }

  override async nextTurn(): Promise<this> {
    return this.handOnTurn({});
  }

  /** @param options For the update. */
  handOnTurn(options: object): Promise<this> {
    return this.#goTo(nextTurnOf(worldRules(), turnsOf(this)), 1, options);
  }

  override async previousTurn(): Promise<this> {
    return this.round === 0 ? this : this.#goTo(previousTurnOf(this), -1);
  }

  override async nextRound(): Promise<this> {
    return this.#goTo(nextRoundOf(worldRules(), turnsOf(this)), 1);
  }

  override async previousRound(): Promise<this> {
    return this.round === 0 ? this : this.#goTo(previousRoundOf(this), -1);
  }

  /** Foundry's own button gives a fight its report too, whether or not it has been decided. */
  override async endCombat(): Promise<this> {
    if (!this.started) return super.endCombat();
    if (await confirm("endFight")) await endFightAndShowReport(this);
    return this;
  }

  /** Foundry would post a message for each NPC, and name those that keep their names from the players. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    const asked = [...new Set([ids].flat())].flatMap((id) => this.combatants.get(id) ?? []);
    const together = asked.filter((each) => each.isOwner && (each.isNPC || whoFights(each).hidden));
    const alone = asked.filter((each) => !together.includes(each)).flatMap(({ id }) => id ?? []);
    if (alone.length > 0) await super.rollInitiative(alone, options);
    if (together.length > 0) await rollTogether(this, together, options);
    return this;
  }

  protected override async _preUpdate(...parameters: Parameters<Combat["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    const [changes, options] = parameters;
    const { round, turn } = changes;
    if ((round === undefined && turn === undefined) || SIGNATURE in options) return;
    const asked = { round: this.round, turn: this.turn, combatant: this.combatant?.id };
    // The move was worked out from where the fight stood. Others can play on during either wait below.
    const requireSameTurn = (): void => {
      if (asked.round !== this.round || asked.turn !== this.turn) throw new Refusal("turnPassed");
    };
    await outbox.emptied;
    try {
      requireSameTurn();
      // A Delay gives the same place in the order to the next creature, whose turn this move would skip.
      if (asked.combatant !== this.combatant?.id || isDelayUnderWay(this)) throw new Refusal("turnPassed");
      if (typeof round !== "number" || round === this.round) return;
      const cards = checkRoundChange(this, round);
      if (cards > 0 && !(await confirm("goBack", { cards }))) return false;
      requireSameTurn();
    } catch (error) {
      explain(error);
      return false;
    }
    // Foundry begins a fight on the first in the order, who may be surprised or unable to act.
    if (this.round === 0 && turn === 0) changes.turn = firstTurnIn(worldRules(), turnsOf(this), round) ?? 0;
    if (this.round === 0 && game.user.isGM)
      foundry.utils.setProperty(changes, `flags.${SYSTEM_ID}.startingHp`, hitPointsIn(this));
    // The GM is plainly at this tab, and the one that was writing may have been closed.
    if (game.user.isActiveGM) await claimWriting();
  }
}
