import { describe, expect, test } from "vitest";
import { readActors } from "../../tools/packs/actors.ts";
import { creatureOf } from "../../tools/packs/creatures.ts";
import { openWorld, plain, RULESETS, textOf, VERSIONS, warnings } from "../support/world.js";

const sceneOf = (world) => world.gm.game.scenes.get(world.sceneId);
const squaresOf = (world) => plain(sceneOf(world).tokens.map(({ name, x, y }) => [name, x / 100, y / 100]));
const start = (world, key, client = world.gm) => world.after(world.api(client).startEncounter(key));
const namesIn = (combat) => plain(combat.turns.map(({ name }) => name));
const shipped = (world, name) => world.gm.game.packs.get("psionic-combat.opponents").index.getName(name).uuid;

describe.each(VERSIONS)("on Foundry %i", (version) => {
  test("the duel starts once on an empty scene, with the hero up and the rival at rank 9", async () => {
    const world = await openWorld({ version });
    const [combat, second] = await Promise.all([start(world, "duel"), start(world, "duel")]);
    expect([second, warnings(world.gm)]).toEqual([null, [expect.stringContaining("fight is running")]]);
    expect([combat.round, combat.turn, namesIn(combat)]).toEqual([1, 0, ["Ilse Varn", "Veiled Duelist"]]);

    const [[, x, y], rival] = squaresOf(world);
    expect(rival).toEqual(["Veiled Duelist", x + 5, y]);
    const rankOf = ({ system }) => system.creature.profile.attacks[0].rank;
    expect([combat.turns[1].actor, world.gm.game.actors.getName("Veiled Duelist")].map(rankOf)).toEqual([9, 7]);
    const card = await world.after(world.api().attack(combat.turns[0].token, "ego-whip"));
    expect(card.system.status).toBe("applied");
  });

  test("a table's own party is ambushed inside its room, on free spaces", async () => {
    const world = await openWorld({ version });
    const corners = [
      [10, 10],
      [15, 10],
      [15, 13],
      [10, 13],
      [10, 10],
    ];
    const walls = corners.slice(1).map((to, index) => ({ c: [...corners[index], ...to].map((each) => each * 100) }));
    await sceneOf(world).createEmbeddedDocuments("Wall", walls);
    await world.add("Mira", { owner: "alice", at: [11, 11] });
    await world.add("Barkeep", { rank: 0, at: [14, 10] });

    const combat = await start(world, "ambush");
    expect(namesIn(combat).sort().join()).toBe(
      "Dock Bruiser,Dock Bruiser 2,Dock Bruiser 3,Dream Hound,Dream Hound 2,Dream Hound 3,Dream Hound 4,Dream Hound 5,Mira",
    );
    expect(combat.turns.find(({ name }) => name === "Mira").getFlag("psionic-combat", "mark")).toBe("surprised");
    expect(combat.combatant.name).not.toBe("Mira");
    const squares = squaresOf(world);
    expect(new Set(squares.map(([, x, y]) => `${x},${y}`)).size).toBe(10);
    expect(squares.filter(([, x, y]) => x < 10 || x >= 15 || y < 10 || y >= 13)).toEqual([]);

    await world.after(combat.delete());
    expect(await world.api().placeOpponent(shipped(world, "Cellar Rat"), { count: 10 })).toBeNull();
    expect([warnings(world.gm), squaresOf(world)]).toEqual([[expect.stringContaining("no room")], squares]);
  });
});

test.each([
  ["standard", {}],
  ["classic", { type: 2 }],
  ["sojenka", { type: 0 }],
])("under %s, all five start in a row, and no hero is doubled", async (ruleset, grid) => {
  const world = await openWorld({ ruleset, grid, users: ["gm"] });
  for (const [key, heroes] of Object.entries({ duel: 1, gate: 2, tower: 3, ambush: 4, master: 4 })) {
    const combat = await start(world, key);
    expect([combat.round, combat.turns.filter(({ actor }) => actor.type === "character").length]).toEqual([1, heroes]);
    const keeper = combat.turns.find(({ name }) => name === "Tower Keeper");
    if (keeper && ruleset !== "sojenka") expect(keeper.actor.system.creature.state.defense).toBe("tower-of-iron-will");
    await world.after(combat.delete());
  }
  const actors = world.gm.game.actors.map(({ name }) => name);
  expect([new Set(actors).size, sceneOf(world).tokens.filter(({ actorLink }) => actorLink).length]).toEqual([
    actors.length,
    4,
  ]);
  expect(warnings(world.gm)).toEqual([]);
});

