import { describe, expect, test, vi } from "vitest";
import { openWorld, plain, textOf, VERSIONS, warnings } from "../support/world.js";

const SYSTEM = "psionic-combat";
const SHIFT = { shiftKey: true };

const barOf = (world, client) => world.opened(client, ".psi-bar:has(.psi-bar-panel)");
const texts = (bar, selector) => [...bar.querySelectorAll(selector)].map(textOf);
const chosen = (root) => [...root.querySelectorAll("option[selected]")].map(({ value }) => value);
const noteOn = (bar, key) => textOf(bar.querySelector(`[data-key="${key}"] small`));

function select(world, client, ...figures) {
  figures.forEach((figure, index) => figure.token(client).object.control({ releaseOthers: index === 0 }));
  return barOf(world, client);
}

/** What the keys do is fetched at the first press, so a test waits for the result. */
async function press(world, client, code, held, isDone = () => true) {
  expect(client.press(code, held)).toBe(true);
  await vi.waitUntil(() => world.settle().then(isDone), { timeout: 20_000 });
}

/** Rank 6, INT 20 and WP 15 on both sides: PSC 90 and the mode's base chance, against MDEF 54. */
async function duel(options) {
  const world = await openWorld(options);
  const ilse = await world.add("Ilse", { owner: "alice", end: 10 });
  const adept = await world.add("Adept", { at: [2, 0], token: { displayName: 0 } });
  const combat = await world.fight(ilse, adept);
  await world.target(world.alice, adept);
  return { world, ilse, adept, combat, bar: await select(world, world.alice, ilse) };
}

describe.each(VERSIONS)("on Foundry %i", (version) => {
  test("a boost and a payment stay set for their creature, through a reload", async () => {
    const { world, ilse, adept, bar } = await duel({ version });
    await world.type(bar.querySelector("[name=psionic]"), "2d3");
    await world.type(bar.querySelector("[name=boostPool]"), "mp");
    await world.type(bar.querySelector("[name=payment]"), "end");
    const tomas = await world.add("Tomas", { owner: "alice", end: 10, at: [0, 1] });
    await select(world, world.alice, tomas);
    expect(chosen(bar)).toEqual(["", ""]);

    await world.alice.disconnect();
    const alice = await world.table.connect("alice");
    await world.target(alice, adept);
    const again = await select(world, alice, ilse);
    expect(chosen(again)).toEqual(["2d3", "mp", "end"]);
    alice.dice.script({ 100: [40], 6: [3, 4], 3: [2, 3] });
    await press(world, alice, "Digit3", SHIFT, () => adept.hp < 40);
    // 7, 1 for her rank and 5 for the boost, less MPROT 3.
    expect(adept.hp).toBe(30);
    expect(ilse.state().pools).toMatchObject({ mp: 9, end: 8 });
  });

  test("no default key is one of Foundry's or is used twice, and a rebound key works and is shown", async () => {
    const { world, ilse, bar } = await duel({ version });
    const { alice } = world;
    const { keybindings } = alice.game;
    const chords = [...keybindings.bindings].flatMap(([id, bindings]) =>
      bindings.flatMap(({ key, modifiers }) => {
        const reserved = keybindings.actions.get(id).reservedModifiers.map((held) => [held, ...modifiers, key]);
        return [[...modifiers, key], ...reserved].map((chord) => chord.join("+"));
      }),
    );
    expect(chords.filter((chord, index) => chords.indexOf(chord) !== index)).toEqual([]);
    const names = [...keybindings.actions].flatMap(([id, { name }]) => (id.startsWith(SYSTEM) ? name : []));
    expect(names.filter((name) => !alice.game.i18n.has(name))).toEqual([]);

    await keybindings.set(SYSTEM, "defense3", [{ key: "KeyO" }]);
    await ilse.sheet(alice);
    await world.after(ilse.actor(alice).sheet.close());
    expect(textOf(bar.querySelector("[data-key=mental-barrier] kbd"))).toBe("O");
    expect(alice.press("KeyJ", SHIFT)).toBe(false);
    await press(world, alice, "KeyO", {}, () => ilse.state().defense === "mental-barrier");
    expect(textOf(bar.querySelector("[data-key=mental-barrier] kbd"))).toBe("O");
    expect(world.bob.press("Digit1", SHIFT)).toBe(false);
  });
});

