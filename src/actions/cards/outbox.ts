import { Queue } from "../../data/queue.ts";

/** The cards that this tab is still rolling or sending. */
class Outbox {
  readonly #sending = new Set<Promise<unknown>>();
  readonly #last = new Queue();

  /** Notes a card from the click on, so that an End Turn cannot overtake it. */
  add<Result>(sending: Promise<Result>): Promise<Result> {
    this.#sending.add(sending);
    const forget = (): boolean => this.#sending.delete(sending);
    // Whoever awaits it goes on in the very next step, so the outbox is never empty between two parts of one act.
    sending.then(forget, forget);
    return sending;
  }

  /** Notes a card that is not begun until the others have gone. */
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