test("a button offers to remove the foes of earlier encounters, and nobody else", async () => {
  const world = await openWorld({ users: ["gm"] });
  const { gm } = world;
  const names = () =>
    squaresOf(world)
      .map(([name]) => name)
      .sort();
  await world.after((await start(world, "duel")).delete());
  await world.after((await start(world, "duel")).delete());
  await world.add("Barkeep", { rank: 0 });
  await world.after(sceneOf(world).tokens.getName("Veiled Duelist").update({ name: "Convert", disposition: 1 }));
  await world.after(gm.window.ChatMessage.create({ content: "@Encounter[duel]" }));
  const button = await world.opened(gm, "#chat [data-subject=duel]");
  async function startAnswering(answer) {
    await world.click(button);
    const question = textOf(await world.opened(gm, "dialog p"));
    await world.answer(gm, answer);
    await expect.poll(() => world.settle().then(() => gm.game.combat?.round)).toBe(1);
    await world.after(gm.game.combat.delete());
    return question;
  }

  expect(await startAnswering("no")).toMatch(/^1 foe /);
  expect(names()).toHaveLength(5);
  expect(await startAnswering("yes")).toMatch(/^2 foes /);
  expect(names()).toEqual(["Barkeep", "Convert", "Ilse Varn", "Veiled Duelist"]);
});

test.each(RULESETS)("under %s, a button offers to restore a ready hero, even a dead one", async (ruleset) => {
  const world = await openWorld({ ruleset, users: ["gm"] });
  const { gm } = world;
  const combat = await start(world, "duel");
  const [ilse, rival] = combat.turns.map(({ token }) => token);
  const state = () => plain([ilse.actor.system.hp.value, ilse.actor.system.creature.state.pools]);
  const rested = state();
  const { key, options } = await world.api().suggest(ilse);
  await world.after(world.api().attack(ilse, key, options));
  // Twice her 38 hit points kills.
  await world.after(world.api().adjust(ilse.uuid, "real", 76));
  await world.after(combat.delete());
  await world.after(rival.delete());

  await world.after(gm.window.ChatMessage.create({ content: "@Encounter[duel]" }));
  await world.click(await world.opened(gm, "#chat [data-subject=duel]"));
  expect(textOf(await world.opened(gm, "dialog p"))).toContain("Restore Ilse Varn");
  await world.answer(gm, "yes");
  await expect.poll(() => world.settle().then(() => gm.game.combat?.combatant?.name)).toBe("Ilse Varn");
  expect([state(), ilse.actor.effects.size, warnings(gm)]).toEqual([rested, 0, []]);
});

test.each(VERSIONS)(
  "restoring ends every wound and status, even with no token, and is undone (Foundry %i)",
  async (version) => {
    const world = await openWorld({ version, users: ["gm"] });
    const { gm } = world;
    const combat = await start(world, "duel");
    const [token, rival] = combat.turns.map(({ token }) => token);
    const ilse = token.actor;
    const state = () => {
      const { hp, nl, pools, timers, asleep } = ilse.system.creature.state;
      return plain([hp, nl, pools, timers.map(({ name }) => name), asleep, [...ilse.statuses].sort()]);
    };
    const whole = state();
    await world.after(combat.delete());
    const { index } = gm.game.packs.get("psionic-combat.wounds");
    for (const { name } of index.contents.slice(0, 4)) await world.after(world.api().wound(ilse, name));
    await world.after(ilse.update({ "system.hp.value": -60, "system.standard.pools.mp.value": 1 }));
    for (const status of ["dead", "stun", "prone", "sleep"])
      await world.after(ilse.toggleStatusEffect(status, { active: true }));
    await world.after(sceneOf(world).deleteEmbeddedDocuments("Token", [token.id, rival.id]));
    const wrecked = state();
    expect(wrecked[3].length).toBeGreaterThan(1);

    await world.after(gm.window.ChatMessage.create({ content: "@Encounter[duel]" }));
    await world.click(await world.opened(gm, "#chat [data-subject=duel]"));
    await world.opened(gm, "dialog p");
    await world.answer(gm, "yes");
    await expect.poll(() => world.settle().then(() => gm.game.combat?.combatant?.name)).toBe("Ilse Varn");
    expect(state()).toEqual(whole);
    await world.undo(gm.game.messages.find(({ system }) => system.kind === "restore"));
    expect([state(), warnings(gm)]).toEqual([wrecked, []]);
  },
);

test("a button offers to end a running fight, and does nothing if that is declined", async () => {
  const world = await openWorld({ users: ["gm"] });
  const { gm } = world;
  const running = await world.fight(await world.add("Rat", { rank: 0 }));
  await world.after(gm.window.ChatMessage.create({ content: "@Encounter[duel]" }));
  for (const answer of ["no", "yes"]) {
    expect([running()?.round, squaresOf(world).length]).toEqual([1, 1]);
    await world.click(await world.opened(gm, "#chat [data-subject=duel]"));
    expect(textOf(await world.opened(gm, "dialog p"))).toContain("End it");
    await world.answer(gm, answer);
  }
  await expect.poll(() => world.settle().then(() => gm.game.combat?.combatant?.name)).toBe("Ilse Varn");
  expect([gm.game.combats.size, world.cards("report").length, warnings(gm)]).toEqual([1, 1, []]);
});

