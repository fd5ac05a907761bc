import type { ImportPlan } from "../../../actions/roster/plan.ts";
import type { KeyPart } from "../../../data/message-keys.ts";
import { listOf, say } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { headingOf } from "../../../roster/columns.ts";
import { ITEM_COLUMNS, type RosterEntry } from "../../../roster/entry.ts";
import { writeItems } from "../../../roster/lists.ts";
import { describeDice } from "../../../rules/model/dice.ts";
import { term } from "../../shared/views/sums.ts";

const MOST_SHOWN = 100;

function describeType({ type, players }: RosterEntry): string {
  const name = say(`Roster.Type.${type}`);
  return players.length > 0 ? say("Roster.ownedBy", { type: name, players: listOf(players) }) : name;
}

const describeItems = ({ items }: RosterEntry): string =>
  ITEM_COLUMNS.map((column) => writeItems(column, items[column]))
    .filter(Boolean)
    .join("; ");

function previewCells({ side, rank, traits, defense }: RosterEntry): (string | number)[] {
  const [weapon] = traits.weapons;
  return [
    side,
    ...worldRules().uses.stats.map((stat) => traits.stats[stat]),
    traits.maxHp,
    rank,
    traits.defenses.find(({ key, fallback }) => (defense ? key === defense : fallback))?.name ?? "",
    weapon ? say("Roster.weaponAt", { damage: describeDice(weapon.damage), feet: weapon.range }) : "",
  ];
}

function effectOf(entry: RosterEntry, { updates }: ImportPlan): string {
  const changed = updates.find((update) => update.entry === entry)?.changed ?? [];
  const columns = listOf(changed.map((column) => (column === "notes" ? column : headingOf(column))));
  return columns ? say("Roster.changes", { columns }) : say(entry.uuid ? "Roster.same" : "Roster.new");
}

/** Names the strings for an import that creates actors, updates them, or does both. */
export const kindOf = (created: number, updated: number): KeyPart<"Roster.Done."> =>
  updated === 0 ? "create" : created === 0 ? "update" : "both";

export function previewOf(plan: ImportPlan): object {
  const { roster, known, updating, created, updates, sides, friends } = plan;
  const { entries, problems, ignored } = roster;
  const more = entries.length + problems.length - MOST_SHOWN;
  const stats = worldRules().uses.stats.map(term);
  const named = (...columns: KeyPart<"Roster.">[]): string[] => columns.map((column) => say(`Roster.${column}`));
  const showsEffect = updating && known > 0;
  return {
    headings: [
      say("Sheet.name"),
      ...named("type", "side"),
      ...stats,
      term("hp"),
      ...named("rank", "defense", "weapon"),
      ...(showsEffect ? named("effect") : []),
    ],
    rows: entries.slice(0, MOST_SHOWN).map((entry) => ({
      name: entry.name,
      items: describeItems(entry),
      cells: [describeType(entry), ...previewCells(entry), ...(showsEffect ? [effectOf(entry, plan)] : [])],
    })),
    problems: problems.slice(0, MOST_SHOWN).map(({ reason, details }) => say(`Roster.Problem.${reason}`, details)),
    remarks: [
      ...(more > 0 ? [say("Roster.more", { count: more })] : []),
      ...(ignored.length > 0 ? [say("Roster.Noted", { columns: listOf(ignored), count: ignored.length })] : []),
    ],
    known,
    updating,
    sides: sides.map((side) => ({ side, chosen: side === friends })),
    hasWork: created.length + updates.length > 0,
    submit: say(
      `Roster.Submit.${showsEffect && created.length === 0 ? "update" : kindOf(created.length, updates.length)}`,
      { created: created.length, updated: updates.length },
    ),
  };
}
