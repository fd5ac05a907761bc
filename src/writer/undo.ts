import { type Card, changesOn, editsOn, isTrusted } from "../data/cards.ts";
import { reversed } from "../data/commit.ts";
import { FORMAT_VERSION } from "../data/system.ts";
import { worldRulesetId } from "../data/world-rules.ts";
import { Refusal } from "../rules/model/refusal.ts";
import type { Tracker, Trackers } from "../world/fights.ts";
import { figureAt } from "../world/figures.ts";
import { commitDraft } from "./commit.ts";
import { Draft } from "./draft.ts";
import { lacksItemFor } from "./gear-writes.ts";
import { isLaterThan, Rewind } from "./going-back.ts";
import { History } from "./history.ts";
import { isUnchangedSince } from "./document-writes.ts";
import type { Writer } from "./writer.ts";

export const hasUndo = ({ system }: Card): boolean =>
  system.status === "applied" && system.changes.length + system.edits.length + system.seconds > 0;

/** Whether a card changed something under format 1, which kept what Undo needs on the actors. */
export const isOutdated = ({ system }: Card): boolean =>
  system.status === "applied" && system.version < FORMAT_VERSION && system.touched.length > 0;

/** @throws A `Refusal` that says why a card cannot be undone. */
export function requireUndoable(card: Card): void {
  const { ruleset, seconds } = card.system;
  if (!game.messages.has(card.id)) throw new Refusal("cardCleared");
  if (isOutdated(card)) throw new Refusal("olderFormat");
  if (ruleset !== worldRulesetId()) throw new Refusal("otherRuleset");
  // A player could have written anything on a card that no GM answered, so its Undo may touch only that player's
  // creatures.
  const isOwn = ({ actor }: { actor: string }): boolean =>
    !!card.author && (figureAt(actor)?.actor.testUserPermission(card.author, "OWNER") ?? false);
  if (!isTrusted(card) && (seconds !== 0 || !changesOn(card).every(isOwn))) throw new Refusal("untrustedCard");
}

/**
 * Whether Undo can give the turn back: the card moved its tracker, the tracker is still there, and nothing has been
 * played since in a round that the card opened.
 */
function canReturnTurn(card: Card, { id, combat }: Tracker, history: History): boolean {
  const moved = editsOn(card).find(({ uuid }) => uuid === combat.uuid);
  const isInTheWay = (other: Card): boolean =>
    other !== card && other.system.status === "applied" && isLaterThan(other, id, card.system.round);
  return moved !== undefined && isUnchangedSince(reversed(moved)) && !history.cards.some(isInTheWay);
}

/**
 * Takes a card back in a draft, with the time that it passed and the turn that it ended. Returns whether the turn came
 * back.
 */
function takeBack(writer: Writer, draft: Draft, history: History, card: Card): boolean {
  const { trackers } = draft;
  const { seconds, combat, round } = card.system;
  const tracker = trackers.get(combat);
  const returnsTurn = tracker !== undefined && canReturnTurn(card, tracker, history);
  const undone = editsOn(card).filter(({ uuid }) => returnsTurn || !/^Combat\.\w+$/.test(uuid));
  draft.edits.push(...undone.toReversed().map(reversed));
  const parts = history.partsOf(card);
  if (returnsTurn) {
    if (seconds > 0) draft.clock = [trackers.time, trackers.time - seconds];
    tracker.round = round;
    new Rewind(draft, tracker).undoParts(history, parts);
    return true;
  }
  if (seconds > 0 && !combat) {
    // Every timed creature is brought up to the present before the clock goes back, so that its stamp goes back with
    // the clock.
    for (const actor of [...history.creaturesIn(changesOn(card)), ...writer.timetable.actorsDueBy(Infinity)])
      draft.include(actor);
    draft.clock = [trackers.time, (trackers.time -= seconds)];
    history.takeBackTime(card);
  }
  for (const part of parts.toReversed()) history.takeBack(part);
  return false;
}

/** Undoes a card. The undo is a commit like any other, and is stored on the card that it takes back. */
export async function undoCard(writer: Writer, trackers: Trackers, card: Card): Promise<void> {
  requireUndoable(card);
  const { changes, edits, combat, round, opened } = card.system.toObject();
  const draft = new Draft(trackers);
  const history = new History(draft);
  const found = history.creaturesIn(changesOn(card));
  const returnsTurn = takeBack(writer, draft, history, card);

  const kept = history.rewritten.find(([each]) => each === card)?.[1].changes ?? [];
  for (const [each, system] of history.rewritten) if (each !== card) draft.cards.push({ _id: each.id, system });
  const gone = found.length > 0 ? "someGone" : "allGone";
  const losesGear = found.some((actor) => lacksItemFor(actor, draft.creature(actor).state.gear, found));
  const reason = found.length < changesOn(card).length ? gone : losesGear && "gearGone";
  const refusal = reason ? { reason, details: {} } : null;
  // If the card keeps expired timers, going back from the current round must visit it, so it now counts as reaching
  // that round.
  const reached = (kept.length > 0 && trackers.get(combat)?.round) || opened;
  const fields = {
    done: () => ({ status: "undone", ask: "", changes: kept, edits: [], opened: reached, refusal }),
    failed: { status: "applied", ask: "", changes, edits, opened, refusal: null },
  };
  await commitDraft(writer, draft, { id: card.id }, fields);
  if (returnsTurn) writer.rounds.set(combat, round);
  else writer.noteRound(combat, reached);
}
