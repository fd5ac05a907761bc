import { BarByKeyboard, BarByPointer } from "./support/bar.js";
import { ADEPT } from "./support/cast.js";
import { blowsOn, linesOn } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 1366, height: 768 } });

/** Leaves a picture of the stage among the test's results. */
const picture = ({ page }, stage) => page.screenshot({ path: test.info().outputPath(`${stage}.png`) });

async function gmTool(table, name) {
  await table.as("gm");
  await table.tool(name);
}

/** Alice's, from a blank actor: INT 22, WP 20, CHA 18 and rank 5, for +2 damage and +2 MPROT. */
async function makeMira(table) {
  await table.onGmClient(async () => {
    const ownership = { [window.game.users.getName("Alice").id]: 3 };
    await window.Actor.create({ name: "Blank", type: "character", ownership });
  });
  await table.as("alice");
  await table.panel("actors");
  await table.find("#actors").getByText("Blank").click();
  await table.window("Blank").getByRole("button", { name: "Make a character" }).first().click();
  const maker = table.window("Make a character");
  await table.script({ 8: [7, 6, 5, 6, 1, 1, 3, 4, 1, 1, 1, 1] });
  await maker.getByRole("button", { name: "Roll 2d8+9" }).click();
  await expect(maker.getByLabel("INT", { exact: true })).toHaveValue("22");
  await maker.getByLabel("Name").fill("Mira");
  await maker.getByLabel("CHA", { exact: true }).fill("18");
  await maker.getByLabel("Hit points").fill("30");
  await maker.getByLabel("Rank").fill("5");
  await maker.getByLabel("Weapon").selectOption("Dagger");
  // 10 + 3 × 22 + 5 × 5, and 2 × 20 + 4 × 5 with MPROT 2 + 1 + 1.
  await expect(maker.getByRole("row", { name: "Ego Whip" })).toHaveText("Ego Whip101");
  await expect(maker.getByRole("row", { name: "Mind Blank" })).toHaveText("Mind Blank604");
  await picture(table, "1-making");
  await maker.getByRole("button", { name: "Make the character" }).dblclick();
  await table.sheet("Mira").expectFields({ MP: 20, END: 20, CHA: 18, STR: 16 });
  await table.sheet("Mira").close();
}

/** A swordsman, whom the GM makes and gives to Bob. */
async function makeBran(table) {
  await gmTool(table, "New character");
  const maker = table.window("Make a character");
  await maker.getByLabel("Name").fill("Bran");
  await maker.getByLabel("Hit points").fill("30");
  await maker.getByLabel("Rank").fill("0");
  await maker.getByLabel("Weapon").selectOption("Sword");
  await table.page.keyboard.press("Enter");
  await expect(table.sheet("Bran").root).toBeVisible();
  await picture(table, "2-made");
  await table.sheet("Bran").close();
  await table.panel("world");
  await table.find("#give-actor [name=actor]").selectOption("Bran");
  await table.find("#give-actor [name=player]").selectOption("Bob");
  await table.find("#give-actor button").click();
}

/** Drags an actor from the sidebar to a square that is counted from the Adept's. */
async function place(table, name, columns, rows) {
  await table.panel("actors");
  await table.find("#actors").getByText(name).hover();
  await table.page.mouse.down();
  await table.page.mouse.move(...(await table.pointBy(ADEPT, columns, rows)), { steps: 4 });
  await table.page.mouse.up();
  await expect(table.token(name)).toBeVisible();
}

/** The GM puts them in a fight, where they roll initiative in this order. */
async function startFight(table, names) {
  await table.as("gm");
  for (const name of names) {
    await table.token(name).click();
    await table.find("#token-hud").getByLabel("In combat").check();
    await table.settle();
  }
  await table.panel("play");
  for (const [place, name] of names.entries()) {
    await table.script({ 10: [10 - 4 * place] });
    await table.combatant(name).locator("[data-action=rollInitiative]").click();
    await table.settle();
  }
  await table.tracker("startCombat");
}

