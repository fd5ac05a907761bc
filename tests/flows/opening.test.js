import { describe, expect, test } from "vitest";
import { openWorld, plain, textOf, VERSIONS, warnings } from "../support/world.js";

/** A guard is up first, beside Ilse (Alice's) and Oren (Bob's). Each has 40 hit points. */
async function open(options = {}, { order = ["guard", "ilse", "oren"], orensRank = 6 } = {}) {
  const world = await openWorld({ settings: { autoplay: true }, ...options });
  const sword = { type: "weapon", name: "Sword", system: { key: "sword" } };
  const cast = {
    guard: await world.add("Guard", { rank: 0, items: [sword], at: [1, 0] }),
    ilse: await world.add("Ilse", { owner: "alice" }),
    oren: await world.add("Oren", { owner: "bob", rank: orensRank, at: [2, 0] }),
  };
  const combat = await world.fight(...order.map((name) => cast[name]));
  // Autoplay loads on first use, which `settle` does not wait for.
  const played = () => expect.poll(() => world.settle().then(() => combat().turn), { timeout: 20_000 }).toBe(1);
  const rowOf = (figure, client = world.gm) => {
    const { id } = combat().combatants.find(({ tokenId }) => tokenId === figure.id);
    return client.document.querySelector(`[data-combatant-id="${id}"] .psi-tracker-opening`);
  };
  const answers = () =>
    [cast.ilse, cast.oren].map((figure) => rowOf(figure)?.querySelector("span")).map((row) => row && textOf(row));
  return { world, combat, played, rowOf, answers, ...cast };
}

const onBar = (client, selector) => client.document.querySelector(`#psionic-combat-bar ${selector}`);
const keep = (world, client) => world.click(onBar(client, '[data-action="keepDefense"]'));
const [CHOOSING, CHOSEN] = ["Choosing a defense", "Defense chosen"];

test.each(VERSIONS)("on Foundry %i, the NPCs wait until each player has raised or kept a defense", async (version) => {
  const { world, combat, played, answers, ilse } = await open({ version });
  expect(textOf(onBar(world.bob, ".psi-bar-opening"))).toMatch(
    /^Choose your opening defense below, or: Keep Mind Blank Mental Barrier lets \d+% less through\.$/,
  );
  expect(onBar(world.bob, ".psi-bar-round")).toBeNull();
  expect(answers()).toEqual([CHOOSING, CHOOSING]);

  await world.raise(world.alice, ilse, "mental-barrier");
  expect([answers(), ilse.state().defense]).toEqual([[CHOSEN, CHOOSING], "mental-barrier"]);
  expect([combat().turn, world.cards("account")]).toEqual([0, []]);

  const waiting = () => textOf(world.gm.document.querySelector(".psi-tracker-waiting"));
  expect(waiting()).toBe("Still choosing a defense: Oren");

  await keep(world, world.bob);
  await played();
  expect([answers(), waiting(), world.cards("account").length]).toEqual([[undefined, undefined], "", 1]);
});

describe("the opening", () => {
  test("takes a click on the defense that is up, or Keep in the tracker, as an answer", async () => {
    const { world, played, rowOf, oren } = await open();
    await world.click(onBar(world.alice, '[data-key="mind-blank"] [data-action="defend"]'));
    expect([warnings(world.alice), rowOf(oren, world.alice).querySelector("button")]).toEqual([[], null]);
    await world.click(rowOf(oren, world.bob).querySelector("button"));
    await played();
  });

  test("does not stop a GM who plays the NPCs, and undoing that starts nothing", async () => {
    const { world, combat, answers } = await open();
    const card = await world.after(world.api().autoplay());
    expect([combat().turn, answers()]).toEqual([1, [undefined, undefined]]);
    await world.undo(card);
    expect([combat().turn, answers(), world.cards("account").length]).toEqual([0, [CHOOSING, CHOOSING], 1]);
  });

  test("does not wait for a player who leaves", async () => {
    const { world, played } = await open();
    await keep(world, world.alice);
    await world.after(world.bob.disconnect());
    await played();
  });

  test("does not ask a creature with no defense to choose, or one that the GM marks as surprised", async () => {
    const { world, combat, answers } = await open({}, { order: ["guard", "oren", "ilse"], orensRank: 0 });
    expect(answers()).toEqual([CHOOSING, undefined]);
    await world.after(combat().turns[2].setFlag("psionic-combat", "mark", "surprised"));
    await expect.poll(() => world.settle().then(() => combat().turn), { timeout: 20_000 }).toBe(1);
  });

  test("ends for everyone when a player who is up attacks", async () => {
    const { world, answers, ilse, guard } = await open({}, { order: ["ilse", "guard", "oren"] });
    expect(answers()).toEqual([CHOOSING, CHOOSING]);
    await world.attack(world.alice, ilse, "psionic-blast", guard, { 100: [100] });
    expect(answers()).toEqual([undefined, undefined]);
  });

  test("is asked again in the next fight", async () => {
    const { world, combat, guard, ilse } = await open({ settings: {} });
    await keep(world, world.alice);
    expect(onBar(world.alice, '[data-action="keepDefense"]')).toBeNull();
    await world.after(combat().delete());
    await world.fight(guard, ilse);
    expect(onBar(world.alice, '[data-action="keepDefense"]')).not.toBeNull();
  });
});

