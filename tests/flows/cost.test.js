import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startUpScripts } from "../../tools/bench/script-size.ts";
import { addUser, DAZE, power } from "../support/powers.js";
import { openWorld, VERSIONS } from "../support/world.js";

/* The costs that are counts, and so the same on any machine. `npm run bench` measures the times. */

const headless = (version) => openWorld({ version, users: ["gm", "alice"], ui: false, canvas: false });

/** Unlinked copies of one NPC, in a row to the east. */
async function addFoes(world, count) {
  const foes = [await world.add("Foe", { at: [2, 0] })];
  const base = world.gm.game.actors.get(foes[0].token().actorId);
  while (foes.length < count) foes.push(await world.place(base, [2 + foes.length, 0]));
  return foes;
}

test("start-up loads what a fight needs, and none of the GM's tools, the tactician or the self-check", () => {
  // The build keeps the names of classes.
  const classesIn = (sources) =>
    [...sources.join().matchAll(/\bclass (\w+)|(\w+)=class(?: extends|\{)/g)].map(([, a, b]) => a ?? b);
  const shipped = classesIn(readdirSync("dist/scripts").map((file) => readFileSync(`dist/scripts/${file}`, "utf8")));
  const named = ["Draft", "Tactician", "FairSearch", "RowReader", "AttackTable", "Stage"];
  expect(shipped).toEqual(expect.arrayContaining(named));
  const atStart = classesIn(startUpScripts());
  expect(named.filter((name) => atStart.includes(name))).toEqual(["Draft"]);
});

describe.each(VERSIONS)("what play costs on Foundry %i", (version) => {
  test.each([1, 12])("a cone that fells %i waits for the server three times at most", async (count) => {
    const world = await headless(version);
    const ilse = await world.add("Ilse", { owner: "alice", rank: 12, system: { bonuses: { damage: 60 } } });
    const foes = await addFoes(world, count);
    await world.fight(ilse, ...foes);
    world.alice.dice.script({ 100: Array(count).fill(40) });
    const { waits } = await world.table.measure(() =>
      world.api(world.alice).attack(ilse.uuid, "psionic-blast", { target: foes[0].uuid, cone: true }),
    );
    expect(foes.map((foe) => foe.icons())).toEqual(Array(count).fill(["Unconscious"]));
    expect(waits).toBeLessThanOrEqual(3);
  });

  test("the tracker is drawn once for a burst of changes, and again for the next", async () => {
    const world = await openWorld({ version, users: ["gm"] });
    await world.fight(...(await addFoes(world, 2)));
    const { ui, Hooks } = world.gm.window;
    let draws = 0;
    Hooks.on("renderCombatTracker", () => draws++);
    for (const expected of [1, 2]) {
      await world.after(Promise.all(Array.from({ length: 50 }, () => ui.combat.render())));
      expect(draws).toBe(expected);
    }
  });

  test.each([1, 12])("a power that stuns %i waits for the server three times at most", async (count) => {
    const world = await headless(version);
    const ilse = await addUser(world, [power("Daze", { ...DAZE.system, whom: "foes", range: { base: 100 } })]);
    const foes = await addFoes(world, count);
    await world.fight(ilse, ...foes);
    world.gm.dice.script({ 100: Array(count).fill(90) });
    const { waits } = await world.table.measure(() => world.api(world.alice).usePower(ilse.uuid, "daze"));
    expect(foes.map((foe) => foe.icons())).toEqual(Array(count).fill(["Dazed"]));
    expect(waits).toBeLessThanOrEqual(3);
  });

  test("a round change waits once with nothing due, and four times at most otherwise", async () => {
    const world = await headless(version);
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foes = await addFoes(world, 12);
    const combat = await world.fight(ilse, ...foes);
    const nextRound = () => world.table.measure(() => combat().nextRound());
    expect(await nextRound()).toEqual({ writes: 1, waits: 1 });

    for (const foe of foes) await world.raise(world.gm, foe, "tower-of-iron-will", { now: true });
    await world.raise(world.alice, ilse, "mental-barrier");
    expect((await nextRound()).waits).toBeLessThanOrEqual(4);
    expect(foes.map(({ hp }) => hp)).toEqual(Array(12).fill(38));
  });

  test("a bystander on world time adds no wait to a round change", async () => {
    const world = await openWorld({ version, ui: false, canvas: false });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const bystander = await world.add("Tomas", { owner: "bob", at: [9, 9] });
    await world.raise(world.alice, ilse, "tower-of-iron-will");
    await world.raise(world.bob, bystander, "intellect-fortress");
    const combat = await world.fight(ilse);
    const { waits } = await world.table.measure(() => combat(world.alice).nextTurn());
    expect([ilse.hp, bystander.hp]).toEqual([38, 40]);
    expect(waits).toBeLessThanOrEqual(3);
  });

  test("moving a token into an area defense, or with one, is one write", async () => {
    const world = await openWorld({ version });
    const tomas = await world.add("Tomas", { owner: "bob" });
    const ilse = await world.add("Ilse", { owner: "alice", at: [6, 0] });
    await world.raise(world.bob, tomas, "tower-of-iron-will");
    await world.fight(ilse, tomas);
    const sheet = await ilse.sheet(world.alice);
    const move = (figure, client, x) => world.table.measure(() => figure.token(client).update({ x }));

    expect(await move(ilse, world.alice, 100)).toEqual({ writes: 1, waits: 1 });
    expect(sheet.textContent).toContain("Covered by");
    expect(await move(tomas, world.bob, 900)).toEqual({ writes: 1, waits: 1 });
    expect(sheet.textContent).not.toContain("Covered by");
  });

  test("an actor stays under 20 kB after 300 attacks", async () => {
    const world = await headless(version);
    const ilse = await world.add("Ilse", { owner: "alice", hp: 5000, mp: 500 });
    const foe = await world.add("Foe", { hp: 5000, mp: 500, at: [2, 0] });
    const combat = await world.fight(ilse, foe);
    for (let round = 0; round < 150; round++) {
      await world.attack(world.alice, ilse, "id-insinuation", foe);
      await world.attack(world.gm, foe, "ego-whip", ilse, {}, { override: true });
      await world.after(combat().nextRound());
    }
    expect(world.cards("attack").filter(({ system }) => system.status === "applied")).toHaveLength(300);
    for (const figure of [ilse, foe]) {
      expect(Buffer.byteLength(JSON.stringify(figure.actor().toObject()))).toBeLessThan(20_000);
    }
  });

  test("the bundle keeps its class names, which Foundry stores and names hooks after", async () => {
    const world = await openWorld({ version, users: ["gm", "alice"] });
    const figures = [await world.add("Ilse", { owner: "alice" }), await world.add("Foe", { at: [2, 0] })];
    const named = [...figures.map((figure) => figure.actor().sheet), figures[0].item("ego-whip").sheet];
    expect([...named, world.gm.window.ui.combat].map(({ constructor }) => constructor.name)).toEqual([
      "CharacterSheet",
      "NpcSheet",
      "PsionicItemSheet",
      "PsionicTracker",
    ]);
  });
});
