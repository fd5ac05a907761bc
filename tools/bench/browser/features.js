// What a table waits for besides attacks and rounds: powers, gear, checks, orders, experience, imports, time and the report.
import { BarByPointer } from "../../../tests/browser/support/bar.js";
import { Chance, drawRoster } from "../cast.ts";
import { check } from "../check.ts";
import { callApi, medians, show, time, timeCard } from "./timing.js";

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
  await show(table, "alice");
  const [sheet, bar] = [table.sheet("Hero 0"), new BarByPointer(table)];
  const use = (api, token, key) => api.usePower(token("Hero 0"), key);
  const waysToUse = (figure, name) => ({
    [`${figure}SheetMs`]: () => sheet.button(`Use ${name}`).first().click(),
    [`${figure}BarMs`]: () => bar.mode(name).click(),
    [`${figure}ApiMs`]: () => callApi(table, use, name.toLowerCase()),
  });
  const acts = {
    ...waysToUse("power", "Sting"),
    ...waysToUse("areaPower", "Roar"),
    ...waysToUse("gear", "Tonic"),
    defendBarMs: () => bar.find("[data-key=defend]").click(),
    defendApiMs: () => callApi(table, (api, token) => api.takeAction(token("Hero 0"), "defend")),
    checkMs: () => sheet.button("Roll INT \\d+%").click(),
    checkApiMs: () => callApi(table, (api, token) => api.check(token("Hero 0"), "int")),
  };
  return medians(async () => {
    const figures = {};
    for (const [key, act] of Object.entries(acts)) {
      await show(table, "alice");
      figures[key] = await timeCard(table, "applied", act);
      if (key.startsWith("check")) continue;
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
    await dialog.getByLabel("Hold this spot").click();
    const [holding, free] = [row.filter({ hasText: "Holds its spot" }), row.filter({ hasNotText: "Holds its spot" })];
    const release = (api, token) => api.order(token("Foe 0"), { hold: false });
    return {
      ordersMs: await timeUntil(table, holding, () => table.answer("Orders", "Give orders")),
      ordersApiMs: await timeUntil(table, free, () => callApi(table, release)),
    };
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
  const award = table.find("#chat .psi-report").getByRole("button", { name: "Award", disabled: false });
  return { reportMs: await timeUntil(table, award, confirm) };
}

/** The GM awards the last report's EXP to every hero, Alice buys a rank, and both are taken back. */
export async function measureExperience(table) {
  await show(table, "alice");
  const [sheet, account] = [table.sheet("Hero 0"), table.window("Experience: Hero 0")];
  await sheet.tab("Character");
  await sheet.button("Ranks and account").click();
  const offer = account.locator("[data-action=buy]:enabled").first();
  const takeBack = account.locator("[data-action=takeBack]");
  const undoPurchase = () => takeBack.click().then(() => takeBack.waitFor({ state: "detached" }));
  await show(table, "gm");
  const report = table.find("#chat .psi-report");
  const withdraw = report.getByRole("button", { name: "Take back" });
  return medians(async () => {
    await report.getByLabel("EXP each").fill("9000");
    const awardMs = await timeUntil(table, withdraw, () => report.getByRole("button", { name: "Award" }).click());
    await show(table, "alice");
    const buyMs = await timeUntil(table, takeBack, () => offer.click());
    await undoPurchase();
    const key = await offer.getAttribute("data-key");
    const buy = (api, token, given) => api.buy(token("Hero 0"), given);
    const buyApiMs = await timeUntil(table, takeBack, () => callApi(table, buy, key));
    await undoPurchase();
    await show(table, "gm");
    await withdraw.click();
    return { awardMs, buyMs, buyApiMs };
  });
}

/** The GM passes a week while every token is hurt, and takes it back. */
export async function measureTime(table) {
  await show(table, "gm");
  await table.onGmClient(async () => {
    for (const { actor } of window.canvas.scene.tokens) await actor.update({ "system.hp.value": 20 });
  });
  const undo = () => timeCard(table, "undone", () => table.find("#chat [data-ask=undo]").last().dispatchEvent("click"));
  return medians(async () => {
    await table.tool("Pass time");
    await table.window("Pass time").locator("select").selectOption("days");
    await table.window("Pass time").getByRole("spinbutton").fill("7");
    const weekMs = await timeCard(table, "applied", () => table.page.keyboard.press("Enter"));
    await undo();
    const weekApiMs = await timeCard(table, "applied", () => callApi(table, (api) => api.passTime({ days: 7 })));
    await undo();
    return { weekMs, weekApiMs };
  });
}

export async function measureImport(table, rows) {
  await show(table, "gm");
  const [roster, actors] = [table.window("Import roster"), () => table.onGmClient(() => window.game.actors.size)];
  const before = await actors();
  const lastActor = table.find("#actors").getByText(`Creature ${rows - 1}`, { exact: true });
  const text = drawRoster(new Chance(rows), rows);
  async function timeImport(start) {
    const ms = await timeUntil(table, lastActor, start);
    check((await actors()) === before + rows, "an actor for each row");
    await table.onGmClient(() => window.game.system.api.undoImport());
    await lastActor.waitFor({ state: "detached" });
    return ms;
  }
  return medians(async () => {
    await table.tool("Import roster");
    await roster.getByRole("textbox").fill(text);
    const create = roster.getByRole("button", { name: `Create actors (${rows})` });
    await create.waitFor();
    return {
      importMs: await timeImport(() => create.click()),
      importApiMs: await timeImport(() => callApi(table, (api, _, given) => api.importRoster(given), text)),
    };
  });
}
