import type { Card } from "../data/cards.ts";
import { Trackers } from "../world/fights.ts";
import { creatureAt } from "../world/present.ts";
import { claimWriting } from "./election.ts";
import { isLaterThan, standingCards } from "./going-back.ts";
import { isStale, momentFor } from "./moments.ts";
import { tab } from "./tab.ts";
import { Timetable } from "./timetable.ts";

/** How long a GM's other tab leaves work to the writer before it concludes that the writer's tab was closed. */
export const PATIENCE_MS = 4000;

/** Nobody is told when one of a user's two tabs closes, so the other takes over if work is left undone. */
export function standBy(isOwed: () => boolean): void {
  if (!game.user.isActiveGM || tab.writer) return;
  setTimeout(() => {
    if (isOwed()) void claimWriting();
  }, PATIENCE_MS);
}

/** Whether a tracker has gone back past a card that stands, or any stamp is behind its tracker or the clock. */
export function isBehind(): boolean {
  const trackers = new Trackers();
  const isPassed = (card: Card): boolean => trackers.all.some(({ id, round }) => isLaterThan(card, id, round));
  if (standingCards().some(isPassed)) return true;
  return [...trackers.actors, ...new Timetable().actorsDueBy(trackers.time, trackers)].some((actor) => {
    const { creature, ownStamp: stamp } = actor.system;
    return isStale(creature, stamp, momentFor(actor, creatureAt(actor, trackers.time), trackers, stamp));
  });
}
