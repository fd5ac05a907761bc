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

  /** Each copies a token to a scene that nobody looks at, and gives the copy. */
  const ARRIVALS = {
    async moved({ game }, token) {
      const cellar = game.scenes.find(({ active }) => !active);
      const [copy] = await cellar.createEmbeddedDocuments("Token", [token.toObject()]);
      await token.delete();
      return copy;
    },
    async "duplicated with its scene"({ window }, token) {
      const scene = await window.Scene.create({ ...plain(token.parent.toObject()), active: false });
      return scene.tokens.get(token.id);
    },
    async "imported with a scene of another world"({ window }, token) {
      const exported = JSON.stringify({ ...token.parent.toObject(), active: false });
      const scene = await window.Scene.create(JSON.parse(exported.replaceAll(token.parent.id, "ofAnotherWorld00")));
      return scene.tokens.get(token.id);
    },
  };
  const WITNESSES = ["the writer sees it", "the writer hangs"];

  describe.each(Object.keys(ARRIVALS).flatMap((how) => WITNESSES.map((when) => [how, when])))(
    "a token that is %s while %s",
    (how, when) => {
      async function arrive({ world, gm2, foe, reload }) {
        if (when === "the writer hangs") world.gm.pause();
        const { uuid } = await world.after(ARRIVALS[how](gm2, foe.token(gm2)));
        if (when === "the writer hangs") await reload();
        return Object.assign(foe.in(world), { uuid });
      }

      test("heals its first NL after six minutes", async () => {
        const table = await open();
        const { alice, ilse, foe, hit, advance, hp } = table;
        await hit(alice, ilse, foe);
        const copy = await arrive(table);
        await advance(6 * MINUTE - 1);
        expect(hp(copy)).toEqual([35]);
        await advance(1);
        expect(hp(copy)).toEqual([36]);
      });

      test("loses a fight's three-round condition, and its icon, in 30 seconds", async () => {
        const table = await open({ ruleset: "sojenka" });
        const { world, kit, gm, alice, ilse, foe, hit, edit, advance, state, icons } = table;
        await edit(foe, { [kit.health]: 0 });
        const combat = await world.fight(ilse, foe);
        gm.dice.script({ 4: [3] });
        await hit(alice, ilse, foe);
        await world.after(combat().nextRound());
        const copy = await arrive(table);
        await advance(29);
        expect(state(copy).timers).toHaveLength(1);
        await advance(1);
        expect([state(copy).timers, icons(copy)]).toEqual([[], []]);
      });
    },
  );

  test("a writer that starts between a token's arrival and its listing finds it, and undo follows it", async () => {
    const { world, gm2, alice, ilse, foe, hit, reload, advance, hp } = await open();
    const card = await hit(alice, ilse, foe);
    world.gm.pause();
    const { settings } = gm2.game;
    const [set, held] = [settings.set.bind(settings), []];
    settings.set = async (...parameters) => held.push(parameters);
    const { uuid } = await world.after(ARRIVALS.moved(gm2, foe.token(gm2)));
    await reload();
    await world.after(set(...held[0]));
    await advance(6 * MINUTE);
    expect(hp(Object.assign(foe, { uuid }))).toEqual([36]);
    await world.undo(card);
    expect(hp(foe)).toEqual([40]);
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
