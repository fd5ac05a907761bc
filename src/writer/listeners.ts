import { type Card, isCard, isRequest, isTrusted } from "../data/cards.ts";
import { SIGNATURE } from "../data/stamp.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { Trackers } from "../world/fights.ts";
import { asCreature, changedCopiesOn, type CreatureActor, ownerOf, tokensFrom } from "../world/figures.ts";
import { hasUnwrittenCommit } from "./document-writes.ts";
import { claimWriting, isGmConnected, isOtherTabsWrite, isOwnWrite } from "./election.ts";
import { noteDeletedCards } from "./going-back.ts";
import { hasWrongIcons } from "./icons.ts";
import type { Perform } from "./requests.ts";
import { listArrivals } from "./standby.ts";
import { tab } from "./tab.ts";
import { hasCommand, isPendingRequest } from "./takeover.ts";
import { Timetable } from "./timetable.ts";

/**
 * Foundry calls a hook once for each document of a batch. This collects them, and calls `handle` once after the last.
 */
function oncePerBatch<Item>(handle: (items: Item[]) => unknown): (item?: Item) => void {
  let batch: Item[] | null = null;
  return (item) => {
    if (!batch) {
      const items = (batch = []);
      void Promise.resolve().then(() => ((batch = null), handle(items)));
    }
    if (item) batch.push(item);
  };
}

const trackerChanged = (): void => tab.catchUp();

/** A calendar may tick every second, so a job is queued only if something could be due. */
function clockMoved(time: number, _delta: number, options: object): void {
  const { writer } = tab;
  const isLate = isOtherTabsWrite(options);
  writer?.lateWrites.clockMoved(time, isLate);
  if (isLate || !writer?.queue.isIdle || writer.timetable.isDueBy(time)) trackerChanged();
}

function fieldsWritten({ uuid }: { uuid: string }, changes: object, options: object): void {
  const isLate = isOtherTabsWrite(options);
  tab.writer?.lateWrites.fieldsWritten(uuid, changes, isLate);
  if (isLate) tab.catchUp();
}

/** @param isCommit Whether the write may have put a commit on the card. */
function cardWritten(card: Card, options: object, isNew: boolean, isCommit: boolean): void {
  const { writer } = tab;
  const isOpen = (): boolean => hasCommand(card) || isPendingRequest(card) || hasUnwrittenCommit(card);
  tab.takeOverIfLeftUndone(() => game.messages.has(card.id) && isOpen());
  if (!writer) return;
  if (isOwnWrite(options)) writer.lateWrites.noteCard(card);
  else if (isOtherTabsWrite(options) && isTrusted(card)) {
    // A late write from a former writer. The card is repaired, and run again if that leaves it unanswered.
    writer.lateWrites.cardOverwritten(card, isCommit && card.system.commit.length > 0);
    tab.catchUp();
    if (isRequest(card)) void tab.answer(card);
  } else if (isNew && isRequest(card)) void tab.answer(card);
  else if (hasCommand(card)) tab.runCommand(card);
}

function actorChanged(changed: Actor.Implementation | null | undefined, options: object, userId: string): void {
  const actor = asCreature(changed);
  if (!actor || actor.pack || isOwnWrite(options)) return;
  tab.takeOverIfLeftUndone(() => hasWrongIcons(actor));
  // With no GM connected, the tab that made the edit follows it up.
  if (!tab.writer && (isGmConnected() || userId !== game.user.id)) return;
  tab.writer?.lateWrites.actorWritten(actor, isOtherTabsWrite(options));
  // Unlinked tokens inherit the change, and Foundry does not announce it for them.
  const copies = actor.isToken
    ? []
    : tokensFrom(actor).flatMap((token) => (!token.actorLink && asCreature(token.actor)) || []);
  tab.reconcile([actor, ...copies.filter(({ isOwner }) => isOwner)]);
}

function embeddedChanged(
  embedded: Item.Implementation | ActiveEffect.Implementation,
  options: object,
  userId: string,
): void {
  // A former writer's late write to an item changes the creature's gear. Its late icons only need to be checked again.
  if (!isOwnWrite(options)) actorChanged(ownerOf(embedded), embedded.documentName === "Item" ? options : {}, userId);
}

