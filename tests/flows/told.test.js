import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openWorld, textOf, VERSIONS } from "../support/world.js";

describe.each(VERSIONS)("the screen says what is so (Foundry %i)", (version) => {
  async function open(options) {
    const world = await openWorld({ version, ...options });
    const ilse = await world.add("Ilse", { owner: "alice", wp: 20 });
    const foe = await world.add("Foe", { at: [2, 0] });
    return { world, ilse, foe, ...world };
  }

  test("a wound that lowers a stat shows in the header and in roll formulas", async () => {
    const { world, ilse, alice } = await open();
    const sheet = await ilse.sheet(alice);
    await world.after(world.api().wound(ilse.uuid, "Cracked will"));
    const stat = sheet.querySelector('.psi-stat:has([name="system.stats.wp"])');
    expect([stat.querySelector("input").value, textOf(stat.querySelector(".psi-affected"))]).toEqual(["20", "18"]);
    expect(ilse.actor().getRollData().wp).toBe(18);
  });

  test("the welcome cards are in each reader's language", async () => {
    const { world } = await open({ settings: { greeted: false } });
    const german = await world.after(world.table.connect("gm2", { lang: "de" }));
    const title = async (card, client) => textOf((await world.render(card, client)).querySelector(".psi-card-title"));
    const { Welcome } = JSON.parse(readFileSync("dist/lang/de.json", "utf8")).PSI;
    const [players, gms] = world.cards("base");
    expect([await title(players, world.alice), await title(players, german), await title(gms, german)]).toEqual([
      "New to Psionic Combat?",
      Welcome.playerTitle,
      Welcome.title,
    ]);
  });

  test("a player sees her dice on a waiting card, and its knockout only once the GM applies it", async () => {
    const { world, ilse, foe, alice } = await open({ settings: { holdCards: true } });
    await world.after(foe.actor().update({ "system.hp.value": 2 }));
    const dice = { 100: [30, 40], 6: [4, 3, 4, 3] };
    const card = await world.attack(alice, ilse, "ego-whip", foe, dice, { volley: true });
    expect(await world.text(card)).toContain("Knocked out!");
    expect(await world.text(card, alice)).toBe("Ego Whip d100: 30, d100: 40 Waiting for the GM to decide.");
    await world.click((await world.render(card)).querySelector('[data-ask="apply"]'));
    expect(await world.text(card, alice)).toContain("Knocked out!");
  });

  test("a wound or damage that the GM gives reaches the creature's owner, and no other player", async () => {
    const { world, ilse, foe, alice, bob } = await open();
    const wound = await world.after(world.api().wound(ilse.uuid, "Cracked will"));
    await world.after(world.api().adjust(ilse.uuid, "real", 3));
    await world.after(world.api().wound(foe.uuid, "Cracked will"));
    const shown = (client) => world.cards("act", client).map(({ visible }) => visible);
    expect([shown(alice), shown(bob)]).toEqual([
      [true, true, false],
      [false, false, false],
    ]);
    expect(await world.text(wound, alice)).toMatch(/Ilse:.*Cracked will/);
  });

  test("an award reaches each owner, who reads only of their own", async () => {
    const { world, ilse, alice, bob } = await open();
    const bran = await world.add("Bran", { owner: "bob", at: [0, 1] });
    await world.after(world.api().award([ilse.uuid, bran.uuid], 1500, "<b>The gate</b>"));
    await world.after(world.api().award([ilse.uuid], 20));
    const [first] = world.cards("award");
    expect([await world.text(first, alice), await world.text(first, bob)]).toEqual([
      "Experience <b>The gate</b> Ilse: Gains 1,500 EXP.",
      "Experience <b>The gate</b> Bran: Gains 1,500 EXP.",
    ]);
    expect(world.cards("award", bob).map(({ visible }) => visible)).toEqual([true, false]);
  });

  test("a queued defense that is cancelled is told as that", async () => {
    const { world, ilse, foe, alice } = await open();
    await world.fight(ilse, foe);
    await world.attack(alice, ilse, "ego-whip", foe, { 100: [100] });
    await world.raise(alice, ilse, "mental-barrier");
    const card = await world.raise(alice, ilse, "mind-blank");
    expect(await world.text(card, alice)).toBe("Defense Ilse: The queued change of defense is cancelled.");
    expect(ilse.state()).toMatchObject({ defense: "", queued: null });
  });
});
