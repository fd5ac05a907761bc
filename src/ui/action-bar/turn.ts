import { AccountCardData, isCard } from "../../data/cards.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { controllerOf, mayActFor } from "../../world/control.ts";
import { actorOf, fightOf } from "../../world/fights.ts";
import { type Figure, selectedFigures } from "../../world/figures.ts";
import { isAutoplayed } from "../../world/npcs.ts";
import { winnerOf } from "../../world/verdict.ts";

type Fight = Combat.Implementation | null | undefined;

export const hasTurn = ({ actor }: Figure, combat: Fight): boolean => actorOf(combat?.combatant) === actor;

/** The one whose turn it is, if this user plays it and it is on the map. A GM leaves the players' creatures to them. */
export function playedNow(combat: Fight): Figure | null {
  const [actor, token] = [actorOf(combat?.combatant), combat?.combatant?.token];
  if (!actor || !token?.object || !actor.isOwner || !mayActFor({ actor })) return null;
  return game.user.isGM && controllerOf(actor).hasPlayerOwner ? null : { actor, token };
}

export function selectCurrent(combat: Fight): void {
  const token = playedNow(combat)?.token?.object;
  if (!token) throw new Refusal("turnIsAnothers");
  token.control({ releaseOthers: true });
}

/** Ends a creature's own turn. Then, or if it is not its turn, selects the one that this user has to play now. */
export async function endTurn(figure: Figure): Promise<void> {
  const combat = fightOf(figure.actor);
  if (!combat) throw new Refusal("noTurnToEnd");
  if (hasTurn(figure, combat)) {
    await combat.nextTurn();
    if (hasTurn(figure, combat) || !playedNow(combat)) return;
  }
  selectCurrent(combat);
}

export function mayPlayNpcs(combat: Fight): boolean {
  const actor = actorOf(combat?.combatant);
  return game.user.isGM && !!actor && isAutoplayed(actor) && !!combat && !winnerOf(combat);
}

/** A GM who had the NPC that was up selected goes on to the next creature that is theirs to play, as at End Turn. */
export function followAutoplay(card: ChatMessage.Implementation): void {
  if (!game.user.isGM || !isCard(card) || !(card.system instanceof AccountCardData)) return;
  const { kind, combat: id, turn } = card.system;
  const combat = game.combats.get(id);
  const [selected, another] = selectedFigures();
  const wasUp = selected && !another && selected.actor === actorOf(combat?.turns[turn]);
  if (kind === "autoplay" && wasUp && playedNow(combat)) selectCurrent(combat);
}
