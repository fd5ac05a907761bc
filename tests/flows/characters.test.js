import { describe, expect, test } from "vitest";
import { openWorld, plain, textOf, VERSIONS, warnings, World } from "../support/world.js";

const MIRA = { name: "Mira", stats: { int: 22, wp: 20, cha: 18 }, hp: 30, rank: 5 };

async function blankFor(world, client = world.alice) {
  const ownership = { [client.game.user.id]: 3 };
  const { id } = await world.after(world.gm.window.Actor.create({ name: "Blank", type: "character", ownership }));
  return client.game.actors.get(id);
}

const maxima = ({ system }) => Object.values(system.creature.profile.maxima).map(({ total }) => total);
const ranks = (figure, ...keys) => keys.map((key) => inPlay(figure, key)?.system.rank);
const inPlay = (figure, key) =>
  figure.actor().items.find(({ system }) => system.key === key && system.ruleset === figure.world.ruleset);

describe.each(VERSIONS)("on Foundry %i", (version) => {
  test("a player makes a character of a blank actor, and undoes it", async () => {
    const world = await openWorld({ version });
    const [api, mira] = [world.api(world.alice), await blankFor(world)];
    const typed = () => plain([mira.name, mira.system._source.stats, mira.system._source.hp, maxima(mira)]);
    const before = typed();
    await world.after(api.makeCharacter({ ...MIRA, specialization: "ego-whip", weapon: "dagger" }, mira));

    const { attacks } = mira.system.creature.profile;
    const accuracy = (key) => attacks.find(({ mode }) => mode.key === key).accuracy.total;
    expect([accuracy("ego-whip"), accuracy("dagger")]).toEqual([10 + 3 * 22 + 5 * 5 + 2 * 5, 50]);
    expect([mira.name, mira.prototypeToken.name, mira.system.hp.value]).toEqual(["Mira", "Mira", 30]);
    expect(plain(mira.system.creature.state.pools)).toEqual({ mp: 20, energy: 0, end: 20 });

    await world.after(api.unmakeCharacter(mira));
    expect([typed(), mira.items.size, warnings(world.alice)]).toEqual([before, 0, []]);
  });

  test("a rank is bought once, in one write, and taken back", async () => {
    const world = await openWorld({ version });
    const [ilse, tomas] = [
      await world.add("Ilse", { owner: "alice", rank: 5 }),
      await world.add("Tomas", { owner: "bob" }),
    ];
    const api = world.api(world.alice);
    const award = await world.after(world.api().award([ilse.uuid, tomas.uuid], 14_000, "The gate"));
    const { offers } = await api.experience(ilse.uuid);
    expect(plain(offers.find(({ key }) => key === "psionic-combat"))).toMatchObject({
      price: 6 * 1050,
      gains: expect.arrayContaining([
        { label: "attacksPerRound", from: 1, to: 2 },
        { label: "psc", from: 10 + 60 + 25, to: 10 + 60 + 30 },
      ]),
    });

    const writes = world.store.log.length;
    await world.after(Promise.all([api.buy(ilse.uuid, "psionic-combat"), api.buy(ilse.uuid, "psionic-combat")]));
    const balance = async (figure) => (await world.api().experience(figure.uuid)).balance;
    expect(world.store.log.length - writes).toBe(1);
    expect([ranks(ilse, "psionic-combat"), await balance(ilse), await balance(tomas)]).toEqual([[6], 7700, 14_000]);

    expect(await world.api().takeBack(ilse.uuid, award)).toBeNull();
    expect(warnings(world.gm)).toEqual([expect.stringContaining("has spent")]);
    await world.after(api.takeBack(ilse.uuid));
    await world.after(world.api().takeBack(ilse.uuid, award));
    expect([ranks(ilse, "psionic-combat"), await balance(ilse), await balance(tomas)]).toEqual([[5], 0, 14_000]);
  });

  test("an award that was spent under another ruleset stays", async () => {
    const first = await openWorld({ version });
    const { uuid } = await first.add("Ilse", { owner: "alice", rank: 5 });
    const award = await first.after(first.api().award(uuid, 6 * 1050));
    await first.after(first.api().buy(uuid, "psionic-combat"));
    const world = await World.reopen(first, "classic");
    expect(await world.api().takeBack(uuid, award)).toBeNull();
    expect(warnings(world.gm)).toEqual([expect.stringContaining("has spent")]);
  });

  test("two awards with no pause both count", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    await world.after(Promise.all([100, 200].map((amount) => world.api().award(ilse.uuid, amount))));
    expect((await world.api().experience(ilse.uuid)).earned).toBe(300);
  });

  /** Ilse has the 6 × 1,050 EXP for her next rank. The `late` tab acts without having heard of what the other did. */
  async function raced() {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice", rank: 5 });
    const award = await world.after(world.api().award(ilse.uuid, 6300));
    const buy = (key) => (client) => world.api(client).buy(ilse.uuid, key);
    async function race([early, first], [late, second]) {
      await world.api(late).experience(ilse.uuid);
      late.pause();
      await world.after(first(early));
      const asking = second(late);
      await world.settle();
      late.resume();
      const answer = await world.after(asking);
      const { earned, balance } = await world.api().experience(ilse.uuid);
      return { answer, earned, balance, ranks: ranks(ilse, "psionic-combat", "mental-perception") };
    }
    return { ...world, world, buy, race, withdraw: (client) => world.api(client).takeBack(ilse.uuid, award) };
  }

  test("of two tabs that spend the same EXP, the later is refunded", async () => {
    const { world, alice, buy, race } = await raced();
    const other = await world.after(world.table.connect("alice"));
    const outcome = await race([alice, buy("psionic-combat")], [other, buy("mental-perception")]);
    expect(outcome).toEqual({ answer: null, earned: 6300, balance: 0, ranks: [6, 5] });
    expect([warnings(alice), warnings(other)]).toEqual([[], ["That costs 1,200 EXP, and it has 0."]]);
  });

  test("two tabs that buy the same rank get it once, and pay once", async () => {
    const { gm, alice, buy, race } = await raced();
    const outcome = await race([alice, buy("psionic-combat")], [gm, buy("psionic-combat")]);
    expect(outcome).toMatchObject({ balance: 0, ranks: [6, 5] });
  });

  test("an award that is spent as it is taken back stays", async () => {
    const { gm, alice, buy, withdraw, race } = await raced();
    const outcome = await race([alice, buy("psionic-combat")], [gm, withdraw]);
    expect(outcome).toEqual({ answer: null, earned: 6300, balance: 0, ranks: [6, 5] });
  });

  test("an award that has just been taken back buys nothing", async () => {
    const { gm, alice, buy, withdraw, race } = await raced();
    const outcome = await race([gm, withdraw], [alice, buy("psionic-combat")]);
    expect(outcome).toEqual({ answer: null, earned: 0, balance: 0, ranks: [5, 5] });
  });
});

