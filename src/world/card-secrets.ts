import type { AccountEntry, CardLine } from "../data/cards.ts";
import type { GameEvent } from "../rules/model/events.ts";
import { isInAudience, knowledgeOf } from "./secrets.ts";

/**
 * The events that only a creature's observers may read: what it plans to do, what it did not do, and what it
 * recovers, which tells how much it had lost.
 */
const UNSHOWN: GameEvent["kind"][] = ["queued", "queueCancelled", "didNothing", "recovered"];

/** The events of a line that a user may read. */
export function knownEvents({ who, events }: CardLine, user: User.Implementation = game.user): GameEvent[] {
  const { presence, all } = knowledgeOf(who, user);
  return events.filter(
    ({ kind, audience }) => presence && isInAudience(audience, user) && (all || !UNSHOWN.includes(kind)),
  );
}

/** Whether a user may read anything of an entry. An attack shows if its maker or any of its targets does. */
export function isKnown(entry: AccountEntry, user: User.Implementation = game.user): boolean {
  if ("line" in entry) return knownEvents(entry.line, user).length > 0;
  if (!("blow" in entry)) return false;
  const { source, result } = entry.blow;
  return [source, ...result.rows.map(({ who }) => who)].some((who) => knowledgeOf(who, user).presence);
}
