import { describe, expect, test, vi } from "vitest";
import { addUser, MEND } from "../support/powers.js";
import { openWorld, plain, textOf, VERSIONS, warnings, World } from "../support/world.js";

/*
 * Ilse has PSC 100 with Ego Whip and 90 with Psychic Crush, and two attacks a round. The Adept's Mind Blank has MDEF
 * 2 x 13 + 4 x 6 = 50 and MPROT 3, and its Mental Barrier MDEF 38. The Guard has no mind, and MDEF 20.
 */
const MISS = { 100: [100] };
const HIT = { 100: [30], 6: [4, 3] };
const GUARD = { rank: 0, int: 10, wp: 10 };

async function fight(foeStats, options) {
  const world = await openWorld(options);
  const ilse = await world.add("Ilse", { owner: "alice" });
  const foe = await world.add("Foe", { at: [2, 0], ...foeStats });
  const combat = await world.fight(ilse, foe);
  return { world, ilse, foe, combat, ...(await watch(world, ilse, foe)) };
}

async function watch(world, ilse, foe) {
  await world.target(world.alice, foe);
  ilse.token(world.alice).object.control();
  const bar = await world.opened(world.alice, ".psi-bar:has(.psi-bar-panel)");
  return {
    chance: (key) => textOf(bar.querySelector(`[data-key="${key}"] .psi-bar-chance`)),
    note: (key) => textOf(bar.querySelector(`[data-key="${key}"] small`)),
    hint: async () => (await world.api(world.alice).suggest(ilse.uuid))?.key,
    odds: (key) => plain(world.api(world.alice).odds(ilse.uuid, key, { target: foe.uuid })),
  };
}

describe.each(VERSIONS)("what cards have shown a player (Foundry %i)", (version) => {
  test("after no mind is found, the hint and the bar leave the attacks that need one", async () => {
    const { world, ilse, foe, hint, note, chance } = await fight(GUARD, { version });
    const first = await hint();
    expect(["ego-whip", "mind-thrust", "id-insinuation"]).toContain(first);
    const card = await world.attack(world.alice, ilse, first, foe, MISS);
    expect(["psychic-crush", "psionic-blast"]).toContain(await hint());
    expect([note("ego-whip"), note("mind-thrust"), chance("psychic-crush")]).toEqual([
      "Finds no mind",
      "Finds no mind",
      "?",
    ]);
    expect(await world.attack(world.alice, ilse, "ego-whip", foe)).toBeNull();
    expect([warnings(world.alice), ilse.state().pools.mp]).toEqual([["Ego Whip cannot touch a non-psionic."], 9]);

    await world.undo(card);
    expect([await hint(), chance("ego-whip")]).toEqual([first, "?"]);
  });

  test("an MDEF gives the chance under that defense, and an MPROT the damage", async () => {
    const { world, ilse, foe, combat, chance, odds } = await fight({ wp: 13 }, { version });
    expect(chance("ego-whip")).toBe("?");
    await world.attack(world.alice, ilse, "ego-whip", foe, MISS);
    expect([chance("ego-whip"), chance("psychic-crush"), odds("ego-whip")]).toEqual(["50%", "40%", null]);
    await world.attack(world.alice, ilse, "ego-whip", foe, HIT);
    // 42 plain hits of 2d6 + 1 - 3, and 8 critical ones of twice 2d6 + 1.
    expect(odds("ego-whip")).toMatchObject({ meanDamage: expect.closeTo(0.42 * 5 + 0.08 * 16), knockout: null });

    await world.raise(world.gm, foe, "mental-barrier", { now: true });
    expect(chance("ego-whip")).toBe("?");
    await world.raise(world.gm, foe, "mind-blank", { now: true });
    // No card has shown her the new MDEF.
    await world.after(foe.actor().update({ "system.stats.wp": 20 }));
    expect(chance("ego-whip")).toBe("50%");

    const reloaded = await World.reopen(world);
    expect((await watch(reloaded, ilse.in(reloaded), foe.in(reloaded))).chance("ego-whip")).toBe("50%");
    await world.after(combat().delete());
    await world.fight(ilse, foe);
    expect(chance("ego-whip")).toBe("?");
  });
});