describe("Start a fight", () => {
  async function start(world, counts) {
    await world.click(world.gm.document.querySelector('[data-psi-tool="fight"]'));
    const dialog = await world.opened(world.gm, ".psi-cast");
    for (const [name, count] of Object.entries(counts)) {
      const row = [...dialog.querySelectorAll("label")].find((label) => textOf(label) === name);
      await world.type(row.querySelector("input"), count);
    }
    await world.answer(world.gm, "ok");
  }

  test("the search hides no count that needs correcting", async () => {
    const world = await openWorld();
    await world.click(world.gm.document.querySelector('[data-psi-tool="fight"]'));
    const dialog = await world.opened(world.gm, ".psi-cast");
    const rows = [...dialog.querySelectorAll("label")];
    await world.type(rows.find((label) => textOf(label) === "Gate Guard").querySelector("input"), -5);
    await world.type(dialog.querySelector('[type="search"]'), "cult adept");
    expect(
      rows
        .filter(({ hidden }) => !hidden)
        .map(textOf)
        .sort(),
    ).toEqual(["Cult Adept", "Gate Guard"]);
  });

  const seated = ({ gm }) => plain(gm.game.combat.turns.map(({ actor }) => actor.name)).sort();
  const hasRolled = ({ gm }) => gm.game.combat.turns.every(({ initiative }) => initiative !== null);

  test.each(VERSIONS)(
    "on Foundry %i makes a scene if there is none, places everyone apart and begins",
    async (version) => {
      const world = await openWorld({ version });
      await world.after(world.gm.game.scenes.get(world.sceneId).delete());
      await world.after(world.api().importRoster("name,player,int,wp,cha,hp,rank\nAda,alice,20,15,15,40,6"));
      // Foundry cannot take a token on a scene that it has only begun to draw.
      const wasInView = [];
      for (const { window } of [world.gm, world.alice])
        window.Hooks.on("createToken", (token) => void wasInView.push(token.parent.isView));
      await start(world, { "Gate Guard": 3 });
      expect(wasInView).toEqual(Array(8).fill(false));
      const scene = world.alice.game.scenes.current;
      expect([seated(world), hasRolled(world), world.gm.game.combat.round]).toEqual([
        ["Ada", "Gate Guard", "Gate Guard", "Gate Guard"],
        true,
        1,
      ]);
      expect([new Set(scene.tokens.map(({ x, y }) => `${x} ${y}`)).size, scene.tokenVision]).toEqual([4, false]);
    },
  );

  test("takes the tokens that stand on the scene, and adds to a fight that is running", async () => {
    const world = await openWorld();
    await world.add("Ilse", { owner: "alice", at: [5, 5] });
    await world.add("Thug", { at: [8, 5] });
    const { game } = world.gm;
    await start(world, { Thug: 2 });
    expect([seated(world), game.scenes.current.tokens.size]).toEqual([["Ilse", "Thug", "Thug"], 3]);
    await start(world, { Ilse: true, Thug: 1 });
    expect([seated(world), hasRolled(world), game.combats.size]).toEqual([["Ilse", "Thug", "Thug", "Thug"], true, 1]);
  });

  test("refuses an empty cast, and makes nothing", async () => {
    const world = await openWorld({ users: ["gm"] });
    await start(world, {});
    expect([warnings(world.gm), world.gm.game.combats.size]).toEqual([[expect.stringContaining("from 1 to 100")], 0]);
  });

  test("is joined by an actor that is dropped or placed, but not by a neutral or a macro's token", async () => {
    const { world, combat, guard, ilse } = await open({ settings: {} });
    const { gm } = world;
    const drop = (uuid, x) => world.after(gm.dropOnCanvas({ type: "Actor", uuid }, { x, y: 550 }));
    const shipped = (await gm.game.packs.get("psionic-combat.opponents").getDocuments()).find(
      ({ name }) => name === "Gate Guard",
    );
    const cow = await gm.window.Actor.create({ name: "Cow", type: "npc", prototypeToken: { disposition: 0 } });
    await drop(guard.token().baseActor.uuid, 50);
    await drop(shipped.uuid, 150);
    await drop(cow.uuid, 250);
    await drop(ilse.actor().uuid, 350);
    await world.place(guard.token().baseActor, [5, 5]);
    await world.after(world.api().placeOpponent(shipped.uuid));
    expect([seated(world), hasRolled(world)]).toEqual([
      ["Gate Guard", "Gate Guard", "Guard", "Guard", "Ilse", "Oren"],
      true,
    ]);
    expect(combat().combatant.tokenId).toBe(guard.id);
  });

  test("a drop that made no token does not seat the next one that is placed twice", async () => {
    const { world, guard } = await open({ settings: {} });
    const { uuid } = guard.token().baseActor;
    world.gm.window.Hooks.once("dropCanvasData", () => false);
    await world.after(world.gm.dropOnCanvas({ type: "Actor", uuid }, { x: 50, y: 2550 }));
    await world.after(world.api().placeOpponent(uuid));
    expect(seated(world)).toEqual(["Guard", "Guard", "Ilse", "Oren"]);
  });
});
