// The forecast, timed through the command, since that has workers and the sandbox's Node tabs have none.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Chance, drawRoster } from "./cast.ts";
import { check } from "./check.ts";

const COMMAND = "build/cli/psionic-combat.mjs";

/** From starting the command to its end, for its default forecast of four a side. */
export function measureForecast(seed: number, ruleset: string, command = COMMAND): number {
  const folder = mkdtempSync(join(tmpdir(), "psionic-bench-"));
  try {
    const roster = join(folder, "roster.csv");
    writeFileSync(roster, drawRoster(new Chance(seed, 8), 8));
    const args = [command, "forecast", roster, "--ruleset", ruleset, "--json"];
    const start = performance.now();
    const printed = execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
    const ms = performance.now() - start;
    // Another build may not print its margins.
    const { margins } = JSON.parse(printed) as { margins: Record<string, number> };
    check(command !== COMMAND || Math.max(...Object.values(margins)) <= 0.02, "a margin within 2 points");
    return ms;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