test("a ready hero who has only spent a power's uses is restored too", async () => {
  const world = await openWorld({ users: ["gm"] });
  const { gm } = world;
  const combat = await start(world, "duel");
  const [{ actor: ilse }, rival] = combat.turns.map(({ token }) => token);
  await world.after(combat.delete());
  await world.after(rival.delete());
  await world.after(ilse.update({ system: { used: [{ key: "probe", count: 1 }] } }));

  await world.after(gm.window.ChatMessage.create({ content: "@Encounter[duel]" }));
  await world.click(await world.opened(gm, "#chat [data-subject=duel]"));
  expect(textOf(await world.opened(gm, "dialog p"))).toContain("Restore Ilse Varn");
  await world.answer(gm, "yes");
  await expect.poll(() => world.settle().then(() => gm.game.combat?.combatant?.name)).toBe("Ilse Varn");
  expect(plain(ilse.system.creature.state.used)).toEqual({});
  await world.undo(gm.game.messages.find(({ system }) => system.kind === "restore"));
  expect(plain(ilse.system.creature.state.used)).toEqual({ probe: 1 });
});

test.each(RULESETS)("under %s, opponents begin unhurt, whatever has happened to their actor", async (ruleset) => {
  const world = await openWorld({ ruleset, users: ["gm"] });
  const place = async () => (await world.after(world.api().placeOpponent(shipped(world, "Cult Adept"))))[0];
  const stateOf = ({ actor }) => plain([actor.system.creature.state, [...actor.statuses].sort()]);
  const first = await place();
  const [unhurt, adept] = [stateOf(first), first.baseActor];
  expect(first.toObject().delta.system?.hp).toBeUndefined();
  await world.after(first.delete());
  const [pool] = Object.keys(adept.system.creature.state.pools);
  await world.after(adept.update({ "system.hp.value": 3, [`system.${ruleset}.pools.${pool}.value`]: 1 }));
  await world.after(adept.toggleStatusEffect("stun"));
  expect([stateOf(await place()), adept.system.hp.value]).toEqual([unhurt, 3]);
});

test("a large opponent is placed twice at another rank, and only by a GM", async () => {
  const world = await openWorld({ ruleset: "classic" });
  const queen = shipped(world, "Moth Queen");
  const tokens = await world.after(world.api().placeOpponent(queen, { count: 2, rank: 6 }));
  // Shipped with Psionic Blast at 13, and the rest four ranks below it.
  const ranks = ({ actor }) => actor.system.creature.traits.attacks.map(({ rank }) => rank);
  expect(plain(tokens.map(ranks))).toEqual(Array(2).fill([6, 2, 2, 2, 2]));
  const [a, b] = tokens;
  expect(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))).toBe(200);

  const refused = [
    await world.api().placeOpponent(shipped(world, "Gate Guard"), { rank: 3 }),
    await world.api().placeOpponent(queen, { count: 0 }),
    await world.api().placeOpponent("nonsense"),
    await start(world, "picnic"),
    await world.api(world.alice).placeOpponent(queen),
    await start(world, "duel", world.alice),
  ];
  expect([refused, squaresOf(world).length]).toEqual([Array(6).fill(null), 2]);
});

test.each(RULESETS)("under %s, the build forecasts the creatures that a world gets", async (ruleset) => {
  const world = await openWorld({ ruleset, users: ["gm"] });
  const numbers = ({ traits: { speed, tactic, morale }, profile, state }) =>
    plain({ speed, tactic, morale, profile: { ...profile, nextRank: null }, state });
  for (const pack of ["heroes", "opponents"]) {
    const documents = await world.gm.game.packs.get(`psionic-combat.${pack}`).getDocuments();
    for (const source of readActors(pack)) {
      const { creature } = documents.find(({ name }) => name === source.name).system;
      expect(numbers(creatureOf(ruleset, source)), source.name).toEqual(numbers(creature));
    }
  }
});

test("a ready hero who is fighting on another scene is not restored", async () => {
  const world = await openWorld({ users: ["gm"] });
  const { gm } = world;
  const [ilse] = (await start(world, "duel")).turns.map(({ token }) => token);
  await world.after(world.api().adjust(ilse.uuid, "real", 20));
  const scene = await world.after(world.addScene());
  await world.place(ilse.actor, [3, 3], {}, scene.id);
  await world.after(scene.view());
  await world.after(gm.window.ChatMessage.create({ content: "@Encounter[duel]" }));
  await world.click(await world.opened(gm, "#chat [data-subject=duel]"));
  await expect.poll(() => world.settle().then(() => gm.game.combats.filter(({ started }) => started).length)).toBe(2);
  expect([ilse.actor.system.hp.value, warnings(gm)]).toEqual([38 - 20, []]);
});
