import { statId, statKeysOf } from "../rules/checks/stats.ts";
import { BLANK_TRAITS, type Traits } from "../rules/model/creature.ts";
import { BLANK_WEAPON, type Catalogue, type Named, type Weapon } from "../rules/model/modes.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { isStat, USUAL_STAT } from "../rules/model/stats.ts";
import { type ActorType, actorTypeNamed } from "./actor-type.ts";
import {
  HIT_POINT_BOUNDS,
  type ItemColumn,
  maximaOf,
  modesAt,
  RANK_BOUNDS,
  type RosterEntry,
  STAT_BOUNDS,
  USUAL_RANK,
} from "./entry.ts";
import { allNamed, readItems, readPlayers } from "./lists.ts";
import { readNotes } from "./notes.ts";
import { type Bounds, FEET, PERCENT, type RowReader, THOUSANDS } from "./row.ts";
import { folded } from "./text.ts";

const POOL: Bounds = [0, 9999];
const SIGNED: Bounds = [-999, 999];
const EXP: Bounds = [0, 9_999_999];
const RANGE: Bounds = [0, 99_999];

/** All that a roster's cells may name. */
export interface RosterCatalogue extends Catalogue {
  /** The shipped weapons, which give a row's weapon of the same name whatever the row leaves out. */
  weapons?: Weapon[];
  items?: Record<ItemColumn, Pick<Named, "key" | "name">[]>;
  /** The world's users. Without a world, any name will do. */
  users?: { name: string; isGM: boolean }[];
}

const joined = <Mode extends Named>(shipped: Mode[], own: Mode[] = []): Mode[] => [
  ...own,
  ...shipped.filter(({ key }) => !own.some((mode) => mode.key === key)),
];

/** The weapon that a row's cells stand for: the one of that name, or else the first. */
export const weaponFor = (name: string, weapons: Weapon[]): Weapon | undefined =>
  allNamed(name, weapons)[0] ?? weapons[0];

function readWeapons(row: RowReader, shipped: Weapon[], held: Weapon[]): Weapon[] {
  const [chance, damage] = [row.number("weapon chance", SIGNED, PERCENT), row.dice("weapon damage")];
  const typedRange = row.number("weapon range", RANGE, FEET);
  if (chance === null && damage === null && typedRange === null && !row.filled("weapon")) return [];
  const name = row.filled("weapon") ?? "Weapon";
  // With no column for it, an actor's weapon keeps its range unless it is renamed to a shipped one.
  const own = row.has("weapon range") ? [] : held;
  const [model] = allNamed(name, shipped);
  const range = typedRange ?? (allNamed(name, own)[0] ?? model ?? own[0] ?? BLANK_WEAPON).range;
  const base = model ?? BLANK_WEAPON;
  return [{ ...base, key: "weapon", name, chance: chance ?? base.chance, damage: damage ?? base.damage, range }];
}

function readBody(rules: Ruleset, row: RowReader, rank: number): Traits {
  const stats = { ...BLANK_TRAITS.stats };
  const otherStats: Traits["otherStats"] = {};
  for (const key of statKeysOf(rules)) {
    const value = row.number(statId(key), STAT_BOUNDS) ?? USUAL_STAT;
    if (isStat(key)) stats[key] = value;
    else otherStats[key] = value;
  }
  return {
    ...BLANK_TRAITS,
    stats,
    otherStats,
    maxHp: row.number("hp", HIT_POINT_BOUNDS) ?? BLANK_TRAITS.maxHp,
    typedMaxima: maximaOf(rules, stats, rank, (pool) => row.number(pool, POOL)),
    save: row.number("save", STAT_BOUNDS, PERCENT),
    def: row.number("def", SIGNED, PERCENT) ?? BLANK_TRAITS.def,
    prot: row.number("prot", STAT_BOUNDS) ?? BLANK_TRAITS.prot,
    ac: row.number("ac", SIGNED) ?? BLANK_TRAITS.ac,
    toHit: row.number("to hit", SIGNED) ?? BLANK_TRAITS.toHit,
    speed: row.number("speed", STAT_BOUNDS, FEET) ?? BLANK_TRAITS.speed,
  };
}

function readType(row: RowReader, held: RosterEntry | undefined): ActorType {
  const cell = row.filled("type");
  const type = cell && (actorTypeNamed(cell) ?? row.reject("type", "unknownChoice", { choices: "character, npc" }));
  if (type && held && type !== held.type) row.reject("type", "otherType");
  return held?.type ?? (type || (row.list("player").length > 0 ? "character" : "npc"));
}

/** A GM owns every actor already. */
const readOwners = (row: RowReader, { users }: RosterCatalogue): string[] =>
  readPlayers(row, users).filter((player) => !users?.some(({ name, isGM }) => isGM && name === player));

function readAllItems(row: RowReader, catalogue: RosterCatalogue, held: RosterEntry | undefined): RosterEntry["items"] {
  for (const { name, use } of catalogue.skills) {
    const isListed = row.list("skills").some((text) => folded(text).replace(/\d+$/, "") === folded(name));
    if (use === "combat" && isListed) row.reject("skills", "combatSkill", { name });
  }
  const read = (column: ItemColumn) =>
    readItems(row, column, catalogue.items?.[column] ?? [], held?.items[column] ?? []);
  return { skills: read("skills"), powers: read("powers"), gear: read("gear") };
}

/**
 * Reads one row. Use the entry only if `row.problems` is empty afterwards.
 * @param held The actor that the row stands for, whose own modes and items it may name too.
 */
export function readEntry(
  rules: Ruleset,
  catalogue: RosterCatalogue,
  row: RowReader,
  held?: RosterEntry,
): Omit<RosterEntry, "row"> {
  const rank = row.number("rank", RANK_BOUNDS) ?? USUAL_RANK;
  const weapons = readWeapons(row, catalogue.weapons ?? [], held?.traits.weapons ?? []);
  const body = { ...readBody(rules, row, rank), weapons };
  const trained = { ...body, ...modesAt(rules, catalogue, rank) };
  const common = {
    name: row.text("name") ?? "",
    uuid: held?.uuid ?? "",
    type: readType(row, held),
    players: readOwners(row, catalogue),
    side: row.filled("side") ?? "",
    exp: row.number("exp", EXP, THOUSANDS),
    items: readAllItems(row, catalogue, held),
    notes: readNotes(row),
  };

  if (!rules.profile(trained).psionic) {
    for (const column of ["defense", "specialization"] as const)
      if (row.filled(column)) row.reject(column, "notPsionic");
    return { ...common, rank: 0, traits: body, defense: "" };
  }
  const known = {
    ...trained,
    attacks: joined(trained.attacks, held?.traits.attacks),
    defenses: joined(trained.defenses, held?.traits.defenses),
  };
  const specialization = row.choice("specialization", rules.specializations(known)) ?? "";
  const chosen = row.choice("defense", known.defenses);
  const defense = known.defenses.find(({ key, fallback }) => key === chosen && !fallback)?.key ?? "";
  return { ...common, rank, traits: { ...known, specialization }, defense };
}
