// Times real clicks and keys in Chromium, on the sandbox.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import config from "../../../playwright.config.js";
import { serve } from "../../../sandbox/server.ts";
import { table } from "../markdown.ts";
import { measureAttacks, measureForecast, measureRounds } from "./acts.js";
import { measureExperience, measureImport, measureOrders, measurePowers, measureReport } from "./features.js";
import { openFight } from "./fights.js";

/** Enough for everyone to last through every pass. */
const hp = 900;

const NAMES = {
  sheetMs: "A player's attack, from the sheet",
  barMs: "From the action bar",
  keyMs: "By its key",
  apiMs: "Through the API",
  undoMs: "Undo",
  powerMs: "A power on one foe, from the bar",
  areaPowerMs: "A power on every foe, from the sheet",
  gearMs: "Using gear, from the bar",
  checkMs: "A check, from the sheet",
  ordersMs: "Giving orders",
  roundMs: "A round change",
  playNpcsMs: "Play NPCs, for twelve (small: 16 tokens)",
  reportMs: "Ending a fight, with 1 or 8 homebrew foes beaten",
  awardMs: "Awarding its EXP",
  buyMs: "Buying a rank",
  importMs: "Importing 4 or 100 creatures",
  firstFigureMs: "Forecast of four a side: first figure",
  longestTaskMs: "Its longest task on the main thread",
};

async function measure(browser, url) {
  async function inFight(sizes, measuring) {
    const page = await browser.newPage({ viewport: config.use.viewport, locale: config.use.locale });
    page.setDefaultTimeout(config.timeout);
    const figures = await measuring(await openFight(page, url, sizes));
    await page.close();
    return figures;
  }
  const everything =
    ({ npcs, rosterRows }) =>
    async (fight) => ({
      ...(await measureAttacks(fight)),
      ...(await measurePowers(fight)),
      ...(await measureOrders(fight)),
      ...(await measureRounds(fight, npcs)),
      ...(await measureReport(fight)),
      ...(await measureExperience(fight)),
      ...(await measureImport(fight, rosterRows)),
    });
  const duel = await inFight({ npcs: 1, heroes: 1, hp }, everything({ rosterRows: 4 }));
  const { playNpcsMs } = await inFight({ npcs: 12, heroes: 4, hp }, async (fight) => {
    await fight.page.evaluate(() => window.sandbox.connect("alice").then(() => {}));
    return measureRounds(fight, 12);
  });
  const large = await inFight({ npcs: 12, heroes: 4, reserves: 84, hp }, everything({ npcs: 12, rosterRows: 100 }));
  return { small: { ...duel, playNpcsMs }, large, ...(await inFight({ npcs: 4, heroes: 4 }, measureForecast)) };
}

function markdownOf(figures) {
  const cell = (ms) => ms?.toFixed(0) ?? "";
  const rows = Object.entries(NAMES).map(([key, name]) => [
    ...[name, `\`${key}\``],
    ...[figures.small[key] ?? figures[key], figures.large[key]].map(cell),
  ]);
  return table(["In Chromium, ms", "JSON key", "Small fight", "100 tokens"], rows);
}

const { json } = parseArgs({ options: { json: { type: "boolean" } } }).values;
const browser = await chromium.launch(config.use.launchOptions);
const server = await serve({ root: fileURLToPath(new URL("../../..", import.meta.url)), port: 0 });
try {
  const figures = await measure(browser, server.url);
  console.log(json ? JSON.stringify(figures, null, 2) : markdownOf(figures));
} finally {
  await Promise.all([browser.close(), server.close()]);
}
