import { describe, expect, test, vi } from "vitest";
import { addUser, BOLT, DAZE, MEND, power, use } from "../support/powers.js";
import { openWorld, plain, textOf, VERSIONS, warnings } from "../support/world.js";

const texts = (root, selector) => [...root.querySelectorAll(selector)].map(textOf);
const DRAUGHT = {
  name: "Draught",
  type: "gear",
  system: { ...MEND.system, key: "draught", usable: true, quantity: 1, amount: { count: 2, faces: 4, bonus: 2 } },
};
for (const field of ["rank", "price"]) delete DRAUGHT.system[field];

function select(world, client, figure) {
  figure.token(client).object.control({ releaseOthers: true });
  return world.opened(client, ".psi-bar:has(.psi-bar-panel)");
}

/** Ilse and Bran each have 10 of 40 hit points. */
async function party(items, options) {
  const world = await openWorld(options);
  const hurt = { system: { hp: { value: 10 } }, token: { displayName: 50 } };
  const ilse = await addUser(world, items, hurt);
  const bran = await world.add("Bran", { owner: "bob", rank: 0, at: [0, 1], ...hurt });
  const foe = await world.add("Foe", { at: [2, 0], token: { displayName: 50 } });
  return { ...world, world, ilse, bran, foe };
}

describe.each(VERSIONS)("on Foundry %i", (version) => {
  test("the sheet, the bar, a key, a macro and a drag each use a power with one input", async () => {
    const { world, alice, ilse, bran } = await party([MEND], { version });
    const [sheet, bar] = [await ilse.sheet(alice), await select(world, alice, ilse)];
    const dragged = ilse.item("mend", alice).toDragData();
    await world.after(alice.dropOnHotbar(dragged, 1));
    await world.target(alice, bran);
    const inputs = [
      () => sheet.querySelector("[data-key=mend] [data-action=attack]").click(),
      () => bar.querySelector("[data-key=mend] button").click(),
      // After her five attacks.
      () => alice.press("Digit6", { shiftKey: true }),
      () => alice.game.macros.contents[0].execute(),
      () => alice.dropOnCanvas(dragged, { x: 50, y: 150 }),
    ];
    for (const [index, input] of inputs.entries()) {
      alice.dice.script({ 8: [1] });
      await world.after(input());
      expect([bran.hp, ilse.state().pools.energy]).toEqual([10 + 4 * (index + 1), 20 - 2 * (index + 1)]);
    }
  });

  test("the bar and the sheet say beforehand whom a power falls on, what it costs and how likely it is", async () => {
    const dread = power("Dread", { ...BOLT.system, key: "dread", whom: "foes", uses: 3 });
    const options = { version, settings: { secrets: "always" } };
    const { world, alice, ilse, bran, foe } = await party([MEND, DAZE, dread, DRAUGHT], options);
    await world.add("Lurker", { at: [0, 3], token: { hidden: true } });
    const [sheet, bar] = [await ilse.sheet(alice), await select(world, alice, ilse)];
    await world.target(alice, foe);
    expect(texts(bar, ".psi-bar-power small")).toEqual([
      "Self · 2 Energy",
      "2 Energy",
      "1 near · 1 Energy, 3 left",
      "Self · 1 left",
    ]);
    expect(texts(bar, ".psi-bar-power .psi-bar-chance")).toEqual(["", "65%", "65%", ""]);
    expect(texts(sheet, "[data-key=daze] td").slice(0, 3)).toEqual(["2 Energy", "", expect.stringContaining("65%")]);
    // The odds are open, but not the WP that the save comes from.
    for (const root of [sheet, bar]) expect(root.querySelector("[data-key=daze]").outerHTML).not.toContain("WP 15");
    await world.target(alice, bran);
    expect(texts(bar, "[data-key=mend] small")).toEqual(["On Bran · 2 Energy"]);
    await use(world, alice, ilse, "draught", null, { 4: [1, 2] });
    expect([bran.hp, bar.querySelector("[data-key=draught]")]).toEqual([15, null]);
  });

  test("a radius is drawn, and what it did floats over those in it", async () => {
    const { world, alice, bob, ilse, bran } = await party(
      [power("Balm", { ...MEND.system, key: "balm", whom: "friends", range: { base: 10 } })],
      { version },
    );
    await world.after(bran.actor().update({ "system.hp.value": 38 }));
    const { CanvasAnimation } = alice.window.foundry.canvas.animation;
    const { animate } = CanvasAnimation;
    vi.spyOn(CanvasAnimation, "animate").mockImplementation((what, how) => animate(what, { ...how, duration: 1e6 }));
    await use(world, alice, ilse, "balm", null, { 8: [2] });
    const floating = ({ window }) =>
      plain(window.canvas.interface.scrollingTexts.map(({ y, text }) => `${y}: ${text}`));
    expect([floating(alice).sort(), floating(bob).sort()]).toEqual([
      ["150: +5", "50: +5"],
      ["150: +2", "50: +5"],
    ]);
    // 10 ft is 200 pixels.
    const [{ points }] = plain(alice.window.canvas.interface.children.flatMap(({ shapes }) => shapes));
    for (let at = 0; at < points.length; at += 2)
      expect(Math.hypot(points[at] - 50, points[at + 1] - 50)).toBeCloseTo(200, 0);
    await CanvasAnimation.terminateAll();
  });

  test("with no canvas, the options offer a helpful power's own user first", async () => {
    const { world, gm, alice, ilse, bran } = await party([MEND], { version, canvas: false });
    await world.after(gm.game.users.get(alice.game.user.id).update({ character: ilse.actor().id }));
    await world.click(await world.opened(alice, ".psi-bar [data-key=mend] button"));
    const dialog = await world.opened(alice, ".psi-attack-dialog");
    expect(texts(dialog, "[name=target] option")).toEqual(["Ilse", "Bran", "Foe"]);
    expect([texts(dialog, "[data-figure] dd"), dialog.querySelector("[name=modifier]")]).toEqual([["7.50"], null]);
    await world.type(dialog.querySelector("[name=target]"), bran.uuid);
    expect(texts(dialog, "[data-figure] dd")).toEqual([]);
    alice.dice.script({ 8: [2] });
    await world.click(dialog.querySelector("[type=submit]"));
    expect([ilse.hp, bran.hp]).toEqual([10, 15]);
  });
});

