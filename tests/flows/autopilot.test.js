import { describe, expect, test, vi } from "vitest";
import { openWorld, plain, textOf, VERSIONS, warnings } from "../support/world.js";

const SWORD = { type: "weapon", name: "Sword", system: { key: "sword", chance: 60 } };
const NEED_A_MIND = ["ego-whip", "mind-thrust", "id-insinuation"];

const blowsBy = (name, world) =>
  world
    .cards("account")
    .flatMap((card) => plain(card.system.account))
    .flatMap(({ blow }) => (blow?.source.name === name ? blow : []));

async function table(version, { foe: foeStats, ilse: ilseStats, ...options } = {}) {
  const world = await openWorld({ version, ...options });
  const ilse = await world.add("Ilse", { owner: "alice", hp: 400, ...ilseStats });
  const foe = await world.add("Foe", { hp: 400, at: [2, 0], ...foeStats });
  const hand = (on, client = world.alice, figure = ilse) => world.after(world.api(client).autopilot(figure.uuid, on));
  const until = (condition) => vi.waitUntil(() => world.settle().then(condition), { timeout: 20_000 });
  return { world, ilse, foe, hand, until };
}

describe.each(VERSIONS)("Play for me (Foundry %i)", (version) => {
  test("alone it plays the character's turns and no NPC's, until it is taken back", async () => {
    const { world, ilse, foe, hand, until } = await table(version);
    const { alice, bob } = world;
    const combat = await world.fight(ilse, foe);
    const place = () => [combat().round, combat().turn];
    ilse.token(alice).object.control();
    await world.click(await world.opened(alice, '.psi-bar [data-action="autopilot"]'));
    await until(() => combat().turn === 1);
    // Rank 6 has two attacks a round.
    const strikes = blowsBy("Ilse", world).flatMap(({ result }) => result.rows[0].strikes);
    expect([place(), strikes.length, blowsBy("Foe", world)]).toEqual([[1, 1], 2, []]);
    expect(textOf(bob.document.querySelector(".psi-tracker-autopilot"))).toBe("Plays itself");
    expect(bob.document.querySelector('[data-psi="autopilot"]')).toBeNull();

    await world.after(combat().nextTurn());
    expect([place(), blowsBy("Foe", world)]).toEqual([[2, 1], []]);
    await world.after(world.api().autoplay({ turns: 1 }));
    expect(place()).toEqual([3, 1]);
    await world.undo(world.cards("account").at(-1));
    expect(place()).toEqual([3, 0]);
    await world.after(world.api().autoplay({ turns: 1 }));

    await world.click(alice.document.querySelector('[aria-label="Play for me: Ilse"]'));
    await world.after(world.api().autoplay());
    expect([place(), bob.document.querySelector(".psi-tracker-autopilot")]).toEqual([[4, 0], null]);
    await hand(true, world.gm);
    expect([place(), warnings(alice), warnings(world.gm)]).toEqual([[4, 1], [], []]);
  });

  test("a hidden foe gets two normal rounds at a time against a character who cannot fight back", async () => {
    const { world, ilse, foe, hand } = await table(version);
    await world.after(foe.token(world.gm).update({ hidden: true }));
    const combat = await world.fight(foe, ilse);
    await hand(true);
    await world.after(world.api().autoplay());
    expect([combat().round, combat().turn, blowsBy("Ilse", world)]).toEqual([5, 0, []]);

    await world.after(foe.token(world.gm).update({ hidden: false }));
    await world.after(world.api().autoplay());
    expect(combat().round).toBeGreaterThan(9);
  });

  test("only an owner sets it, to true or false, and not on the GM's NPC", async () => {
    const { world, ilse, foe, hand } = await table(version);
    for (const [on, client, figure, message] of [
      [true, world.bob, ilse, /owner/],
      [true, world.alice, foe, /owner/],
      ["no", world.alice, ilse, /“on” must be true or false/],
      [true, world.gm, foe, /Foe is the GM’s NPC/],
    ])
      expect([await hand(on, client, figure), warnings(client)]).toEqual([null, [expect.stringMatching(message)]]);
    expect([ilse, foe].map((figure) => figure.actor().getFlag("psionic-combat", "autopilot"))).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("with the NPCs playing too a fight plays out, and the character learns only from its blows", async () => {
    const options = { foe: { rank: 0, hp: 60, items: [SWORD] }, ilse: { mp: 99 }, settings: { autoplay: true } };
    const { world, ilse, foe, hand, until } = await table(version, options);
    await hand(true);
    await world.fight(ilse, foe);
    await until(() => foe.hp <= 0);
    // She cannot know that the foe has no mind until an attack has found none.
    const keys = blowsBy("Ilse", world).map(({ mode }) => mode.key);
    expect(NEED_A_MIND).toContain(keys[0]);
    expect(keys.slice(1).filter((key) => NEED_A_MIND.includes(key))).toEqual([]);
    expect(world.cards("account")).toHaveLength(1);
  });

  test("it uses what earlier cards showed its player, but no blind card", async () => {
    const { world, ilse, foe, hand, until } = await table(version, { foe: { rank: 0, hp: 400 } });
    const combat = await world.fight(ilse, foe);
    const card = await world.attack(world.alice, ilse, "ego-whip", foe, { 100: [100] });
    await hand(true);
    await until(() => combat().turn === 1 || combat().round > 1);
    expect(NEED_A_MIND).not.toContain(blowsBy("Ilse", world)[0].mode.key);

    await hand(false);
    for (const each of world.cards("account").reverse()) await world.undo(each);
    await world.after(world.gm.game.messages.get(card.id).update({ whisper: [world.gm.game.user.id], blind: true }));
    const made = blowsBy("Ilse", world).length;
    await hand(true);
    expect(NEED_A_MIND).toContain(blowsBy("Ilse", world)[made].mode.key);
  });

  test("it spends no gear where an NPC would", async () => {
    const { world, hand, until } = await table(version);
    const gear = await world.gm.game.packs.get("psionic-combat.gear").getDocuments();
    const draught = gear.find(({ system }) => system.key === "healing-draught").toObject();
    const hurt = { rank: 0, system: { hp: { value: 4 } }, items: [draught] };
    const wick = await world.add("Wick", { owner: "alice", at: [5, 5], ...hurt });
    const rat = await world.add("Rat", { at: [9, 5], ...hurt });
    const combat = await world.fight(wick, rat);
    await hand(true, world.alice, wick);
    await until(() => combat().turn === 1);
    await world.after(world.api().autoplay({ turns: 1 }));
    const left = (figure) => figure.item("healing-draught").system.quantity;
    const { quantity } = draught.system;
    expect([left(wick), left(rat)]).toEqual([quantity, quantity - 1]);
  });

  test("a possessed character is its possessor's to play", async () => {
    const { world, ilse, foe, hand, until } = await table(version, { ruleset: "sojenka" });
    const bran = await world.add("Bran", { owner: "bob", rank: 0, items: [SWORD], at: [2, 1] });
    const combat = await world.fight(ilse, bran, foe);
    await hand(true, world.bob, bran);
    await world.attack(world.alice, ilse, "possession", bran, { 20: [20] });
    await world.after(combat(world.alice).nextTurn());
    expect([await world.after(world.api().autoplay()), combat().turn]).toEqual([null, 1]);
    expect(warnings(world.gm)).toEqual([expect.stringContaining("Its possessor’s player acts with it")]);

    await hand(false, world.bob, bran);
    await hand(true);
    await until(() => combat().turn === 2);
    expect(blowsBy("Bran", world).map(({ result }) => result.rows[0].who.name)).toEqual(["Foe"]);
  });

  test("Play NPCs tells the GM to play a character whom an NPC possesses, and to pass an empty place", async () => {
    const { world, ilse, foe } = await table(version, { ruleset: "sojenka" });
    const bran = await world.add("Bran", { owner: "bob", rank: 0, items: [SWORD], at: [2, 1] });
    const combat = await world.fight(foe, bran, ilse);
    await world.attack(world.gm, foe, "possession", bran, { 20: [20] });
    await world.after(combat().nextTurn());
    await world.after(world.api().autoplay());
    expect(warnings(world.gm)).toEqual([expect.stringContaining("is yours to play by hand")]);

    await world.after(combat().combatant.update({ tokenId: null, actorId: null }));
    await world.after(world.api().autoplay());
    expect(warnings(world.gm)).toEqual([expect.stringContaining("No creature is up")]);
  });
});
