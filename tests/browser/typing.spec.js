// Promise 14: what is typed is what is stored, and a click lands. Alice plays, on a slow line, while the GM acts.
import { ADEPT, GUARD, ILSE, TOMAS } from "./support/cast.js";
import { typeKeys } from "./support/hands.js";
import { blowsOn } from "./support/table.js";
import { expect, test } from "./support/test.js";

async function expectStored(table, expected) {
  const read = ([name, paths]) => {
    const { system } = window.game.actors.getName(name)._source;
    return Object.fromEntries(paths.map((path) => [path, window.foundry.utils.getProperty(system, path)]));
  };
  await table.settle();
  expect(await table.onGmClient(read, [ILSE, Object.keys(expected)])).toEqual(expected);
}

async function gmSets(table, system) {
  await table.onGmClient(
    async ([name, system]) => {
      await window.game.actors.getName(name).update({ system });
    },
    [ILSE, system],
  );
  await table.settle();
}

async function tabBetweenFields(table, ilse, keyboard) {
  await ilse.type("INT", 25);
  await typeKeys(table.page, "9");
  await ilse.type("Hit points", 30);
  await typeKeys(table.page, "45");
  await keyboard.press("Tab");
  await expectStored(table, { "stats.int": 25, "stats.wp": 9, "hp.max": 45 });

  // With no pause, so that each answer arrives in the middle of a later entry.
  await ilse.field("INT").click();
  await keyboard.press("ControlOrMeta+a");
  for (const key of ["2", "2", "Tab", "2", "0", "Tab", "1", "5", "ArrowUp", "ArrowUp", "ArrowUp", "Tab"]) {
    await keyboard.press(key, { delay: 25 });
  }
  await expectStored(table, { "stats.int": 22, "stats.wp": 20, "stats.cha": 18 });
}

async function typeAgainstTheGm(table, ilse, keyboard) {
  await ilse.field("Hit points").fill("1");
  await gmSets(table, { hp: { value: 20 }, stats: { cha: 19 } });
  await ilse.expectFields({ "Hit points": 1, CHA: 19 });
  await keyboard.type("5");
  await keyboard.press("Enter");
  await expectStored(table, { "hp.value": 15 });

  // The field has the focus and nothing typed, so it follows, and the next key replaces it.
  await gmSets(table, { hp: { value: 12 } });
  await ilse.expectFields({ "Hit points": 12 });
  await keyboard.type("12");
  await gmSets(table, { hp: { value: 3 } });
  await keyboard.press("Tab");
  await expectStored(table, { "hp.value": 12 });

  // The second time nothing changes, and the field must still show what is stored.
  for (const typed of [99, 98]) {
    await ilse.field("Hit points").fill(String(typed));
    await keyboard.press("Enter");
    await ilse.expectFields({ "Hit points": 45 });
  }

  await ilse.tab("Character");
  await ilse.button("Show what is unused").click();
  await ilse.tab("Notes");
  await ilse.button("Edit").click();
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("Owes ");
  await gmSets(table, { stats: { cha: 18 } });
  await keyboard.type("Tomas");
  await ilse.tab("Character");
  await expect(ilse.find(".psi-inert")).toBeVisible();
  await expectStored(table, { notes: "Owes Tomas" });
  await gmSets(table, { notes: "Paid up" });
  await expect(ilse.find("prose-mirror .editor-content")).toHaveText("Paid up");
  await ilse.tab("Combat");
}

async function clickAfterAnEdit(table, ilse, keyboard) {
  await table.target(ADEPT);
  await ilse.field("WP").fill("21");
  await ilse.act("Raise Mental Barrier");
  await expect(ilse.defenseUp).toHaveText("Mental Barrier");

  // PSC is 10 + 3 × 24 + 5 × 8, against MDEF 56.
  await ilse.field("INT").fill("24");
  await expect(blowsOn(await ilse.attack("Ego Whip", { 100: [90] }))).toHaveText("Miss 90 against 66");

  const cards = await table.cards.count();
  await keyboard.press("Space");
  await table.target(GUARD);
  await expect(ilse.find(".psi-target strong")).toHaveText(GUARD);
  await expect(table.cards).toHaveCount(cards);

  // A status that goes from above the button would pull it from under the pointer.
  await ilse.button("Sleep").click();
  await expect(ilse.statuses).toContainText(["Asleep"]);
  await table.settle();
  await ilse.button("Odds and options for Ego Whip").hover();
  await table.page.mouse.down();
  await table.onGmClient(async (name) => {
    await window.game.actors.getName(name).toggleStatusEffect("sleep");
  }, ILSE);
  await table.settle();
  await table.page.mouse.up();
  await expect(ilse.statuses).toHaveCount(0);
  await expect(table.window("Ego Whip")).toBeVisible();
}