async function firstFight(table) {
  const [bar, keys] = [new BarByPointer(table), new BarByKeyboard(table)];
  await startFight(table, ["Mira", "Bran", ADEPT]);
  await table.as("alice");
  await table.panel("play");
  await bar.select("Mira");
  await table.cardFrom(() => bar.use("Mental Barrier"));
  await bar.target(ADEPT);
  // PSC 101 against MDEF 56. 7 on the dice and her 2, less MPROT 3.
  const whip = await table.cardFrom(() => keys.use("Ego Whip"), { 100: [45], 6: [4, 3] });
  await expect(blowsOn(whip)).toHaveText("Hit 45 against 45 6 NL");
  await picture(table, "3-fight");
  await keys.endTurn();

  await table.as("bob");
  await bar.select("Bran");
  await bar.target(ADEPT);
  await bar.root.getByLabel("Swing").selectOption({ index: 2 });
  // 65 against DEF 5. 1d8 + 1, and 2 more for 3 NL.
  const blow = await table.cardFrom(() => bar.use("Sword"), { 100: [60], 8: [5], 2: [1, 2] });
  await expect(blowsOn(blow)).toHaveText("Hit 60 against 60 8 real");
  await picture(table, "4-sword");
  await bar.endTurn();

  await table.as("gm");
  await bar.select(ADEPT);
  await bar.target("Mira");
  // PSC 96 against her Mental Barrier's 50, which stops the doubling. 12 and 1, less MPROT 6.
  const crush = await table.cardFrom(() => bar.use("Psychic Crush"), { 100: [2, 30], 6: [6, 6], 20: [17] });
  await expect(blowsOn(crush)).toHaveText("Grievous 2 against 46 7 real");
  await expect(crush).toContainText("Cracked will");
  // The pointer is still on the attack.
  await expect(table.find("#tooltip")).toContainText("PSC 96 − MDEF 46 = 50");
  await picture(table, "5-wound");
  await table.endCombat();
  await table.expectHitPoints({ Mira: 23, Bran: 27, [ADEPT]: 16 });
}

async function passTime(table, unit, amount) {
  await gmTool(table, "Pass time");
  const dialog = table.window("Pass time");
  await dialog.locator("select").selectOption(unit);
  if (amount) await dialog.getByRole("spinbutton").fill(String(amount));
  const card = await table.cardFrom(() => dialog.locator("[type=submit]").first().click());
  await table.panel("play");
  return card;
}

/** Cracked will takes 2 WP for a week, which is 4 MDEF and the 1 MPROT that WP 20 gave. */
async function mend(table) {
  await table.as("alice");
  const sheet = await table.open("Mira");
  const barrier = sheet.numbers("Mental Barrier");
  await expect(barrier).toHaveText(["46", "5"]);
  await expect(sheet.statuses).toContainText(["Time left: 7 days"]);
  await picture(table, "6-wounded");

  await passTime(table, "night");
  await passTime(table, "days", 6);
  // Seven nights at 2 each heal all the real damage.
  await table.expectHitPoints({ Mira: 30, Bran: 30, [ADEPT]: 30 });
  await table.expectIcons("Mira", ["mental-barrier", "wound"]);
  const card = await passTime(table, "hours", 16);
  await expect(linesOn(card)).toHaveText([/Mira:.*Cracked will/]);
  await picture(table, "7-week");

  await table.as("alice");
  await expect(barrier).toHaveText(["50", "6"]);
  await sheet.expectFields({ MP: 20 });
  await table.expectIcons("Mira", ["mental-barrier"]);
}

