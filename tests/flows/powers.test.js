import { describe, expect, test } from "vitest";
import { openWorld, plain, RULESETS, textOf, VERSIONS, warnings } from "../support/world.js";
import { addUser, BOLT, DAZE, MEND, power, use } from "../support/powers.js";

const WORLDS = VERSIONS.flatMap((version) => RULESETS.map((ruleset) => [ruleset, version]));

/** Alice's Ilse has the powers. Bob's Bran, whom she does not observe, is next to her, and a foe is 10 ft away. */
async function party(items, options) {
  const world = await openWorld(options);
  const ilse = await addUser(world, items);
  const bran = await world.add("Bran", { owner: "bob", rank: 0, at: [0, 1], system: { hp: { value: 35 } } });
  const foe = await world.add("Foe", { at: [2, 0], token: { displayName: 50 } });
  return { ...world, world, ilse, bran, foe };
}

describe.each(WORLDS)("%s on Foundry %i", (ruleset, version) => {
  const [pool, die, save] = ruleset === "sojenka" ? ["attackPoints", 20, 15] : ["energy", 100, 35];

  test("a player heals another's character, stuns a foe, and both are undone", async () => {
    const { world, gm, alice, bob, ilse, bran, foe } = await party([MEND, DAZE], { ruleset, version });
    const points = ilse.state().pools[pool];
    const mended = await use(world, alice, ilse, "mend", bran, { 8: [6] });
    expect([bran.hp, ilse.state().pools[pool]]).toEqual([40, points - 2]);
    expect(await world.text(mended, alice)).toMatch(/Takes hold 9 healing.*1d8 \(6\) \+ rank 3 = 9/);
    // He had lost only 5, which she may not know.
    expect(await world.text(mended, alice)).not.toContain("Heals");
    expect(await world.text(mended, bob)).toContain("Heals 5.");

    expect(world.api().odds(ilse.uuid, "daze", { target: foe.uuid }).effect).toBeCloseTo(1 - save / die);
    gm.dice.script({ [die]: [save, save + 1] });
    const resisted = await use(world, alice, ilse, "daze", foe);
    expect([await world.text(resisted), foe.icons()]).toEqual([
      expect.stringContaining(`Resisted ${save} against ${save}`),
      [],
    ]);
    const dazed = await use(world, alice, ilse, "daze", foe);
    expect([await world.text(dazed, alice), foe.icons()]).toEqual([
      expect.stringMatching(/Takes hold.*Stunned.*Dazed\./),
      ["Dazed"],
    ]);
    for (const card of [resisted, dazed])
      expect(await world.text(card, alice)).not.toMatch(new RegExp(`${save}|${save + 1}`));

    for (const card of [mended, resisted, dazed]) await world.undo(card);
    expect([bran.hp, foe.icons(), ilse.state().pools[pool]]).toEqual([35, [], points]);
  });

  test("a daze costs the first in the order one turn, and no more", async () => {
    const { world, gm, alice, ilse, foe } = await party([DAZE], { ruleset, version });
    const combat = await world.fight(foe, ilse);
    await world.after(combat().nextTurn());
    gm.dice.script({ [die]: [die] });
    await use(world, alice, ilse, "daze", foe);
    const endTurn = async () => {
      await world.after(alice.game.combat.nextTurn());
      return [combat().round, combat().combatant.name];
    };
    expect([await endTurn(), await endTurn()]).toEqual([
      [2, "Ilse"],
      [3, "Foe"],
    ]);
  });

  test("a strike meets the target's defense, and its card shows the sums", async () => {
    const lance = power("Lance", {
      test: "strike",
      baseChance: 50,
      does: "real",
      amount: { count: 1, faces: 6, bonus: 8 },
    });
    const { world, alice, ilse, foe } = await party([lance], { ruleset, version });
    // A plain hit. Mind Blank at rank 6 has MPROT 3, and 4 with a classic INT of 20. Sojenka has none.
    const card = await use(world, alice, ilse, "lance", foe, { [die]: [ruleset === "sojenka" ? 20 : 25], 6: [2] });
    const taken = { standard: 7, classic: 6, sojenka: 10 }[ruleset];
    expect(foe.hp).toBe(40 - taken);
    expect(await world.text(card, alice)).toMatch(new RegExp(`Hit .* ${taken} real.*1d6\\+8 \\(10\\) = 10`));
  });
});

