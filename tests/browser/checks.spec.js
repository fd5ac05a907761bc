import { ILSE } from "./support/cast.js";
import { blowsOn } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("the first attack is five Tabs into the sheet", async ({ table, page: { keyboard } }) => {
  await table.as("alice");
  const ilse = await table.open(ILSE);
  await ilse.root.locator(".window-header button").last().focus();
  for (let presses = 0; presses < 5; presses++) await keyboard.press("Tab");
  await expect(ilse.find('[data-action="attack"]').first()).toBeFocused();
});

test("a player makes a skill, reads its chance, and rolls it and a stat", async ({ table, page }) => {
  await table.as("alice");
  const ilse = await table.open(ILSE);
  await ilse.type("STR", 14);
  await expect(ilse.field("CON")).toBeFocused();
  const strength = await ilse.act("Roll STR 42%", { 100: [6] });
  await expect(blowsOn(strength)).toHaveText("Critical success 6 against 42");

  await ilse.tab("Character");
  await ilse.button("New skill").click();
  const item = table.find(".psi-item");
  await expect(item.getByRole("textbox", { name: "Name", exact: true })).toBeFocused();
  await page.keyboard.type("Climb");
  await item.getByRole("spinbutton", { name: "Base chance" }).fill("30");
  await item.getByRole("combobox", { name: "Stat" }).selectOption("str");
  await item.getByRole("textbox", { name: "Own formula" }).fill("1d100 +");
  await page.keyboard.press("Tab");
  await expect(table.notice("is not a roll formula")).toBeVisible();
  await expect(item.locator(".psi-field .psi-warning")).toContainText("Not saved.");
  await expect(item.getByRole("textbox", { name: "Own formula" })).toHaveValue("1d100 +");
  await table.close(item);

  await ilse.tab("Combat");
  await ilse.button("Roll Climb 49%").click({ modifiers: ["Shift"] });
  const dialog = table.window("Make a check");
  await dialog.getByLabel("Modifier").fill("-10");
  await expect(dialog).toContainText("Climb check: 39%");
  const climb = await table.cardFrom(() => page.keyboard.press("Enter"), { 100: [40] });
  await expect(blowsOn(climb)).toHaveText("Failure 40 against 39");
});