test.each([
  ["the setting is Never", { secrets: "never" }, "publicroll"],
  ["the card waits for the GM", { holdCards: true }, "publicroll"],
  ["the roll is blind", {}, "blindroll"],
])("no MDEF is learned when %s", async (_, settings, mode) => {
  const { world, ilse, foe, chance } = await fight({ wp: 13 }, { settings });
  await world.alice.game.settings.set("core", "rollMode", mode);
  await world.attack(world.alice, ilse, "ego-whip", foe, HIT);
  await world.target(world.alice, ilse);
  await world.target(world.alice, foe);
  expect(chance("ego-whip")).toBe("?");
});

test("a hint goes for the foe that cards have shown to be the easier", async () => {
  const world = await openWorld();
  const ilse = await world.add("Ilse", { owner: "alice", rank: 10 });
  const foes = [await world.add("Strong", { at: [2, 0], wp: 45 }), await world.add("Weak", { at: [-3, 0], wp: 5 })];
  await world.fight(ilse, ...foes);
  for (const foe of foes) await world.attack(world.alice, ilse, "mind-thrust", foe, MISS);
  expect((await world.api(world.alice).suggest(ilse.uuid)).options.target).toBe(foes[1].uuid);
});

test("a defense that has proved immune is remembered, and another defense is not", async () => {
  const { world, ilse, foe, note } = await fight({}, { ruleset: "sojenka" });
  await world.raise(world.gm, foe, "thought-shield", { now: true });
  const before = note("id-penetration");
  const card = await world.attack(world.alice, ilse, "id-penetration", foe, { 20: [20] });
  await world.after(world.gm.game.combat.nextRound());
  expect([await world.text(card, world.alice), note("id-penetration")]).toEqual([
    expect.stringContaining("Immune"),
    "Immune",
  ]);
  await world.raise(world.gm, foe, "still-water", { now: true });
  expect(note("id-penetration")).toBe(before);
});

test("odds and hints do not read the old cards again", async () => {
  const { world, ilse, foe, combat, chance, hint } = await fight({ wp: 13 });
  const old = await world.attack(world.alice, ilse, "ego-whip", foe, MISS);
  await world.after(combat().delete());
  await world.fight(ilse, foe);
  const reads = vi.spyOn(world.alice.game.messages.get(old.id), "system", "get");
  await world.attack(world.alice, ilse, "ego-whip", foe, MISS);
  await hint();
  expect([chance("ego-whip"), reads.mock.calls.length]).toEqual(["50%", 0]);
});

test("a hint promises no knockout of a foe whose hit points are secret", async () => {
  const world = await openWorld();
  const ilse = await world.add("Ilse", { owner: "alice", hp: 2 });
  const foe = await world.add("Foe", { hp: 2, at: [2, 0] });
  await world.fight(ilse, foe);
  const reason = async (client) => {
    ilse.token(client).object.control();
    return textOf(await world.opened(client, ".psi-bar-hint"));
  };
  expect([await reason(world.gm), await reason(world.alice)]).toEqual([
    expect.stringContaining("A hit is likely to fell it"),
    expect.stringContaining("Does most for its cost"),
  ]);
});

test.each([
  ["afterRoll", "mend"],
  ["never", undefined],
])("with secrets on %s, the hint for a healer whose friend was struck is %s", async (secrets, key) => {
  const world = await openWorld({ settings: { secrets } });
  const maul = { type: "weapon", name: "Maul", system: { key: "maul", chance: 90, damage: { count: 0, bonus: 35 } } };
  const ogre = await world.add("Ogre", { rank: 0, at: [2, 0], items: [maul] });
  const bran = await world.add("Bran", { owner: "bob", rank: 0, at: [1, 0], items: [maul] });
  const ilse = await addUser(world, [MEND], { rank: 0 });
  const combat = await world.fight(ogre, ilse, bran);
  await world.attack(world.gm, ogre, "maul", bran, { 100: [50] });
  await world.after(combat().nextTurn());
  expect([bran.hp, (await world.api(world.alice).suggest(ilse.uuid))?.key]).toEqual([5, key]);
});
