import type { RequestCard, Who } from "../../data/cards.ts";
import type { Step } from "../../rules/model/events.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import type { Origin } from "../../rules/model/timers.ts";
import { mayActFor } from "../../world/control.ts";
import type { Tracker } from "../../world/fights.ts";
import { type Figure, figureAt, idOf } from "../../world/figures.ts";
import { whoIs } from "../../world/secrets.ts";
import type { ActionContext } from "../../writer/requests.ts";

/** An action by one creature: who does it, and in which fight. */
export interface Action extends ActionContext {
  source: Figure;
  tracker: Tracker | undefined;
  /** The round that it was asked for has closed since. */
  isLate: boolean;
}

export function requireOwner({ actor }: Figure, user: User.Implementation = game.user): void {
  if (!actor.testUserPermission(user, "OWNER")) throw new Refusal("notOwner");
}

export function requireControl(figure: Figure, user: User.Implementation = game.user): void {
  if (mayActFor(figure, user)) return;
  requireOwner(figure, user);
  throw new Refusal("possessed");
}

export function actionBy(source: Figure, context: ActionContext, asked: { combat: string; round: number }): Action {
  requireControl(source, context.user);
  const tracker = context.draft.trackers.fightOf(source.actor, asked.combat);
  return { ...context, source, tracker, isLate: tracker?.id === asked.combat && tracker.round !== asked.round };
}

/**
 * Finds the creature that a card names. A player can write any UUID on a card, so the token counts only if it is that
 * creature's.
 */
export function figureNamed({ actor: uuid, token }: Pick<Who, "actor" | "token">): Figure {
  const actor = figureAt(uuid)?.actor;
  if (!actor) throw new Refusal("actorGone");
  const placed = figureAt(token);
  return placed && idOf(placed.actor) === idOf(actor) ? placed : { actor, token: actor.token };
}

export const actionOn = ({ system }: RequestCard, context: ActionContext): Action =>
  actionBy(figureNamed(system.source), context, system);

/** Refuses an act that counts against a round's limits, if that round has closed since the act was asked for. */
export function requireOpenRound({ isLate }: Action): void {
  if (isLate) throw new Refusal("roundPassed");
}

export function originOf({ source, card, audience }: Pick<Action, "source" | "card" | "audience">): Origin {
  const { actor, name, hidden, nameless } = whoIs(source);
  return { card, maker: actor, makerName: hidden || nameless ? "" : name, audience };
}

export function applyStep({ draft }: ActionContext, figure: Figure, { state, events }: Step, hidden = false): void {
  if (state !== draft.creature(figure.actor).state) draft.set(figure.actor, state);
  draft.tell(figure, events, hidden);
}

/** Where in a fight an action belongs, for its card. */
export const placeInFight = ({ tracker }: { tracker?: Tracker }): { combat: string; round: number } => ({
  combat: tracker?.id ?? "",
  round: tracker?.round ?? 0,
});
