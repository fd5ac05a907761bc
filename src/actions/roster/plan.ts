import { worldRules } from "../../data/world-rules.ts";
import { changedColumns } from "../../roster/changes.ts";
import type { RosterEntry } from "../../roster/entry.ts";
import type { Problem } from "../../roster/problem.ts";
import { readRoster, readRosterFile, refused, type Roster } from "../../roster/roster.ts";
import { likelyFriends, sideKey, sidesIn } from "../../roster/sides.ts";
import { worldCreatures } from "../../world/sides.ts";
import { catalogueOf, type ShippedItems } from "./catalogue.ts";
import { entryOf } from "./export.ts";
import type { RowUpdate } from "./update.ts";

/** What the GM has given and chosen. A choice of null has not been made, and is guessed. */
export interface ImportRequest {
  /** Pasted cells, a file, or why the file was not read. */
  source: string | ArrayBuffer | Problem[];
  friends: string | null;
  updating: boolean | null;
}

/** What importing would do to the world as it is now. */
export interface ImportPlan {
  roster: Roster;
  /** How many rows stand for actors in the world. */
  known: number;
  updating: boolean;
  created: RosterEntry[];
  updates: RowUpdate[];
  /** The sides to choose the friendly one from. Empty when no token's disposition depends on it. */
  sides: string[];
  friends: string;
}

function read({ source }: ImportRequest, shipped: ShippedItems, actors: RosterEntry[]): Roster {
  if (Array.isArray(source)) return refused(source);
  if (typeof source !== "string") return readRosterFile(source, worldRules(), catalogueOf(shipped), actors);
  return source.trim() ? readRoster(source, worldRules(), catalogueOf(shipped), actors) : refused([]);
}

function friendsAmong(
  sides: string[],
  { friends }: ImportRequest,
  updates: RowUpdate[],
  created: RosterEntry[],
): string {
  if (friends === "") return "";
  const isFriendly = ({ actor }: RowUpdate): boolean =>
    actor.prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  const wanted = [
    ...(friends === null ? [] : [friends]),
    ...updates.filter(isFriendly).map(({ held }) => held.side),
    ...created.filter(({ type }) => type === "character").map(({ side }) => side),
  ];
  return wanted.flatMap((each) => sides.filter((side) => sideKey(side) === sideKey(each)))[0] ?? likelyFriends(sides);
}

export function planOf(request: ImportRequest, shipped: ShippedItems): ImportPlan {
  const actors = new Map(worldCreatures().map((actor) => [actor.uuid, { actor, held: entryOf(actor) }]));
  const matched = read(
    request,
    shipped,
    [...actors.values()].map(({ held }) => held),
  );
  const { known } = matched;
  // In any other roster a name can be the same by chance, so the GM has to ask before an actor is overwritten.
  const updating = request.updating ?? matched.isExport;
  const roster = updating || known === 0 ? matched : read(request, shipped, []);

  const created = roster.entries.filter(({ uuid }) => !uuid);
  const pairs = roster.entries.flatMap((entry) => {
    const found = actors.get(entry.uuid);
    return found ? { ...found, entry, changed: changedColumns(worldRules(), found.held, entry, roster.columns) } : [];
  });
  const updates = pairs.filter(({ changed }) => changed.length > 0);
  const isPlacing = created.length > 0 || updates.some(({ changed }) => changed.includes("side"));
  const sides = isPlacing ? sidesIn(roster.entries) : [];
  return { roster, known, updating, created, updates, sides, friends: friendsAmong(sides, request, pairs, created) };
}
