import { describe, expect, test } from "vitest";
import { openWorld, plain, VERSIONS } from "../support/world.js";

describe.each(VERSIONS)("the map follows the fight (Foundry %i)", (version) => {
  const open = () => openWorld({ version, users: ["gm", "alice"], ui: true, canvas: true });
  const badgesOn = (figure, client) =>
    figure.token(client).object.children.filter(({ shapes }) => shapes?.[0]?.type === "circle").length;
  const mark = (world, combat, figure, value) =>
    world.after(
      combat()
        .combatants.find(({ tokenId }) => tokenId === figure.id)
        .setFlag("psionic-combat", "mark", value),
    );

  test("Defend has a badge until its creature's turn comes again", async () => {
    const world = await open();
    const thug = await world.add("Thug", { rank: 0, at: [3, 0] });
    const bran = await world.add("Bran", { owner: "alice", rank: 0 });
    const combat = await world.fight(thug, bran);
    await world.after(combat().nextTurn());
    await world.after(world.api(world.alice).takeAction(bran.uuid, "defend"));
    const seen = [badgesOn(bran, world.alice)];
    for (const move of ["nextTurn", "nextTurn", "previousTurn"]) {
      await world.after(combat()[move]());
      seen.push(badgesOn(bran, world.alice));
    }
    expect(seen).toEqual([1, 1, 0, 1]);
  });

  test("one who yields or flees has a badge until the fight ends, but not for a player who cannot see it", async () => {
    const world = await open();
    const bran = await world.add("Bran", { owner: "alice", rank: 0 });
    const thug = await world.add("Thug", { rank: 0, at: [3, 0] });
    const spy = await world.add("Spy", { rank: 0, at: [4, 0], token: { disposition: -2 } });
    const combat = await world.fight(bran, thug, spy);
    const seen = (client) => [bran, thug, spy].map((figure) => badgesOn(figure, client));
    await mark(world, combat, thug, "yielded");
    await mark(world, combat, spy, "fled");
    expect([seen(world.gm), seen(world.alice)]).toEqual([
      [0, 1, 1],
      [0, 1, 0],
    ]);
    await world.after(combat().delete());
    expect(seen(world.gm)).toEqual([0, 0, 0]);
  });

  test("a badge follows its token when that is shown or made larger", async () => {
    const world = await open();
    const bran = await world.add("Bran", { owner: "alice", rank: 0 });
    const thug = await world.add("Thug", { rank: 0, at: [3, 0], token: { disposition: -2 } });
    await mark(world, await world.fight(bran, thug), thug, "yielded");
    await world.after(thug.token().update({ disposition: -1 }));
    expect(badgesOn(thug, world.alice)).toBe(1);
    await world.after(thug.token().update({ width: 2, height: 2 }));
    const [disc] = thug.token().object.children.find(({ shapes }) => shapes?.[0]?.type === "circle").shapes;
    // A fifth of a square in from the right edge.
    expect(disc.x).toBe(200 - 20);
  });

  test("a player's view moves to a new fight, and gives away no hidden foe", async () => {
    const world = await open();
    const bran = await world.add("Bran", { owner: "alice", rank: 0, at: [10, 10] });
    const thug = await world.add("Thug", { rank: 0, at: [16, 10] });
    const lurker = await world.add("Lurker", { rank: 0, at: [10, 14], token: { hidden: true } });
    const combat = await world.fight(bran, thug, lurker);
    const { canvas } = world.alice.window;
    // Halfway between the two, and lower by half of the 400 pixels that the bars cover.
    expect(plain(canvas.stage.pivot)).toEqual({ x: 1350, y: 1250 });
    canvas.pan({ x: 0, y: 0 });
    await world.after(combat().nextRound());
    expect(plain(canvas.stage.pivot)).toEqual({ x: 0, y: 0 });
  });

  test("a player's view keeps her own token when the foes are too far below to fit", async () => {
    const world = await open();
    const bran = await world.add("Bran", { owner: "alice", rank: 0, at: [10, 10] });
    await world.fight(bran, await world.add("Thug", { rank: 0, at: [10, 18] }));
    const { canvas, innerHeight } = world.alice.window;
    // Her whole square is below the window's top edge.
    expect(bran.token().y).toBeGreaterThanOrEqual(canvas.stage.pivot.y - innerHeight / 2);
  });

  test.each([
    ["moves if the action bar would cover the token", 1, { x: 1050, y: 850 }, { x: 1150, y: 1250 }],
    ["leaves the same room for the bar when zoomed out", 0.25, { x: 0, y: 0 }, { x: 1150, y: 1850 }],
    ["moves if the sidebar would cover the token", 1, { x: 500, y: 1200 }, { x: 1150, y: 1250 }],
    ["stays if the token is in the clear", 1, { x: 900, y: 1200 }, { x: 900, y: 1200 }],
    ["stays if a wide window shows the token far from its middle", 1, { x: 1550, y: 1200 }, { x: 1550, y: 1200 }],
  ])("a player's view %s", async (_, zoom, before, after) => {
    const world = await open();
    const bran = await world.add("Bran", { owner: "alice", rank: 0, at: [10, 10] });
    const thug = await world.add("Thug", { rank: 0, at: [12, 10] });
    const { canvas } = world.alice.window;
    canvas.pan({ ...before, scale: zoom });
    await world.fight(bran, thug);
    expect(plain(canvas.stage.pivot)).toEqual(after);
  });
});
