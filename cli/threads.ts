import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { type Batch, BatchPlayer } from "../src/forecast/batch.ts";
import { type ThreadMaker, WorkerPool } from "../src/forecast/worker-pool.ts";

/** A forecast makes garbage fast, and a larger nursery collects it less often. */
const NURSERY_MB = 64;

/** The command is one file, so each worker runs that file again. */
const startThread: ThreadMaker = (onTally, onError) => {
  const worker = new Worker(new URL(import.meta.url), { resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB } });
  worker.on("message", onTally).on("error", onError);
  return { post: (batch) => worker.postMessage(batch), stop: () => void worker.terminate() };
};

/** Within both of these, a forecast is over in a few seconds. */
const SHORT = { combatants: 20, fights: 5_000 };

/** Each worker's code is compiled as it runs. That is half of a short forecast's work, so one core is left free for it. */
export function startWorkers(combatants: number, fights = 0): WorkerPool {
  const isShort = combatants <= SHORT.combatants && fights <= SHORT.fights;
  return new WorkerPool(startThread, availableParallelism() - (isShort ? 1 : 0));
}

export function serveBatches(): void {
  const player = new BatchPlayer();
  parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(player.play(batch)));
}