/** The writer may be stalled or gone, so a tab that places tokens adds them to the timetable itself. */
const placedHere = oncePerBatch(async (actors: CreatureActor[]) => {
  await listArrivals(actors);
  tab.catchUp();
});

function tokensPlaced(actors: (CreatureActor | null)[], userId: string): void {
  for (const actor of actors) actorChanged(actor, {}, userId);
  if (userId === game.user.id && !tab.writer) for (const actor of actors) if (actor?.isToken) placedHere(actor);
}

/**
 * Merges in a timetable that another tab has saved: reads the creatures that it lists as due, then saves this writer's
 * entries again.
 */
function settingWritten({ key }: Setting.Implementation, options: object): void {
  const { writer } = tab;
  if (!writer || key !== `${SYSTEM_ID}.timetable` || isOwnWrite(options)) return;
  tab.reconcile(new Timetable().actorsDueBy(game.time.worldTime, new Trackers()));
  void writer.enqueue(() => writer.timetable.save());
}

/** Registers the hooks that give the writer its work, and claims the role if this is a GM's tab. */
export function listenAsWriter(perform: Perform): void {
  Hooks.on("updateUser", () => tab.checkElection());
  Hooks.on("userConnected", () => tab.checkElection());

  Hooks.on("createChatMessage", (card, options) => {
    if (isCard(card)) cardWritten(card, options, true, true);
  });
  Hooks.on("updateChatMessage", (card, changes, options) => {
    if (isCard(card)) cardWritten(card, options, false, foundry.utils.hasProperty(changes, "system.commit"));
  });
  const cardsDeleted = oncePerBatch(noteDeletedCards);
  Hooks.on("deleteChatMessage", (card, options, userId) => {
    // A writer deletes only cards that had no effect, so those are no loss to the history.
    if (isCard(card) && userId === game.user.id && !(SIGNATURE in options)) cardsDeleted(card);
  });

  for (const hook of ["updateToken", "updateCombat", "updateCombatant"] as const) Hooks.on(hook, fieldsWritten);
  Hooks.on("createCombat", trackerChanged);
  Hooks.on("updateCombat", (_combat, changes) => {
    if ("round" in changes) trackerChanged();
  });
  Hooks.on("deleteCombat", trackerChanged);
  Hooks.on("updateWorldTime", clockMoved);
  const combatantsChanged = oncePerBatch(trackerChanged);
  Hooks.on("createCombatant", combatantsChanged);
  Hooks.on("deleteCombatant", combatantsChanged);
  Hooks.on("updateCombatant", ({ parent }, changes, options) => {
    // New initiative scores move the turn too, and Foundry does not announce that.
    if ("initiative" in changes) fieldsWritten(parent, { turn: parent.turn }, options);
    if ("hidden" in changes || "tokenId" in changes) combatantsChanged();
  });
  Hooks.on("createSetting", settingWritten);
  Hooks.on("updateSetting", (setting, _changes, options) => settingWritten(setting, options));

  Hooks.on("canvasReady", ({ scene }) => tab.reconcile(tab.writer ? changedCopiesOn(scene) : []));
  Hooks.on("createActor", actorChanged);
  Hooks.on("updateActor", (actor, _changes, options, userId) => actorChanged(actor, options, userId));
  Hooks.on("createToken", (token, _options, userId) => tokensPlaced([asCreature(token.actor)], userId));
  Hooks.on("createScene", (scene, _options, userId) => tokensPlaced(changedCopiesOn(scene), userId));
  Hooks.on("updateScene", (scene, changes, _options, userId) => {
    // An import over a scene replaces its tokens.
    if ("tokens" in changes || "==tokens" in changes) tokensPlaced(changedCopiesOn(scene), userId);
  });
  Hooks.on("createItem", embeddedChanged);
  Hooks.on("deleteItem", embeddedChanged);
  Hooks.on("updateItem", (item, _changes, options, userId) => embeddedChanged(item, options, userId));
  Hooks.on("createActiveEffect", embeddedChanged);
  Hooks.on("deleteActiveEffect", embeddedChanged);
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) => embeddedChanged(effect, options, userId));

  tab.start(perform);
  void claimWriting();
}
