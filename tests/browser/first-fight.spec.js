import { ADEPT, ILSE } from "./support/cast.js";
import { blowsOn } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 1366, height: 768 } });

const inFull = { ratio: 0.99 };

for (const [user, version, theme] of [
  ["gm", 13, "dark"],
  ["alice", 14, "light"],
]) {
  test.describe(`as ${user} on Foundry ${version}, on a small laptop`, () => {
    test.use({ version, theme });

    test("the README's first fight is played to a knockout", async ({ table, page }) => {
      await table.as(user);
      await table.token(ADEPT).click({ button: "right" });
      const ilse = await table.open(ILSE);
      await expect(ilse.root).toBeInViewport(inFull);
      await expect(ilse.button("Heal")).toBeInViewport(inFull);

      // Each takes 3 for her bonuses, less the Adept's MPROT of 3. A critical doubles, and ignores MPROT.
      await expect(blowsOn(await ilse.attack("Ego Whip", { 100: [42], 6: [3, 5] }))).toHaveText(
        "Hit 42 against 60 8 NL",
      );
      const dialog = await ilse.options("Psionic Blast");
      await expect(dialog.getByRole("button", { name: "Aim cone" })).toBeInViewport(inFull);
      await page.setViewportSize({ width: 1366, height: 400 });
      await expect(dialog.getByRole("button", { name: "Aim cone" })).toBeInViewport(inFull);
      await page.setViewportSize({ width: 1366, height: 768 });
      await table.close(dialog);

      const card = await ilse.attack("Ego Whip", { 100: [9], 6: [4, 4] });
      await expect(blowsOn(card)).toHaveText("Critical 9 against 60 22 NL");
      await expect(card).toContainText("Knocked out!");
      await table.expectHitPoints({ [ADEPT]: 0 });
      await ilse.expectFields({ MP: 14 });
    });
  });
}

test.describe("the ready encounters, on a small laptop", () => {
  test.use({ version: 14 });

  test("the welcome card's duel starts in the first world too, with the hero restored", async ({
    table,
    page,
  }, info) => {
    await table.onGmClient(async (name) => {
      const ilse = window.game.actors.getName(name);
      await ilse.update({ "system.hp.value": -40 });
      await ilse.toggleStatusEffect("dead", { active: true });
    }, ILSE);
    await table.frame.getByRole("button", { name: "Start the duel" }).click();
    await table.answer("End this fight?", "Yes");
    await table.answer("Clear the scene?", "Yes");
    await table.answer("Restore the heroes?", "Yes");
    await expect(table.find("#chat .chat-message", { hasText: "Dead ends." })).toHaveCount(1);
    await table.expectHitPoints({ [ILSE]: 38 });
    await expect(table.token(ADEPT)).toHaveCount(0);
    await table.find(".psi-bar [data-key=ego-whip] button").click();
    await expect(table.find("#chat .psi-strike")).toHaveCount(1);
    await page.screenshot({ path: info.outputPath("duel.png") });
  });

  test("the duel is two clicks from an attack, and the next fight starts on a clear map", async ({ table, page }) => {
    await page.getByRole("button", { name: "Start again" }).click();
    await page.getByRole("button", { name: "Start with an empty scene" }).click();
    await table.ready();
    await table.frame.getByRole("button", { name: "Start the duel" }).click();
    await table.find(".psi-bar [data-key=ego-whip] button").click();
    await expect(table.find("#chat .psi-strike")).toHaveCount(1);

    await table.tool("Pass time");
    await expect(table.notice("Time cannot pass during a fight")).toBeVisible();
    await expect(table.window("Pass time")).toHaveCount(0);
    await table.panel("play");
    await table.endCombat();

    await table.tool("Encounters");
    await table.frame.getByRole("button", { name: "Start on this scene" }).nth(2).click();
    // The first hero wins the initiative. Her bar is the tallest, with a row of powers and two hints.
    await table.script({ 10: [10, 1, 1, 1, 1, 1, 1, 1] });
    await table.answer("Clear the scene?", "Yes");
    await table.answer("Restore the heroes?", "Yes");
    await expect(table.window("Ready Encounters")).toHaveCount(0);
    await expect(table.find("#chat .chat-message", { hasText: "The cultists stand" })).toBeVisible();
    await expect(table.token("Veiled Duelist")).toHaveCount(0);
    await expect(table.find(".psi-bar-name")).toHaveText(ILSE);
    await expect(table.find(".psi-bar-hint")).toBeVisible();
    await table.settle();
    const bar = await table.find(".psi-bar").boundingBox();
    for (const token of await table.find(".token > rect").all()) {
      const { y, height } = await token.boundingBox();
      expect(y).toBeGreaterThanOrEqual(0);
      expect(y + height).toBeLessThanOrEqual(bar.y);
    }
  });
});