describe.each(VERSIONS)("on Foundry %i", (version) => {
  test("a helpful power falls on its user unless a friend is targeted or a target is named", async () => {
    const { world, alice, ilse, bran, foe } = await party(
      [{ ...MEND, system: { ...MEND.system, range: { base: 30 } } }],
      { version },
    );
    for (const figure of [ilse, bran, foe]) await world.after(figure.actor().update({ "system.hp.value": 10 }));
    const mend = async (target) => {
      await use(world, alice, ilse, "mend", target, { 8: [1] });
      return [ilse.hp, bran.hp, foe.hp];
    };
    expect(await mend()).toEqual([14, 10, 10]);
    await world.target(alice, foe);
    expect(await mend()).toEqual([18, 10, 10]);
    expect(await mend(foe)).toEqual([18, 10, 14]);
    await world.target(alice, bran);
    expect(await mend()).toEqual([18, 14, 14]);
    expect(await mend(ilse)).toEqual([22, 14, 14]);
  });

  test("a radius catches the hidden without a trace on a player's screen", async () => {
    const burst = power("Burst", {
      whom: "foes",
      range: { base: 20 },
      test: "strike",
      does: "real",
      amount: { count: 0, bonus: 9 },
    });
    const { world, gm, alice, ilse, bran, foe } = await party([burst], { version });
    const lurker = await world.add("Lurker", { at: [0, 3], token: { hidden: true } });
    const far = await world.add("Far", { at: [9, 0] });
    gm.dice.script({ 100: [15] });
    const card = await use(world, alice, ilse, "burst", null, { 100: [15] });
    // PSC 3 x 20 + 5 x 3 against MDEF 2 x 15 + 4 x 6 is 21. Mind Blank at rank 6 has MPROT 3.
    expect([foe.hp, lurker.hp, far.hp, bran.hp]).toEqual([34, 34, 40, 35]);
    expect(plain(card.rolls.map(({ formula }) => formula))).toEqual(["1d100"]);
    expect(await world.text(card, alice)).toMatch(/^Burst Within 20 ft/);
    expect(await world.text(card, alice)).not.toMatch(/Lurker|unseen/);
    expect(await world.text(card)).toContain("Lurker");
  });

  test("a power waits for the GM as an attack does", async () => {
    const { world, gm, alice, ilse, foe } = await party([DAZE], { version, settings: { holdCards: true } });
    gm.dice.script({ 100: [90] });
    const card = await use(world, alice, ilse, "daze", foe);
    expect([foe.icons(), ilse.state().pools.energy]).toEqual([[], 20]);
    expect(await world.text(card, alice)).not.toMatch(/Takes hold|Dazed/);
    gm.dice.script({ 100: [1] });
    await world.after(world.api().apply(gm.game.messages.get(card.id)));
    expect([foe.icons(), ilse.state().pools.energy]).toEqual([["Dazed"], 18]);
  });

  test("a probe shows a creature's numbers to its maker's owners, while it lasts", async () => {
    const probe = power("Probe", { test: "save", effect: { status: "revealed", span: "fight" } });
    const { world, gm, alice, bob, ilse, bran, foe } = await party([probe], { version });
    const odds = () => world.api(alice).odds(ilse.uuid, "ego-whip", { target: foe.uuid });
    const shownTo = (client) => [...client.document.querySelectorAll(".psi-tracker-health")].map(textOf);
    const combat = await world.fight(ilse, bran, foe);
    expect([odds(), shownTo(alice).length]).toEqual([null, 1]);
    gm.dice.script({ 100: [90] });
    await use(world, alice, ilse, "probe", foe);
    // PSC 10 + 3 x 20 + 5 x 6 against MDEF 54.
    expect(odds().miss).toBeCloseTo(0.54);
    expect([shownTo(alice).length, shownTo(bob).length]).toEqual([2, 1]);
    expect(textOf(await ilse.sheet(alice))).toMatch(/Foe: Hit points 40\/40.*MDEF 54, MPROT 3.*Mental save 35/);
    await world.after(combat().delete());
    expect(odds()).toBeNull();

    gm.dice.script({ 100: [90] });
    await use(world, alice, ilse, "probe", foe);
    await world.after(gm.game.time.advance(599));
    expect(odds()).not.toBeNull();
    await world.after(gm.game.time.advance(1));
    expect(odds()).toBeNull();
  });
});

test("a power that can do nothing says so and spends nothing", async () => {
  const items = [
    MEND,
    power("Blank", {}),
    power("Cure", { ends: "named", endsName: "Dazed" }),
    power("Skin", { whom: "self", uses: 1, effect: { changes: [{ number: "prot", amount: 2 }], span: "fight" } }),
    power("Shout", { whom: "foes", range: { base: 5 }, does: "nl" }),
  ];
  const { world, gm, alice, ilse, bran, foe } = await party(items);
  await use(world, alice, ilse, "skin");
  const refused = async (key, target, client = alice) => [
    await use(world, client, ilse, key, target),
    ...warnings(client),
  ];
  expect(await refused("mend", ilse)).toEqual([null, "There is nothing for Mend to heal."]);
  expect(await refused("blank")).toEqual([null, expect.stringContaining("does nothing yet")]);
  expect(await refused("cure", foe)).toEqual([null, "The effect that Cure ends is not there."]);
  expect(await refused("skin")).toEqual([null, expect.stringContaining("before a night’s sleep")]);
  expect(await refused("shout", foe)).toEqual([null, "Shout would not reach that creature."]);
  expect(await refused("shout", null, gm)).toEqual([null, "Shout would reach nobody."]);
  expect(await refused("ego-whip", foe)).toEqual([null, expect.stringContaining("no power or usable gear")]);
  await world.after(world.api(alice).rest(ilse.uuid, "night"));
  expect(await refused("skin", bran)).toEqual([null, "Skin can be used only on its user."]);
  expect([world.cards("attack").length, ilse.state().pools.energy]).toEqual([1, 20]);
});

