import { type Card, commitOn, withListsCompressed } from "../data/cards.ts";
import type { ActorWrite, Commit, Edit, GearWrite } from "../data/commit.ts";
import { isSameData } from "../data/same.ts";
import type { Stamp } from "../data/stamp.ts";
import { ASLEEP, sleepsOf, wake } from "../data/statuses.ts";
import { figureAt } from "../world/figures.ts";
import { writeWithRetry, signed, awaitAll } from "./election.ts";
import { commitOnGear, writeGear } from "./gear-writes.ts";
import { isInitiativeEdit, writeInitiatives } from "./initiative-writes.ts";
import { teleportToken, walkToken } from "./token-moves.ts";

/* The writes that a commit makes to documents. Each is idempotent, so it can be retried, or repeated by the next writer. */

const isSameStamp = (one: Stamp, other: Stamp): boolean =>
  one.commit === other.commit &&
  one.actor === other.actor &&
  one.combat === other.combat &&
  one.round === other.round &&
  one.time === other.time;

async function writeSystem({ actor: uuid, system }: ActorWrite): Promise<void> {
  const actor = figureAt(uuid)?.actor;
  if (!actor) return;
  await actor.update({ system: structuredClone(system) }, signed({ diff: false }));
  // Foundry also resolves quietly when a module cancels an update, or when it does not validate.
  const stored = figureAt(uuid)?.actor.system._source ?? system;
  if (!isSameStamp(stored.stamp, system.stamp)) throw new Error(`${uuid} was not updated.`);
}

async function setSleep(uuid: string, asleep: boolean): Promise<void> {
  const actor = figureAt(uuid)?.actor;
  if (!actor) return;
  if (!asleep) await wake(actor, signed());
  else if (sleepsOf(actor).length === 0) await actor.toggleStatusEffect(ASLEEP, { active: true });
}

/** @param isKept False reverses the change, for a rollback. */
export const writeSleep = ({ actor, asleep }: ActorWrite, isKept = true): Promise<void>[] =>
  asleep === undefined ? [] : [writeWithRetry(() => setSleep(actor, asleep === isKept))];

export const writeActor = (write: ActorWrite): Promise<void> =>
  awaitAll([...writeSleep(write), writeWithRetry(() => writeSystem(write))]);

/** Whether a commit has been written to an actor. A deleted actor counts as written. */
const hasCommit = ({ actor }: ActorWrite, number: number): boolean =>
  (figureAt(actor)?.actor.system.stamp.commit ?? Infinity) >= number;

/** The gear that a commit has not been written to. An item that has been deleted since counts as written. */
const unwrittenGear = ({ actors, gear = [], number, open }: Commit): GearWrite[] =>
  gear.filter(
    (write) =>
      // An item from another world may bring a higher number, so its actor's stamp is asked first.
      actors.some((each) => each.actor === write.actor && !hasCommit(each, number)) ||
      (commitOnGear(write) ?? (open && write.newItem ? 0 : Infinity)) < number,
  );

/**
 * Whether a commit has been written to all its documents. This is asked again as each write arrives. Writes arrive in
 * order, so searching from the last actor finds an unwritten one at once.
 */
export const isWritten = (commit: Commit): boolean =>
  !commit.open &&
  !commit.actors.findLast((write) => !hasCommit(write, commit.number)) &&
  unwrittenGear(commit).length === 0;

/** Whether a card has a commit that is still to be written to some document. */
export function hasUnwrittenCommit(card: Card): boolean {
  const commit = commitOn(card);
  return commit !== undefined && !isWritten(commit);
}

export const storedOnCard = (id: string): object | undefined =>
  // The types lose the fields of a message's subtypes here.
  game.messages.get(id)?._source.system as object | undefined;

export async function writeCards(cards: Commit["cards"]): Promise<void> {
  const updates = cards.map(({ _id, system }) => ({ _id, system: withListsCompressed(system) }));
  const isDue = ({ _id, system }: Commit["cards"][number]): boolean => {
    const stored = storedOnCard(_id);
    const differs = ([field, value]: [string, unknown]): boolean =>
      !isSameData(Reflect.get(stored ?? {}, field), value);
    return stored !== undefined && Object.entries(system).some(differs);
  };
  await writeWithRetry(async () => {
    const due = structuredClone(updates.filter(isDue));
    if (due.length > 0) await ChatMessage.implementation.updateDocuments(due, signed());
  });
}

