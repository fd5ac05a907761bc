/// <reference types="vite/client" />
import { Crew, type ThreadMaker } from "../../../forecast/crew.ts";
import type { Tally } from "../../../forecast/tally.ts";
import { Refusal } from "../../../rules/model/refusal.ts";
// Inlined, since a host may serve the system's files from another origin, which a worker cannot be started from.
import ForecastWorker from "./worker.ts?worker&inline";

function failure(cause: unknown): Refusal {
  console.warn("The forecast's worker failed.", cause);
  return new Refusal("noWorkers");
}

const startThread: ThreadMaker = (onTally, onError) => {
  const worker = new ForecastWorker();
  worker.onmessage = ({ data }: MessageEvent<Tally>) => onTally(data);
  worker.onerror = (event) => onError(failure(event));
  return { post: (batch) => worker.postMessage(batch), stop: () => worker.terminate() };
};

/** One piece of work at a time, on workers that last only as long as it does. */
export class Workers {
  #crew: Crew | null = null;

  get isBusy(): boolean {
    return this.#crew !== null;
  }

  /** Never resolves if it is stopped. @throws A `Refusal` if workers cannot be had. */
  async run<Result>(work: (crew: Crew) => Promise<Result>): Promise<Result> {
    this.stop();
    try {
      // With a worker on every core, the page has to wait its turn and drops frames.
      this.#crew = new Crew(startThread, navigator.hardwareConcurrency - 1);
    } catch (error) {
      throw failure(error);
    }
    const crew = this.#crew;
    return work(crew).finally(() => crew === this.#crew && this.stop());
  }

  stop(): void {
    this.#crew?.stop();
    this.#crew = null;
  }
}
