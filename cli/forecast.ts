import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { catalogues } from "virtual:shipped-modes";
import { gear, powers } from "virtual:shipped-powers";
import { weapons } from "virtual:shipped-weapons";
import { wounds } from "virtual:shipped-wounds";
import { MOST_FIGHTS, MOST_SEED } from "../src/forecast/options.ts";
import { forecastRange } from "../src/forecast/range.ts";
import { FARTHEST_DISTANCE, sidesOf, USUAL_DISTANCE } from "../src/forecast/scenario.ts";
import { Refusal } from "../src/rules/model/refusal.ts";
import { combatantOf, type RosterEntry } from "../src/roster/entry.ts";
import { equipped } from "../src/roster/equip.ts";
import type { Problem } from "../src/roster/problem.ts";
import { MOST_BYTES, readRosterFile, TOO_LARGE } from "../src/roster/roster.ts";
import { likelyFriends } from "../src/roster/sides.ts";
import { DEFAULT_HOUSE_RULES } from "../src/rules/model/house.ts";
import { tableOf } from "../src/rules/model/wounds.ts";
import { createRuleset, type RulesetId } from "../src/rules/rulesets/registry.ts";
import { codeOf, Failure } from "./failure.ts";
import { explain, ignoredColumns } from "./messages.ts";
import { numberOption, rulesetOption, tacticsOption } from "./options.ts";
import { watchForecast } from "./progress.ts";
import { reportOf } from "./report.ts";
import { reportText } from "./report-text.ts";
import { startWorkers } from "./threads.ts";

const OPTIONS = {
  ruleset: { type: "string" },
  seed: { type: "string" },
  fights: { type: "string" },
  tactic: { type: "string", multiple: true },
  distance: { type: "string" },
  json: { type: "boolean" },
} as const;

const MOST_PROBLEMS_SHOWN = 20;

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder, not a CSV file",
  EACCES: "may not be read by this user",
};

function readBytes(file: string): Uint8Array {
  try {
    if (statSync(file).size > MOST_BYTES) throw new Failure(explain(TOO_LARGE));
    return readFileSync(file);
  } catch (error) {
    const trouble = FILE_TROUBLES[codeOf(error)];
    throw trouble ? new Failure(`${file} ${trouble}.`) : error;
  }
}

function listed(problems: Problem[]): string {
  const more = problems.length - MOST_PROBLEMS_SHOWN;
  return [...problems.slice(0, MOST_PROBLEMS_SHOWN).map(explain), ...(more > 0 ? [`And ${more} more.`] : [])].join(
    "\n",
  );
}

const rulesetHint = (problems: Problem[], ruleset: string): string =>
  problems.some(({ reason }) => reason === "missingColumns")
    ? `\nThe roster was read under the ${ruleset} rules. --ruleset chooses others.`
    : "";

/** With no world to look in, a roster can name only what is shipped. */
function readEntries(file: string, ruleset: RulesetId): RosterEntry[] {
  const items = { skills: catalogues[ruleset].skills.filter(({ use }) => use !== "combat"), powers, gear };
  const catalogue = { ...catalogues[ruleset], weapons, items };
  const { entries, problems, ignored } = readRosterFile(readBytes(file), createRuleset(ruleset), catalogue);
  if (problems.length > 0) throw new Failure(listed(problems) + rulesetHint(problems, ruleset));
  if (ignored.length > 0) console.error(ignoredColumns(ignored));
  return entries.map((entry) => equipped(entry, items));
}

export async function forecastCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new Failure("Give one roster: psionic-combat forecast roster.csv");
  const ruleset = rulesetOption(values.ruleset);
  const seed = numberOption("seed", values.seed, 0, MOST_SEED);
  const fights = numberOption("fights", values.fights, 1, MOST_FIGHTS);
  const distance = numberOption("distance", values.distance, 0, FARTHEST_DISTANCE) ?? USUAL_DISTANCE;

  const rules = createRuleset(ruleset);
  const entries = readEntries(file, ruleset);
  const entrants = entries.map((entry) => combatantOf(rules, entry));
  const sides = sidesOf({ entrants });
  const house = { ...DEFAULT_HOUSE_RULES, woundTable: tableOf(wounds) };
  const scenario = { ruleset, house, entrants, distance, tactics: tacticsOption(values.tactic ?? [], sides) };
  const withCharacters = entrants.find((_, index) => entries[index]?.type === "character")?.side;
  const party = withCharacters ?? (likelyFriends(sides) || (sides[0] ?? ""));
  const pool = startWorkers(entrants.length, fights);
  try {
    const range = await watchForecast(party, (onProgress) =>
      forecastRange(pool, scenario, party, { seed, fights }, onProgress),
    );
    const report = reportOf(rules, entries, scenario, party, range);
    console.log(values.json ? JSON.stringify(report, null, 2) : reportText(rules, report));
  } catch (error) {
    throw error instanceof Refusal ? new Failure(explain(error)) : error;
  } finally {
    pool.stop();
  }
}
