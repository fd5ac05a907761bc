// What a table waits for besides attacks and rounds: powers, gear, checks, orders, experience, imports and the report.
import { BarByPointer } from "../../../tests/browser/support/bar.js";
import { Chance, drawRoster } from "../cast.ts";
import { check } from "../check.ts";
import { medians, show, time, timeCard } from "./timing.js";

const amount = { count: 1, faces: 4 };
const HARM = { does: "nl", amount, price: { amount: 0 }, range: { base: 300 } };
const TONIC = { does: "healing", amount, whom: "self", usable: true, quantity: 9 };
const ITEMS = [
  { type: "power", name: "Sting", system: { ...HARM, key: "sting", whom: "one" } },
  { type: "power", name: "Roar", system: { ...HARM, key: "roar", whom: "foes" } },
  { type: "gear", name: "Tonic", system: { ...TONIC, key: "tonic" } },
];

/** Times an act until an element that it must bring is on the page. */
async function timeUntil(table, element, act) {
  const { ms } = await time(table, async () => {
    await act();
    await element.waitFor({ state: "attached" });
  });
  return ms;
}

/** Alice acts with her sheet open and a foe targeted, as `measureAttacks` left her. The GM takes each act back. */
export async function measurePowers(table) {
  await table.onGmClient(async (items) => {
    const hero = window.game.actors.getName("Hero 0");
    await hero.createEmbeddedDocuments("Item", items);
    await hero.update({ "system.hp.value": 500 });
  }, ITEMS);
  const sheetButton = (name) => table.sheet("Hero 0").button(name);
  const acts = {
    powerMs: () => new BarByPointer(table).mode("Sting").click(),
    areaPowerMs: () => sheetButton("Use Roar").click(),
    gearMs: () => new BarByPointer(table).mode("Tonic").click(),
    checkMs: () => sheetButton("Roll INT \\d+%").click(),
  };
  return medians(async () => {
    const figures = {};
    for (const [key, act] of Object.entries(acts)) {
      await show(table, "alice");
      figures[key] = await timeCard(table, "applied", act);
      if (key === "checkMs") continue;
      await show(table, "gm");
      await timeCard(table, "undone", () => table.find("#chat [data-ask=undo]").last().click());
    }
    return figures;
  });
}

export async function measureOrders(table) {
  await show(table, "gm");
  const [row, dialog] = [table.combatant("Foe 0"), table.window("Orders")];
  return medians(async () => {
    await row.locator("[data-psi=orders]").click();
    const hold = dialog.getByLabel("Hold this spot");
    const wasHolding = await hold.isChecked();
    await hold.click();
    const changedRow = row.filter({ [wasHolding ? "hasNotText" : "hasText"]: "Holds its spot" });
    return { ordersMs: await timeUntil(table, changedRow, () => table.answer("Orders", "Give orders")) };
  });
}

/**
 * The GM ends the fight, with up to eight foes beaten who are all different and of a usual size. Only once, since the
 * threats that this works out are then remembered.
 */
export async function measureReport(table) {
  await show(table, "gm");
  await table.onGmClient(async () => {
    for (const foe of window.game.combat.turns.filter(({ actor }) => actor.type === "npc").slice(0, 8)) {
      await foe.actor.update({ "system.hp": { value: 50, max: 50 } });
      await foe.update({ defeated: true });
    }
  });
  await table.tracker("endCombat");
  const confirm = () => table.window("End Encounter").getByRole("button", { name: "Yes" }).click();
  return { reportMs: await timeUntil(table, table.find("#chat .psi-report"), confirm) };
}

/** The GM awards the last report's EXP to every hero, Alice buys a rank, and both are taken back. */
export async function measureExperience(table) {
  await show(table, "alice");
  const [sheet, account] = [table.sheet("Hero 0"), table.window("Experience: Hero 0")];
  await sheet.tab("Character");
  await sheet.button("Ranks and account").click();
  const takeBack = account.locator("[data-action=takeBack]");
  await show(table, "gm");
  const report = table.find("#chat .psi-report");
  const withdraw = report.getByRole("button", { name: "Take back" });
  return medians(async () => {
    await report.getByLabel("EXP each").fill("9000");
    const awardMs = await timeUntil(table, withdraw, () => report.getByRole("button", { name: "Award" }).click());
    await show(table, "alice");
    const buyMs = await timeUntil(table, takeBack, () => account.locator("[data-action=buy]:enabled").first().click());
    await takeBack.click();
    await takeBack.waitFor({ state: "detached" });
    await show(table, "gm");
    await withdraw.click();
    return { awardMs, buyMs };
  });
}

export async function measureImport(table, rows) {
  await show(table, "gm");
  const [roster, actors] = [table.window("Import roster"), () => table.onGmClient(() => window.game.actors.size)];
  const before = await actors();
  const lastActor = table.find("#actors").getByText(`Creature ${rows - 1}`, { exact: true });
  return medians(async () => {
    await table.tool("Import roster");
    await roster.getByRole("textbox").fill(drawRoster(new Chance(rows), rows));
    const create = roster.getByRole("button", { name: `Create actors (${rows})` });
    await create.waitFor();
    const importMs = await timeUntil(table, lastActor, () => create.click());
    check((await actors()) === before + rows, "an actor for each row");
    await table.onGmClient(() => window.game.system.api.undoImport());
    await lastActor.waitFor({ state: "detached" });
    return { importMs };
  });
}