test("healing a foe tells nothing of its hit points, even where the odds are open", async () => {
  const { world, alice, ilse, foe } = await party([MEND], { settings: { secrets: "always" } });
  await world.after(foe.token().update({ x: 100 }));
  const seen = async () => {
    const odds = plain(world.api(alice).odds(ilse.uuid, "mend", { target: foe.uuid }));
    return [odds, await world.text(await use(world, alice, ilse, "mend", foe, { 8: [4] }), alice), warnings(alice)];
  };
  const unhurt = await seen();
  await world.after(foe.actor().update({ "system.hp.value": 38 }));
  expect(world.api().odds(ilse.uuid, "mend", { target: foe.uuid }).meanHealing).toBeCloseTo(2);
  expect(await seen()).toEqual(unhurt);
  expect([unhurt[0].meanHealing, foe.hp]).toEqual([null, 40]);
});

test("a player learns an MDEF from a power that strikes, and from no other", async () => {
  const snare = power("Snare", { test: "strike", effect: { status: "restrained", span: "rounds" } });
  const { world, gm, alice, ilse, foe } = await party([BOLT, snare]);
  const combat = await world.fight(ilse, foe);
  const odds = (key) => world.api(alice).odds(ilse.uuid, key, { target: foe.uuid });
  gm.dice.script({ 100: [90] });
  await use(world, alice, ilse, "bolt", foe, { 6: [1, 1] });
  expect([foe.hp, odds("snare"), odds("bolt")]).toEqual([38, null, null]);
  await use(world, alice, ilse, "snare", foe, { 100: [15] });
  await world.after(combat().nextRound());
  expect(odds("snare").effect).toBeCloseTo(0.21);
  // The card showed no MPROT, since the power deals no damage.
  expect(odds("ego-whip")).toBeNull();
});

test("a cone aims at its target, and each in it saves", async () => {
  const wave = power("Wave", { ...BOLT.system, key: "wave", whom: "cone", width: { base: 20 } });
  const { world, gm, alice, ilse, foe } = await party([wave]);
  const behind = await world.add("Behind", { at: [4, 0] });
  gm.dice.script({ 100: [36, 35] });
  await use(world, alice, ilse, "wave", foe, { 6: [3, 4] });
  expect([foe.hp, behind.hp].sort()).toEqual([33, 40]);
});

test("a card shows the save that avoids a weapon's effect", async () => {
  const effect = { name: "Venom", changes: [{ number: "attacks", amount: -10 }], span: "hours" };
  const fang = { name: "Fang", type: "weapon", system: { key: "fang", range: 10, effect, effectSave: true } };
  const { world, gm, alice, ilse, foe } = await party([fang]);
  gm.dice.script({ 100: [35, 36] });
  const [saved, failed] = [
    await world.attack(alice, ilse, "fang", foe, { 100: [40], 8: [2] }),
    await world.attack(alice, ilse, "fang", foe, { 100: [40], 8: [2] }),
  ];
  expect(await world.text(saved)).toMatch(/35 against 35: saved.*A Mental save avoids the effect/);
  expect(await world.text(saved, alice)).not.toContain("35");
  expect(await world.text(failed)).toMatch(/36 against 35: failed.*All attacks −10.*Venom, for 1 hour\./);
});

test("a GM is asked before a possessed creature's power harms its possessor's side, and not before it helps", async () => {
  const seize = power("Seize", { effect: { status: "controlled", span: "hours" } });
  const { world, gm, alice, ilse, bran } = await party([seize]);
  const thrall = await world.add("Thrall", { at: [1, 1], energy: 10, items: [MEND, DAZE] });
  await use(world, alice, ilse, "seize", thrall);
  await use(world, gm, thrall, "mend", bran, { 8: [1] });
  expect(bran.hp).toBe(39);
  const dazing = world.api().usePower(thrall.uuid, "daze", { target: bran.uuid });
  await world.answer(gm, "no");
  expect([await dazing, thrall.state().pools.energy]).toEqual([null, 8]);
});

test("a blind probe reveals nothing", async () => {
  const { world, alice, ilse, foe } = await party([power("Probe", { effect: { status: "revealed", span: "fight" } })]);
  await alice.game.settings.set("core", "rollMode", "blindroll");
  await use(world, alice, ilse, "probe", foe);
  expect(foe.state().timers).toHaveLength(1);
  expect(world.api(alice).odds(ilse.uuid, "ego-whip", { target: foe.uuid })).toBeNull();
});
