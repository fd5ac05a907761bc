import { BarByPointer } from "../../../tests/browser/support/bar.js";
import { check } from "../check.ts";
import { callApi, medians, show, time, timeCard } from "./timing.js";

/** Alice hits with her sheet open, and the GM takes each attack back. */
export async function measureAttacks(table) {
  await table.as("alice");
  const alice = table.page.frame("alice");
  await alice.evaluate(async () => {
    const [hero, foe] = ["Hero 0", "Foe 0"].map((name) => window.canvas.scene.tokens.getName(name));
    hero.object.control();
    foe.object.setTarget(true, { releaseOthers: true });
    await hero.actor.sheet.render({ force: true, position: { top: 0, height: 500 } });
  });
  const onBar = new BarByPointer(table).mode("Ego Whip");
  const key = `Shift+Digit${(await onBar.locator("kbd").textContent()).at(-1)}`;
  const ways = {
    sheetMs: () => table.sheet("Hero 0").button("Attack with Ego Whip").click(),
    barMs: () => onBar.click(),
    keyMs: () => table.page.keyboard.press(key),
    apiMs: () => callApi(table, (api, token) => api.attack(token("Hero 0"), "ego-whip")),
  };
  const hitPoints = () => table.onGmClient(() => window.canvas.scene.tokens.getName("Foe 0").actor.system.hp.value);
  const unhurt = await hitPoints();

  return medians(async () => {
    const figures = {};
    for (const [way, attack] of Object.entries(ways)) {
      await show(table, "alice");
      await table.script({ 100: [40], 6: [6, 6] });
      figures[way] = await timeCard(table, "applied", attack);
      check((await hitPoints()) < unhurt, `the attack for ${way} to hurt`);
      await show(table, "gm");
      figures.undoMs = await timeCard(table, "undone", () => table.find("#chat [data-ask=undo]").last().click());
      check((await hitPoints()) === unhurt, "Undo to take the damage back");
    }
    return figures;
  });
}

/** The GM begins a round and, if there are `npcs` before the heroes, has them play. */
export function measureRounds(table, npcs) {
  const click = (control) => timeCard(table, "applied", () => table.find(`#combat ${control}`).click());
  const turn = () => table.onGmClient(() => window.game.combat.turn);
  return medians(async () => {
    const roundMs = await click("[data-action=nextRound]");
    check((await turn()) === 0, "a new round");
    if (!npcs) return { roundMs };
    const playNpcsMs = await click("[data-psi=playNpcs]");
    check((await turn()) === npcs, `${npcs} NPCs to play`);
    await timeCard(table, "undone", () => callApi(table, (api) => api.undo(window.game.messages.contents.at(-1))));
    const playNpcsApiMs = await timeCard(table, "applied", () => callApi(table, (api) => api.autoplay()));
    check((await turn()) === npcs, `${npcs} NPCs to play again`);
    return { roundMs, playNpcsMs, playNpcsApiMs };
  });
}

export async function measureForecast(table) {
  const says = (pattern) =>
    new RegExp(pattern).test(document.querySelector(".psi-result small[role=status]")?.textContent);
  const until = (pattern) => table.page.frame("gm").waitForFunction(says, pattern, { polling: 50 });
  const press = (name) => table.window("Forecast the fight").getByRole("button", { name, exact: true }).click();
  // The window runs as it opens.
  await table.find("[data-psi-forecast]").click();
  await until("playing");
  await press("Cancel");
  await until("cancelled");
  return medians(async () => {
    const { firstFigureMs, longestTaskMs } = await time(table, async () => {
      await press("Run");
      await until("playing");
      await until("^[\\d,]+ fights");
    });
    check(firstFigureMs > 0, "a first figure");
    return { firstFigureMs, longestTaskMs };
  });
}
