import { worldRules } from "../data/world-rules.ts";
import { settle } from "../rules/combat/defense.ts";
import { type State, withState } from "../rules/model/creature.ts";
import { groupBy } from "../rules/model/lists.ts";
import { isLingering } from "../rules/model/timers.ts";
import { endFight, leaveFight, raiseQueued } from "../rules/time/round.ts";
import { Trackers } from "../world/fights.ts";
import { type CreatureActor, idOf, isTemplate } from "../world/figures.ts";
import { finishCommit, syncWithStored, writeDraft } from "./commit.ts";
import { Draft } from "./draft.ts";
import { gameTimeFor, isStale } from "./due.ts";
import { awaitAll, isWriter } from "./election.ts";
import { applyRule, catchUpFight, commitRound, subjectsFor } from "./rounds.ts";
import type { Writer } from "./writer.ts";

/** Creatures that were changed by hand. */
type Edited = ReadonlySet<CreatureActor>;

/**
 * Commits the end of a fight for some creatures. No round will close for them again, so Undo does not bring back the
 * timers that this ended.
 */
async function commitLastRound(writer: Writer, draft: Draft, kind: "end" | "leave"): Promise<void> {
  const changes = draft.changes({ closesRound: true });
  for (const { change } of changes) delete change.ended;
  await commitRound(writer, draft, { kind, changes });
}

/**
 * Ends the fights whose combats have been deleted. Then, for creatures outside a running fight, resolves what was
 * waiting for a round: queued defenses and lingering damage.
 */
async function endFights(writer: Writer, trackers: Trackers, actors: CreatureActor[]): Promise<void> {
  const outside = actors.filter((actor) => !trackers.clockOf(actor));
  for (const [combat, fighters] of groupBy(outside, ({ system }) => system.ownStamp.combat)) {
    if (!combat || trackers.get(combat)) continue;
    const draft = new Draft(trackers);
    applyRule(draft, subjectsFor(writer, fighters), endFight);
    await commitLastRound(writer, draft, "end");
  }

  const draft = new Draft(trackers);
  const waiting = outside.filter((actor) => {
    const { queued, timers } = actor.system.creature.state;
    return (queued !== null || (timers.some(isLingering) && trackers.of(actor).length === 0)) && !isTemplate(actor);
  });
  for (const [inTracker, group] of groupBy(waiting, (actor) => trackers.of(actor).length > 0)) {
    applyRule(draft, subjectsFor(writer, group), inTracker ? raiseQueued : leaveFight);
  }
  await commitLastRound(writer, draft, "leave");
}

/**
 * The state of a creature that was edited by hand. Time that passed before the edit must not heal the damage that was
 * just typed, so it keeps its stored hit points and pools, and only its timers run on.
 * @param afterTime The stored state, with the time since its stamp applied to it.
 * @param wasDue The timetable does not list it as idle, so it was owed that time anyway, healing and all.
 */
function afterEdit(stored: State, afterTime: State, wasDue: boolean): State {
  const { hp, nl, pools } = wasDue ? afterTime : stored;
  return afterTime === stored ? afterTime : { ...afterTime, hp, nl, pools };
}

/**
 * Writes each creature whose stored state is out of date: time has ended or healed something, it has joined or left a
 * fight, or it can no longer hold its defense. None of this makes a card.
 */
async function reconcile(writer: Writer, trackers: Trackers, actors: CreatureActor[], edited: Edited): Promise<void> {
  const draft = new Draft(trackers, "");
  for (const actor of actors) {
    const [found, { creature: stored, ownStamp: stamp }] = [draft.creature(actor), actor.system];
    const wasDue = !writer.timetable.isIdle(idOf(actor), trackers.time);
    const typed = edited.has(actor) ? afterEdit(stored.state, found.state, wasDue) : found.state;
    const creature = withState(found, settle(worldRules(), withState(found, typed)));
    const present = gameTimeFor(actor, creature, trackers, stamp);
    if (creature.state !== found.state || isStale(stored, stamp, present)) draft.setWithoutUndo(actor, creature.state);
  }
  const unwritten = [...edited].filter((actor) => !draft.entries.has(idOf(actor)));
  await awaitAll([writeDraft(writer, draft), ...(unwritten.length > 0 ? [syncWithStored(writer, unwritten)] : [])]);
}

/**
 * Brings the stored world up to date with the trackers and the clock. Every job starts with this, so that a card is
 * played on creatures that owe nothing. Returns the trackers that the job should use.
 */
export async function catchUp(writer: Writer, snapshot: Trackers, edited: Edited = new Set()): Promise<Trackers> {
  if (!isWriter()) {
    // With no GM connected, a tab handles only its user's own edits, outside fights.
    const outside = [...edited].filter((actor) => !snapshot.clockOf(actor));
    await reconcile(writer, snapshot, outside, edited);
    return snapshot;
  }
  const { moveCount } = writer;
  await writer.lateWrites.repair();
  await finishCommit(writer);
  // Either of those can move a tracker or the clock. The older snapshot would then look as if the GM had gone back.
  const trackers = writer.moveCount === moveCount ? snapshot : new Trackers();
  for (const tracker of trackers.all) await catchUpFight(writer, tracker, trackers);

  const due = writer.timetable.actorsDueBy(trackers.time, trackers);
  const listed = [...trackers.actors, ...due, ...edited];
  const actors = [...new Map(listed.map((actor) => [idOf(actor), actor])).values()];
  await endFights(writer, trackers, actors);
  await reconcile(writer, trackers, actors, edited);
  return (writer.lastTrackers = trackers);
}
