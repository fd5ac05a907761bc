import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { Cache } from "./cache.ts";

/** A list whose JSON is longer than this is stored compressed. One creature's act is far shorter. */
const LONGEST_PLAIN_JSON = 8000;

/** A whole list, as its JSON, deflated and in base 64. */
export interface Deflated {
  deflated: string;
}

/**
 * A list as a card stores it: its items, or one `Deflated` in their place. Every client loads every card at login, so a
 * card that holds a whole fight has to be small. Read it with `itemsOf`.
 */
export type StoredList<Item> = readonly (Item | Deflated)[];

const isDeflated = (item: unknown): item is Deflated => typeof item === "object" && item !== null && "deflated" in item;

export function compressed<Item>(list: StoredList<Item>): StoredList<Item> {
  const json = JSON.stringify(list);
  if (json.length <= LONGEST_PLAIN_JSON || isDeflated(list[0])) return list;
  // `btoa` and `atob` hold bytes as Latin-1 text, which `true` asks fflate for.
  return [{ deflated: btoa(strFromU8(deflateSync(strToU8(json)), true)) }];
}

const inflated = new Cache<Deflated, unknown>();

export function itemsOf<Item>(list: StoredList<Item>): readonly Item[] {
  const [first] = list;
  const inflate = ({ deflated }: Deflated): unknown =>
    JSON.parse(strFromU8(inflateSync(strToU8(atob(deflated), true))));
  // As with any plain field, what a card stores is not checked again.
  return (isDeflated(first) ? inflated.get(first, [], () => inflate(first)) : list) as Item[];
}
