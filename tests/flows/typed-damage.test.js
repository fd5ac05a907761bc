import { describe, expect, test } from "vitest";
import { duel, VERSIONS } from "../promises/support.js";
import { World } from "../support/world.js";

const MINUTE = 60;

describe.each(VERSIONS)("typed damage that no writer sees (Foundry %i)", (version) => {
  async function open(options) {
    const table = await duel(version, options);
    const { world } = table;
    const type = (client, figure, hp) => world.after(figure.actor(client).update({ "system.hp.value": hp }));
    return {
      ...table,
      type,
      sleep: (figure) => world.after(figure.actor().toggleStatusEffect("sleep", { active: true })),
      advance: (seconds) => world.after(world.gm.game.time.advance(seconds)),
      /** The writer's tab hangs while the other GM types, and is then loaded again. */
      async typeUnseen(figure, hp) {
        world.gm.pause();
        await type(world.gm2, figure, hp);
        await table.reload();
      },
    };
  }

  test("wakes an unlinked token outside any tracker at once, and ends no later sleep", async () => {
    const { foe, state, sleep, typeUnseen } = await open();
    await sleep(foe);
    await typeUnseen(foe, 30);
    expect(state(foe)).toMatchObject({ hp: 30, asleep: false });
    await sleep(foe);
    expect(state(foe).asleep).toBe(true);
  });

  test("wakes a fighter while no GM is connected, and ends no later sleep", async () => {
    const { world, alice, ilse, foe, state, sleep, type, dismissGms, connect } = await open();
    await world.fight(ilse, foe);
    await sleep(ilse);
    await dismissGms();
    await type(alice, ilse, 30);
    expect(state(ilse)).toMatchObject({ hp: 30, asleep: false });
    await world.after(ilse.actor(alice).toggleStatusEffect("sleep"));
    await connect("gm");
    expect(state(ilse).asleep).toBe(true);
  });

  test("ends a rest when it is typed, so that the first NL heals six minutes later", async () => {
    const { world, foe, hp, advance, typeUnseen } = await open();
    await world.after(world.api().adjust(foe.uuid, "nl", 10));
    await advance(4 * MINUTE);
    await typeUnseen(foe, 25);
    await advance(6 * MINUTE - 1);
    expect(hp(foe)).toEqual([25]);
    await advance(1);
    expect(hp(foe)).toEqual([26]);
  });

  test("wakes only the sleeper whose hit points fell, of several that one update changes", async () => {
    const { world, gm, ilse, state, sleep } = await open();
    const tomas = await world.add("Tomas", { owner: "bob", at: [0, 4] });
    for (const figure of [ilse, tomas]) await sleep(figure);
    const changes = [
      { _id: ilse.actor().id, "system.hp.value": 30 },
      { _id: tomas.actor().id, "system.hp.max": 30 },
    ];
    await world.after(gm.window.Actor.updateDocuments(changes));
    expect([state(ilse).asleep, state(tomas).asleep]).toEqual([false, true]);
  });

  test("wakes a sleeper from one tab only, of a user who has two", async () => {
    const { world, alice, ilse, state, sleep, type } = await open();
    await sleep(ilse);
    const tabs = [alice, await world.after(world.table.connect("alice"))];
    const deletions = [];
    for (const { window } of tabs) window.Hooks.on("preDeleteActiveEffect", ({ id }) => void deletions.push(id));
    await type(alice, ilse, 30);
    expect([state(ilse).asleep, deletions.length]).toEqual([false, 1]);
  });

  test("ends no sleep in a world where version 0.2.0 left it noted", async () => {
    const { world, ilse, sleep } = await open();
    await sleep(ilse);
    const stored = JSON.stringify(world.table.save()).replaceAll('"records":', '"roused":true,"records":');
    const again = await World.reopen({ ...world, table: { save: () => JSON.parse(stored) } });
    expect([stored.includes("roused"), ilse.in(again).state().asleep]).toEqual([true, true]);
  });

  test("is not taken for play by an open sheet, which shows what else that update changed", async () => {
    const { world, alice, ilse, advance } = await open({ screens: ["alice"] });
    await world.after(world.api().adjust(ilse.uuid, "nl", 10));
    await advance(MINUTE);
    const sheet = await ilse.sheet(alice);
    await world.after(ilse.actor().update({ "system.hp.value": 25, "system.stats.int": 23 }));
    expect(sheet.querySelector('[name="system.stats.int"]').value).toBe("23");
  });

  test("wakes nobody if a module cancels it", async () => {
    const { gm, ilse, state, sleep, type } = await open();
    await sleep(ilse);
    gm.window.Hooks.once("preUpdateActor", () => false);
    await type(gm, ilse, 30);
    expect(state(ilse)).toMatchObject({ hp: 40, asleep: true });
  });
});
