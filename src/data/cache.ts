function areSame(inputs: readonly unknown[], others: readonly unknown[]): boolean {
  for (let at = 0; at < inputs.length; at++) if (inputs[at] !== others[at]) return false;
  return true;
}

/** Keeps one value for each owner, and works it out again when any of its inputs is not the same as before. */
export class Cache<Owner extends object, Value> {
  readonly #entries = new WeakMap<Owner, { inputs: readonly unknown[]; value: Value }>();

  get(owner: Owner, inputs: readonly unknown[], make: () => Value): Value {
    const known = this.#entries.get(owner);
    if (known && areSame(inputs, known.inputs)) return known.value;
    const value = make();
    this.#entries.set(owner, { inputs, value });
    return value;
  }

  forget(owner: Owner): void {
    this.#entries.delete(owner);
  }
}