test("secret odds, a masked name and a hidden token stay off a player's bar", async () => {
  const { world, adept, bar } = await duel();
  const lurker = await world.add("Lurker", { at: [1, 0], token: { hidden: true } });
  const far = await world.add("<b>Far</b>", { at: [5, 0], token: { displayName: 50 } });
  expect(texts(bar, ".psi-bar-chance")).toEqual(["?", "?", "?", "?", "?"]);
  expect(bar.innerHTML).not.toMatch(/Adept|Mean damage|\b46\b/);
  expect(bar.querySelector(".psi-odds-bar")).toBeNull();

  const targeted = () => plain(world.alice.game.user.targets.ids);
  await press(world, world.alice, "KeyN", {}, () => targeted()[0] !== adept.id);
  expect(targeted()).toEqual([far.id]);
  expect(textOf(bar.querySelector(".psi-bar-target strong"))).toBe("<b>Far</b>");
  await press(world, world.alice, "KeyN", {}, () => targeted()[0] !== far.id);
  expect(targeted()).toEqual([adept.id]);

  const gms = await select(world, world.gm, lurker);
  await world.target(world.gm, adept);
  expect(texts(gms, ".psi-bar-chance")).toEqual(["36%", "31%", "46%", "41%", "36%"]);
});

test("the bar and the sheet leave a paralyzed creature its psionic attacks, and a stunned one none", async () => {
  const { world, ilse, bar } = await duel();
  await world.after(ilse.actor().createEmbeddedDocuments("Item", [{ name: "Sword", type: "weapon" }]));
  const onSheet = async () => textOf(await ilse.sheet()).match(/\d of \d left/g);
  await world.after(ilse.actor().toggleStatusEffect("paralysis"));
  expect(texts(bar, ".psi-bar-left")).toEqual(["2 left", "0 left"]);
  expect(await onSheet()).toEqual(["2 of 2 left", "0 of 1 left"]);
  await world.after(ilse.actor().toggleStatusEffect("stun"));
  expect(await onSheet()).toEqual(["0 of 2 left", "0 of 1 left"]);
});

test("the cone's key pressed twice aims one cone, and the map takes clicks again after it", async () => {
  const { world, ilse, adept } = await duel();
  const { alice } = world;
  await world.after(adept.token(alice).object.setTarget(false));
  const aimings = () => alice.notifications.filter(({ message }) => message.includes("send the cone")).length;
  for (const count of [1, 2]) await press(world, alice, "KeyV", SHIFT, () => aimings() === count);
  alice.dice.script({ 100: [30, 30], 8: [3, 3, 3, 3] });
  await world.after(alice.canvasPointer("pointerdown", { x: 900, y: 50, button: 0 }));
  expect([world.cards("attack").length, ilse.state().pools.mp, adept.hp]).toEqual([1, 9, 35]);
  expect(alice.window.canvas.tokens.interactiveChildren).toBe(true);
});

test("what cannot be used says why, and follows a door", async () => {
  const { world, ilse, bar } = await duel();
  const scene = world.gm.game.scenes.get(world.sceneId);
  const [door] = await world.after(scene.createEmbeddedDocuments("Wall", [{ c: [150, -500, 150, 500], door: 1 }]));
  expect(noteOn(bar, "ego-whip")).toBe("Behind a wall");
  await world.after(door.update({ ds: 1 }));
  expect(noteOn(bar, "ego-whip")).toBe("2d6+1 NL");

  await world.type(bar.querySelector("[name=payment]"), "end");
  await world.after(ilse.actor().update({ "system.standard.pools.end.value": 1 }));
  expect(noteOn(bar, "ego-whip")).toBe("Pool too low");
  await world.type(bar.querySelector("[name=payment]"), "");
  await world.type(bar.querySelector("[name=psionic]"), "2d3");
  await world.type(bar.querySelector("[name=boostPool]"), "mp");
  await world.after(ilse.actor().update({ "system.standard.pools.mp.value": 0 }));
  expect(noteOn(bar, "ego-whip")).toBe("Boost too costly");
  await world.click(bar.querySelector('[data-key="ego-whip"] button'));
  expect(warnings(world.alice)).toEqual([expect.stringContaining("not enough left for the boost of +2d3")]);
  await world.after(ilse.actor().toggleStatusEffect("stun"));
  expect([noteOn(bar, "ego-whip"), noteOn(bar, "mental-barrier")]).toEqual(["Cannot act", "Cannot act"]);
  expect(texts(bar, ".psi-bar-left")).toEqual(["0 left"]);
  expect(bar.querySelector(".psi-bar-round")).toBeNull();
});

