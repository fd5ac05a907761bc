import { readFileSync } from "node:fs";
import { BarByKeyboard, BarByPointer } from "./support/bar.js";
import { blowsOn } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 1366, height: 768 }, version: 14, start: "empty" });

/** 24 hit points, MDEF 23 and a Mental save of 32. Its crossbow has 55 and does 1d10. */
const GUARD = "Gate Guard";
/** 30 hit points, DEF 5 and PROT 1. It yields at 30% of its hit points. */
const BRUISER = "Dock Bruiser";

const PARTY = `name,player,int,wp,cha,str,hp,rank,energy,def,prot,weapon,weapon chance,weapon damage,powers
Mira,Alice,22,20,18,9,24,5,8,0,0,,,,Mend 2
Bran,Bob,10,12,10,16,40,0,,10,1,Sword,70,1d8+4,`;

/** 1,000 EXP for each point of the foes' threat, shared by two. */
const figures = JSON.parse(readFileSync(new URL("../../packs/figures.json", import.meta.url), "utf8"));
const EXP_EACH = Math.floor((1000 * figures[GUARD].standard + 1000 * figures[BRUISER].standard) / 2);

/** Leaves a picture of the stage among the test's results. */
const picture = ({ page }, stage) => page.screenshot({ path: test.info().outputPath(`${stage}.png`) });

async function openFromSidebar(table, name) {
  await table.panel("actors");
  await table.find("#actors").getByText(name).click();
  await table.panel("play");
  return table.sheet(name);
}

async function importParty(table) {
  await table.tool("Import roster");
  const roster = table.window("Import roster");
  await roster.getByRole("textbox").click();
  await table.page.keyboard.insertText(PARTY);
  await expect(roster.getByRole("row", { name: "Mira" })).toContainText("Character of Alice");
  await table.answer("Import roster", "Create actors (2)");
  await expect(table.find("#actors").getByText("Bran")).toBeVisible();
  await table.onGmClient(async () => void (await window.ui.actors.render()));
  await expect(table.find(".psi-directory")).toHaveAttribute("open");
}

async function writeChill(table) {
  await table.createItem("Chill", "power");

  const item = table.find(".psi-item");
  const field = (path) => item.locator(`[name="system.${path}"]`);
  await field("exp").fill("50");
  await field("test").selectOption("save");
  await field("does").selectOption("real");
  await field("amount.count").fill("2");
  await field("amount.faces").fill("6");
  await field("amountPerRank").fill("1");
  await table.page.keyboard.press("Tab");
  await expect(item.getByRole("status")).toHaveText(
    "One creature within 30 ft takes 2d6+1 real damage, unless it makes a Mental save; " +
      "this takes one psionic attack and 1 Energy.",
  );
  await picture(table, "1-power");
  await table.close(item);

  const mira = await openFromSidebar(table, "Mira");
  await table.panel("items");
  await table.find("#items").getByText("Chill").dragTo(mira.find(".psi-tabs"));
  await expect(mira.button("Use Chill")).toBeVisible();
  await mira.close();
}

async function rollChecks(table) {
  await table.panel("play");
  await table.find("#chat-message").fill("Who reads the runes? [[/check int -10]]");
  await table.page.keyboard.press("Enter");

  // 3 × STR 16. A critical is 15% of 48, which is 7.
  await table.as("bob");
  const bran = await openFromSidebar(table, "Bran");
  await expect(blowsOn(await bran.act("Roll STR 48%", { 100: [7] }))).toHaveText("Critical success 7 against 48");
  await picture(table, "2-swordsman");
  await bran.close();

  // 3 × INT 22, less 10.
  await table.as("alice");
  const runes = table.find("#chat .chat-message", { hasText: "runes" }).getByRole("button", { name: "INT" });
  await expect(blowsOn(await table.cardFrom(() => runes.click(), { 100: [57] }))).toHaveText("Failure 57 against 56");
}

async function beginFight(table) {
  await table.as("gm");
  await table.tool("Start a fight");
  await table.window("Start a fight").getByLabel(GUARD).fill("1");
  await picture(table, "3-cast");
  await table.script({ 10: [9, 5, 1] });
  await table.page.keyboard.press("Enter");
  await table.panel("play");
  await expect(table.find("#combat .combatant .name")).toHaveText(["Bran", "Mira", GUARD]);

  // Left to itself, it would walk up and use its spear.
  await table.combatant(GUARD).getByRole("button", { name: "Orders" }).click();
  await table.window("Orders").getByLabel("Hold this spot").check();
  await table.window("Orders").locator("[name=attack]").selectOption({ label: "Bran" });
  await table.answer("Orders", "Give orders");
  await expect(table.combatant(GUARD)).toContainText("Holds its spot · Attacks Bran");

  await table.as("alice");
  await expect(table.combatant("Mira")).toContainText("Choosing a defense");
  await table.cardFrom(() => new BarByPointer(table).use("Mental Barrier"));
  await expect(table.combatant("Mira")).not.toContainText("Choosing a defense");
}

const playNpcs = (table, dice) =>
  table.cardFrom(() => table.find("#combat").getByRole("button", { name: "Play NPCs" }).click(), dice);

