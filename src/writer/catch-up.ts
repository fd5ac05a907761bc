import { worldRules } from "../data/world-rules.ts";
import { settle } from "../rules/combat/defense.ts";
import { type State, withState } from "../rules/model/creature.ts";
import { isLingering } from "../rules/model/timers.ts";
import { groupBy } from "../rules/model/lists.ts";
import { endFight, leaveFight, raiseQueued } from "../rules/time/round.ts";
import { Trackers } from "../world/fights.ts";
import { type CreatureActor, idOf, isTemplate } from "../world/figures.ts";
import { finishCommit, mirror, writeDraft } from "./commit.ts";
import { Draft } from "./draft.ts";
import { isWriter, together } from "./election.ts";
import { isStale, momentFor } from "./moments.ts";
import { commitRound, followFight, runOn, subjectsFor } from "./rounds.ts";
import type { Writer } from "./writer.ts";

/** Creatures that were changed by hand. */
type Edited = ReadonlySet<CreatureActor>;

/** No round will close for these creatures again, so what they ended stays ended whatever is undone. */
async function commitLastRound(writer: Writer, draft: Draft, kind: "end" | "leave"): Promise<void> {
  const changes = draft.changes({ closesRound: true });
  for (const { change } of changes) delete change.ended;
  await commitRound(writer, draft, { kind, changes });
}

/** Ends the fights whose combats are gone, and then runs out what waits for a round on those who have left one. */
async function endFights(writer: Writer, trackers: Trackers, actors: CreatureActor[]): Promise<void> {
  const outside = actors.filter((actor) => !trackers.clockOf(actor));
  for (const [combat, fighters] of groupBy(outside, ({ system }) => system.ownStamp.combat)) {
    if (!combat || trackers.get(combat)) continue;
    const draft = new Draft(trackers);
    runOn(draft, subjectsFor(writer, fighters), endFight);
    await commitLastRound(writer, draft, "end");
  }

  const draft = new Draft(trackers);
  const waiting = outside.filter((actor) => {
    const { queued, timers } = actor.system.creature.state;
    return (queued !== null || (timers.some(isLingering) && trackers.of(actor).length === 0)) && !isTemplate(actor);
  });
  for (const [inTracker, group] of groupBy(waiting, (actor) => trackers.of(actor).length > 0)) {
    runOn(draft, subjectsFor(writer, group), inTracker ? raiseQueued : leaveFight);
  }
  await commitLastRound(writer, draft, "leave");
}

/**
 * A creature after a hand edit. The time before the edit heals nothing that was typed.
 * @param found The edited creature, with the time since its stamp passed over it.
 */
function afterEdit(stored: State, found: State, wasDue: boolean): State {
  const { hp, nl, pools } = wasDue ? found : stored;
  return found === stored ? found : { ...found, hp, nl, pools };
}

/** Writes whoever is due on the clock, has changed clocks, or cannot hold its defense any more. None needs a card. */
async function reconcile(writer: Writer, trackers: Trackers, actors: CreatureActor[], edited: Edited): Promise<void> {
  const draft = new Draft(trackers, "");
  for (const actor of actors) {
    const [found, { creature: stored, ownStamp: stamp }] = [draft.creature(actor), actor.system];
    const wasDue = !writer.timetable.isQuiet(idOf(actor), trackers.time);
    const typed = edited.has(actor) ? afterEdit(stored.state, found.state, wasDue) : found.state;
    const creature = withState(found, settle(worldRules(), withState(found, typed)));
    const present = momentFor(actor, creature, trackers, stamp);
    if (creature.state !== found.state || isStale(stored, stamp, present)) draft.correct(actor, creature.state);
    else writer.inOrder.set(stored, trackers.clockOf(actor)?.id ?? "");
  }
  const unwritten = [...edited].filter((actor) => !draft.entries.has(idOf(actor)));
  await together([writeDraft(writer, draft), ...(unwritten.length > 0 ? [mirror(writer, unwritten)] : [])]);
}

/** Whether a fighter is just as it was when it last needed nothing, and owes no round since. */
function isKnownInOrder({ inOrder }: Writer, trackers: Trackers, actor: CreatureActor): boolean {
  const { creature, _source: source } = actor.system;
  const fight = trackers.clockOf(actor);
  return fight !== undefined && inOrder.get(creature) === fight.id && [0, fight.round].includes(source.stamp.round);
}

/** Does all that is due, and gives the trackers to go on with. Every job starts with it, so a card is judged in its own round. */
export async function catchUp(writer: Writer, noted: Trackers, edited: Edited = new Set()): Promise<Trackers> {
  if (!isWriter()) {
    // With no GM connected, an owner's tab sees only to its own edits outside fights.
    const outside = [...edited].filter((actor) => !noted.clockOf(actor));
    await reconcile(writer, noted, outside, edited);
    return noted;
  }
  const { moves } = writer;
  await writer.lateWrites.repair();
  await finishCommit(writer);
  // Either can move a tracker or the clock, and the old reading would then look like a step back.
  const trackers = writer.moves === moves ? noted : new Trackers();
  for (const tracker of trackers.all) await followFight(writer, tracker, trackers);

  const due = writer.timetable.actorsDueBy(trackers.time, trackers);
  const listed = [...trackers.actors.filter((actor) => !isKnownInOrder(writer, trackers, actor)), ...due, ...edited];
  const actors = [...new Map(listed.map((actor) => [idOf(actor), actor])).values()];
  await endFights(writer, trackers, actors);
  await reconcile(writer, trackers, actors, edited);
  return (writer.previous = trackers);
}