test("a hidden bar's boost is not spent, and a round's start comes as a notice", async () => {
  const { world, ilse, adept, combat, bar } = await duel();
  const { alice } = world;
  await world.type(bar.querySelector("[name=psionic]"), "2d3");
  await world.after(alice.game.settings.set(SYSTEM, "actionBar", false));
  expect(bar.querySelector("button")).toBeNull();

  alice.dice.script({ 100: [40], 6: [3, 4] });
  await press(world, alice, "Digit3", SHIFT, () => adept.hp < 40);
  expect([adept.hp, ilse.state().pools.end]).toEqual([35, 10]);
  await press(world, alice, "KeyL", SHIFT, () => ilse.state().queued !== null);
  await world.after(combat().nextRound());
  expect(alice.notifications.at(-1).message).toBe(
    "Round 1, psionic round 2 of 2: Ilse can change defense now. Tower of Iron Will costs 2 NL / round.",
  );
  expect(world.bob.notifications).toEqual([]);
});

test("the notice of a round's start comes again once surprise is over", async () => {
  const { world, combat } = await duel();
  await world.after(world.alice.game.settings.set(SYSTEM, "actionBar", false));
  await world.after(combat().combatant.setFlag(SYSTEM, "mark", "surprised"));
  world.alice.notifications.length = 0;
  for (let round = 1; round < 3; round++) await world.after(combat().nextRound());
  expect(world.alice.notifications.map(({ message }) => message)).toEqual([
    "Round 2, psionic round 1 of 2: Ilse can change defense now. Mind Blank costs nothing.",
  ]);
});

test("End Turn ends only the shown creature's turn, and takes the GM to the next NPC", async () => {
  const world = await openWorld();
  const [first, second] = [await world.add("First"), await world.add("Second", { at: [1, 0] })];
  const ilse = await world.add("Ilse", { owner: "alice", at: [2, 0] });
  const combat = await world.fight(first, second, ilse);
  await select(world, world.alice, ilse);
  await press(world, world.alice, "Enter", SHIFT, () => world.alice.notifications.length > 0);
  expect([warnings(world.alice), combat().turn]).toEqual([["You can end only your own turn."], 0]);

  const bar = await select(world, world.gm, first);
  await world.click(bar.querySelector("[data-action=endTurn]"));
  expect([combat().turn, ...texts(bar, ".psi-bar-name")]).toEqual([1, "Second"]);
  await world.click(bar.querySelector("[data-action=endTurn]"));
  expect([combat().turn, ...texts(bar, ".psi-bar-name, .psi-bar-turn")]).toEqual([2, "Second", "Not its turn"]);
});

test("a queued defense is cancelled by choosing it again", async () => {
  const { world, ilse, combat, bar } = await duel();
  await world.after(combat().nextTurn());
  const choose = () => world.click(bar.querySelector("[data-key=mental-barrier] button"));
  await choose();
  expect([noteOn(bar, "mind-blank"), noteOn(bar, "mental-barrier")]).toEqual(["Up", "Next round"]);
  await choose();
  expect([ilse.state().queued, noteOn(bar, "mental-barrier")]).toEqual([null, "Free"]);
});

test("several selected tokens defend and attack on one card each", async () => {
  const world = await openWorld();
  const ilse = await world.add("Ilse", { owner: "alice" });
  const pair = [await world.add("One", { at: [2, 0] }), await world.add("Two", { at: [2, 1] })];
  const bar = await select(world, world.gm, ...pair);
  await world.target(world.gm, ilse);
  expect(texts(bar, ".psi-bar-name")).toEqual(["One and 1 more"]);
  await press(world, world.gm, "KeyJ", SHIFT, () => pair.every((each) => each.state().defense === "mental-barrier"));
  world.gm.dice.script({ 100: [40, 40], 6: [3, 4, 3, 4] });
  await press(world, world.gm, "Digit3", SHIFT, () => ilse.hp < 40);
  expect([ilse.hp, world.cards().length]).toEqual([30, 2]);
});

test("the hint marks an attack, and one click makes it", async () => {
  const { world, ilse, bar } = await duel({ settings: { secrets: "always" } });
  const hint = await world.opened(world.alice, ".psi-bar-hint");
  const { key } = bar.querySelector(".psi-bar-hinted").dataset;
  expect(textOf(hint)).toContain(ilse.item(key).name);
  await world.click(hint);
  await vi.waitUntil(() => world.settle().then(() => world.cards("attack").length > 0));
  expect(world.cards("attack").map(({ system }) => system.mode.key)).toEqual([key]);
});

