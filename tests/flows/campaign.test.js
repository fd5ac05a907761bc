import { describe, expect, test } from "vitest";
import { openWorld, plain, textOf, VERSIONS, warnings } from "../support/world.js";

const WEEK = 7 * 24 * 60;
const NIGHT = 8 * 60;

/** Alice's psionic and Bob's swordsman, against an Adept with INT 20, other stats of 15, rank 4 and 40 hit points. */
async function party(version, ruleset, stats) {
  const world = await openWorld({ version, ruleset });
  const make = async (client, at, choices) => {
    const ownership = { [client.game.user.id]: 3 };
    const blank = await world.after(world.gm.window.Actor.create({ name: "Blank", type: "character", ownership }));
    await world.after(world.api(client).makeCharacter({ hp: 30, ...choices }, blank.uuid));
    return world.place(blank, at);
  };
  const mira = await make(world.alice, [0, 0], { name: "Mira", stats, rank: 5 });
  const bran = await make(world.bob, [1, 0], { name: "Bran", rank: 0, weapon: "sword" });
  const adept = await world.add("Adept", { rank: 4, at: [1, 1] });
  const pass = (minutes) => world.after(world.api().passTime(minutes));
  return { ...world, world, mira, bran, adept, pass };
}

/*
 * Mira has INT 22, WP 20 and CHA 18, and +2 damage in both rulesets. Her Ego Whip has a chance of 55, and 6 gets through.
 * Standard: PSC 10 + 66 + 25 against MDEF 30 + 16 and MPROT 3. Her Mental Barrier has MDEF 40 + 10 and MPROT 6, and
 *   meets a Psychic Crush of PSC 60 + 20 with +1 damage, which is grievous on 2.
 * Classic: PSC 55 + 20 + 20 against MDEF 20 + 20 and MPROT 4. Her Mental Barrier has MDEF 22 + 15 and MPROT 6, and
 *   meets a Psychic Crush of PSC 45 + 15 + 16 with +1 damage, which is grievous on 2.
 */
const D100 = {
  standard: {
    mp: 20,
    whip: { 6: [4, 3] },
    crush: { 6: [6, 6] },
    crushed: 12 + 1 - 6,
    wound: [17, "2 × WP 20 + 2 × rank 5 − Cracked will 4 = 46"],
    barrier: { whole: [50, 6], wounded: [46, 5] },
    bought: { key: "psionic-combat", price: 1050 * 6, mp: 20, chance: 60, crushChance: 80 - 52 },
    volley: { 6: [4, 3, 1, 1] },
  },
  classic: {
    mp: 2 * 5 + 3,
    whip: { 8: [8] },
    crush: { 8: [8] },
    crushed: 8 + 1 - 6,
    wound: [18, "INT 22 + 3 × rank 5 − Clouded reason 2 = 35"],
    barrier: { whole: [37, 6], wounded: [35, 6] },
    bought: { key: "ego-whip", price: 200 * 6, mp: 2 * 6 + 3, chance: 59, crushChance: 76 - 37 },
    volley: { 8: [8, 2] },
  },
};

