import { type Card, commitOn } from "../data/cards.ts";
import { type Commit, onePerDocument, reversed } from "../data/commit.ts";
import type { Stamp } from "../data/stamp.ts";
import type { Creature } from "../rules/model/creature.ts";
import { type CreatureActor, figureAt, idOf } from "../world/figures.ts";
import { type CardTarget, storeCard } from "./card-writes.ts";
import { type Draft, writeOf } from "./draft.ts";
import { NoLongerWriter, awaitAll } from "./election.ts";
import { gearWritesFor } from "./gear-writes.ts";
import { showIcons } from "./icons.ts";
import { isWritten, writeCommit, storedOnCard, writeActor, writeSleep } from "./document-writes.ts";
import { idleSpanOf } from "./due.ts";
import type { Writer } from "./writer.ts";

/** An actor, with the state and the stamp that it holds or is about to hold. */
interface Written {
  actor: CreatureActor;
  creature: Creature;
  stamp: Stamp;
}

/** Starts the writes that go with a write to actors: their icons, and their entries in the timetable. */
function writeIconsAndTimetable({ timetable, lateWrites }: Writer, written: Iterable<Written>): Promise<void>[] {
  const icons = [...written].map(({ actor, creature, stamp }) => {
    timetable.note(idOf(actor), idleSpanOf(creature, stamp));
    lateWrites.noteActor(creature, stamp);
    return showIcons(actor, creature);
  });
  return [...icons, timetable.save()];
}

const asStored = (actor: CreatureActor): Written => ({
  actor,
  creature: actor.system.creature,
  stamp: actor.system.ownStamp,
});

/** Makes the icons and the timetable match what is stored on these actors. */
export const syncWithStored = (writer: Writer, actors: CreatureActor[]): Promise<void> =>
  awaitAll(writeIconsAndTimetable(writer, actors.map(asStored)));

/**
 * Writes a draft that needs no card. Each actor gets its state and its stamp in one update, so if some fail, the next
 * job still sees what those owe.
 */
export async function writeDraft(writer: Writer, draft: Draft): Promise<void> {
  const entries = [...draft.entries.values()];
  if (entries.length === 0) return;
  try {
    await awaitAll([...draft.stampAll().map(writeActor), ...writeIconsAndTimetable(writer, entries)]);
  } catch (error) {
    const actors = entries.map(({ actor }) => actor);
    await syncWithStored(writer, actors);
    throw error;
  }
}

/**
 * Notes that a commit has been written in full. An actor's stamp shows that by itself. Tokens, trackers and the clock
 * have no stamp, so a commit that changes them is stored as `open`, and one more write to its card ends that.
 */
async function finishWriting(writer: Writer, card: Card, commit: Commit): Promise<void> {
  if (commit.open) {
    const editsTracker = commit.edits.some(({ uuid }) => uuid.startsWith("Combat."));
    // A round's card edits a tracker only to take back a Delay.
    if (editsTracker && card.type === "round") writer.reorderCount++;
    else if (editsTracker || commit.clock) writer.moveCount++;
    if (game.messages.has(card.id)) await storeCard({ id: card.id }, { commit: [{ ...commit, open: false }] });
  }
  writer.unfinished = null;
}

/** Writes the newest commit to any document that does not have it yet. */
export async function finishCommit(writer: Writer): Promise<void> {
  const card = writer.unfinished;
  const commit = card && game.messages.has(card.id) && commitOn(card);
  if (!commit) return;
  writer.lateWrites.noteCommit(commit);
  await writeCommit(commit);
  const actors = commit.actors.flatMap(({ actor }) => figureAt(actor)?.actor ?? []);
  await syncWithStored(writer, actors);
  await finishWriting(writer, card, commit);
}

async function storeAndWrite(writer: Writer, card: CardTarget, system: object, commit: Commit, written: Written[]) {
  const stored = await storeCard(card, { ...system, commit: [commit] });
  [writer.number, writer.unfinished] = [commit.number, stored];
  writer.lateWrites.noteCommit(commit);
  // Icons and the timetable are sent before the actors. If this tab closes in between, the actors' stamps still show
  // the next writer that the commit is unfinished.
  await awaitAll([...writeIconsAndTimetable(writer, written), writeCommit(commit)]);
  await finishWriting(writer, stored, commit);
  return stored;
}

/** The present values of the fields that a commit will change on other cards. */
const cardsBefore = ({ cards }: Commit): Commit["cards"] =>
  cards.map(({ _id, system }) => {
    const written = Object.entries(storedOnCard(_id) ?? {}).filter(([field]) => field in system);
    return { _id, system: structuredClone(Object.fromEntries(written)) };
  });

/** The rollback of a commit: a new commit that reverses as much of it as was written. */
function rollbackOf(commit: Commit, original: Written[], cards: Commit["cards"]): [Commit, Written[]] {
  const { clock, edits, open } = commit;
  const number = commit.number + 1;
  const restored = original.map((each) => {
    const { commit: reached } = each.actor.system.stamp;
    return reached === commit.number ? { ...each, stamp: { ...each.stamp, commit: number } } : each;
  });
  const actors = restored
    .filter(({ stamp }) => stamp.commit === number)
    .map(({ actor, creature, stamp }) => writeOf(actor.system.creature, creature, stamp));
  const gear = original.flatMap(({ actor, creature }) => gearWritesFor(actor, creature.state.gear));
  return [
    { number, actors, gear, cards, edits: edits.map(reversed), clock: clock && [clock[1], clock[0]], open },
    restored,
  ];
}

export interface CardFields {
  /** The card's fields if the commit succeeds, given the commit's number. */
  done: (number: number) => object;
  /** The card's fields if the commit cannot be written and is rolled back. */
  failed: object;
}

/**
 * Turns a draft into a commit, stores the commit on a card, and then writes it to all its documents at once. The act
 * has happened from the moment that the card is stored. If a write keeps failing, the commit is rolled back.
 */
export async function commitDraft(writer: Writer, draft: Draft, card: CardTarget, fields: CardFields): Promise<Card> {
  const entries = [...draft.entries.values()];
  const original = entries.map(({ actor }) => asStored(actor));
  const number = original.reduce((highest, { stamp }) => Math.max(highest, stamp.commit), writer.number) + 1;
  const { cards, clock } = draft;
  const edits = onePerDocument(draft.edits);
  const actors = entries.map(({ actor }) => actor);
  const gear = entries.flatMap(({ actor, creature }) => gearWritesFor(actor, creature.state.gear, actors));
  const commit = {
    number,
    actors: draft.stampAll(number),
    gear,
    cards,
    edits,
    clock,
    open: edits.length > 0 || clock !== null || gear.some(({ newItem }) => newItem),
  };
  const before = cardsBefore(commit);
  try {
    return await storeAndWrite(writer, card, fields.done(number), commit, entries);
  } catch (error) {
    if (error instanceof NoLongerWriter || writer.number !== number) throw error;
    // Only the update of other cards has failed. That is no reason to roll back, and the next job retries it.
    if (!commit.open && isWritten(commit) && writer.unfinished) throw error;
    await storeAndWrite(writer, { id: card.id }, fields.failed, ...rollbackOf(commit, original, before));
    // Sleep is a separate write, so a sleeper may have been woken although the write of its damage failed.
    await awaitAll(commit.actors.flatMap((write) => writeSleep(write, false)));
    throw error;
  }
}
