import { describe, expect, test } from "vitest";
import { blast, duel, MISS, NON_PSIONIC, statuses, VERSIONS, warnings } from "./support.js";

/* At rank 6 Psionic Blast reaches 60 ft and is 11 ft wide there, and Intellect Fortress has a radius of 11 ft. */
describe.each(VERSIONS)("geometry is the scene's (Foundry %i)", (version) => {
  const [GRIDLESS, HEX_ROWS] = [0, 2];

  /** Ilse holds a Fortress at the origin. Each probe first puts a neutral guard somewhere. */
  async function survey(grid, token) {
    const table = await duel(version, { grid });
    const { world, alice, ilse, foe, move, edit, hp } = table;
    const guard = await world.add("Guard", { ...NON_PSIONIC, hp: 200, token: { disposition: 0, ...token } });
    await move(foe, { x: 0, y: 1500 });
    await edit(ilse, { "system.standard.pools.mp.max": 50 });
    await world.raise(alice, ilse, "intellect-fortress");
    const put = (place) => move(guard, { x: 0, y: 0, elevation: 0, ...place });
    const hurts = async (attack) => {
      const [before] = hp(guard);
      await attack();
      for (const client of [world.gm, alice]) client.dice.clear();
      return before - hp(guard)[0];
    };
    return {
      ...table,
      guard,
      /** "hit", or the distance that the refusal gives, in the scene's units. */
      async beam(place) {
        await put(place);
        const taken = await hurts(() => world.attack(alice, ilse, "psionic-blast", guard, blast(1)));
        return taken === 8 ? "hit" : Number(/is ([\d.]+) (?:ft|m) away/.exec(warnings(alice).join())[1]);
      },
      /** Whether the largest cone, sent level along the x axis, catches the guard. */
      async caught(place) {
        await put(place);
        const cone = { direction: 0, pitch: 0, length: 60, width: 11 };
        return (await hurts(() => world.attack(alice, ilse, "psionic-blast", null, blast(1), { cone }))) === 8;
      },
      /** Whether the Fortress takes its MPROT of 6 off a Psychic Crush for 13. */
      async covered(place) {
        await put(place);
        const dice = { 100: [30], 6: [6, 6] };
        const taken = await hurts(() => world.attack(world.gm, foe, "psychic-crush", guard, dice, { override: true }));
        expect([13, 7]).toContain(taken);
        expect(statuses(await guard.sheet())).toHaveLength(taken === 7 ? 1 : 0);
        return taken === 7;
      },
    };
  }

  test("a scene in metres is converted to feet", async () => {
    const { beam, caught, covered } = await survey({ distance: 1, units: "m" });
    // 60 ft is 18.29 m, and 11 ft is 3.35 m. A token's near edge is half a metre closer than its centre.
    expect([await beam({ x: 1800 }), await beam({ x: 1900 })]).toEqual(["hit", 19]);
    expect([await caught({ x: 1800 }), await caught({ x: 1900 })]).toEqual([true, false]);
    expect([await covered({ x: 300 }), await covered({ x: 400 })]).toEqual([true, false]);
    expect([await covered({ x: 100, elevation: 3 }), await covered({ x: 100, elevation: 4 })]).toEqual([true, false]);
  });

  test("a square grid's range follows its ruler, while a circle stays round", async () => {
    const { beam, covered } = await survey();
    expect([await beam({ x: 1200, y: 1200 }), await beam({ x: 1300, y: 1200 })]).toEqual(["hit", 65]);
    // The near corners are at (7.5, 7.5) and (12.5, 2.5) ft: 10.6 and 12.7 ft away.
    expect([await covered({ x: 200, y: 200 }), await covered({ x: 300, y: 100 })]).toEqual([true, false]);
  });

  test("a gridless scene measures in a straight line", async () => {
    const { beam, caught, covered } = await survey({ type: GRIDLESS });
    expect([await beam({ x: 720, y: 960 }), await beam({ x: 750, y: 1000 })]).toEqual(["hit", 62.5]);
    expect([await caught({ x: 1245 }), await caught({ x: 1255 })]).toEqual([true, false]);
    expect([await covered({ x: 265 }), await covered({ x: 275 })]).toEqual([true, false]);
  });

  test("a hex grid counts hexes", async () => {
    const { world, ilse, guard, move, beam, caught, covered } = await survey({ type: HEX_ROWS });
    const { grid } = guard.token().parent;
    const hex = (i, j) => {
      const { x, y } = grid.getTopLeftPoint({ i, j });
      return { x: Math.round(x), y: Math.round(y) };
    };
    await move(ilse, hex(2, 2));
    expect([await beam(hex(2, 14)), await beam(hex(2, 15))]).toEqual(["hit", 65]);
    // Twelve rows down and six columns across is still twelve steps.
    expect([await beam(hex(14, 8)), await beam(hex(14, 9))]).toEqual(["hit", 65]);
    expect([await caught(hex(2, 14)), await caught(hex(2, 15)), await caught(hex(4, 8))]).toEqual([true, false, false]);
    expect([await covered(hex(2, 4)), await covered(hex(2, 5))]).toEqual([true, false]);

    // A radius of 12 ft would reach the box around this hex, whose own edge is 12.5 ft away.
    await world.after(ilse.item("psionic-combat").update({ "system.rank": 7 }));
    expect(await covered(hex(5, 3))).toBe(false);
  });

  test("a 3 x 3 token counts as soon as a part of it is inside, but not for touching", async () => {
    const { world, alice, ilse, beam, caught, covered } = await survey({}, { width: 3, height: 3 });
    expect([await beam({ x: -1400 }), await beam({ x: -1500 })]).toEqual(["hit", 65]);
    expect([await caught({ x: 800, y: 100 }), await caught({ x: 800, y: 200 })]).toEqual([true, false]);
    expect([await caught({ x: 1200, y: -100 }), await caught({ x: 1250, y: -100 })]).toEqual([true, false]);
    expect([await covered({ x: -400, y: -100 }), await covered({ x: -500, y: -100 })]).toEqual([true, false]);

    await world.raise(alice, ilse, "mind-blank");
    expect(await covered({ x: 100 })).toBe(false);
  });

  test("elevation counts for range, cones and circles", async () => {
    const { world, alice, ilse, guard, move, hp, beam, caught, covered } = await survey();
    expect([await beam({ x: 100, elevation: 60 }), await beam({ x: 100, elevation: -65 })]).toEqual(["hit", 65]);
    // At its far end the cone reaches 5.5 ft above Ilse's centre, which is 2.5 ft up.
    expect([await caught({ x: 1100, elevation: 5 }), await caught({ x: 1100, elevation: 10 })]).toEqual([true, false]);
    expect([await covered({ x: 100, elevation: 10 }), await covered({ x: 100, elevation: 15 })]).toEqual([true, false]);

    await move(guard, { x: 600, elevation: 30 });
    const [before] = hp(guard);
    await world.attack(alice, ilse, "psionic-blast", guard, blast(1), { cone: true });
    expect(hp(guard)).toEqual([before - 8]);
  });

  test("with no two tokens on one scene, range is not checked", async () => {
    const { world, alice, ilse, foe, status } = await duel(version);
    const elsewhere = await world.addScene();
    const distant = await world.place(foe.token().baseActor, [30, 30], {}, elsewhere.id);
    expect(status(await world.attack(alice, ilse, "psionic-blast", distant, MISS))).toBe("applied");
  });
});
