import { allCards, type Card, commitOn, isTrusted, lastRoundOf } from "../data/cards.ts";
import { Queue } from "../data/queue.ts";
import { say } from "../data/system.ts";
import type { Creature } from "../rules/model/creature.ts";
import { Trackers } from "../world/fights.ts";
import { mayWrite, Superseded } from "./election.ts";
import { LateWrites } from "./late-writes.ts";
import { Timetable } from "./timetable.ts";

export type Job = (trackers: Trackers) => Promise<unknown>;

/** All that a tab knows as the writer, and its queue. It is thrown away when the tab stops being the writer. */
export class Writer {
  readonly queue = new Queue();
  readonly timetable = new Timetable();
  readonly lateWrites = new LateWrites(() => this.moves++);
  /** For each fight, the latest round that a commit belongs to. The tracker has gone back if it shows an earlier one. */
  readonly rounds = new Map<string, number>();
  /** The stored creatures that were found to need nothing, each with its fight then. Any change makes a new one. */
  readonly inOrder = new WeakMap<Creature, string>();
  /** The highest number of any commit. */
  number = 0;
  /** The card of a commit that may not have reached all its documents. */
  unfinished: Card | null = null;
  /** The trackers of the job before, which still know the fighters of a combat that has been deleted since. */
  previous: Trackers | null = null;
  /** Counts its own moves of a tracker or the clock. After one, what waiting jobs noted of them is out of date. */
  moves = 0;
  #isStopped = false;

  constructor() {
    for (const card of allCards()) {
      const commit = isTrusted(card) && commitOn(card);
      if (!commit) continue;
      if (card.system.changes.length + card.system.edits.length > 0)
        this.noteRound(card.system.combat, lastRoundOf(card));
      if (commit.number > this.number) [this.number, this.unfinished] = [commit.number, card];
    }
  }

  noteRound(combat: string, round: number): void {
    if (combat) this.rounds.set(combat, Math.max(round, this.rounds.get(combat) ?? 0));
  }

  /**
   * Everything that the writer does goes through here, one job at a time, in order of arrival.
   * @param trackers Where the fights and the clock stood when its cause arrived.
   */
  enqueue(job: Job, trackers = new Trackers()): Promise<void> {
    const { moves } = this;
    return this.queue.add(async () => {
      try {
        if (!this.#isStopped && mayWrite()) await job(moves === this.moves ? trackers : new Trackers());
      } catch (error) {
        if (error instanceof Superseded) return;
        console.warn("Psionic Combat | A write failed.", error);
        ui.notifications.error(say("Notice.writeFailed"));
      }
    });
  }

  /** Jobs that are still waiting are the next writer's to find. */
  stop(): void {
    this.#isStopped = true;
  }
}
