// Times real clicks and keys in Chromium, on the sandbox.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import config from "../../../playwright.config.js";
import { serve } from "../../../sandbox/server.ts";
import { table } from "../markdown.ts";
import { measureAttacks, measureForecast, measureRounds } from "./acts.js";
import {
  measureExperience,
  measureImport,
  measureOrders,
  measurePowers,
  measureReport,
  measureTime,
} from "./features.js";
import { openFight } from "./fights.js";

/** Enough for everyone to last through every pass. */
const hp = 900;

/** Each act's JSON keys: from a sheet, window, card or the tracker; from the action bar; and through the API. */
const ROWS = {
  "A player's attack": ["sheetMs", "barMs", "apiMs"],
  "The same by its key": [null, "keyMs"],
  Undo: ["undoMs"],
  "A power on one foe": ["powerSheetMs", "powerBarMs", "powerApiMs"],
  "A power on every foe": ["areaPowerSheetMs", "areaPowerBarMs", "areaPowerApiMs"],
  "Using gear": ["gearSheetMs", "gearBarMs", "gearApiMs"],
  Defend: [null, "defendBarMs", "defendApiMs"],
  "A check": ["checkMs", null, "checkApiMs"],
  "Giving orders": ["ordersMs", null, "ordersApiMs"],
  "A round change": ["roundMs"],
  "Play NPCs, for twelve (small: 16 tokens)": ["playNpcsMs", null, "playNpcsApiMs"],
  "Ending a fight, to the EXP for 1 or 8 homebrew foes": ["reportMs"],
  "Awarding its EXP": ["awardMs"],
  "Buying a rank": ["buyMs", null, "buyApiMs"],
  "Passing a week, with everyone hurt": ["weekMs", null, "weekApiMs"],
  "Importing 4 or 100 creatures": ["importMs", null, "importApiMs"],
  "Forecast of four a side: first figure": ["firstFigureMs"],
  "Its longest task on the main thread": ["longestTaskMs"],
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
      ...(await measureTime(fight)),
      ...(await measureImport(fight, rosterRows)),
    });
  const duel = await inFight({ npcs: 1, heroes: 1, hp }, everything({ rosterRows: 4 }));
  const { playNpcsMs, playNpcsApiMs } = await inFight({ npcs: 12, heroes: 4, hp }, async (fight) => {
    await fight.page.evaluate(() => window.sandbox.connect("alice").then(() => {}));
    return measureRounds(fight, 12);
  });
  const large = await inFight({ npcs: 12, heroes: 4, reserves: 84, hp }, everything({ npcs: 12, rosterRows: 100 }));
  return {
    small: { ...duel, playNpcsMs, playNpcsApiMs },
    large,
    ...(await inFight({ npcs: 4, heroes: 4 }, measureForecast)),
  };
}

function markdownOf(figures) {
  const cell = (key) =>
    [figures.small[key] ?? figures[key], figures.large[key]].flatMap((ms) => ms?.toFixed(0) ?? []).join(" / ");
  const rows = Object.entries(ROWS).map(([name, [sheet, bar, api]]) => [name, ...[sheet, bar, api].map(cell)]);
  return table(["ms, in a small fight / among 100 tokens", "Sheet, window or card", "Action bar", "API"], rows);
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
