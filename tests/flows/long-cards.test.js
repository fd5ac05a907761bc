import { describe, expect, test } from "vitest";
import { isCommit, isCommitTo } from "../promises/support.js";
import { openWorld, plain, VERSIONS, World } from "../support/world.js";

const SIDE = 12;

describe.each(VERSIONS)("a card whose lists are compressed, on Foundry %i,", (version) => {
  /** Two sides of NPCs with 40 hit points each, whose whole fight one card will hold. */
  async function war() {
    const world = await openWorld({ version, users: ["gm"], ui: false, canvas: false });
    const figures = [await world.add("Soldier", { at: [5, 5] })];
    const base = world.gm.game.actors.get(figures[0].token().actorId);
    for (let index = 1; index < 2 * SIDE; index++) {
      const [column, disposition] = index < SIDE ? [5, -1] : [29, 1];
      figures.push(await world.place(base, [column, 5 + (index % SIDE)], { disposition }));
    }
    const combat = await world.fight(...figures);
    const everyone = (at = world) => figures.map((each) => [each.in(at).state(), each.in(at).token().x]);
    return { world, figures, combat, everyone };
  }

  test("is small, gives the report its figures, and is undone after a reload", async () => {
    const { world, figures, everyone } = await war();
    const before = everyone();
    const card = await world.after(world.api().autoplay());
    const { changes, commit, packedEntries } = plain(card.system);
    expect([changes, commit, packedEntries.values]).toEqual(Array(3).fill([{ deflated: expect.any(String) }]));
    expect(JSON.stringify(card).length).toBeLessThan(1000 * figures.length);

    const later = await World.reopen(world);
    const { creatures } = await later.api().report();
    const total = (figure) => creatures.reduce((sum, each) => sum + each[figure], 0);
    expect([creatures.length, total("taken") > 40]).toEqual([2 * SIDE, true]);
    expect(total("dealt")).toBeGreaterThan(40);
    await later.undo(card);
    expect(everyone(later)).toEqual(before);
  });

  test("is written by the next tab, if the writer closes in mid-commit", async () => {
    const { world, figures, everyone } = await war();
    const before = everyone();
    world.store.failWhen(isCommitTo(figures[0]));
    world.store.onWrite((write) => isCommit(write) && void world.gm.disconnect());
    void world.api().autoplay();
    await expect.poll(() => world.settle().then(() => world.store.log.some(isCommitTo(figures[0])))).toBe(true);

    const later = await World.reopen(world);
    const [card] = later.cards("account");
    expect(figures[0].in(later).actor().system.stamp.commit).toBe(card.system.number);
    expect(everyone(later)[0]).not.toEqual(before[0]);
    await later.undo(card);
    expect(everyone(later)).toEqual(before);
  });
});
