import { expectAccessible } from "./support/axe.js";
import { BarByKeyboard, BarByPointer } from "./support/bar.js";
import { ADEPT, GUARD, ILSE, TOMAS } from "./support/cast.js";
import { blowsOn } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 1366, height: 768 } });

/** Runs in the page: notes each sheet that opens and each press of a pointer, for every user. */
async function watchInputs() {
  window.seen = new Set();
  for (const user of ["gm", "alice", "bob"]) {
    const frame = await window.sandbox.connect(user);
    frame.Hooks.on("renderActorSheetV2", () => window.seen.add("sheet"));
    frame.document.addEventListener("pointerdown", () => window.seen.add("pointer"), true);
  }
}

async function expectFits(table, bar) {
  const [box, hotbar, sidebar] = await Promise.all(
    [bar.root, table.find("#hotbar"), table.find("#sidebar")].map((each) => each.boundingBox()),
  );
  await expect(bar.root).toBeInViewport({ ratio: 1 });
  expect(box.y + box.height).toBeLessThanOrEqual(hotbar.y);
  expect(box.x + box.width).toBeLessThanOrEqual(sidebar.x);
  const cutOff = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent);
  expect(await bar.find(".psi-bar-row, .psi-bar-label").evaluateAll(cutOff)).toEqual([]);
}

async function firstRound(table, bar) {
  await bar.as("alice");
  await expect(bar.find(".psi-bar-opening")).toContainText(/Keep Mind Blank +Mental Barrier lets \d+% less through\./);
  await table.cardFrom(() => bar.use("Mental Barrier"));
  await expect(bar.note("Mental Barrier")).toHaveText("Up");
  await bar.target(ADEPT);
  // PSC 106 and each mode's base chance, against MDEF 56.
  await expect(bar.find(".psi-bar-attack .psi-bar-chance")).toHaveText(["50%", "45%", "60%", "55%", "50%"]);
  await bar.firstBoost();
  await expect(bar.find(".psi-bar-set select :checked")).toHaveText(["+1", "1 END"]);
  await expectFits(table, bar);
  await expectAccessible(table, "the bar at a round's start", bar.root);

  // 8 on the dice, 3 for her bonuses and 1 for the boost, less MPROT 3.
  const whip = await table.cardFrom(() => bar.use("Ego Whip"), { 100: [42], 6: [3, 5] });
  await expect(blowsOn(whip)).toHaveText("Hit 42 against 60 9 NL");
  await expect(bar.find(".psi-bar-round")).toHaveCount(0);
  await expect(blowsOn(await table.cardFrom(() => bar.cone(), { 100: [51] }))).toHaveText("Miss 51 against 50");
  await expect(bar.note("Ego Whip")).toHaveText("None left");
  await expect(bar.pool("mp")).toHaveText("14");
  await expect(bar.pool("end")).toHaveText("16");
  await table.cardFrom(() => bar.use("Tower of Iron Will"));
  await expect(bar.note("Tower of Iron Will")).toHaveText("Next round");
  await bar.endTurn();
  await expect(bar.find(".psi-bar-turn")).toHaveText("Not its turn");
  await expect(bar.note("Ego Whip")).toHaveText("None left");
  await expectAccessible(table, "the bar out of turn", bar.root);

  await bar.as("gm");
  await bar.select(ADEPT);
  await bar.target(ILSE);
  await bar.toggleVolley();
  // 12 and 1, less the 7 of her Mental Barrier.
  const volley = await table.cardFrom(() => bar.use("Ego Whip"), { 100: [40, 99], 6: [6, 6] });
  await expect(blowsOn(volley)).toHaveText([/^\s*Hit.*6 NL/s, /^\s*Miss/]);
  await bar.endTurn();

  await bar.as("bob");
  await bar.target(ADEPT);
  await table.cardFrom(() => bar.use("Ego Whip"), { 100: [40], 6: [6, 6] });
  await bar.endTurn();

  await bar.as("gm");
  await bar.select(GUARD);
  await expect(bar.note("Spear")).toHaveText("Too far");
  await table.cardFrom(() => bar.use("Crossbow"), { 100: [99] });
  await bar.endTurn();
  await table.expectHitPoints({ [ILSE]: 32, [ADEPT]: 11, [TOMAS]: 44, [GUARD]: 24 });
}

async function laterRounds(table, bar) {
  await bar.as("alice");
  await expect(bar.find(".psi-bar-round")).toHaveText(
    /Round 1, psionic round 2 of 2\s+Defenses can change now\. Tower of Iron Will costs 2 NL \/ round\.\s+Mental Barrier lets \d+% less through\./,
  );
  await expect(await table.cardFrom(() => bar.use("Ego Whip"), { 100: [42], 6: [5, 5] })).toContainText("Knocked out!");
  await bar.target(GUARD);
  await expect(bar.note("Ego Whip")).toHaveText("Finds no mind");
  // The Guard fails both saves. 16 on the dice, 4 and the boost leave him 3.
  await table.script({ 100: [99, 99] }, "gm");
  await table.cardFrom(() => bar.use("Psionic Blast"), { 100: [50], 8: [8, 8] });
  await bar.endTurn();

  await bar.as("bob");
  await table.cardFrom(() => bar.lend());
  await expect(bar.pool("hp")).toHaveText("42");
  await bar.endTurn();

  await bar.as("alice");
  await table.cardFrom(() => bar.repeat("Psionic Blast"), { 100: [50], 8: [1, 1] });
  await table.expectHitPoints({ [ILSE]: 30, [ADEPT]: 0, [TOMAS]: 42, [GUARD]: -4 });
  await bar.as("gm");
  await bar.endCombat();
  await expect(table.find("#combat .combatant")).toHaveCount(0);
}

for (const [way, Bar, version, inputs] of [
  ["pointer", BarByPointer, 13, ["pointer"]],
  ["keyboard alone", BarByKeyboard, 14, []],
]) {
  test.describe(`on Foundry ${version}`, () => {
    test.use({ version });

    test(`the ready fight is played to its end by ${way}, with no sheet`, async ({ table, page }) => {
      await page.evaluate(watchInputs);
      const bar = new Bar(table);
      await firstRound(table, bar);
      await laterRounds(table, bar);
      expect(await page.evaluate(() => [...window.seen])).toEqual(inputs);
    });
  });
}
