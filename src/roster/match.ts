import { groupBy } from "../rules/model/lists.ts";
import type { RosterEntry } from "./entry.ts";
import { tidy } from "./text.ts";

type Identity = Pick<RosterEntry, "name" | "uuid">;

const nameOf = ({ name }: Identity): string => tidy(name).toLowerCase();

/** The actor that each row stands for: by its UUID, or else by a name that only that row and that actor have. */
export function matchRows(rows: Identity[], actors: RosterEntry[]): (RosterEntry | undefined)[] {
  const free = new Map(actors.map((actor) => [actor.uuid, actor]));
  const matches = new Map<Identity, RosterEntry>();
  const claim = (row: Identity, actor: RosterEntry | undefined): void => {
    if (actor && free.delete(actor.uuid)) matches.set(row, actor);
  };
  // A row that was copied to make a new creature has the same UUID, so the one with the actor's name comes first.
  for (const row of rows) {
    const actor = free.get(row.uuid);
    if (actor && nameOf(actor) === nameOf(row)) claim(row, actor);
  }
  for (const row of rows) claim(row, free.get(row.uuid));

  const namesakes = groupBy(free.values(), nameOf);
  const unmatched = rows.filter((each) => !matches.has(each));
  for (const [name, [row, ...others]] of groupBy(unmatched, nameOf)) {
    const [actor, ...more] = namesakes.get(name) ?? [];
    if (row && others.length + more.length === 0) claim(row, actor);
  }
  return rows.map((row) => matches.get(row));
}
