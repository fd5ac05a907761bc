import { describe, expect, test } from "vitest";
import { isCommit, seat, statuses, VERSIONS, warnings } from "../promises/support.js";

const SWORD = { name: "Sword", type: "weapon", system: { key: "sword", chance: 60, range: 5 } };

/** In order of turns: Foe, Alice's psionic Ilse, Bob's Brand and Thug. Ilse stands between Foe and Thug. */
async function melee(version, options) {
  const table = await seat(version, options);
  const { world, agreed } = table;
  const fighter = { rank: 0, items: [SWORD] };
  const foe = await world.add("Foe", fighter);
  const ilse = await world.add("Ilse", { owner: "alice", at: [1, 0], items: [SWORD] });
  const brand = await world.add("Brand", { ...fighter, owner: "bob", at: [0, 3] });
  const thug = await world.add("Thug", { ...fighter, at: [2, 0] });
  const combat = await world.fight(foe, ilse, brand, thug);
  const initial = ({ token }) => token.name[0];
  return {
    ...{ ...table, foe, ilse, brand, thug, combat },
    take: (client, figure, action, target) =>
      world.after(world.api(client).takeAction(figure.uuid, action, { target: target?.uuid })),
    go: (method = "nextTurn") => world.after(combat()[method]()),
    /** The order by initials, and who has the turn. */
    order: () =>
      agreed((client) => `${combat(client).turns.map(initial).join("")} ${initial(combat(client).combatant)}`),
  };
}

describe.each(VERSIONS)("the normal action (Foundry %i)", (version) => {
  test("Defend lasts until its creature's next turn in a first round, and follows the tracker back", async () => {
    const { world, alice, foe, ilse, take, go } = await melee(version);
    const chance = () => 1 - world.api().odds(foe.uuid, "sword", { target: ilse.uuid }).miss;
    expect([await take(alice, ilse, "defend"), warnings(alice)]).toEqual([null, ["It is not this creature's turn."]]);
    await go();
    const first = await take(alice, ilse, "defend");
    expect(chance()).toBeCloseTo(0.4);
    expect([await take(alice, ilse, "defend"), await world.attack(alice, ilse, "sword", foe)]).toEqual([null, null]);
    await world.undo(first);
    expect(chance()).toBeCloseTo(0.6);

    await take(alice, ilse, "defend");
    await go("nextRound");
    expect([chance(), await take(alice, ilse, "defend")]).toEqual([expect.closeTo(0.4), null]);
    await go();
    expect([chance(), statuses(await ilse.sheet(alice))]).toEqual([
      expect.closeTo(0.4),
      [expect.stringContaining("Defending")],
    ]);
    await go();
    expect([chance(), statuses(await ilse.sheet(alice))]).toEqual([expect.closeTo(0.6), []]);
    await go("previousTurn");
    expect(chance()).toBeCloseTo(0.4);
  });

  test("a Defend does not come back with a Delay, nor outlast its fight", async () => {
    const { world, gm, alice, foe, ilse, thug, combat, take, go, state } = await melee(version);
    await go();
    await take(alice, ilse, "defend");
    for (const method of ["nextRound", "nextRound", "nextTurn"]) await go(method);
    await take(alice, ilse, "delay", thug);
    expect(1 - world.api().odds(foe.uuid, "sword", { target: ilse.uuid }).miss).toBeCloseTo(0.6);
    await go();
    expect((await take(gm, thug, "defend")).system.status).toBe("applied");
    await world.after(combat().delete());
    expect(state(thug).timers).toEqual([]);
  });

  test("in Sojenka Defend is worth 4 on the d20, and takes the round's one attack", async () => {
    const { world, alice, foe, ilse, take, go, kit } = await melee(version, { ruleset: "sojenka" });
    const chance = () => 1 - world.api().odds(foe.uuid, "sword", { target: ilse.uuid }).miss;
    await go();
    await take(alice, ilse, "defend");
    // 19 against AC 9 needs a 10.
    expect([chance(), await world.attack(alice, ilse, kit.attack, foe)]).toEqual([expect.closeTo(0.35), null]);
    await go("nextRound");
    expect(chance()).toBeCloseTo(0.35);
    await go();
    expect(chance()).toBeCloseTo(0.55);
  });

  test("Finish off kills only the adjacent unconscious, and Undo and going back leave it as it was", async () => {
    const { world, gm, alice, bob, foe, ilse, brand, thug, take, go, icons, hp } = await melee(version);
    await world.after(world.api().adjust(thug.uuid, "nl", 45));
    await go();
    expect([await take(alice, ilse, "finish", foe), warnings(alice)]).toEqual([
      null,
      [expect.stringContaining("unconscious")],
    ]);
    const card = await take(alice, ilse, "finish", thug);
    expect([icons(thug), hp(thug)]).toEqual([["Dead"], [40 - 45 - 80]]);
    expect(await world.text(card, bob)).not.toMatch(/\d/);
    expect(await take(alice, ilse, "defend")).toBeNull();
    await world.undo(card);
    await go();
    expect([await take(bob, brand, "finish", thug), warnings(bob)]).toEqual([
      null,
      [expect.stringContaining("adjacent")],
    ]);

    for (const method of ["nextRound", "nextRound"]) await go(method);
    const overruled = world.api().takeAction(brand.uuid, "finish", { target: thug.uuid });
    await world.answer(gm, "yes");
    expect([(await overruled).system.status, icons(thug)]).toEqual(["applied", ["Dead"]]);
    void go("previousRound");
    await world.answer(gm, "yes");
    expect([icons(thug), hp(thug)]).toEqual([["Unconscious"], [-5]]);
  });

  test("nobody is finished off under the house rule that nobody dies", async () => {
    const { world, alice, ilse, thug, take, go } = await melee(version, { settings: { deathAt: 0 } });
    await world.after(world.api().adjust(thug.uuid, "nl", 45));
    await go();
    expect([await take(alice, ilse, "finish", thug), warnings(alice)]).toEqual([
      null,
      [expect.stringContaining("nobody dies")],
    ]);
  });
});