test("the hint marks a better defense until it is up, also before the creature's turn, and not with hints off", async () => {
  const world = await openWorld({ ruleset: "sojenka" });
  const ilse = await world.add("Ilse", { owner: "alice" });
  await world.fight(await world.add("Adept", { at: [2, 0] }), ilse);
  const bar = await select(world, world.alice, ilse);
  // A Sojenka mind starts with no defense, and any is better than none against a psychic.
  const advised = await world.opened(world.alice, ".psi-bar-advised");
  const { key } = advised.dataset;
  expect(texts(bar, ".psi-bar-opening")[0]).toMatch(new RegExp(`${ilse.item(key).name} lets \\d+% less through\\.`));
  const marks = () => world.settle().then(() => bar.querySelectorAll(".psi-bar-advised, .psi-bar-hint").length);

  await world.after(world.gm.game.settings.set(SYSTEM, "hints", false));
  await expect.poll(marks).toBe(0);
  await world.after(world.gm.game.settings.set(SYSTEM, "hints", true));
  await expect.poll(marks).toBe(1);
  await world.click(bar.querySelector(".psi-bar-advised button"));
  await expect.poll(marks).toBe(0);
  expect(ilse.state().defense).toBe(key);
});

test.each(VERSIONS)(
  "the GM plays the NPCs from the bar, and then has the hero who is up (Foundry %i)",
  async (version) => {
    const world = await openWorld({ version });
    const { gm, alice } = world;
    const adept = await world.add("Adept", { at: [2, 0] });
    const ilse = await world.add("Ilse", { owner: "alice", hp: 400 });
    const combat = await world.fight(adept, ilse);
    const selected = () => world.settle().then(() => plain(gm.window.canvas.tokens.controlled.map(({ name }) => name)));
    expect((await select(world, alice, ilse)).querySelector(".psi-bar-play")).toBeNull();
    const bar = await select(world, gm, adept);
    const play = async () => {
      await world.click(await world.opened(gm, ".psi-bar-play"));
      await expect.poll(() => world.settle().then(() => combat().turn)).toBe(1);
    };
    await play();
    // A player's creature is left to its player.
    expect([await selected(), bar.querySelector(".psi-bar-play")]).toEqual([["Adept"], null]);

    await world.after(ilse.actor().update({ ownership: { [alice.game.user.id]: 0 } }));
    await world.after(combat().nextTurn());
    await play();
    await expect.poll(selected).toEqual(["Ilse"]);
  },
);

test.each([0, 1])("of two fights, the bar plays the one that its NPC is in (%i)", async (chosen) => {
  const world = await openWorld();
  const fights = [];
  for (const row of [0, 8]) {
    const adept = await world.add(`Adept ${row}`, { at: [2, row] });
    const hero = await world.add(`Hero ${row}`, { owner: "alice", hp: 400, at: [0, row] });
    fights.push({ adept, combat: await world.fight(adept, hero) });
  }
  await select(world, world.gm, fights[chosen].adept);
  await world.click(await world.opened(world.gm, ".psi-bar-play"));
  await expect.poll(() => world.settle().then(() => fights[chosen].combat().turn)).toBe(1);
  expect(fights[1 - chosen].combat().turn).toBe(0);
});

test("an End Turn straight after taking the hint waits for the attack", async () => {
  const { world, combat } = await duel({ settings: { secrets: "always" } });
  (await world.opened(world.alice, ".psi-bar-hint")).click();
  await world.after(combat(world.alice).nextTurn());
  expect([...world.cards("attack").map(({ system }) => system.status), combat().turn]).toEqual(["applied", 1]);
});

test("the shield's list of targets follows the scene, and never moves on to another by itself", async () => {
  const { world, bar } = await duel();
  const tomas = await world.add("Tomas", { owner: "bob", at: [0, 1] });
  await world.click(bar.querySelector("[data-action=lend]"));
  const list = await world.opened(world.alice, "dialog select");
  await world.add("Wren", { owner: "bob", at: [0, 2] });
  expect([texts(list, "option"), list.value]).toEqual([["Tomas", "Wren", "Unknown creature"], tomas.uuid]);
  await world.after(tomas.token().delete());
  expect([texts(list, "option"), list.value]).toEqual([["Choose a target", "Wren", "Unknown creature"], ""]);
});

