import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 1366, height: 768 } });

test("a fight is forecast from the map, and made fair", async ({ table, page }, info) => {
  await table.find("[data-psi-forecast]").click();
  const forecast = table.window("Forecast the fight");
  const status = forecast.getByRole("status");
  const headline = forecast.getByRole("heading", { name: /^Friendly: .+ played carelessly, .+ played well$/ });
  await expect(headline).toBeVisible();
  await expect(status).toHaveText(/^[\d,]+ fights$/, { timeout: 90_000 });
  const margin = await forecast.locator(".psi-wins small").first().textContent();
  expect(parseFloat(margin.replace("±", ""))).toBeLessThanOrEqual(2);
  await page.screenshot({ path: info.outputPath("forecast.png") });
  // A name stands beside its checkbox, and not at the far end of its row as in Start a fight.
  await expect(forecast.locator(".psi-cast label.psi-list-name").first()).toHaveCSS("justify-content", "normal");

  await expect(forecast.locator(".psi-falls small")).toHaveText(["Friendly", "Friendly", "Hostile", "Hostile"]);
  await expect(forecast).not.toContainText("± <");

  await forecast.getByLabel("Opponent").selectOption("Gate Guard");
  await forecast.getByLabel("Change").selectOption("Its rank");
  await forecast.getByRole("button", { name: "Find" }).click();
  await expect(forecast.getByText("Gate Guard has no rank")).toBeInViewport();
  await forecast.getByLabel("Change").selectOption("How many");
  await expect(forecast.getByText("Gate Guard has no rank")).toHaveCount(0);

  await forecast.getByLabel("Tactic of Hostile").selectOption("Careless");
  await expect(status).toContainText("has changed");

  const combatants = () => table.onGmClient(() => window.game.combat.combatants.size);
  const before = await combatants();
  await forecast.getByLabel("Opponent").selectOption("Cult Adept");
  await forecast.getByLabel("Party's chance").selectText();
  await page.keyboard.type("10");
  await page.keyboard.press("Enter");
  const place = forecast.getByRole("button", { name: /^Place \d+$/ });
  await expect(place).toBeInViewport({ ratio: 0.9, timeout: 90_000 });
  await page.screenshot({ path: info.outputPath("fair.png") });
  const count = Number(/\d+/.exec(await place.textContent())[0]);
  const answer = await forecast.locator(".psi-fair strong").textContent();
  const promised = parseFloat(/wins [<>]?([\d.]+)% \(.+\) played well, and .+ played carelessly/.exec(answer)[1]);
  // The search averages over every initiative that the newcomers could roll, so they get an even spread of rolls.
  await table.script({ 10: Array.from({ length: count }, (_, index) => 1 + ((3 * index + 4) % 10)) });
  await place.dblclick();

  // The forecast runs again on the tokens that were placed, and bears the search out.
  await expect(status).toHaveText(/^[\d,]+ fights$/, { timeout: 90_000 });
  expect(await combatants()).toBe(before + count);
  const wins = await forecast.locator(".psi-wins strong").first().textContent();
  expect(Math.abs(parseFloat(wins.replace(/[<>]/, "")) - promised)).toBeLessThan(5);
  await page.screenshot({ path: info.outputPath("placed.png") });
});
