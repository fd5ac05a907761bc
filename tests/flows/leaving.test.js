import { describe, expect, test } from "vitest";
import { duel, VERSIONS, warnings } from "../promises/support.js";

const TOWER = "tower-of-iron-will";

describe.each(VERSIONS)("leaving a fight while a round is owed (Foundry %i)", (version) => {
  /** Ilse goes last, and holds a Tower at 2 NL a round. */
  async function open() {
    const table = await duel(version);
    const { world, gm, gm2, alice, ilse, foe } = table;
    await world.raise(alice, ilse, TOWER);
    const combat = await world.fight(foe, ilse);
    const timers = [];
    for (const { window } of [gm, gm2, alice]) {
      const { setTimeout } = window;
      window.setTimeout = (task, delay) => (delay > 1000 ? timers.push(task) : setTimeout(task, delay));
      window.console.warn = () => {};
    }
    const steps = {
      nextTurn: () => combat(gm2).nextTurn(),
      nextRound: () => combat(gm2).nextRound(),
      "the GM removes it": () => combat(gm2).turns[1].delete(),
      "its player removes it": () => combat(alice).turns[1].delete(),
      "its token is deleted": () => ilse.token(gm2).delete(),
      "the combat is deleted": () => combat(gm2).delete(),
    };
    const { id } = ilse.actor();
    return {
      ...table,
      combat,
      /** Waits for no answer. */
      async send(...names) {
        for (const name of names) await world.after(void steps[name]());
      },
      hp: () => gm2.game.actors.get(id).system.hp.value,
      isSeated: () => Boolean(combat(gm2)?.turns[1]),
      losePatience: () => world.after(timers.splice(0).forEach((task) => task())),
    };
  }

  test.each([
    [["nextRound", "the GM removes it"], 38],
    [["nextRound", "nextRound", "its player removes it"], 36],
    [["nextRound", "its token is deleted"], 38],
    [["nextTurn", "its player removes it"], 38],
    [["the GM removes it", "nextRound"], 40],
    // The end of a fight closes its open round too.
    [["nextRound", "nextRound", "the combat is deleted"], 34],
  ])("a creature pays for each round that it was in, though the writer hangs during %j", async (steps, left) => {
    const { world, gm, send, hp, isSeated } = await open();
    gm.pause();
    await send(...steps);
    await world.after(gm.disconnect());
    expect([hp(), isSeated()]).toEqual([left, false]);
  });

  test("the scene is deleted only once its fight's round has closed", async () => {
    const { world, gm, gm2, send, hp } = await open();
    gm.pause();
    await send("nextRound");
    await world.after(void gm2.game.scenes.get(world.sceneId).delete());
    await world.after(gm.disconnect());
    expect([hp(), gm2.game.scenes.has(world.sceneId)]).toEqual([38, false]);
  });

  test("a batch is refused, with one warning, if no writer answers", async () => {
    const { world, gm, gm2, foe, combat, send, hp, losePatience } = await open();
    await world.raise(gm, foe, TOWER, { now: true });
    gm.pause();
    await send("nextRound");
    await world.after(void combat(gm2).deleteEmbeddedDocuments("Combatant", [], { deleteAll: true }));
    await losePatience();
    expect([combat(gm2).turns.length, warnings(gm2).length]).toEqual([2, 1]);
    await world.after(gm.resume());
    expect(hp()).toBe(38);
  });

  test("a creature does not slip out of a round that fails on another, and is taken back", async () => {
    const { world, gm, foe, send, hp, isSeated, losePatience } = await open();
    await world.raise(gm, foe, TOWER, { now: true });
    const callOff = world.store.failWhen(({ documentName, parentUuid }) => documentName === "Actor" && !!parentUuid, 3);
    await send("nextTurn", "the GM removes it");
    await losePatience();
    callOff();
    if (isSeated()) await send("the GM removes it");
    await losePatience();
    await world.raise(gm, foe, "mental-barrier");
    expect(hp()).toBe(38);
  });

  test("a player is refused at once while no GM is connected, and the next writer charges the round", async () => {
    const { gm, gm2, alice, ilse, combat, send, dismissGms, connect } = await open();
    gm.pause();
    await send("nextRound");
    await gm2.disconnect();
    await dismissGms();
    await send("its player removes it");
    expect([combat(alice).turns.length, warnings(alice)]).toEqual([2, [expect.stringContaining("not been saved")]]);
    await connect("gm");
    expect(ilse.state(alice).hp).toBe(38);
  });

  test("the active GM's tab takes over from a closed one at once", async () => {
    const { world, gm, combat, send, hp, isSeated, connect } = await open();
    const writer = await connect("gm");
    await world.after(writer.disconnect());
    await send("nextRound");
    await world.after(combat(gm).turns[1].delete());
    expect([hp(), isSeated()]).toEqual([38, false]);
  });

  test("the writer can end a fight whose round cannot be written", async () => {
    const { world, gm, combat, send } = await open();
    gm.window.Hooks.on("preUpdateActor", () => false);
    await send("nextRound");
    await world.after(combat(gm).delete());
    expect(gm.game.combats.size).toBe(0);
  });
});
