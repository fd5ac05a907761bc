import { allCards, type Card, isRequest, isTrusted, type RequestCard } from "../data/cards.ts";
import { Trackers } from "../world/fights.ts";
import { changedCopiesOn, everyActor, figureAt, worldActors } from "../world/figures.ts";
import { catchUp } from "./catch-up.ts";
import { runCommand } from "./gm-commands.ts";
import { earliestRoundOf } from "./going-back.ts";
import { type Perform, runRequest } from "./requests.ts";
import { Timetable } from "./timetable.ts";
import { upgrade } from "./upgrade.ts";
import type { Writer } from "./writer.ts";

export const hasCommand = (card: Card): boolean => card.system.ask !== "" && isTrusted(card);

export const isPendingRequest = (card: Card): card is RequestCard =>
  isRequest(card) && card.system.status === "pending";

/**
 * When a request or a command reached the server. A card's `timestamp` is by its author's clock, which may be minutes
 * out.
 */
const arrivalOf = (card: Card): number => (hasCommand(card) ? card._stats.modifiedTime : card._stats.createdTime) ?? 0;

/**
 * Works out where the fights stood when a card arrived that no writer saw. If a tracker has moved since, the card is
 * judged in the round that it names, and counts as on its turn if the attacker's turn has come in that round. A card
 * that names no round takes that of the next waiting card, or else the current one.
 */
function trackersAt(writer: Writer, card: Card, later: Card[]): Trackers {
  const trackers = new Trackers();
  const attacker = isRequest(card) && card.type === "attack" ? figureAt(card.system.source.actor)?.actor : undefined;
  for (const tracker of trackers.all) {
    const { combat, id, round: shown, order } = tracker;
    if (shown === 0 || arrivalOf(card) > (combat._stats.modifiedTime ?? 0)) continue;
    const asked = [card, ...later].find(({ system }) => system.combat === id && !system.ask)?.system.round ?? shown;
    const earliest = Math.max(1, writer.rounds.get(id) ?? 0, earliestRoundOf(combat));
    tracker.round = Math.min(shown, Math.max(earliest, asked));
    if (tracker.round < shown) tracker.current = order.at(-1) ?? null;
    const seat = attacker && tracker.seatOf(attacker);
    if (seat && tracker.current && order.indexOf(seat) <= order.indexOf(tracker.current)) tracker.current = seat;
  }
  return trackers;
}

/**
 * Queues what the previous writer left undone: the waiting cards in order of arrival, then a check of the creatures.
 */
export function takeOver(writer: Writer, perform: Perform): void {
  const isCurrent = Timetable.isCurrent;
  if (writer.unfinished) writer.lateWrites.noteCard(writer.unfinished);
  if (!isCurrent) void writer.enqueue(() => upgrade(everyActor()));

  const waiting = allCards().filter((card) => hasCommand(card) || isPendingRequest(card));
  waiting.sort((a, b) => arrivalOf(a) - arrivalOf(b));
  waiting.forEach((card, index) => {
    const { ask } = card.system;
    const isCommand = hasCommand(card);
    if (isCommand) writer.lateWrites.noteCard(card);
    const job = async (trackers: Trackers): Promise<void> => {
      if (isCommand) await runCommand(writer, trackers, card, ask, perform);
      else if (isPendingRequest(card)) await runRequest(writer, trackers, { card, target: { id: card.id }, perform });
    };
    void writer.enqueue(job, trackersAt(writer, card, waiting.slice(index + 1)));
  });

  void writer.enqueue(async (trackers) => {
    // An unlinked token may have been played or edited with no writer there to see it.
    const copies = [...new Set([game.scenes.active, game.scenes.current])].flatMap(changedCopiesOn);
    const due = writer.timetable.actorsDueBy(trackers.time);
    const actors = [...(isCurrent ? worldActors() : everyActor()), ...trackers.actors, ...copies, ...due];
    await catchUp(writer, trackers, new Set(actors));
    await writer.timetable.save();
  });
}
