/** Runs tasks one after another. One that fails does not stop the next. */
export class Queue {
  /** Resolves once the tasks that are now in it are over. */
  drained: Promise<unknown> = Promise.resolve();
  #length = 0;

  get isIdle(): boolean {
    return this.#length === 0;
  }

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#length++;
    const result = this.drained.then(task).finally(() => this.#length--);
    this.drained = Promise.allSettled([result]);
    return result;
  }
}