async function firstRound(table) {
  const [bar, keys] = [new BarByPointer(table), new BarByKeyboard(table)];
  await table.as("bob");
  await expect(bar.find("[data-pool]")).toHaveText("HP 40/40");
  await table.cardFrom(() => bar.find("[data-key=defend]").click());
  await bar.endTurn();

  await table.as("alice");
  await keys.target(GUARD);
  await table.script({ 100: [33] }, "gm");
  await expect(blowsOn(await table.cardFrom(() => keys.use("Chill"), { 6: [6, 5] }))).toContainText("12 real");
  await keys.endTurn();

  // 55 against DEF 10, and 20 more for defending. A critical is 4 or less: it doubles the 10, and ignores PROT.
  await table.as("gm");
  await expect(blowsOn(await playNpcs(table, { 100: [4], 10: [10] }))).toHaveText(
    /Crossbow.*Bran\s+Critical\s+20 real/,
  );
  await picture(table, "4-npcs");

  // PSC 91 against MDEF 23. 5 on the dice and her 2, halved by the save.
  await table.as("alice");
  await table.script({ 100: [32] }, "gm");
  const crush = await table.cardFrom(() => bar.use("Psychic Crush"), { 100: [68], 6: [2, 3] });
  await expect(blowsOn(crush)).toHaveText("Hit 68 against 68 3 real");
  await expect(bar.mode("Psionic Blast").locator(".psi-bar-chance")).toHaveText("68%");
  await bar.endTurn();
  await table.expectHitPoints({ Bran: 20, Mira: 24, [GUARD]: 9 });
}

async function reinforce(table) {
  await table.as("gm");
  await table.script({ 10: [2] });
  await (await table.packEntry("opponents", BRUISER)).hover();
  await table.page.mouse.down();
  await table.page.mouse.move(...(await table.pointBy("Bran", 0, -1)), { steps: 4 });
  await table.page.mouse.up();
  await table.panel("play");
  await expect(table.find("#combat .combatant .name")).toHaveText(["Bran", "Mira", BRUISER, GUARD]);
}

async function secondRound(table) {
  const [bar, keys] = [new BarByPointer(table), new BarByKeyboard(table)];
  // 70 against DEF 5, and critical on 10: (8 + 4) × 2.
  await table.as("bob");
  await bar.target(BRUISER);
  const blow = await table.cardFrom(() => bar.use("Sword"), { 100: [10], 8: [8] });
  await expect(blowsOn(blow)).toHaveText("Critical 10 against 65 24 real");
  await picture(table, "5-sword");
  await bar.endTurn();

  // Mend is her normal action, for 1d8 + rank 2, and Chill is her attack.
  await table.as("alice");
  await bar.target("Bran");
  await table.cardFrom(() => bar.use("Mend"), { 8: [3] });
  await bar.target(GUARD);
  await table.script({ 100: [90] }, "gm");
  await table.cardFrom(() => bar.use("Chill"), { 6: [4, 4] });
  await expect(bar.pool("energy")).toHaveText(String(8 - 1 - 2 - 1));
  await table.expectHitPoints({ Bran: 25, [GUARD]: 0, [BRUISER]: 6 });
  await picture(table, "6-healed");
  await keys.endTurn();

  await table.as("gm");
  await expect(await playNpcs(table)).toContainText(/yields/i);
}

async function endFight(table) {
  await expect(table.find(".psi-verdict")).toContainText("The party wins");
  await table.find(".psi-verdict").getByRole("button", { name: "End the fight" }).click();
  const report = table.find("#chat .psi-report");
  await expect(report).toContainText("2 rounds");
  const totals = { Bran: [24, 20, 5], Mira: [12 + 3 + 9, 0, 0], [GUARD]: [20, 24, 0], [BRUISER]: [0, 24, 0] };
  for (const [name, dealtTakenHealed] of Object.entries(totals)) {
    await expect(report.getByRole("row", { name }).getByRole("cell")).toHaveText(dealtTakenHealed.map(String));
  }
  await expect(report.getByLabel("EXP each")).toHaveValue(String(EXP_EACH));
  await picture(table, "7-report");
  await report.getByRole("button", { name: "Award" }).click();
  await expect(report).toContainText(`${EXP_EACH} EXP each awarded`);

  // She saw her Mend take hold, but Bran's hit points are not hers to know.
  await table.as("alice");
  await expect(table.find("#chat .psi-report").getByRole("row", { name: "Bran" })).toHaveText(/24\s+20\s+\?/);
}

/** Rank 2 costs twice Chill's multiple of 50. */
async function buyRank(table) {
  const mira = await table.open("Mira");
  await mira.tab("Character");
  await mira.button("Ranks and account").click();
  const account = table.window("Experience: Mira");
  await expect(account.getByRole("listitem").filter({ hasText: "Daze" })).toContainText("Stunned");
  await account.getByRole("button", { name: "Buy Chill, rank 2" }).click();
  await expect(account.locator(".psi-exp-totals dd")).toHaveText([EXP_EACH, 100, EXP_EACH - 100].map(String));
  await picture(table, "8-rank");
  await table.close(account);
  await mira.expectFields({ MP: 19, Energy: 4 });
}

/** Each of the seven nights heals 2 real damage, and refills the pools. */
async function passWeek(table) {
  await table.as("gm");
  await table.tool("Pass time");
  const dialog = table.window("Pass time");
  await dialog.locator("select").selectOption("days");
  await dialog.getByRole("spinbutton").fill("7");
  await table.cardFrom(() => table.page.keyboard.press("Enter"));
  await table.expectHitPoints({ Bran: 25 + 7 * 2 });

  await table.as("alice");
  await table.sheet("Mira").expectFields({ MP: 20, Energy: 8 });
  await table.sheet("Mira").close();
  await expect(new BarByPointer(table).mode("Chill")).toHaveAccessibleDescription(/2d6\+2 real damage/);
  await picture(table, "9-week");
}

test("a GM and two players play an evening, from a spreadsheet to the week after", async ({ table }) => {
  test.slow();
  const stages = [importParty, writeChill, rollChecks, beginFight, firstRound, reinforce, secondRound, endFight];
  for (const stage of [...stages, buyRank, passWeek]) await test.step(stage.name, () => stage(table));
});
