// Random fights, each compared on every tab with a plain run of the rules, which must keep the invariants of undo.
// FIGHTS=10000 plays more, SEED=n starts from another, and COUNTS=1 prints how often each thing happened.
// A seed decides the Foundry version and the ruleset too.
import { afterAll, beforeAll, expect, test } from "vitest";
import { RULESETS, VERSIONS } from "../support/world.js";
import { EDITS } from "./edits.js";
import { Fight } from "./fight.js";
import { MISHAPS } from "./mishaps.js";
import { REQUESTS } from "./requests.js";
import { hasTakeovers } from "./script.js";
import { Tabs } from "./tabs.js";

const USUAL_FIGHTS = 48;
const FIGHTS = Number(process.env.FIGHTS ?? USUAL_FIGHTS);
const FIRST_SEED = Number(process.env.SEED ?? 0);
const FIGHTS_PER_TABLE = 100;
const TABLES = VERSIONS.flatMap((version) => RULESETS.map((ruleset) => ({ version, ruleset })));

const OUTCOMES = [
  ...["attack", "raise", "shield", "dismiss", "adjust", "wound", "time", "autoplay"].flatMap((kind) => [
    `applied ${kind}`,
    `undone ${kind}`,
  ]),
  ...["applied close card", "undone close card", "applied end card", "refused attack"],
  ...["cone", "volley", "boost", "lasting hit", "rewind", "burst", "in two fights"],
  ...["retried", "failed card", "applied after failing", "applied after holding", "mid-commit"],
  ...["round came back", "losses added up"],
];

const counts = new Map();
const count = (what) => counts.set(what, (counts.get(what) ?? 0) + 1);

// Two writes never share a millisecond, however fast the machine is.
const { now } = Date;
beforeAll(() => {
  let time = now();
  Date.now = () => time++;
});
afterAll(() => (Date.now = now));

/** Tells of each fight that goes wrong. The next one gets a new table. */
async function playFights({ version, ruleset }, seeds) {
  const stories = [];
  let tabs;
  for (const seed of seeds) {
    const fight = new Fight((tabs ??= await Tabs.open(version, ruleset)), seed, count);
    try {
      await fight.play();
    } catch (error) {
      const replay = `Replay it with: SEED=${seed} FIGHTS=1 npx vitest run tests/model`;
      stories.push([`Fight ${seed} went wrong.`, ...fight.story, error.message, replay].join("\n"));
      tabs = void (await tabs.table.close());
    }
  }
  await tabs?.table.close();
  if (stories.length > 0) throw new Error(stories.join("\n\n"));
}

// The tables take turns, so that a long run which is stopped early has still played on all of them.
const SEEDS = Array.from({ length: FIGHTS }, (_, offset) => FIRST_SEED + offset);
while (SEEDS.length > 0) {
  const batch = SEEDS.splice(0, FIGHTS_PER_TABLE * TABLES.length);
  TABLES.forEach((table, index) => {
    const seeds = batch.filter((seed) => seed % TABLES.length === index);
    seeds.sort((a, b) => hasTakeovers(a) - hasTakeovers(b));
    const name = `${seeds.length} fights of ${table.ruleset} on Foundry ${table.version}, from fight ${batch[0]}`;
    if (seeds.length > 0) test(name, { timeout: 900_000 }, () => playFights(table, seeds));
  });
}

test.runIf(FIGHTS >= USUAL_FIGHTS && FIRST_SEED === 0)("every kind of step, mishap and outcome has happened", () => {
  const kinds = [...Object.keys({ ...REQUESTS, ...EDITS }), ...Object.keys(MISHAPS), ...OUTCOMES];
  if (process.env.COUNTS) console.log([...counts].sort().join("; "));
  // A few dozen fights may miss a rare one by chance.
  const missing = kinds.filter((kind) => !counts.has(kind));
  expect(missing.length, `missing: ${missing.join(", ")}`).toBeLessThanOrEqual(FIGHTS < 10 * USUAL_FIGHTS ? 4 : 0);
});