interface Edited {
  update(data: object, options: object): Promise<unknown>;
}

// An edit names a token, a combat or a combatant, and the types cannot tell that from a string.
const editedAt = (uuid: string): Edited | null => fromUuidSync(uuid) as Edited | null;

/** The values that a document now holds in these fields, by path. */
export function storedValues(uuid: string, fields: object): Edit["after"] {
  const found = editedAt(uuid) ?? {};
  const paths = Object.keys(foundry.utils.flattenObject(fields));
  return Object.fromEntries(paths.map((path) => [path, foundry.utils.getProperty(found, `_source.${path}`) ?? null]));
}

/**
 * Whether a document still holds the values that an edit started from. If it has been changed since, the edit is
 * skipped.
 */
export const isUnchangedSince = ({ uuid, before }: Edit): boolean =>
  isSameData(storedValues(uuid, before), foundry.utils.flattenObject(before));

const cornerIn = ({ x, y }: Edit["after"]): { x: number; y: number } => ({ x: Number(x), y: Number(y) });

export async function writeFields(uuid: string, fields: Edit["after"]): Promise<void> {
  const document = editedAt(uuid);
  if (document instanceof TokenDocument.implementation && "x" in fields)
    await teleportToken(document, cornerIn(fields), signed());
  else await document?.update({ ...fields }, signed());
}

async function writeEffect({ uuid, after }: Edit): Promise<void> {
  const [owner = "", id = ""] = uuid.split(".ActiveEffect.");
  const actor = figureAt(owner)?.actor;
  // An edit holds plain data, which the types cannot tell to be an effect's.
  const data = after["effect"] as ActiveEffect.CreateData | null;
  if (!actor || actor.effects.has(id) === (data !== null)) return;
  if (data) await actor.createEmbeddedDocuments("ActiveEffect", [structuredClone(data)], signed({ keepId: true }));
  else await actor.deleteEmbeddedDocuments("ActiveEffect", [id], signed());
}

async function writeEdit(edit: Edit): Promise<void> {
  if ("effect" in edit.after) return writeEffect(edit);
  const document = editedAt(edit.uuid);
  if (edit.path && document instanceof TokenDocument.implementation)
    await walkToken(document, cornerIn(edit.before), edit.path, signed());
  else if (isUnchangedSince(edit)) await writeFields(edit.uuid, edit.after);
}

/** A commit that both reorders a tracker and edits its turn sends that turn with the new order too. */
function writeEdits(edits: Edit[]): Promise<void>[] {
  const reorderings = game.combats.contents.flatMap((combat) => {
    const scores = edits.filter((edit) => isInitiativeEdit(edit) && edit.uuid.startsWith(`${combat.uuid}.`));
    if (scores.length === 0) return [];
    const move = edits.find(({ uuid }) => uuid === combat.uuid);
    const turn = move && Number(isUnchangedSince(move) ? move.after["turn"] : combat.turn);
    return writeWithRetry(() => writeInitiatives(combat, scores, turn));
  });
  const others = edits.filter((edit) => !isInitiativeEdit(edit));
  return [...reorderings, ...others.map((edit) => writeWithRetry(() => writeEdit(edit)))];
}

/**
 * Moves the clock, unless that has been done. A calendar module may be ticking, so it counts as done if the clock is
 * nearer to `to` than to `from`.
 */
async function writeClock([from, to]: [number, number]): Promise<void> {
  const now = game.time.worldTime;
  if (Math.abs(now - from) < Math.abs(now - to)) await game.time.advance(to - from, signed());
}

/** Sends, all at once, each write of a commit that has not been made yet. */
export function writeCommit(commit: Commit): Promise<void> {
  const { number, actors, cards, edits, clock, open } = commit;
  return awaitAll([
    ...unwrittenGear(commit).map((write) => writeGear(write, number)),
    ...actors.filter((write) => !hasCommit(write, number)).map(writeActor),
    writeCards(cards),
    ...(open ? writeEdits(edits) : []),
    ...(open && clock ? [writeWithRetry(() => writeClock(clock))] : []),
  ]);
}
