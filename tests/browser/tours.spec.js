import { expectAccessible } from "./support/axe.js";
import { BarByPointer } from "./support/bar.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 1366, height: 768 } });

/** Each step is its title and what it lights up. */
async function walk(table, button, steps) {
  await table.panel("play");
  await table.find(".psi-welcome").getByRole("button", { name: button }).click();
  for (const [title, target] of steps) {
    const step = table.find(".tour");
    await expect(step.locator("h3")).toHaveText(title);
    await expect(step).not.toContainText("PSI.");
    await expect(step).toBeInViewport({ ratio: 1 });
    await expect(target).toBeInViewport();
    const [lit, wanted] = [await table.find(".tour-fadeout").boundingBox(), await target.boundingBox()];
    for (const side of ["x", "y", "width", "height"]) expect(lit[side], title).toBeCloseTo(wanted[side], 0);
    await step.locator("[data-action=next]").click();
  }
  await expect(table.find(".tour, .tour-overlay")).toHaveCount(0);
}

test("the welcome cards lead through both tours, with a fight on the screen and without", async ({ table }) => {
  await table.onGmClient(async () => {
    await window.game.combat.delete();
    await (await window.Scene.create({ name: "Blank", width: 1400, height: 800, padding: 0 })).activate();
  });
  await table.settle();
  const gmSteps = (inFight) => [
    ["Ready encounters", table.find("#actors").getByRole("button", { name: "Encounters" })],
    ["Start a fight", table.find("#actors").getByRole("button", { name: "Start a fight" })],
    ["The action bar", table.find(inFight ? ".psi-bar-panel" : "#hotbar")],
    ["The tracker", table.find("#combat")],
    ["Play NPCs", table.find(inFight ? ".psi-tracker-play" : "#combat")],
    ["Cards and Undo", inFight ? table.cards.last().getByRole("button", { name: "Undo" }) : table.find("#chat")],
    ["The forecast", table.find("#actors").getByRole("button", { name: "Forecast" })],
  ];
  await walk(table, "Take the GM's tour", gmSteps(false));
  // With two characters, and neither assigned to her, the bar has nobody to show.
  await table.onGmClient(async () => {
    const ownership = { [window.game.users.getName("Alice").id]: 3 };
    await window.Actor.create({ name: "Spare", type: "character", ownership });
  });
  await table.as("alice");
  await table.page.frame("alice").evaluate(() => void window.game.user.update({ character: null }));
  await table.settle();
  await walk(table, "Take the player's tour", [
    ["The action bar", table.find("#hotbar")],
    ["The card", table.find("#chat")],
    ["The tracker", table.find("#combat")],
  ]);
  await table.as("gm");
  await table.onGmClient(async () => void (await window.game.actors.getName("Spare").delete()));

  await table.panel("play");
  await table.find(".psi-welcome").getByRole("button", { name: "Start the duel" }).click();
  await expect(table.token("Veiled Duelist").locator(".target")).toBeAttached();
  await table.settle();
  await table.cardFrom(() => new BarByPointer(table).use("Ego Whip"), { 100: [99] });
  await walk(table, "Take the GM's tour", gmSteps(true));

  await table.as("alice");
  await expect(table.find(".psi-welcome").getByRole("button")).toHaveText(["Take the player's tour"]);
  await walk(table, "Take the player's tour", [
    ["The action bar", table.find(".psi-bar-panel")],
    ["Your target", table.find(".psi-bar-target")],
    ["Attacks, powers and gear", table.find(".psi-bar-modes").first()],
    ["Defenses", table.find(".psi-bar-modes").last()],
    ["The card", table.cards.last()],
    ["The tracker", table.find("#combat")],
  ]);
  await table.panel("settings");
  await expect(table.find("#tours [data-tour]")).toHaveText(["Psionic Combat for players"]);
});

test("a tour's buttons can be read in both themes", async ({ table }) => {
  await table.find(".psi-welcome").getByRole("button", { name: "Take the GM's tour" }).click();
  await expectAccessible(table, "a step of a tour", table.find(".tour footer"));
});
