import { statId, statKeysOf } from "../rules/checks/stats.ts";
import { hasRanks } from "../rules/experience/ranks.ts";
import type { Catalogue } from "../rules/model/modes.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { isStat } from "../rules/model/stats.ts";
import { folded } from "./text.ts";

/** Each column, with the other headings that it answers to. */
const SPELLINGS = {
  name: ["character", "character name", "creature", "creature name", "actor", "full name"],
  type: ["actor type"],
  player: ["players", "player name", "played by"],
  side: ["team", "faction"],
  int: ["intelligence", "intellect"],
  wp: ["willpower", "will"],
  wis: ["wisdom"],
  cha: ["charisma", "chr"],
  dex: ["dexterity"],
  hp: ["hit points", "hitpoint", "max hp", "health"],
  rank: ["psionic rank", "psionic combat", "psionic combat rank", "skill rank"],
  mp: ["mental points"],
  energy: ["psionic energy"],
  end: ["endurance"],
  save: ["mental save", "saving throw"],
  defense: ["defence", "defense mode", "defence mode", "psionic defense", "psionic defence", "mental defense"],
  specialization: ["specialisation", "specialty", "speciality", "spec"],
  def: ["physical defense", "physical defence", "defense rating", "defence rating"],
  prot: ["protection", "armor protection", "armour protection"],
  ac: ["armor class", "armour class"],
  "to hit": ["thac0", "to hit ac 0"],
  speed: [],
  weapon: ["weapon name"],
  "weapon chance": ["strike chance", "weapon strike chance"],
  "weapon damage": ["damage", "weapon dmg", "dmg", "damage dice"],
  "weapon range": ["weapon reach"],
  exp: ["xp", "experience", "experience points"],
  skills: ["skill"],
  powers: [],
  gear: [],
  uuid: ["actor uuid"],
};

const STAT_SPELLINGS = new Map([
  ["strength", "str"],
  ["constitution", "con"],
]);

export type FixedColumn = keyof typeof SPELLINGS;

/** A world names its own further stats, so their columns cannot be listed here. */
export type Column = FixedColumn | `stat:${string}`;

// Object.keys widens its keys to string.
const FIXED_COLUMNS = Object.keys(SPELLINGS) as FixedColumn[];

export const headingOf = (column: Column): string => column.replace("stat:", "");

const BY_HEADING = new Map(
  FIXED_COLUMNS.flatMap((column) =>
    [column, ...SPELLINGS[column]].map((heading) => [folded(heading), column] as const),
  ),
);

/**
 * A note in brackets, as in "Willpower (WP)" or "HP (max)", is no part of a heading.
 * @param wanted Columns to look among first, which may include a world's own stats.
 */
export function columnHeaded(heading: string, wanted: Column[] = []): Column | undefined {
  const columnNamed = (name: string): Column | undefined =>
    wanted.find((column) => headingOf(column) === name) ??
    wanted.find((column) => headingOf(column) === STAT_SPELLINGS.get(name)) ??
    BY_HEADING.get(name);
  return columnNamed(folded(heading)) ?? columnNamed(folded(heading.split(/[([]/, 1)[0] ?? ""));
}

export interface ColumnLayout {
  required: Column[];
  /** Every column that is read, required or not, in the order of an export. */
  all: Column[];
}

/** The columns that a ruleset has a use for. */
export function columnsOf(rules: Ruleset, { skills }: Catalogue): ColumnLayout {
  const { uses, pools } = rules;
  const ranked = uses.attack.includes("rank") || skills.some(({ use }) => use === "combat");
  // DEX only orders the turns, so a roster can do without it.
  const stats = uses.stats.filter((stat) => stat !== "dex");
  const required: Column[] = ["name", ...stats, "hp", ...(ranked ? (["rank"] as const) : [])];
  const used = [
    ...["name", "type", "player", "side", "hp", "rank", "defense", "speed", "skills", "powers", "gear", "uuid"],
    ...statKeysOf(rules).filter(isStat),
    ...uses.actor,
    ...(ranked ? ["specialization"] : []),
    ...(hasRanks(rules) ? ["exp"] : []),
    ...pools.filter(({ derived }) => !derived).map(({ id }) => id),
    ...["weapon", "weapon range", ...uses.weapon.map((field) => `weapon ${field}`)],
  ].map(folded);
  const fixed: Column[] = FIXED_COLUMNS.filter((column) => used.includes(folded(column)));
  const ownStats = statKeysOf(rules).flatMap((key) => (isStat(key) ? [] : statId(key)));
  return { required, all: fixed.toSpliced(fixed.indexOf("hp"), 0, ...ownStats) };
}
