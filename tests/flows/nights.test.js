import { describe, expect, test } from "vitest";
import { openWorld, VERSIONS, warnings } from "../support/world.js";

const DAY = 86_400;

describe.each(VERSIONS)("Foundry %i", (version) => {
  /** Ilse has 20 real damage and 3 of her 10 MP. */
  async function weary() {
    const world = await openWorld({ version });
    const system = { hp: { value: 20 }, standard: { pools: { mp: { value: 3 } } } };
    const ilse = await world.add("Ilse", { owner: "alice", system });
    const pass = (time) => world.after(world.api().passTime(time));
    return { world, ilse, pass, now: () => [ilse.hp, ilse.state().pools.mp, world.gm.game.time.worldTime / DAY] };
  }

  test("only a creature's observers read how much it recovered", async () => {
    const { world, pass } = await weary();
    const card = await pass({ days: 1 });
    expect(await world.text(card, world.alice)).toMatch(/Recovers 7 MP.*Recovers 2 real/);
    expect(await world.text(card, world.bob)).not.toMatch(/Recovers|Ilse/);
  });

  test("each day that the GM passes holds a night, and Undo takes them all back", async () => {
    const { world, pass, now } = await weary();
    const card = await pass({ days: 7 });
    expect(now()).toEqual([20 + 7 * 2, 10, 7]);
    expect(await world.text(card)).toContain("7 days, with a night’s sleep each day");
    await world.undo(card);
    expect(now()).toEqual([20, 3, 0]);
    await pass({ days: 3650 });
    expect(now()).toEqual([40, 10, 3650]);
  });

  test("minutes hold no night, and nor do days that are told not to", async () => {
    const { pass, now } = await weary();
    await pass(7 * 24 * 60);
    await pass({ days: 2, nights: false });
    expect(now()).toEqual([20, 3, 9]);
  });

  test.each([{ days: 0 }, { days: 1.5 }, { days: 3651 }, {}, null, "soon"])("%j is refused", async (time) => {
    const { world, pass, now } = await weary();
    expect(await pass(time)).toBeNull();
    expect(warnings(world.gm)).toEqual([expect.stringContaining("whole number")]);
    expect(now()).toEqual([20, 3, 0]);
  });

  test("a slow bleed costs a sleeper 5, and Undo of the night has it bleed again", async () => {
    const { world, ilse, pass } = await weary();
    await world.after(world.api().wound(ilse.uuid, "Slow bleed"));
    const card = await world.after(world.api(world.alice).rest(ilse.uuid, "night"));
    expect([ilse.hp, ilse.icons()]).toEqual([20 - 5 + 2, []]);
    await world.undo(card);
    await pass(2);
    expect([ilse.hp, ilse.icons()]).toEqual([18, ["Slow bleed"]]);
  });
});
