import { compressed, itemsOf, type StoredList } from "./compressed.ts";

/** An object as the index of its keys in `shapes` and the indexes of its values, or a list as `LIST` and its items'. */
type PackedValue = string | number | boolean | null | number[];

const LIST = -1;

/**
 * A list of JSON data in which each distinct value, and each distinct set of keys, is stored once. A long fight tells
 * of the same creatures, modes and sums hundreds of times, so its account shrinks to about a seventh.
 */
export interface PackedList {
  shapes: string[][];
  /** A value refers only to those before it. The last is the list itself. */
  values: StoredList<PackedValue>;
}

/** Gives a function that adds a value to a table, unless an equal one is there, and returns its index. */
function indexerFor<Value>(table: Value[]): (value: Value) => number {
  const indexes = new Map<string, number>();
  return (value) => {
    const key = JSON.stringify(value);
    const index = indexes.get(key) ?? table.push(value) - 1;
    indexes.set(key, index);
    return index;
  };
}

export function packList(list: readonly object[]): PackedList {
  const shapes: string[][] = [];
  const values: PackedValue[] = [];
  const indexOfShape = indexerFor(shapes);
  const indexOfValue = indexerFor(values);
  const add = (value: unknown): number => {
    if (typeof value === "string" || typeof value === "number" || typeof value === "boolean")
      return indexOfValue(value);
    if (Array.isArray(value)) return indexOfValue([LIST, ...value.map(add)]);
    if (!value) return indexOfValue(null);
    // JSON has no undefined, so such a field is left out.
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return indexOfValue([indexOfShape(fields.map(([key]) => key)), ...fields.map(([, field]) => add(field))]);
  };
  add(list);
  return { shapes, values: compressed(values) };
}

/** Equal values come back as one shared object, so the result is only for reading. */
export function unpackList({ shapes, values }: PackedList): unknown {
  const unpacked: unknown[] = [];
  for (const value of itemsOf(values)) {
    if (!Array.isArray(value)) {
      unpacked.push(value);
      continue;
    }
    const [shape = LIST, ...indexes] = value;
    const items = indexes.map((index) => unpacked[index]);
    const keys = shapes[shape];
    unpacked.push(keys ? Object.fromEntries(keys.map((key, at) => [key, items[at]])) : items);
  }
  return unpacked.at(-1);
}
