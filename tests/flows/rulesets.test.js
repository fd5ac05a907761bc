import { describe, expect, test } from "vitest";
import { openWorld, plain, textOf, VERSIONS, warnings, World } from "../support/world.js";

const row = (sheet, key) => sheet.querySelector(`.psi-combat tr[data-key="${key}"]`);
const cells = (sheet, key) => [...row(sheet, key).querySelectorAll("td")].map(textOf);
const names = (sheet) => [...sheet.querySelectorAll("[name]")].map((input) => input.getAttribute("name"));

/** Makes an item on its sheet alone, and returns its key. */
async function brew(world, figure, type, fields) {
  await world.click((await figure.sheet()).querySelector(`[data-action="createItem"][data-type="${type}"]`));
  const item = figure.actor().items.contents.at(-1);
  for (const [path, value] of Object.entries(fields)) {
    await world.type(item.sheet.element.querySelector(`[name="system.${path}"]`), value);
  }
  return item.system.key;
}

describe.each(VERSIONS)("the rulesets on Foundry %i", (version) => {
  test("a homebrew attack and defense, made on the item sheets, play with the right odds", async () => {
    const world = await openWorld({ version });
    const maker = await world.add("Maker", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    const dice = { "damage.count": 1, "damage.faces": 4, "damage.bonus": 5 };
    const attack = await brew(world, maker, "attack", { baseChance: 20, ...dice, harm: "real", halvesMprot: true });
    const defense = await brew(world, foe, "defense", {
      mdefPerRank: 5,
      mprot: 8,
      stopsDoubling: true,
      keepsMprot: true,
    });
    await world.raise(world.gm, foe, defense);

    // PSC 110 against MDEF 60. Every hit is 1d4 + 5 + 1, less MPROT 9 halved to 4.
    const odds = world.api().odds(maker.uuid, attack, { target: foe.uuid });
    expect([odds.miss, odds.meanDamage]).toEqual([0.5, expect.closeTo(0.5 * 4.5)]);
    await world.attack(world.alice, maker, attack, foe, { 100: [1], 4: [4] });
    expect(foe.state()).toMatchObject({ hp: 34, nl: 0 });
  });

  test("a token's pool bar follows a switch of ruleset, and comes back with it", async () => {
    const world = await openWorld({ version, ruleset: "classic" });
    const ilse = await world.add("Ilse", { owner: "alice", system: { standard: { pools: { mp: { max: 7 } } } } });
    const barIn = (each) => plain(ilse.in(each).token().getBarAttribute("bar2"));
    const standard = await World.reopen(world, "standard");
    expect(barIn(standard)).toMatchObject({ attribute: "standard.pools.mp", value: 7, max: 7, editable: true });
    const classic = await World.reopen(standard, "classic");
    expect(barIn(classic)).toMatchObject({ attribute: "classic.pools.mp", value: 2 * 6, max: 2 * 6 });
  });

  test("classic: each mode has its own rank and EXP cost, and MP is derived", async () => {
    const world = await openWorld({ version, ruleset: "classic" });
    const ilse = await world.add("Ilse", { owner: "alice", rank: 3, wp: 20 });
    const sheet = await ilse.sheet(world.alice);
    const listed = (key) => sheet.querySelector(`.psi-list-row[data-key="${key}"]`);
    await world.type(listed("ego-whip").querySelector("input"), 7);
    expect([cells(sheet, "ego-whip")[0], cells(sheet, "mind-thrust")[0]]).toEqual(["103", "72"]);
    expect(textOf(listed("ego-whip"))).toContain("next: 1,600 EXP");
    expect(textOf(sheet.querySelector(".psi-figures"))).toMatch(/all attacks ?2000.*all defenses ?2200/);
    expect(ilse.state().pools).toEqual({ mp: 2 * 7 + 3, energy: 0 });
    expect(names(sheet)).not.toContain("system.classic.pools.mp.max");
  });

  test("classic: a boost costs rolled NL, and Mind Blank is there unbought", async () => {
    const world = await openWorld({ version, ruleset: "classic" });
    const ilse = await world.add("Ilse", { owner: "alice", rank: 3 });
    const foe = await world.add("Foe", { rank: 3, at: [2, 0] });
    await world.after(foe.item("mind-blank").delete());
    // At rank 0 it has MDEF = INT 20 and MPROT 2 + 1. Ego Whip's PSC is 55 + 15 + 12.
    const card = await world.attack(
      world.alice,
      ilse,
      "ego-whip",
      foe,
      { 100: [62], 8: [6], 2: [2, 1] },
      { boost: "2d2" },
    );
    expect([foe.hp, ilse.hp]).toEqual([40 - (6 + 2 - 3), 37]);
    expect(await world.text(card)).toContain("Paid 1 MP for Ego Whip and 3 NL for +2 damage");
  });

  test("Sojenka: hits drain defense points, the defense falls, and then a condition lands", async () => {
    const world = await openWorld({ version, ruleset: "sojenka" });
    const { alice, gm } = world;
    const stats = { int: 12, wis: 12, cha: 12 };
    const ilse = await world.add("Ilse", { owner: "alice", ...stats, dex: 9 });
    const foe = await world.add("Foe", { ...stats, dex: 15, at: [2, 0] });
    const overload = plain(ilse.item("psychic-overload").system);
    await world.raise(gm, foe, "thought-shield");
    expect(foe.state().pools).toEqual({ attackPoints: 18, defensePoints: 13 });

    await world.attack(alice, ilse, "id-penetration", foe, { 20: [20] });
    expect([foe.state().pools.defensePoints, await world.text(world.cards().at(-1), alice)]).toEqual([
      13,
      expect.stringContaining("Immune"),
    ]);
    await world.attack(gm, foe, "id-penetration", ilse);
    expect(warnings(gm)).toEqual([expect.stringContaining("cannot be used while Thought Shield is up")]);

    await world.after(foe.actor().update({ "system.sojenka.pools.defensePoints.value": 1 }));
    await world.attack(alice, ilse, "psychic-overload", foe, { 20: [20] });
    expect([foe.state().defense, foe.icons()]).toEqual(["", []]);
    // With no defense the AC is 9, so 10 hits and 9 does not.
    await world.attack(alice, ilse, "psychic-overload", foe, { 20: [10] });
    expect(foe.icons()).toEqual([overload.effect.name]);
    expect(textOf((await foe.sheet()).querySelector(".psi-statuses"))).toContain("by Ilse");

    const combat = await world.fight(ilse, foe);
    await world.after(combat().rollInitiative(combat().turns.map(({ id }) => id)));
    await world.after(combat().nextRound());
    expect([...combat().turns.map(({ initiative }) => initiative), gm.game.time.worldTime]).toEqual([15, 9, 10]);
    expect(textOf(gm.document.querySelector(".psi-tracker-round"))).toBe("Round 2");
  });

  test("Sojenka: the sheet shows only its own fields, and the GM edits the table in one grid", async () => {
    const world = await openWorld({ version, ruleset: "sojenka" });
    const { gm } = world;
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    const shown = names(await ilse.sheet());
    expect(shown).toEqual(expect.arrayContaining(["system.stats.wis", "system.stats.dex", "system.ac"]));
    expect(shown.filter((name) => /wp|\.mp|def$|save/.test(name))).toEqual([]);

    await world.raise(gm, foe, "still-water");
    const Editor = gm.game.settings.menus.get("psionic-combat.attackTable").type;
    await new Editor().render({ force: true });
    const element = await world.opened(gm, "#psionic-combat-table");
    expect(element.querySelectorAll("tbody td")).toHaveLength(25);
    await world.type(element.querySelector('[data-attack="possession"][data-defense="still-water"]'), 8);
    await world.click(element.querySelector('button[type="submit"]'));
    const needed = 19 - foe.item("still-water").system.ac - 8;
    expect(world.api(world.gm).odds(ilse.uuid, "possession", { target: foe.uuid }).hit).toBeCloseTo((21 - needed) / 20);
  });

  test("a switch is refused in combat, and otherwise reloads every client", async () => {
    const world = await openWorld({ version });
    const { gm } = world;
    const combat = await world.fight(await world.add("Ilse", { owner: "alice" }));
    await world.after(gm.game.settings.set("psionic-combat", "ruleset", "classic"));
    expect([gm.game.settings.get("psionic-combat", "ruleset"), warnings(gm)]).toEqual([
      "standard",
      [expect.stringContaining("combat is running")],
    ]);
    await world.after(combat().delete());
    await world.after(gm.game.settings.set("psionic-combat", "ruleset", "classic"));
    expect([gm.wantsReload, world.alice.wantsReload]).toEqual([true, true]);
  });

  test("under another ruleset an item is inert and says so, and old cards still render", async () => {
    const before = await openWorld({ version });
    const ilse = await before.add("Ilse", { owner: "alice" });
    const foe = await before.add("Foe", { at: [2, 0] });
    const card = await before.attack(before.alice, ilse, "ego-whip", foe, { 100: [30], 6: [3, 3] });
    const told = await before.text(card);

    const world = await World.reopen(before, "sojenka");
    const sheet = await ilse.in(world).sheet();
    await world.click(sheet.querySelector('[data-action="showUnused"]'));
    expect([row(sheet, "ego-whip"), textOf(sheet.querySelector(".psi-inert"))]).toEqual([
      null,
      expect.stringContaining("Ego Whip Standard, inert"),
    ]);
    expect(await world.text(card)).toBe(told);
    await world.undo(card);
    expect([warnings(world.gm), foe.in(world).hp]).toEqual([[expect.stringContaining("another ruleset")], 36]);
  });
});