test.each([
  ["standard", "MDEF +10", "Weapon attacks −40, Psionic attacks −20"],
  ["sojenka", "MDEF +2", "Weapon attacks −8, Psionic attacks −4"],
])(
  "%s: the sheet, the bar and the tracker tell observers what an effect changes, and for how long",
  async (ruleset, ward, blind) => {
    const { world, gm, alice, bob, ilse, bran } = await party([], { ruleset });
    await world.fight(ilse, bran);
    const system = { changes: [{ number: "mdef", amount: 10 }], lasts: { bonus: 6 }, span: "rounds" };
    const item = await gm.window.Item.create({ name: "<i>Ward</i>", type: "effect", system });
    await world.after(gm.dropOnCanvas(item.toDragData(), { x: 50, y: 50 }));
    await world.after(ilse.actor().toggleStatusEffect("blind"));
    const [sheet, bar] = [await ilse.sheet(alice), await select(world, alice, ilse)];
    expect(texts(sheet, ".psi-statuses li")).toEqual([`Blind ${blind}`, `<i>Ward</i>. Rounds left: 6 ${ward}`]);
    expect(texts(bar, ".psi-bar-effects li")).toEqual([`Blind ${blind}`, `<i>Ward</i> ${ward} 6 rounds`]);
    expect(texts(alice.document, ".psi-tracker-effect")).toEqual([`Blind ${blind}`, `<i>Ward</i> (6 rounds) ${ward}`]);
    expect(texts(bob.document, ".psi-tracker-effect")).toEqual([]);
  },
);

test("a swordsman's bar has only what he has", async () => {
  const world = await openWorld();
  const items = [{ name: "Sword", type: "weapon", system: { key: "sword" } }, DRAUGHT];
  const bar = await select(world, world.alice, await world.add("Bran", { owner: "alice", rank: 0, mp: 0, items }));
  expect(texts(bar, "[data-key] .psi-bar-label")).toEqual(["Sword", "Draught"]);
  expect([...bar.querySelectorAll("select[name]")].map(({ name }) => name)).toEqual(["weapon"]);
  expect(warnings(world.alice)).toEqual([]);
});

test("a boost is chosen as a size, and then a pool that sells that size", async () => {
  const world = await openWorld();
  const bar = await select(world, world.alice, await world.add("Ilse", { owner: "alice", end: 10 }));
  const choose = (name, value) => world.type(bar.querySelector(`[name=${name}]`), value);
  expect(texts(bar, "[name=psionic] option, [name=boostPool] option")).toEqual([
    "None",
    "+1",
    "+1d3",
    "+1d3+1",
    "+2d3",
  ]);
  await choose("psionic", "2d3");
  expect(texts(bar, "[name=boostPool] option")).toEqual(["4 END", "4 NL", "1 MP"]);
  await choose("boostPool", "mp");
  await choose("psionic", "1");
  expect(texts(bar, "[name=boostPool] option[selected]")).toEqual(["1 END"]);
});

test("several selected creatures each heal themselves, on one card", async () => {
  const world = await openWorld();
  const options = { energy: 4, items: [MEND], system: { hp: { value: 10 } } };
  const figures = [await world.add("Foe", options), await world.add("Other", { ...options, at: [3, 0] })];
  await select(world, world.gm, figures[0]);
  figures[1].token().object.control({ releaseOthers: false });
  world.gm.dice.script({ 8: [1, 2] });
  await world.click(await world.opened(world.gm, ".psi-bar [data-key=mend] button"));
  expect([figures.map(({ hp }) => hp), world.cards("account").length]).toEqual([[14, 15], 1]);
});

test("a helpful power falls on a targeted friend whom a foe has possessed", async () => {
  const { world, gm, alice, ilse, bran, foe } = await party([MEND]);
  const seize = power("Seize", { price: { amount: 0 }, effect: { status: "controlled", span: "hours" } });
  await world.after(foe.actor().createEmbeddedDocuments("Item", [seize]));
  await use(world, gm, foe, "seize", bran);
  await world.target(alice, bran);
  await use(world, alice, ilse, "mend", undefined, { 8: [4] });
  expect([bran.state().timers.map(({ status }) => status), bran.hp, ilse.hp]).toEqual([["controlled"], 17, 10]);
});
