import { describe, expect, test } from "vitest";
import { duel, plain, VERSIONS, warnings } from "./support.js";

const [MINUTE, YEAR] = [60, 365 * 86_400];

describe.each(VERSIONS)("a creature stays itself, and a copy is a new one (Foundry %i)", (version) => {
  async function open(options) {
    const table = await duel(version, options);
    const { world } = table;
    const cellar = await world.addScene();
    const copy = (figure, sceneId = cellar.id) =>
      world.place(figure.token().baseActor, [1, 1], { delta: plain(figure.token().toObject().delta) }, sceneId);
    return {
      ...table,
      copy,
      /** As a Teleport region, or cut and paste, does it. */
      async teleport(figure, sceneId) {
        const moved = await copy(figure, sceneId);
        await world.after(figure.token().delete());
        return moved;
      },
      advance: (seconds) => world.after(world.gm.game.time.advance(seconds)),
      stateOf: (actor) => plain(actor.system.creature.state),
    };
  }

  test("undo follows a token to another scene and back", async () => {
    const { world, alice, ilse, foe, hit, teleport, lost, spent, status } = await open();
    const first = await hit(alice, ilse, foe);
    const second = await hit(alice, ilse, foe);
    const away = await teleport(foe);
    await world.undo(first);
    expect([status(first), lost(away), spent(ilse)]).toEqual(["undone", 5, 1]);
    const back = await teleport(away, world.sceneId);
    await world.undo(second);
    expect([status(second), lost(back), spent(ilse)]).toEqual(["undone", 0, 0]);
  });

  test("a moved token goes on resting and counting down from where it was", async () => {
    const { world, alice, ilse, foe, hit, teleport, advance, state } = await open();
    await hit(alice, ilse, foe);
    await world.after(world.api(alice).lend(ilse.uuid, "thought-shield", foe.uuid, 72));
    await advance(4 * MINUTE);
    const moved = await teleport(foe);
    await advance(2 * MINUTE - 1);
    expect(state(moved)).toMatchObject({ hp: 35, timers: [{ kind: "shield" }] });
    await advance(1);
    expect(state(moved)).toMatchObject({ hp: 36, timers: [] });
  });

  test("a token that was moved while the GM's tab hung is on the clock once the GM has looked at its scene", async () => {
    const { world, gm2, alice, ilse, foe, hit, reload, advance, hp } = await open({ screens: ["gm"] });
    await hit(alice, ilse, foe);
    world.gm.pause();
    const cellar = gm2.game.scenes.find(({ id }) => id !== world.sceneId);
    const [{ uuid }] = await world.after(cellar.createEmbeddedDocuments("Token", [foe.token(gm2).toObject()]));
    await world.after(foe.token(gm2).delete());
    await reload();
    await world.after(world.gm.game.scenes.get(cellar.id).view());
    await advance(6 * MINUTE);
    expect(hp(Object.assign(foe, { uuid }))).toEqual([36]);
  });

  test("a player's unlinked token that was hurt with no GM connected heals with the clock", async () => {
    const { world, alice, ilse, dismissGms, connect, advance, hp } = await open();
    const double = await world.place(ilse.token().baseActor, [2, 2], { actorLink: false });
    await dismissGms();
    await world.after(world.api(alice).adjust(double.uuid, "nl", 5));
    await connect("gm");
    await advance(6 * MINUTE);
    expect(hp(double)).toEqual([36]);
  });

  test("an unlinked token that was typed down to 0 with no GM connected gets its icon from the next writer", async () => {
    const { world, alice, ilse, dismissGms, connect } = await open();
    const double = await world.place(ilse.token().baseActor, [2, 2], { actorLink: false });
    await dismissGms();
    world.store.failWhen(({ documentName }) => documentName === "ActiveEffect", 3);
    await world.after(double.actor(alice).update({ "system.hp.value": 0 }));
    expect(double.icons(alice)).toEqual([]);
    await connect("gm");
    expect(double.icons(alice)).toEqual(["Unconscious"]);
  });

  test("undo heals the original and never its copy, and asks the GM when it cannot tell two copies apart", async () => {
    const { world, gm, alice, ilse, foe, hit, copy, lost, status } = await open();
    const [first, second] = [await hit(alice, ilse, foe), await hit(alice, ilse, foe)];
    const twin = await copy(foe);
    await world.undo(second);
    expect([lost(foe), lost(twin)]).toEqual([5, 10]);
    const heirs = [await copy(foe), await copy(foe)];
    await world.after(foe.token().delete());
    await world.undo(first);
    expect([status(first), heirs.map(lost)]).toEqual(["applied", [5, 5]]);
    expect(warnings(gm)).toEqual([expect.stringContaining("more than one")]);
  });

  test("the undo of a hit on a token that is gone does not claim to have healed it", async () => {
    const { world, alice, ilse, foe, hit, spent, refusal } = await open();
    const card = await hit(alice, ilse, foe);
    await world.after(foe.token().delete());
    await world.undo(card);
    expect([spent(ilse), refusal(card)]).toEqual([0, "someGone"]);
  });

  test("a copy of a fighter is not in the fight, and its three-round condition ends in 30 seconds", async () => {
    const { world, kit, gm, alice, ilse, foe, hit, edit, copy, advance, state, icons } = await open({
      ruleset: "sojenka",
    });
    await edit(foe, { [kit.health]: 0 });
    const combat = await world.fight(ilse, foe);
    gm.dice.script({ 4: [3] });
    await hit(alice, ilse, foe);
    await world.after(combat().nextRound());
    const twin = await copy(foe);
    await advance(29);
    expect(state(twin).timers).toHaveLength(1);
    await advance(1);
    expect([state(twin).timers, icons(twin), state(foe).timers[0].rounds]).toEqual([[], [], 3]);
  });

  test("a duplicate of an actor has its own attacks, and keeps its state when the original's card is undone", async () => {
    const { world, gm, alice, ilse, foe, hit, spent, status } = await open();
    const combat = await world.fight(ilse, foe);
    const [card] = [await hit(alice, ilse, foe), await hit(alice, ilse, foe)];
    const duplicate = await world.after(gm.window.Actor.create(plain(ilse.actor().toObject())));
    const twin = await world.place(duplicate, [0, 1]);
    const seat = { tokenId: twin.id, sceneId: world.sceneId, actorId: duplicate.id, initiative: 1 };
    await combat().createEmbeddedDocuments("Combatant", [seat]);
    await world.after(combat().update({ turn: 2 }));
    expect(status(await hit(alice, twin, foe))).toBe("applied");
    await world.undo(card);
    expect([spent(ilse), spent(twin)]).toEqual([1, 3]);
  });

  test.each([
    ["ahead", YEAR],
    ["an hour ahead", 3600],
    ["behind", -YEAR],
  ])("an actor from a world whose clock is %s arrives as it left, and lives by this one", async (_when, offset) => {
    const { world, gm, alice, ilse, advance, stateOf } = await open();
    await advance(offset);
    await world.after(world.api().adjust(ilse.uuid, "nl", 10));
    await world.raise(alice, ilse, "tower-of-iron-will");
    const exported = plain(ilse.actor().toObject());
    await world.after(ilse.actor().delete());
    await advance(-offset);

    const imported = await world.after(gm.window.Actor.create(exported, { keepId: true }));
    expect(stateOf(imported)).toMatchObject({ hp: 30, defense: "tower-of-iron-will" });
    await advance(6 * MINUTE);
    expect(stateOf(imported)).toMatchObject({ hp: 31, defense: "" });
  });
});
