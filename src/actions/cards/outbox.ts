import { Queue } from "../../data/queue.ts";

/** The cards that this tab is still rolling or sending. */
class Outbox {
  readonly #sending = new Set<Promise<unknown>>();
  readonly #last = new Queue();

  /** Tracks a card from the click until it is posted, so that an End Turn cannot overtake it. */
  add<Result>(sending: Promise<Result>): Promise<Result> {
    this.#sending.add(sending);
    const forget = (): boolean => this.#sending.delete(sending);
    // A caller that awaits this promise resumes straight after `forget`. So it can add the next step of its act before
    // anything else finds the outbox empty.
    sending.then(forget, forget);
    return sending;
  }

  /** Sends a card once all the others have been sent. */
  addLast<Result>(send: () => Promise<Result>): Promise<Result> {
    const { emptied } = this;
    return this.#last.add(() => emptied.then(send));
  }

  get emptied(): Promise<unknown> {
    const sent = (): unknown => this.#sending.size > 0 && Promise.allSettled(this.#sending).then(sent);
    return this.#last.drained.then(sent);
  }
}

export const outbox = new Outbox();
