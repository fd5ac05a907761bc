import type { Named } from "../rules/model/modes.ts";
import type { Column } from "./columns.ts";
import { type ItemColumn, type ListedItem, RANK_BOUNDS } from "./entry.ts";
import { nearestName } from "./nearest.ts";
import type { Bounds, RowReader } from "./row.ts";
import { folded, shortened, tidy } from "./text.ts";

/** Cells that list things by name: players, skills, powers and gear. */

type Nameable = Pick<Named, "name">;

const QUANTITY: Bounds = [0, 999_999_999];

/** A name may hold separators itself, as "Rope, silk" does, but no more parts than this. */
const MOST_PARTS = 4;

/** "Mend 3", "Mend (rank 3)", "Mend: 3" or "Rope x2". */
const COUNT_LAST = /^(?<name>.+?)(?: ?[(:] ?| )(?:rank |[x×] ?)?(?<count>\d+)\)?$/i;

/** "2 Rope" or "2 × Rope". */
const COUNT_FIRST = /^(?<count>\d+)(?: ?[x×])? (?<name>.+)$/i;

/** Those that are spelled exactly so come first, since "Ring +1" and "Ring -1" are the same once folded. */
export const allNamed = <Option extends Nameable>(text: string, options: Option[]): Option[] => [
  ...options.filter(({ name }) => tidy(name) === text),
  ...options.filter(({ name }) => folded(text) !== "" && folded(name) === folded(text)),
];

/** The ways to read a text as a name and a number. A name may end in a number of its own, so that is tried too. */
function readingsOf(text: string): { name: string; count: number | null }[] {
  const counted = [COUNT_LAST, COUNT_FIRST].map((pattern) => pattern.exec(text)?.groups).filter((found) => !!found);
  return [...counted.map(({ name = "", count }) => ({ name, count: Number(count) })), { name: text, count: null }];
}

function rejectName(row: RowReader, column: Column, text: string, options: Nameable[]): never[] {
  const name = shortened(text);
  const nearest = nearestName(name, [...new Set(options.map((option) => tidy(option.name)))]);
  if (nearest === undefined) return row.rejectList(column, column === "player" ? "noSuchPlayer" : "noNames", { name });
  return row.rejectList(column, column === "player" ? "unknownPlayer" : "unknownName", { name, nearest });
}

/** Divides a cell into the longest runs of its parts that `isKnown` accepts. Any other part stands alone. */
function namesIn(row: RowReader, column: Column, isKnown: (text: string) => boolean): string[] {
  const parts = row.list(column);
  const names: string[] = [];
  while (parts.length > 0) {
    let length = Math.min(MOST_PARTS, parts.length);
    while (length > 1 && !isKnown(parts.slice(0, length).join(", "))) length--;
    names.push(parts.splice(0, length).join(", "));
  }
  return names;
}

/** The names of the users that the cell lists, as the world spells them. */
export function readPlayers(row: RowReader, users: Nameable[] | undefined): string[] {
  if (!users) return row.list("player");
  const names = namesIn(row, "player", (text) => allNamed(text, users).length > 0);
  return [
    ...new Set(names.flatMap((text) => allNamed(text, users)[0]?.name ?? rejectName(row, "player", text, users))),
  ];
}

/** @param held What the row's actor has already. A name with no number keeps its rank or quantity, or else has 1. */
export function readItems(
  row: RowReader,
  column: ItemColumn,
  known: Pick<Named, "key" | "name">[],
  held: ListedItem[],
): ListedItem[] {
  const options = [...held, ...known];
  const [least, most] = column === "gear" ? QUANTITY : RANK_BOUNDS;
  const readingOf = (text: string) => readingsOf(text).find(({ name }) => allNamed(name, options).length > 0);
  const items: ListedItem[] = [];
  for (const text of namesIn(row, column, (each) => readingOf(each) !== undefined)) {
    const reading = readingOf(text);
    if (!reading) return rejectName(row, column, readingsOf(text)[0]?.name ?? text, options);
    // An actor may have two items of one name.
    const item = allNamed(reading.name, options).find(({ key }) => !items.some((listed) => listed.key === key));
    if (!item) return row.rejectList(column, "repeatedName", { name: reading.name });
    const count = reading.count ?? held.find(({ key }) => key === item.key)?.count ?? 1;
    if (count > most) return row.rejectList(column, "badCount", { name: reading.name, least, most });
    items.push({ key: item.key, name: item.name, count });
  }
  return items;
}

export const writeItems = (column: ItemColumn, items: ListedItem[]): string =>
  items.map(({ name, count }) => `${tidy(name)} ${column === "gear" ? "x" : ""}${count}`).join("; ");