test("a rank of Psionic Energy says that it adds nothing to a typed maximum", async () => {
  const world = await openWorld();
  const ilse = await world.add("Ilse", { owner: "alice", energy: 6 });
  await world.click((await ilse.sheet()).querySelector("[data-action=experience]"));
  const buy = await world.opened(world.gm, '.psi-experience [data-key="psionic-energy"]');
  const gains = () => textOf(buy.closest("li").querySelector("small"));
  expect(gains()).toContain("Adds nothing");
  await world.after(ilse.actor().update({ "system.standard.pools.energy.max": 0 }));
  await expect.poll(gains).toBe("Energy 0 → 2");
});

test("the first rank of Psionic Combat names the scores that fall short", async () => {
  const world = await openWorld();
  const bran = await world.add("Bran", { owner: "alice", rank: 0, int: 10, wp: 12 });
  await world.click((await bran.sheet()).querySelector("[data-action=experience]"));
  const buy = await world.opened(world.gm, '.psi-experience [data-key="psionic-combat"]');
  // Ego Whip reaches 50 ft a rank.
  expect(textOf(buy.closest("li"))).toMatch(/Range 50 ft.*INT 22 and WP 15/);
});

test("Make psionic fills empty pools, keeps typed ones, and survives a change of ruleset", async () => {
  const world = await openWorld();
  const guard = await world.add("Guard", { owner: "alice", rank: 0, mp: 0, end: 7 });
  const sheet = await guard.sheet(world.alice);
  await world.click(sheet.querySelector('[data-action="showUnused"]'));
  sheet.querySelector('[data-action="awaken"]').click();
  await world.opened(world.alice, '[data-action="unmake"]');
  expect(guard.state().pools).toEqual({ mp: 15, energy: 0, end: 7 });
  for (const ruleset of ["classic", "sojenka"]) {
    const { profile } = guard.in(await World.reopen(world, ruleset)).actor().system.creature;
    expect(profile.attacks).toHaveLength(5);
  }
});