describe.each(VERSIONS)("Delay (Foundry %i)", (version) => {
  test("a player delays twice, once for a double click, and each Undo gives the place and the turn back", async () => {
    const { world, alice, foe, ilse, brand, thug, take, go, order } = await melee(version);
    await go();
    expect(await take(alice, ilse, "delay", foe)).toBeNull();
    const [first] = await Promise.all([take(alice, ilse, "delay", brand), take(alice, ilse, "delay", brand)]);
    expect(order()).toBe("FBIT B");
    await go();
    const second = await take(alice, ilse, "delay", thug);
    expect(order()).toBe("FBTI T");
    await world.undo(second);
    expect(order()).toBe("FBIT I");
    await go("previousTurn");
    await world.undo(first);
    expect(order()).toBe("FIBT I");
    await take(alice, ilse, "defend");
    warnings(alice);
    expect([await take(alice, ilse, "delay", thug), warnings(alice)]).toEqual([
      null,
      [expect.stringContaining("done nothing")],
    ]);
  });

  test.each(["alice", "gm"])("End Turn by %s before the Delay is answered skips nobody", async (user) => {
    const { world, store, ilse, thug, combat, go, order, [user]: client } = await melee(version);
    await go();
    store.delay = (write) => (isCommit(write) ? 5 : 0);
    const delayed = world.api(client).takeAction(ilse.uuid, "delay", { target: thug.uuid });
    await world.after(Promise.all([delayed, combat(client).nextTurn()]));
    expect([(await delayed).system.status, order()]).toEqual(["applied", "FBTI B"]);
    expect(warnings(client)).toEqual(["The turn had passed before this arrived."]);
    await go();
    expect(order()).toBe("FBTI T");
  });

  test("going back over it keeps a move that is made before the old order has been written", async () => {
    const { world, gm, gm2, foe, ilse, combat, take, go, order } = await melee(version);
    for (const method of ["nextRound", "nextRound"]) await go(method);
    await take(gm, foe, "delay", ilse);
    gm.window.Hooks.once("preCreateChatMessage", () => gm.pause());
    void combat(gm2).previousRound();
    await world.answer(gm2, "yes");
    for (const method of ["nextRound", "nextTurn"]) await world.after(combat(gm2)[method]());
    await world.after(gm.resume());
    expect([combat().round, order()]).toEqual([3, "FIBT I"]);
  });

  test("going back over it and on past an attack undoes both, though the writer hears of that late", async () => {
    const { world, gm, gm2, alice, foe, ilse, combat, take, go } = await melee(version);
    await go("nextRound");
    const attack = await world.attack(alice, ilse, "ego-whip", foe);
    await go("nextRound");
    const delay = await take(gm, foe, "delay", ilse);
    gm.window.Hooks.once("preCreateChatMessage", () => gm.pause());
    while (combat(gm2).round > 1) {
      void combat(gm2).previousRound();
      await world.answer(gm2, "yes");
    }
    await world.after(combat(gm2).nextRound());
    await world.after(gm.resume());
    expect([combat().round, attack.system.status, delay.system.status]).toEqual([2, "undone", "undone"]);
  });

  test("going back over it stands, though the fight is deleted before the old order has been written", async () => {
    const { world, gm, gm2, foe, ilse, combat, take, go } = await melee(version);
    for (const method of ["nextRound", "nextRound"]) await go(method);
    const card = await take(gm, foe, "delay", ilse);
    gm.window.Hooks.once("preCreateChatMessage", () => void combat(gm).delete());
    void combat(gm2).previousRound();
    await world.answer(gm2, "yes");
    expect([card.system.status, gm.game.combats.size]).toEqual(["undone", 0]);
  });

  test("among ties it lands just after its choice, keeps the place, and loses it by going back", async () => {
    const { world, gm, foe, ilse, brand, thug, combat, take, go, order } = await melee(version);
    const ties = combat().turns.map(({ id }) => ({ _id: id, initiative: 7 }));
    await world.after(combat().updateEmbeddedDocuments("Combatant", ties));
    for (const method of ["nextRound", "nextRound"]) await go(method);
    const [a, b, c, d] = order();
    const figures = { F: foe, I: ilse, B: brand, T: thug };
    await take(gm, figures[a], "delay", figures[b]);
    expect(order()).toBe(`${b}${a}${c}${d} ${b}`);
    for (const method of ["nextRound", "nextRound"]) await go(method);
    expect(order()).toBe(`${b}${a}${c}${d} ${b}`);
    for (let back = 0; back < 2; back++) await go("previousRound");
    void go("previousRound");
    await world.answer(gm, "yes");
    expect(order().slice(0, 4)).toBe(`${a}${b}${c}${d}`);
  });

  test("a hidden combatant keeps its place, and a player can neither follow it nor read of it", async () => {
    const { world, gm, alice, foe, ilse, brand, thug, combat, take, go, order } = await melee(version);
    await world.after(combat().turns[3].update({ hidden: true }));
    expect(await world.text(await take(gm, foe, "delay", thug), alice)).not.toContain("just before");
    expect([await take(alice, ilse, "delay", thug), order()]).toEqual([null, "IBTF I"]);
    await take(alice, ilse, "delay", brand);
    await go();
    expect(order()).toBe("BITF I");
  });

  test("NPCs that play themselves take the turn that a Delay hands them", async () => {
    const { world, alice, bob, ilse, brand, thug, take, go, order, gm } = await melee(version);
    await go();
    await take(alice, ilse, "delay", thug);
    await world.after(gm.game.settings.set("psionic-combat", "autoplay", true));
    await take(bob, brand, "delay", thug);
    await expect.poll(() => world.settle().then(order), { timeout: 20_000 }).toBe("FTBI B");
  });
});
