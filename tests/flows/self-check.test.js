import { describe, expect, test } from "vitest";
import { claimsOf, clickWhenAiming, contentsOf, selfCheck } from "../support/self-check.js";
import { giveWorkers } from "../support/workers.js";
import { openWorld, plain, RULESETS, VERSIONS, warnings } from "../support/world.js";

async function open(options) {
  const world = await openWorld({ users: ["gm", "alice"], ...options });
  giveWorkers(world.gm);
  return world;
}

const reasons = ({ results }) => [...new Set(results.map(({ skipped }) => skipped).filter(Boolean))].sort();
/** The API asks for no click, and only a browser has the hotbar's slots and the map's element. */
const NOT_IN_NODE = [
  "it asks for a click, so run it from the window",
  "the hotbar has no open slot",
  "the page has no map to drop on",
];
const others = (report) => reasons(report).filter((reason) => !NOT_IN_NODE.includes(reason));
const NO_DICE = "Dice So Nice is not active";
const NO_TAB = "no second tab of this GM answered";
const failures = ({ results }) => results.filter(({ problem }) => problem);

describe.each(VERSIONS)("the self-check on Foundry %i", (version) => {
  test.each(RULESETS)(
    "passes under the %s rules, and leaves the world and the view as it found them",
    async (ruleset) => {
      const settings = { holdCards: ruleset === "classic", autoplay: ruleset === "standard" };
      const world = await open({ version, ruleset, settings });
      const { gm, alice } = world;
      gm.installDice3d();
      const ilse = await world.add("Ilse", { owner: "alice" });
      ilse.token().object.control();
      await world.target(gm, ilse);
      const before = contentsOf(alice);
      const report = await selfCheck(world);
      expect([failures(report), others(report), world.errors]).toEqual([[], [NO_TAB], []]);
      expect(report.text).toContain(`${ruleset} rules, on Foundry ${version}`);
      expect(contentsOf(alice)).toEqual(before);
      expect([ilse.token().object.controlled, ilse.token().object.isTargeted]).toEqual([true, true]);
      expect(warnings(gm)).toEqual([]);
    },
  );

  test("drops an actor on a page that has a map, and removes it", async () => {
    const world = await open({ version, users: ["gm"] });
    const { gm } = world;
    gm.document.body.insertAdjacentHTML("beforeend", '<div id="board"></div>');
    gm.document.getElementById("board").addEventListener("drop", ({ dataTransfer }) => {
      void gm.dropOnCanvas(JSON.parse(dataTransfer.getData("text/plain")), { x: 550, y: 550 });
    });
    const before = contentsOf(gm);
    const report = await selfCheck(world, "dropped on the map");
    expect([failures(report), reasons(report), world.errors, contentsOf(gm)]).toEqual([[], [], [], before]);
    expect(report.text).toContain("dropped on the map");
  });

  test("skips what it cannot try, and says why", async () => {
    const report = await selfCheck(await open({ version, users: ["gm"], canvas: false }));
    expect([failures(report), others(report)]).toEqual([
      [],
      [NO_DICE, "no player is connected", NO_TAB, "the canvas is turned off"],
    ]);
    expect(report.text).toMatch(/^skip A player's attack .*: no player is connected$/m);
    expect(report.skipped).toBe(claimsOf(report, "skipped").length);
  });

  test("leaves a running fight, its clock and the GM's view alone", async () => {
    const world = await open({ version });
    const [ilse, adept] = [await world.add("Ilse", { owner: "alice" }), await world.add("Adept", { at: [2, 0] })];
    await world.fight(ilse, adept);
    const card = await world.attack(world.alice, ilse, "ego-whip", adept, { 100: [20], 6: [3, 3] });
    const [before, writes, drawn] = [contentsOf(world.alice), world.store.log.length, ilse.token().object];
    const report = await selfCheck(world);
    expect([failures(report), others(report), world.errors]).toEqual([[], [NO_DICE, "a fight is running"], []]);
    expect([contentsOf(world.alice), ilse.token().object === drawn]).toEqual([before, true]);
    expect(JSON.stringify(world.store.log.slice(writes))).not.toMatch(/core\.time|"delta":-?[1-9]/);
    await world.undo(card);
    expect(adept.hp).toBe(40);
  });

  test.each([false, true])("has a second tab apply an attack, with cards that wait: %s", async (holdCards) => {
    const world = await open({ version, users: ["gm"], settings: { holdCards } });
    const second = await world.table.connect("gm");
    const writes = world.store.log.length;
    const report = await selfCheck(world, "second tab");
    expect([failures(report), reasons(report), world.errors]).toEqual([[], [], []]);
    const written = world.store.log.slice(writes).filter(({ tab }) => tab === second.tab);
    expect(written.map(({ documentName }) => documentName)).toContain("ChatMessage");
  });

  test.each([
    ["on the token", { x: 450, y: 450 }, []],
    ["beside it", { x: 50, y: 50 }, ["the click was not on the token"]],
  ])("takes a click %s", async (_where, at, skipped) => {
    const world = await open({ version, users: ["gm"] });
    clickWhenAiming(world.gm, at);
    const report = await selfCheck(world, "real click");
    expect([failures(report), reasons(report), world.gm.window.canvas.scene.id]).toEqual([[], skipped, world.sceneId]);
  });

  test("is refused to a player, and another player's tab does nothing for them", async () => {
    const world = await openWorld({ version });
    expect(await world.api(world.alice).selfCheck()).toBeNull();
    expect(warnings(world.alice)).toEqual([expect.stringContaining("active GM")]);

    await world.add("Ilse", { owner: "alice" });
    await world.add("Adept", { at: [2, 0] });
    const before = contentsOf(world.gm);
    const alice = world.bob.game.users.get(world.alice.game.user.id);
    await expect(alice.query("psionic-combat.selfCheck", world.sceneId)).rejects.toThrow("No GM has asked");
    expect(plain(contentsOf(world.gm))).toEqual(before);
  });
});

test("the clock is not moved while that would end something of the world's own", async () => {
  const world = await open();
  const ilse = await world.add("Ilse", { owner: "alice" });
  await world.after(ilse.actor().update({ system: { hp: { value: 30, nl: 10 } } }));
  const [[, [, due]]] = world.gm.game.settings.get("psionic-combat", "timetable").entries;
  await world.after(world.gm.game.time.set(due - 1));
  expect(reasons(await selfCheck(world, "moves the clock"))).toEqual([expect.stringContaining("moving the clock")]);
  expect(ilse.hp).toBe(30);
});

test("words that no check has are refused", async () => {
  const world = await open();
  expect([await selfCheck(world, "marmalade"), warnings(world.gm)]).toEqual([null, ["No check has those words."]]);
});

test("the self-check fails for a Dice So Nice that cannot say when its dice stop", async () => {
  const world = await open({});
  world.gm.installDice3d();
  world.gm.game.dice3d = {};
  const report = await selfCheck(world, "Dice So Nice");
  expect(failures(report).map(({ claim }) => claim)).toEqual([expect.stringContaining("Dice So Nice")]);
});