test("bad choices and strangers are refused, and change nothing", async () => {
  const world = await openWorld();
  const [api, mira] = [world.api(world.alice), await blankFor(world)];
  const writes = world.store.log.length;
  for (const bad of [{ name: " " }, { rank: 1.5 }, { hp: 0 }, { weapon: "lance" }, { specialization: "double" }]) {
    expect(await api.makeCharacter({ ...MIRA, ...bad }, mira)).toBeNull();
  }
  const bob = world.api(world.bob);
  const refused = [
    await api.makeCharacter(MIRA),
    await api.award(mira, 100),
    await api.buy(mira, "psionic-combat"),
    await bob.makeCharacter(MIRA, mira.uuid),
    await bob.experience(mira.uuid),
    await bob.buy(mira.uuid, "psionic-combat"),
  ];
  expect(refused).toEqual(Array(6).fill(null));
  expect([warnings(world.alice).length, warnings(world.bob).length]).toEqual([8, 3]);
  expect(world.store.log.length).toBe(writes);
});

test("the first rank, at the house rule's price, brings the modes and the pools", async () => {
  const world = await openWorld({ settings: { combatMultiple: 900 } });
  const guard = await world.add("Guard", { owner: "alice", rank: 0, mp: 0 });
  await world.after(world.api().award(guard.uuid, 900));
  await world.after(world.api(world.alice).buy(guard.uuid, "psionic-combat"));
  expect([guard.actor().system.creature.profile.attacks.length, guard.state().pools.mp]).toEqual([5, 15]);
  expect(textOf((await guard.sheet(world.alice)).querySelector(".psi-exp-totals"))).toBe(
    "EXP earned900 EXP spent900 EXP to spend0",
  );
});

test("classic: all attacks rise from the rank that all have reached, and come back in order", async () => {
  const world = await openWorld({ ruleset: "classic" });
  const ilse = await world.add("Ilse", { owner: "alice", rank: 2 });
  const api = world.api(world.alice);
  const buy = (key) => world.after(api.buy(ilse.uuid, key));
  const state = async () => [ranks(ilse, "ego-whip", "mind-thrust"), (await api.experience(ilse.uuid)).spent];
  await world.after(world.api().award(ilse.uuid, 5000));

  const whip = await buy("ego-whip");
  await buy("all-attacks");
  expect(await state()).toEqual([[3, 3], 3 * 200 + 3 * 500]);
  await buy("all-attacks");
  expect(await buy("all-defenses")).toBeNull();
  expect(await api.takeBack(ilse.uuid, whip)).toBeNull();
  expect(warnings(world.alice)).toEqual([
    "That costs 1,650 EXP, and it has 900.",
    expect.stringContaining("higher rank"),
  ]);
  await world.after(api.takeBack(ilse.uuid));
  await world.after(api.takeBack(ilse.uuid, whip));
  expect(await state()).toEqual([[2, 3], 1500]);

  const tomas = await world.add("Tomas", { rank: 0 });
  await world.after(tomas.actor().createEmbeddedDocuments("Item", [ilse.item("mind-thrust").toObject()]));
  expect((await world.api().experience(tomas.uuid)).spent).toBe(0);
});

test("Sojenka makes characters, and has no ranks", async () => {
  const world = await openWorld({ ruleset: "sojenka" });
  const mira = await world.after(world.api().makeCharacter({ name: "Mira", stats: { int: 12, wis: 12, cha: 14 } }));
  expect([mira.type, ...maxima(mira)]).toEqual(["character", 28, 28]);
  expect([await world.api().award(mira, 100), warnings(world.gm)]).toEqual([
    null,
    [expect.stringContaining("no ranks")],
  ]);
});