async function keepOptionsCurrent(table, ilse, keyboard) {
  await keyboard.press("Tab");
  await expect(table.window("Ego Whip").locator(":focus")).toHaveCount(1);
  await ilse.button("Odds and options for Psionic Blast").press("Enter");
  const dialog = table.find(".psi-attack-dialog");
  const [target, chance] = [dialog.locator("[name=target] option:checked"), dialog.locator(".psi-odds-head strong")];
  await expect(dialog.locator(".window-title")).toHaveText([`${ILSE}: Psionic Blast`]);
  await expect(dialog.getByLabel("Target")).toBeFocused();
  await expect(target).toHaveText(GUARD);

  await dialog.getByLabel("Modifier").fill("5000");
  await expect(dialog.locator(".psi-warning")).toContainText("999");
  await expect(chance).toHaveCount(0);
  await dialog.getByLabel("Modifier").fill("-5");
  await dialog.locator(".psi-odds").click();
  await table.target(ADEPT);
  await expect(target).toHaveText(ADEPT);
  // 0 + 3 × 24 + 5 × 8 − 56 − 5
  await expect(chance).toHaveText("51%");
  await table.onGmClient(async (name) => void (await window.canvas.scene.tokens.getName(name).delete()), GUARD);
  await expect(dialog.locator("[name=target] option")).toHaveText([ADEPT, TOMAS]);

  const cards = await table.cards.count();
  await dialog.getByLabel("Cone width").fill("4");
  await keyboard.press("Enter");
  await expect(dialog.getByRole("button", { name: "Cone at target" })).toBeFocused();
  await table.settle();
  await expect(table.cards).toHaveCount(cards);
  await expect(await table.cardFrom(() => keyboard.press("Enter"), { 100: [90] })).toContainText("Cone, 80 ft by 4 ft");
  await expect(ilse.button("Odds and options for Psionic Blast")).toBeFocused();
}

async function holdEnter(table, ilse, keyboard) {
  const hold = async () => {
    for (let repeat = 0; repeat < 4; repeat++) {
      await keyboard.down("Enter");
      await table.settle();
    }
    await keyboard.up("Enter");
  };
  await table.as("gm");
  await table.tracker("nextRound");
  await table.as("alice");
  await ilse.button("Attack with Ego Whip").focus();
  await table.cardFrom(hold, { 100: [90] });
  await expect(ilse.button("Attack with Ego Whip")).toBeFocused();

  await ilse.button("Character").press("Enter");
  await ilse.button("Hide what is unused").press("Space");
  await ilse.button("Delete Id Insinuation").focus();
  await hold();
  await expect(table.window("Delete it?").getByRole("button", { name: "No" })).toBeFocused();
  await keyboard.press("Shift+Tab");
  await keyboard.press("Enter");
  await expect(ilse.button("Delete Id Insinuation")).toHaveCount(0);
  await expect(ilse.find(".psi-list :focus")).toHaveCount(1);
}

for (const version of [13, 14]) {
  test.describe(`on Foundry ${version}`, () => {
    test.use({ version });

    test("what is typed is what is stored, and a click lands", async ({ table, page }) => {
      await table.as("alice");
      const ilse = await table.open(ILSE);
      await page.evaluate(() => (window.sandbox.store.delay = 40));
      for (const step of [tabBetweenFields, typeAgainstTheGm, clickAfterAnEdit, keepOptionsCurrent, holdEnter]) {
        await test.step(step.name, () => step(table, ilse, page.keyboard));
      }
    });
  });
}

test.describe("on Foundry 14", () => {
  test.use({ version: 14 });

  test("what a detached sheet opens is in its window", async ({ table }) => {
    const ilse = await table.open(ILSE);
    const detach = async (name) => (await window.game.actors.getName(name).sheet.detachWindow()).window.windowId;
    const windowId = await table.onGmClient(detach, ILSE);
    for (const [tab, button, title] of [
      ["Combat", "Odds and options for Ego Whip", "Ego Whip"],
      ["Combat", "Rest", "Rest"],
      ["Character", "Delete Ego Whip", "Delete it?"],
      ["Character", "Ego Whip Attack", "Ego Whip"],
    ]) {
      await ilse.tab(tab);
      await ilse.button(button).click();
      await expect(table.window(title)).toHaveAttribute("data-window-id", windowId);
      await table.close(table.window(title));
    }
  });
});