describe.each(VERSIONS)("a party fights, mends, grows and fights again on Foundry %i", (version) => {
  test.each(Object.entries(D100))(
    "%s",
    async (ruleset, { mp, whip, crush, crushed, wound, barrier, bought, volley }) => {
      const { world, gm, alice, bob, mira, bran, adept, pass } = await party(version, ruleset, {
        int: 22,
        wp: 20,
        cha: 18,
      });
      const guard = () => {
        const { defenses } = mira.actor(alice).system.creature.profile;
        const { evasion, protection } = defenses.find(({ mode }) => mode.key === "mental-barrier").guard;
        return [evasion.total, protection.total];
      };
      await world.raise(alice, mira, "mental-barrier");
      expect([guard(), mira.state().pools.mp]).toEqual([barrier.whole, mp]);

      let combat = await world.fight(mira, bran, adept);
      await world.attack(alice, mira, "ego-whip", adept, { 100: [55], ...whip });
      await world.after(combat(alice).nextTurn());
      // 1d8 + 1, and 2 more for 3 NL.
      await world.attack(bob, bran, "sword", adept, { 100: [65], 8: [5], 2: [1, 2] }, { boost: "2d2" });
      await world.after(combat(bob).nextTurn());
      await world.attack(gm, adept, "psychic-crush", mira, { 100: [2, 30], 20: [wound[0]], ...crush });
      expect([mira.hp, bran.hp, adept.hp, guard()]).toEqual([30 - crushed, 27, 40 - 6 - 8, barrier.wounded]);
      expect((await mira.sheet(alice)).innerHTML).toContain(wound[1]);
      await world.after(combat().delete());

      await pass("night");
      await pass(WEEK - NIGHT - 1);
      expect([mira.hp, bran.hp, adept.hp, guard()]).toEqual([30 - crushed + 2, 30, 40 - 8 + 2, barrier.wounded]);
      await pass(1);
      expect([guard(), mira.icons()]).toEqual([barrier.whole, ["Mental Barrier"]]);

      await world.after(world.api().award([mira.uuid, bran.uuid], 7000));
      await world.after(world.api(alice).buy(mira.uuid, bought.key));
      expect((await world.api(alice).experience(mira.uuid)).balance).toBe(7000 - bought.price);

      combat = await world.fight(mira, adept);
      // Rank 6 has two attacks. The second is critical on 9, for (2 + 2) x 2.
      await world.attack(alice, mira, "ego-whip", adept, { 100: [bought.chance, 9], ...volley }, { volley: true });
      await world.after(combat(alice).nextTurn());
      const { miss } = world.api().odds(adept.uuid, "psychic-crush", { target: mira.uuid });
      expect([adept.hp, mira.state().pools.mp, miss]).toEqual([
        34 - 6 - 8,
        bought.mp - 2,
        (100 - bought.crushChance) / 100,
      ]);
      expect([gm, alice, bob].flatMap(warnings)).toEqual([]);
    },
  );

  test("sojenka", async () => {
    const { world, gm, alice, bob, mira, bran, adept, pass } = await party(version, "sojenka", {
      int: 15,
      wis: 14,
      cha: 16,
    });
    const points = (figure) => Object.values(figure.state().pools);
    // Psychic Strength 15 + 14 + 12 + 40, and 20 + 15 + 12 + 20. Against AC 9, everyone needs 10.
    expect([mira, adept].map(points)).toEqual([
      [40, 41],
      [33, 34],
    ]);

    let combat = await world.fight(mira, adept, bran);
    await world.attack(alice, mira, "psychic-overload", adept, { 20: [10], 6: [6, 5, 4] });
    await world.after(combat(alice).nextTurn());
    await world.attack(gm, adept, "possession", bran, { 20: [10], 4: [3, 4] });
    await world.after(combat().nextTurn());
    expect(await world.attack(bob, bran, "sword", adept)).toBeNull();
    expect(warnings(bob)).toEqual([expect.stringContaining("possessed")]);
    await world.attack(gm, bran, "sword", mira, { 20: [10], 8: [5] });
    expect([mira.hp, points(mira), points(adept)]).toEqual([24, [37, 41], [30, 19]]);
    expect(textOf(await bran.sheet(bob))).toContain("Possessed, by Adept. Rounds left: 7");
    await world.after(combat().delete());

    await pass("night");
    await pass(WEEK - NIGHT);
    expect([mira.hp, points(mira), points(adept), bran.icons()]).toEqual([26, [40, 41], [33, 34], []]);

    combat = await world.fight(bran, mira, adept);
    await world.attack(bob, bran, "sword", adept, { 20: [10], 8: [5] });
    await world.after(combat(bob).nextTurn());
    await world.attack(alice, mira, "sensory-wave", adept, { 20: [10], 4: [2, 2] });
    expect(plain([adept.hp, points(adept), points(mira)])).toEqual([34, [33, 29], [39, 41]]);
    expect([gm, alice, bob].flatMap(warnings)).toEqual([]);
  });
});

test("a macro reads what a rank of Mental Perception gains by the labels that it always had", async () => {
  const world = await openWorld({ users: ["gm"] });
  const adept = await world.add("Adept", { rank: 4 });
  const { offers } = await world.api().experience(adept.uuid);
  // 3 ft and a minute a rank.
  expect(plain(offers.find(({ key }) => key === "mental-perception").gains)).toEqual([
    { label: "senseFeet", from: 12, to: 15 },
    { label: "senseMinutes", from: 4, to: 5 },
  ]);
});
