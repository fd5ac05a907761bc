import { type Card, type GmCommand, isRequest, isWaiting } from "../data/cards.ts";
import { sayWhy } from "../data/system.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { requireGm } from "../world/control.ts";
import type { Trackers } from "../world/fights.ts";
import { storeCard, updateFor } from "./card-writes.ts";
import { catchUp } from "./catch-up.ts";
import { claimWriting, NoLongerWriter } from "./election.ts";
import { type Perform, runRequest } from "./requests.ts";
import { hasUndo, requireUndoable, undoCard } from "./undo.ts";
import type { Writer } from "./writer.ts";

/** Apply, Dismiss or Undo, from any GM's tab. The command is stored on the card, where the writer sees it. */
export async function sendCommand(card: Card, command: GmCommand): Promise<void> {
  requireGm();
  if (command === "undo") requireUndoable(card);
  // Once a GM is its author the card is believed, so it keeps only the fields that have just been checked.
  const checked =
    command === "undo" && !card.author?.isGM ? { changes: card.system.toObject().changes, seconds: 0, combat: "" } : {};
  await claimWriting();
  // An unanswered command is still on the card. `diff: false` makes a second click reach the writer all the same.
  if (game.messages.has(card.id)) await card.update(updateFor(card, { ask: command, ...checked }), { diff: false });
}

/** Carries out a GM's command. One that comes twice or too late is only cleared from the card. */
export async function runCommand(
  writer: Writer,
  trackers: Trackers,
  card: Card,
  command: GmCommand,
  perform: Perform,
): Promise<void> {
  if (command === "apply" && isWaiting(card) && isRequest(card)) {
    return runRequest(writer, trackers, { card, target: { id: card.id }, perform, approved: true });
  }
  try {
    const caughtUp = await catchUp(writer, trackers);
    const dismissed = command === "dismiss" && isWaiting(card) && { status: "dismissed" };
    if (command === "undo" && hasUndo(card)) await undoCard(writer, caughtUp, card);
    else await storeCard({ id: card.id }, { ask: "", ...dismissed });
  } catch (error) {
    if (error instanceof NoLongerWriter || !game.messages.has(card.id)) return;
    await storeCard({ id: card.id }, { ask: "" });
    if (!(error instanceof Refusal)) throw error;
    ui.notifications.warn(foundry.utils.escapeHTML(sayWhy(error)));
  }
}
