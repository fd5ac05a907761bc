import { allCards, type Card, commitOn, isTrusted, lastRoundOf } from "../data/cards.ts";
import { Queue } from "../data/queue.ts";
import { say } from "../data/system.ts";
import { Trackers } from "../world/fights.ts";
import { mayWrite, NoLongerWriter } from "./election.ts";
import { LateWrites } from "./late-writes.ts";
import { Timetable } from "./timetable.ts";

export type Job = (trackers: Trackers) => Promise<unknown>;

/** The writer's queue, and all that it keeps in memory. It is thrown away when the tab stops being the writer. */
export class Writer {
  readonly queue = new Queue();
  readonly timetable = new Timetable();
  readonly lateWrites = new LateWrites(() => this.moveCount++);
  /**
   * For each fight, the latest round that a card was played in or opened. If the tracker shows an earlier round, the GM
   * has gone back.
   */
  readonly rounds = new Map<string, number>();
  /** The highest commit number so far. */
  number = 0;
  /** The card whose commit may not have been written to all its documents yet. */
  unfinished: Card | null = null;
  /** The trackers that the previous job used. They still list the fighters of a combat that has been deleted since. */
  lastTrackers: Trackers | null = null;
  /**
   * How often this writer has moved a tracker or the clock. A waiting job's snapshot is out of date once this has
   * changed.
   */
  moveCount = 0;
  /** How often going back has restored a tracker's order. A waiting job's round and clock are still true after that. */
  reorderCount = 0;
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
   * Queues a job. All of the writer's work goes through here, one job at a time, in order of arrival.
   * @param trackers A snapshot of the fights and the clock from when the job was asked for. The job is judged by it, so
   * that an attack still counts in its own round if the tracker moves on while the job waits.
   */
  enqueue(job: Job, trackers = new Trackers()): Promise<void> {
    const { moveCount, reorderCount } = this;
    const upToDate = (): Trackers => {
      if (moveCount !== this.moveCount) return new Trackers();
      return reorderCount === this.reorderCount ? trackers : trackers.inPresentOrder();
    };
    return this.queue.add(async () => {
      try {
        if (!this.#isStopped && mayWrite()) await job(upToDate());
      } catch (error) {
        if (error instanceof NoLongerWriter) return;
        console.warn("Psionic Combat | A write failed.", error);
        ui.notifications.error(say("Notice.writeFailed"));
      }
    });
  }

  /** Drops the jobs that are still waiting. The next writer finds that work again from the cards and the stamps. */
  stop(): void {
    this.#isStopped = true;
  }
}