test("with no canvas a player has their character's bar, and an attack asks for its target", async () => {
  const world = await openWorld({ users: ["gm"] });
  const alice = (world.alice = await world.table.connect("alice", { canvas: false }));
  const ilse = await world.add("Ilse", { owner: "alice", end: 10 });
  await world.add("Adept", { at: [2, 0] });
  await world.gm.game.users.get(alice.game.user.id).update({ character: ilse.actor().id });
  const bar = await barOf(world, alice);
  await world.type(bar.querySelector("[name=psionic]"), "1d3");
  await world.type(bar.querySelector("[name=boostPool]"), "nl");
  await world.click(bar.querySelector("[data-key=ego-whip] button"));
  expect(chosen(await world.opened(alice, ".psi-attack-dialog [name=boost]"))).toEqual(["1d3"]);
  expect(chosen(alice.document.querySelector(".psi-attack-dialog [name=boostPool]"))).toEqual(["nl"]);
});

test("a possessor has the victim's bar on its turn, without its hit points, and its owner is told why not", async () => {
  const world = await openWorld({ ruleset: "sojenka" });
  const { alice, bob } = world;
  const ilse = await world.add("Ilse", { owner: "alice" });
  const club = { name: "Club", type: "weapon" };
  const tomas = await world.add("Tomas", { owner: "bob", rank: 0, at: [1, 0], items: [club] });
  const combat = await world.fight(ilse, tomas);
  const [hers, his] = [await select(world, alice, ilse), await select(world, bob, tomas)];
  await world.attack(alice, ilse, "possession", tomas, { 20: [20] });
  await world.click(hers.querySelector("[data-action=endTurn]"));

  expect(texts(hers, ".psi-bar-name, .psi-bar-gauge, .psi-bar-label")).toEqual(["Tomas", "Club"]);
  expect(texts(his, ".psi-bar-attack small, [data-action=endTurn]")).toEqual(["Possessed"]);
  await world.click(hers.querySelector("[data-action=endTurn]"));
  expect([combat().round, ...texts(hers, ".psi-bar-name")]).toEqual([2, "Ilse"]);
});

test("the bar tells the GM of possession, and asks before the victim strikes its possessor's side", async () => {
  const world = await openWorld({ ruleset: "sojenka" });
  const { gm, alice } = world;
  const ilse = await world.add("Ilse", { owner: "alice" });
  const club = { name: "Club", type: "weapon", system: { key: "club" } };
  const thug = await world.add("Thug", { rank: 0, at: [1, 0], items: [club] });
  const boss = await world.add("Boss", { at: [2, 0] });
  gm.dice.script({ 4: [3, 4] });
  await world.attack(alice, ilse, "possession", thug, { 20: [20] });
  const bar = await select(world, gm, thug);
  expect(texts(bar, ".psi-bar-possessed")).toEqual(["Possessed by Ilse. Rounds left: 7"]);

  const strike = async (target) => {
    await world.target(gm, target);
    await world.click(bar.querySelector('[data-key="club"] button'));
    return world.cards("attack").length - 1;
  };
  expect(await strike(ilse)).toBe(0);
  expect(textOf(gm.document.querySelector("dialog"))).toContain("turns Thug against that side");
  await world.answer(gm, "no");
  expect([await strike(boss), await strike(ilse)]).toEqual([1, 1]);
  await world.answer(gm, "yes");
  expect(world.cards("attack")).toHaveLength(3);
});

test("a possessed creature has a hint against its old side, and lists its possessor as a friend", async () => {
  const world = await openWorld({ ruleset: "sojenka" });
  const { alice } = world;
  const ilse = await world.add("Ilse", { owner: "alice" });
  const thug = await world.add("Thug", { rank: 0, at: [1, 0], items: [{ name: "Club", type: "weapon" }] });
  const mate = await world.add("Mate", { rank: 0, at: [2, 0] });
  await world.fight(ilse, thug, mate);
  const bar = await select(world, alice, ilse);
  await world.attack(alice, ilse, "possession", thug, { 20: [20] });
  await world.click(bar.querySelector("[data-action=endTurn]"));

  await expect.poll(() => world.settle().then(() => texts(bar, ".psi-bar-hint strong"))).toEqual(["Club on Mate"]);
  const button = bar.querySelector("[data-action=attack]");
  button.dispatchEvent(new alice.window.MouseEvent("contextmenu", { bubbles: true }));
  const list = await world.opened(alice, 'select[name="target"]');
  expect(texts(list, 'option:not([value=""])')).toEqual(["Mate", "Ilse"]);
});
