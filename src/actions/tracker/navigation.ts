import { changesIn, editsIn, isInEffect } from "../../data/card-parts.ts";
import { ActCardData, allCards, type Card, isWaiting } from "../../data/cards.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { nextTurnOf, passesByItself, type Turn, turnsIn } from "../../rules/combat/turns.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { turnsOf } from "../../world/battle.ts";
import { mayEndTurn } from "../../world/control.ts";
import { isGmConnected } from "../../writer/election.ts";
import { earliestRoundOf } from "../../writer/going-back.ts";
import { partsOfFight } from "../../writer/history.ts";
import { awaitsWriter } from "../cards/answered.ts";

export function previousRoundOf(combat: Combat.Implementation): Turn {
  const [rules, fight] = [worldRules(), turnsOf(combat)];
  const wasPlayed = (round: number): boolean => partsOfFight(combat.id ?? "").some((part) => part.round === round);
  let round = combat.round - 1;
  while (passesByItself(rules, fight, round) && !wasPlayed(round)) round--;
  return { round, turn: fight.order.length === 0 || round === 0 ? null : (turnsIn(rules, fight, round).at(-1) ?? 0) };
}

export function previousTurnOf(combat: Combat.Implementation): Turn {
  const { round } = combat;
  const turn = turnsIn(worldRules(), turnsOf(combat), round).findLast((each) => each < (combat.turn ?? Infinity));
  return turn === undefined ? previousRoundOf(combat) : { round, turn };
}

/** @param except A card that is itself being applied. */
export function hasHeldCards({ id }: Combat.Implementation, except = ""): boolean {
  const holding = game.settings.get(SYSTEM_ID, "holdCards");
  return allCards().some(
    (card) =>
      card.system.combat === id &&
      card.id !== except &&
      (card.system.status === "held" || (holding && card.type !== "act" && isWaiting(card))),
  );
}

/** Whether the writer is about to hand the turn on for a Delay. With no GM connected, nobody is. */
export function isDelayUnderWay({ id, round }: Combat.Implementation): boolean {
  const isDelay = ({ system }: Card): boolean =>
    system instanceof ActCardData && system.kind === "delay" && system.combat === id && system.round === round;
  return isGmConnected() && allCards().some((card) => isDelay(card) && awaitsWriter(card));
}

/**
 * Checks a change of round. Returns how many cards it would undo, not counting those that only close a round.
 * @throws A `Refusal` if the round may not change.
 */
export function checkRoundChange(combat: Combat.Implementation, round: number): number {
  if (!isGmConnected()) throw new Refusal("roundNeedsGm");
  const endsLastTurn = (): boolean => mayEndTurn(combat) && nextTurnOf(worldRules(), turnsOf(combat)).round === round;
  if (!game.user.isGM && !endsLastTurn()) throw new Refusal("roundIsGms");
  if (hasHeldCards(combat)) throw new Refusal("cardsHeld");
  if (round > combat.round) return 0;
  if (round < earliestRoundOf(combat)) throw new Refusal("roundCleared");
  const later = partsOfFight(combat.id ?? "").filter((part) => part.lastRound > round && isInEffect(part));
  const played = later.filter((part) => !part.isClose && changesIn(part).length + editsIn(part).length > 0);
  return new Set(played.map(({ card }) => card)).size;
}
