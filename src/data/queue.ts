/** Runs tasks one after another. One that fails does not stop the next. */
export class Queue {
  /** Resolves once the tasks that are now in it are over. */
  drained: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.drained.then(task);
    this.drained = Promise.allSettled([result]);
    return result;
  }
}
