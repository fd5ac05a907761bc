import { expectAccessible } from "./support/axe.js";
import { BarByKeyboard, BarByPointer } from "./support/bar.js";
import { ADEPT, ILSE, TOMAS } from "./support/cast.js";
import { blowsOn } from "./support/table.js";
import { expect, test } from "./support/test.js";

/** Runs in the GM's page. She gets a dozen shipped powers at rank 1 in place of her own, and 20 Energy. */
async function teachPowers([user, friend]) {
  const { actors, packs } = window.game;
  const actor = actors.getName(user);
  const own = actor.items.filter(({ type }) => type === "power" || type === "gear").map(({ id }) => id);
  await actor.deleteEmbeddedDocuments("Item", own);
  const shipped = (await packs.get("psionic-combat.powers").getDocuments()).sort((a, b) => a.sort - b.sort);
  await actor.createEmbeddedDocuments(
    "Item",
    shipped.slice(0, 12).map((item) => item.toObject()),
  );
  await actor.update({ "system.standard.pools.energy": { max: 20, value: 20 } });
  await actors.getName(friend).update({ "system.hp.value": 30 });
}

test("a player with a dozen powers uses them from the bar, by a key and by a drag", async ({ table, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await table.onGmClient(teachPowers, [ILSE, TOMAS]);
  await table.as("alice");
  const bar = new BarByPointer(table);
  await bar.select(ILSE);
  await bar.target(ADEPT);
  await expect(bar.find(".psi-bar-power")).toHaveCount(12);
  await expect(bar.note("Bolster")).toHaveText("Self · 1 Energy");
  // A note may be cut short, and its tooltip has all of it.
  await expect(bar.mode("Outcry")).toHaveAttribute("data-tooltip-text", /Uses left: 1\./);
  // The Adept's save is WP 16 + 20.
  await expect(bar.mode("Daze").locator(".psi-bar-chance")).toHaveText("64%");
  for (const power of await bar.find(".psi-bar-power").all()) await expect(power).toBeInViewport({ ratio: 1 });
  expect((await bar.find(".psi-bar-panel").boundingBox()).height).toBeLessThan(768 * 0.4);
  const cutOff = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent);
  expect(await bar.find(".psi-bar-label").evaluateAll(cutOff)).toEqual([]);
  await expectAccessible(table, "the bar with powers", bar.root);

  // On any other tab the chat floats beside the sidebar, and the bar is at its narrowest.
  const showTab = (tab) => page.frame("alice").evaluate((tab) => window.ui.sidebar.changeTab(tab, "primary"), tab);
  await showTab("combat");
  const panel = () => bar.find(".psi-bar-panel").boundingBox();
  await expect.poll(async () => (await panel()).width).toBeLessThan(600);
  for (const button of await bar.find(".psi-bar-power, .psi-bar-actions button").all())
    await expect(button).toBeInViewport({ ratio: 1 });
  expect((await panel()).height).toBeLessThan(768 / 2);
  expect(await bar.find(".psi-bar-label").evaluateAll(cutOff)).toEqual([]);
  expect((await bar.find(".psi-bar-opening").boundingBox()).height).toBeLessThan(60);
  const squeezed = await bar.find("select").evaluateAll((boxes) =>
    boxes.map((box) => {
      const text = Object.assign(document.createElement("span"), { textContent: box.selectedOptions[0].text });
      box.after(text);
      const needed = text.offsetWidth;
      text.remove();
      // The arrow takes about 16 pixels.
      return box.clientWidth < needed + 16;
    }),
  );
  expect(new Set(squeezed)).toEqual(new Set([false]));
  await showTab("chat");

  await table.cardFrom(() => new BarByKeyboard(table).use("Bolster"));
  await expect(bar.find(".psi-bar-effects li")).toHaveText(["Bolstered MDEF +10 6 rounds"]);

  await table.script({ 100: [37] }, "gm");
  await expect(blowsOn(await table.cardFrom(() => bar.use("Probe")))).toContainText(["Takes hold"]);
  await expect(bar.find(".psi-bar-effects li").last()).toContainText("Hit points 30/30");

  const sheet = await table.open(ILSE);
  await sheet.button("Use Mend").hover();
  await page.mouse.down();
  await page.mouse.move(...(await table.pointBy(TOMAS, 0, 0)), { steps: 5 });
  await table.cardFrom(() => page.mouse.up(), { 8: [5] });
  await table.expectHitPoints({ [TOMAS]: 36 });
});
