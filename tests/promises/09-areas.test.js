import { describe, expect, test } from "vitest";
import { blast, control, NON_PSIONIC, seat, statuses, VERSIONS } from "./support.js";

describe.each(VERSIONS)("areas are never stale (Foundry %i)", (version) => {
  /** A Psychic Crush for 13 takes 5 through the Tower's MPROT of 8. */
  const [COVERED, BARE] = [5, 13];

  /** Tomas holds a Tower over the squire beside him. */
  async function tower(options) {
    const table = await seat(version, options);
    const { world, hp } = table;
    const tomas = await world.add("Tomas", { owner: "bob" });
    const squire = await world.add("Squire", { owner: "alice", ...NON_PSIONIC, hp: 200, at: [1, 0] });
    const foe = await world.add("Foe", { at: [5, 0] });
    await world.raise(world.bob, tomas, "tower-of-iron-will");
    const attack = () => world.attack(world.gm2, foe, "psychic-crush", squire, { 100: [30], 6: [6, 6] });
    const taken = async (doing = attack) => {
      const [before] = hp(squire);
      await doing();
      return before - hp(squire)[0];
    };
    return { ...table, tomas, squire, foe, attack, taken };
  }

  /** The radius in pixels of each circle that is drawn around a token. */
  const circles = (figure, client) =>
    [...figure.token(client).object.children].flatMap(({ shapes = [] }) =>
      [...shapes].map(({ points: [x, y] }) => Math.round(Math.hypot(x - 50, y - 50))),
    );

  test("cover counts against an attacker with no token on that scene", async () => {
    const { world, gm2, squire, foe, taken } = await tower();
    const cellar = await world.addScene();
    const distant = await world.place(foe.token().baseActor, [0, 0], {}, cellar.id);
    const ghost = await world.add("Ghost", { owner: "bob", at: [9, 9] });
    const { uuid } = ghost.actor();
    await world.after(ghost.token().delete());
    const takenFrom = (attacker) =>
      taken(() => world.attack(gm2, attacker, "psychic-crush", squire, { 100: [30], 6: [6, 6] }));
    expect([await takenFrom(distant), await takenFrom({ uuid })]).toEqual([COVERED, COVERED]);
  });

  test("cover follows a holder who moves, on the open sheet and in play", async () => {
    const { alice, tomas, squire, move, taken } = await tower({ screens: ["alice"] });
    const sheet = await squire.sheet(alice);
    const now = async () => [statuses(sheet), await taken()];
    const covered = [["Covered by Tomas's Tower of Iron Will"], COVERED];
    expect([await now(), circles(tomas, alice)]).toEqual([covered, [100]]);
    await move(tomas, { y: 300 });
    expect(await now()).toEqual([[], BARE]);
    await move(tomas, { y: 100 });
    expect(await now()).toEqual(covered);
    await move(tomas, { disposition: -1 });
    expect(await now()).toEqual([[], BARE]);
  });

  test.each([
    ["is knocked out", ({ world, tomas }) => world.api().adjust(tomas.uuid, "nl", 40)],
    ["is typed down to 0", ({ tomas }) => tomas.actor().update({ "system.hp.value": 0 })],
    ["falls asleep", ({ tomas }) => tomas.actor().toggleStatusEffect("sleep")],
    ["loses the item", ({ tomas }) => tomas.item("tower-of-iron-will").delete()],
    ["has his actor deleted", ({ tomas }) => tomas.actor().delete()],
  ])("cover and its circle end when the holder %s", async (_, befall) => {
    const table = await tower({ screens: ["alice"] });
    const { world, alice, tomas, squire, taken } = table;
    const sheet = await squire.sheet(alice);
    await world.after(befall(table));
    expect([statuses(sheet), circles(tomas, alice), await taken()]).toEqual([[], [], BARE]);
  });

  test("cover ends when the holder's token is deleted, even for a card that was already held", async () => {
    const { world, tomas, attack, taken, button } = await tower({ settings: { holdCards: true } });
    const card = await attack();
    expect(await world.text(card)).toContain("Tomas's Tower");
    await world.after(tomas.token().delete());
    expect(await taken(async () => world.click(await button(card, "apply")))).toBe(BARE);
  });

  test("the circle follows a change of defense even if the token's icons cannot be written", async () => {
    const { world, store, alice, bob, tomas } = await tower({ screens: ["alice"] });
    store.failWhen(({ documentName }) => documentName === "ActiveEffect", Infinity);
    await world.raise(bob, tomas, "intellect-fortress");
    expect(circles(tomas, alice)).toEqual([220]);
  });

  test("cover does not come back by itself when a fallen holder comes to", async () => {
    const { tomas, edit, icons, taken } = await tower();
    await edit(tomas, { "system.hp.value": 0 });
    await edit(tomas, { "system.hp.value": 20 });
    expect([icons(tomas), await taken()]).toEqual([[], BARE]);
  });

  test("the GM may view another scene, where a second token of the holder covers nobody here", async () => {
    const { world, gm, tomas, move, taken } = await tower({ screens: ["gm"] });
    const elsewhere = await world.addScene();
    const double = await world.place(tomas.actor(), [0, 0], {}, elsewhere.id);
    await world.after(elsewhere.view());
    expect([gm.window.canvas.scene.id, circles(double, gm), await taken()]).toEqual([elsewhere.id, [100], COVERED]);
    await move(tomas, { y: 300 });
    expect(await taken()).toBe(BARE);
  });

  test("with no canvas on any client, a cone chosen from the dialog meets the cover", async () => {
    const { world, gm, tomas, squire, foe, hp } = await tower();
    expect(gm.window.canvas.ready).toBe(false);
    await world.click(control(await foe.sheet(), "psionic-blast", "attackOptions"));
    await world.type(gm.document.querySelector('.psi-attack-dialog [name="target"]'), squire.uuid);
    gm.dice.script({ ...blast(2), 8: [5, 5] });
    await world.click(gm.document.querySelector('.psi-attack-dialog [data-action="cone"]'));
    expect(hp(tomas, squire)).toEqual([40 - (12 - 8), 200 - (12 - 8)]);
  });
});