async function buyRank(table) {
  await gmTool(table, "Award EXP");
  await table.window("Award EXP").getByLabel("EXP for each").fill("14000");
  await picture(table, "8-award");
  await table.answer("Award EXP", "Award");

  await table.as("alice");
  const sheet = table.sheet("Mira").root.first();
  await sheet.getByRole("button", { name: "Character", exact: true }).click();
  await sheet.getByRole("button", { name: "Ranks and account" }).click();
  const account = table.window("Experience: Mira");
  const [totals, buy] = [
    account.locator(".psi-exp-totals dd"),
    account.getByRole("button", { name: "Buy Psionic Combat, rank 6" }),
  ];
  await expect(account).toContainText("Attacks a round 1 → 2");
  await buy.dblclick({ delay: 100 });
  await table.settle();
  await expect(totals).toHaveText(["14,000", "6,300", "7,700"]);
  await account.getByRole("button", { name: "Take back: Psionic Combat, rank 6" }).click();
  await expect(totals).toHaveText(["14,000", "0", "14,000"]);
  await buy.click();
  await expect(totals).toHaveText(["14,000", "6,300", "7,700"]);
  await picture(table, "9-rank");
  await table.close(account);
  await table.close(sheet);
}

async function secondFight(table) {
  const [bar, keys] = [new BarByPointer(table), new BarByKeyboard(table)];
  await startFight(table, ["Mira", ADEPT]);
  await table.as("alice");
  await bar.select("Mira");
  await bar.expectTarget(ADEPT);
  await keys.toggleVolley();
  // Rank 6 has 5 more PSC, and two attacks. The second is critical on 8, for (2 + 2) × 2.
  const volley = await table.cardFrom(() => keys.use("Ego Whip"), { 100: [50, 8], 6: [4, 3, 1, 1] });
  await expect(blowsOn(volley)).toHaveText(["Hit 50 against 50 6 NL", "Critical 8 against 50 8 NL"]);
  await expect(bar.pool("mp")).toHaveText("18");
  await table.expectHitPoints({ [ADEPT]: 30 - 6 - 8 });
  await picture(table, "10-again");
}

test("a party is made, fights, takes a wound, passes a week, buys a rank and fights again", async ({ table }) => {
  test.slow();
  await table.endCombat();
  await makeMira(table);
  await makeBran(table);
  await place(table, "Mira", -2, -1);
  await place(table, "Bran", -1, 0);
  await firstFight(table);
  await mend(table);
  await buyRank(table);
  await secondFight(table);
});

test("the welcome card leads to an attack in two clicks, and the journal to more", async ({ table }) => {
  await table.onGmClient(async () => {
    await window.game.combat.delete();
    await (await window.Scene.create({ name: "Blank", width: 4000, height: 3000, padding: 0 })).activate();
  });
  await table.settle();
  await table.find(".psi-welcome").getByRole("button", { name: "Start the duel" }).click();
  await expect(table.token("Veiled Duelist").locator(".target")).toBeAttached();
  await table.settle();
  // They stand in the middle of a map that is larger than the screen, and nothing covers them.
  for (const name of ["Ilse Varn", "Veiled Duelist"]) await table.token(name).hover();
  await expect(table.find("#chat blockquote")).toBeInViewport({ ratio: 1 });
  const card = await table.cardFrom(() => new BarByPointer(table).use("Ego Whip"), { 100: [99] });
  await expect(card).toContainText("Veiled Duelist");

  await new BarByPointer(table).endTurn();
  const play = table.find("#combat").getByRole("button", { name: "Play NPCs" });
  const account = await table.cardFrom(() => play.click(), { 100: [99, 99] });
  await expect(table.round).toContainText("psionic round 2 of 2");
  await account.getByRole("button", { name: "Undo" }).click();
  await expect(table.round).toContainText("psionic round 1 of 2");
  await expect(account.locator(".psi-blow-who").first()).toHaveCSS("text-decoration-line", "line-through");

  await table.find(".psi-welcome").getByText("Ready Encounters").click();
  const journal = table.window("Ready Encounters");
  await journal.getByRole("button", { name: "Start on this scene" }).nth(1).click();
  await table.answer("End this fight?", "No");
  await journal.getByRole("row", { name: "Lantern Eye" }).getByRole("button", { name: "Place" }).click();
  await table.window("Place an opponent").getByLabel("Rank").fill("3");
  await table.answer("Place an opponent", "Place");
  const rank = () => window.canvas.scene.tokens.getName("Lantern Eye")?.actor.getRollData().rank;
  await expect.poll(() => table.onGmClient(rank)).toBe(3);
});
