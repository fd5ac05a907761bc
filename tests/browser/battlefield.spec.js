import { ADEPT, GUARD, ILSE, TOMAS } from "./support/cast.js";
import { blowsOn, linesOn } from "./support/table.js";
import { expect, test } from "./support/test.js";

// The Adept's Tower has MDEF 2 × 16 + 6 = 38 and MPROT 7 + 1 = 8.
async function raiseTower(table) {
  await table.move(GUARD, 1, -1);
  const adept = await table.open(ADEPT);
  await adept.act("Raise Tower of Iron Will");
  await adept.close();
  // 5 ft is one square of 100 pixels.
  await expect
    .poll(() => table.find("#drawings polygon").evaluate((area) => Math.round(area.getBBox().width)))
    .toBe(200);
  const guard = await table.open(GUARD);
  await expect(guard.statuses).toHaveText(["Covered by Cult Adept's Tower of Iron Will"]);
  await guard.close();
}

async function blastThroughTower(table) {
  await table.as("alice");
  const ilse = await table.open(ILSE);
  await table.target(ADEPT);
  await table.script({ 100: [32] }, "gm");
  const card = await ilse.act("Send Psionic Blast as a cone toward the target", { 100: [50, 68], 8: [6, 7] });
  // 13 + 1 + 3 − 8, which the Guard's save halves.
  await expect(blowsOn(card)).toHaveText(["Hit 50 against 68 9 NL", "Hit 68 against 68 4 NL"]);
  await expect(card.locator(".psi-row-who").last()).toHaveText("Gate Guard Cult Adept's Tower of Iron Will");
  await table.expectHitPoints({ [ILSE]: 38, [ADEPT]: 21, [TOMAS]: 44, [GUARD]: 20 });
  await ilse.expectFields({ MP: 15 });
}

async function insinuate(table) {
  // Three rounds, and the dice of the later two.
  await table.script({ 4: [3], 6: [6, 5, 3, 3] }, "gm");
  const card = await table.sheet(ILSE).attack("Id Insinuation", { 100: [40], 6: [5, 5] });
  await expect(blowsOn(card)).toHaveText("Hit 40 against 73 5 NL");
  await table.expectHitPoints({ [ADEPT]: 16 });
  await table.expectIcons(ADEPT, ["id-insinuation", "tower-of-iron-will"]);
}

async function lendShield(table) {
  await table.as("bob");
  const tomas = await table.open(TOMAS);
  await tomas.button("Raise Thought Shield").dragTo(table.token(GUARD));
  const dialog = table.window("Lend a shield");
  await dialog.getByLabel("Psionic rounds").fill("7");
  await expect(dialog).toContainText("Costs 3 NL now.");
  await table.cardFrom(() => table.answer("Lend a shield", "Lend"));
  await expect(tomas.statuses).toHaveText(["Thought Shield lent to Gate Guard. Rounds left: 7"]);
  await table.expectIcons(GUARD, ["thought-shield"]);

  // An insinuation does not tick in the round of its hit, so this is the Tower's upkeep alone.
  await table.as("gm");
  await table.tracker("nextRound");
  await table.expectHitPoints({ [ADEPT]: 14, [TOMAS]: 41 });
}

async function aimAtShielded(table) {
  await table.move(GUARD, -3, -1);
  await table.as("alice");
  const dialog = await table.sheet(ILSE).options("Psionic Blast");
  await dialog.getByLabel("Cone length").fill("30");
  await dialog.getByLabel("Cone width").fill("6");
  await dialog.getByRole("button", { name: "Aim cone" }).click();
  await expect(table.notice("Click to send the cone")).toBeVisible();
  const point = await table.pointBy(GUARD, 0, 0);
  await table.page.mouse.move(...point);
  const cone = table.find('#drawings polygon[fill="#ff8a4c"]');
  await expect(cone).toBeVisible();
  await expect(table.find("#drawings rect"), "those caught").toHaveAttribute("y", "100");

  await table.script({ 100: [33] }, "gm");
  const card = await table.cardFrom(() => table.page.mouse.click(...point), { 100: [57], 8: [3, 4] });
  await expect(card).toContainText("Cone, 30 ft by 6 ft");
  // Tomas's shield has MDEF 2 × 17 + 3 × 5 = 49 and MPROT 4. The save fails by one.
  await expect(card.locator(".psi-row-who")).toHaveText("Gate Guard Tomas Reed's Thought Shield");
  await expect(blowsOn(card)).toHaveText("Hit 57 against 57 7 NL");
  await expect(cone).toHaveCount(0);
  await expect(dialog).toHaveCount(0);
}

async function stepBackAndForward(table) {
  const before = { [ILSE]: 38, [ADEPT]: 14, [TOMAS]: 41, [GUARD]: 13 };
  const after = { ...before, [ADEPT]: 6 };
  await table.as("gm");
  await table.expectHitPoints(before);
  const card = await table.cardFrom(() => table.tracker("nextRound"));
  // 11 + 3 − 8
  await expect(linesOn(card)).toHaveText(`${ADEPT}: Takes 6 NL from Id Insinuation. Pays 2 NL for Tower of Iron Will.`);
  await table.expectHitPoints(after);

  await table.tracker("previousRound");
  await expect(table.round).toContainText("Round 1, psionic round 2 of 2");
  await table.expectHitPoints(before);
  await table.tracker("nextRound");
  await expect(table.round).toHaveText("Round 2, psionic round 1 of 2");
  await table.expectHitPoints(after);

  // 6 + 3 − 8, and the upkeep.
  await table.tracker("nextRound");
  await table.expectHitPoints({ ...after, [ADEPT]: 3 });
  await table.expectIcons(ADEPT, ["tower-of-iron-will"]);
  const guard = await table.open(GUARD);
  // It began with the second round, and two have closed since.
  await expect(guard.statuses).toHaveText(["Thought Shield from Tomas Reed. Rounds left: 5"]);
}

test.use({ version: 14 });

test("a fight with areas, a lent shield and lingering damage survives a step back", async ({ table }) => {
  await test.step("raise a Tower over a non-psionic", () => raiseTower(table));
  await test.step("send a cone through it", () => blastThroughTower(table));
  await test.step("plant an insinuation", () => insinuate(table));
  await test.step("lend a shield by a drag", () => lendShield(table));
  await test.step("aim a cone at the shielded", () => aimAtShielded(table));
  await test.step("step back a round, and forward again", () => stepBackAndForward(table));
});
