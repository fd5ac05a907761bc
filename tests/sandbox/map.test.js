import { fileURLToPath } from "node:url";
import { afterEach, describe, expect, test } from "vitest";
import { openTable } from "../../sandbox/node/table.ts";

const system = fileURLToPath(new URL("fixture", import.meta.url));
const square = { type: "rectangle", x: 200, y: 0, width: 100, height: 100 };
const pit = (source = "") => ({
  name: "Pit",
  shapes: [square],
  behaviors: [{ type: "executeScript", system: { events: ["tokenMoveIn"], source } }],
});

describe.each([13, 14])("the sandbox's map as Foundry %i", (version) => {
  let table, gm, scene, token, other;

  async function open(data, options) {
    table = await openTable({ version, system, ...options });
    gm = await table.connect("gm");
    await table.connect("alice");
    scene = await gm.window.Scene.create({ name: "Hall", tokens: [{ name: "A" }, { name: "B", y: 300 }], ...data });
    [token, other] = scene.tokens;
    await table.settle();
  }
  afterEach(() => table.close());

  test("an update sets off a region on its line, resolves there, and then goes on", async () => {
    await open({ regions: [pit()] });
    await token.update({ x: 400 });
    expect(token.x).toBe(150);
    await table.settle();
    const { path, regions } = table.travelOf(token.id);
    expect([path.map(({ x }) => x), regions]).toEqual([[0, 150, 400], ["Pit: tokenMoveIn"]]);
  });

  test("waypoints go round a region and displace skips it, for many tokens in one write", async () => {
    await open({ regions: [pit()], walls: [{ c: [200, 300, 200, 400] }] });
    const movement = {
      [token.id]: { waypoints: [{ y: 100 }, { x: 400 }, { y: 0 }] },
      [other.id]: { waypoints: [{ x: 400, action: "displace" }] },
    };
    const updates = [token, other].map(({ id }) => ({ _id: id, x: 400 }));
    const cost = await table.measure(() => scene.updateEmbeddedDocuments("Token", updates, { movement }));
    await token.move({ x: 0, action: "displace" });
    expect([cost.writes, token.x, other.x, table.travelOf(token.id).regions]).toEqual([1, 0, 400, []]);
  });

  test("a region stops a move, which 13 still calls a move", async () => {
    await open({ regions: [pit("if (event.user.isSelf) event.data.token.stopMovement()")] });
    expect(await token.move({ x: 400 })).toBe(version === 13);
    await table.settle();
    expect([token.x, token.movement.state]).toEqual([150, "stopped"]);
  });

  test("a paused move keeps 14's promise waiting", async () => {
    await open({ regions: [pit("if (event.user.isSelf) globalThis.resume = event.data.token.pauseMovement()")] });
    let answer;
    token.move({ x: 400 }).then((result) => (answer = result));
    await table.settle();
    expect([token.x, answer]).toEqual([150, version === 13 ? true : undefined]);
    gm.window.resume();
    await table.settle();
    expect([token.x, answer]).toEqual([400, true]);
  });

  test.each([false, true])("with no map in view, walls stop a move: %s", async (wallsStopUnviewedMoves) => {
    await open({ walls: [{ c: [200, 0, 200, 100] }] }, { canvas: false, facts: { wallsStopUnviewedMoves } });
    await token.update({ x: 400 });
    expect(token.x).toBe(wallsStopUnviewedMoves ? 0 : 400);
  });

  test.each([false, true])("a player's undiffed turn is refused: %s", async (undiffedUpdatesSendType) => {
    await open({}, { facts: { undiffedUpdatesSendType } });
    const { id } = await gm.window.Combat.create({});
    await table.settle();
    const combat = table.clients[1].game.combats.get(id);
    await combat.update({ round: 1 });
    await combat.update({ round: 2 }, { diff: false }).catch(() => {});
    expect(combat.round).toBe(undiffedUpdatesSendType ? 1 : 2);
  });

  test.each([false, true])("a window is seen through from near; attenuation stops that: %s", async (stops) => {
    const wall = (y, attenuation) => ({ c: [200, y, 200, y + 100], sight: 30, threshold: { sight: 5, attenuation } });
    const data = { grid: { distance: 5 }, walls: [wall(0, false), wall(200, true)] };
    await open(data, { facts: { attenuationStopsSight: stops } });
    const { sight } = gm.window.CONFIG.Canvas.polygonBackends;
    const blocked = (x, y, useThreshold = true) =>
      sight.testCollision({ x, y }, { x: 400, y }, { type: "sight", mode: "any", useThreshold });
    expect([blocked(150, 50), blocked(50, 50), blocked(150, 50, false)]).toEqual([false, true, true]);
    expect(blocked(150, 250)).toBe(stops);
  });

  test.runIf(version === 14)("a new token is on the default Level, and sees from its middle", async () => {
    await open({ grid: { distance: 5 } });
    const [cellar] = await scene.createEmbeddedDocuments("Level", [{ name: "Cellar" }]);
    await scene.view({ level: cellar.id });
    const [giant] = await scene.createEmbeddedDocuments("Token", [{ name: "Giant", depth: 3, elevation: 10 }]);
    expect([giant.level, giant.object.isVisible]).toEqual([scene.initialLevel.id, false]);
    expect(giant.getVisionOrigin()).toEqual({ x: 50, y: 50, elevation: 17.5 });
  });

  test("a region gives its outline, and a token its snapped place", async () => {
    await open({ regions: [pit()] });
    expect(scene.regions.contents[0].polygons.map(({ points }) => points)).toEqual([
      [200, 0, 300, 0, 300, 100, 200, 100],
    ]);
    expect(token.getSnappedPosition({ x: 140, y: 260, width: 2, height: 2 })).toEqual({ x: 100, y: 300, elevation: 0 });
  });

  test("a token three hexes across snaps to the center of a hex", async () => {
    await open({ grid: { type: 2 } });
    const size = { width: 3, height: 3 };
    const center = token.getCenterPoint({ ...token.getSnappedPosition({ x: 337, y: 281, ...size }), ...size });
    const hex = scene.grid.getCenterPoint({ x: center.x, y: center.y });
    expect(Math.hypot(center.x - hex.x, center.y - hex.y)).toBeCloseTo(0);
  });

  test("a pan keeps what it is not given, and changes the stage's own points", async () => {
    await open();
    const { canvas } = gm.window;
    const { pivot, scale } = canvas.stage;
    canvas.pan({ x: 300, y: 200, scale: 0.5 });
    canvas.pan({ x: 400 });
    canvas.pan();
    expect([pivot.x, pivot.y, scale.x, scale.y]).toEqual([400, 200, 0.5, 0.5]);
  });

  test("a drop's hook comes before the token, and can move it", async () => {
    await open();
    const { Actor, Hooks } = gm.window;
    const hero = await Actor.create({ name: "Hero", type: "hero" });
    const heard = [];
    Hooks.on("dropCanvasData", (_, data) => {
      heard.push([data.x, data.y]);
      data.x += 200;
    });
    Hooks.on("createToken", ({ x, y }) => heard.push([x, y]));
    await gm.dropOnCanvas(hero.toDragData(), { x: 160, y: 540 });
    expect(heard).toEqual([
      [160, 540],
      [300, 500],
    ]);
  });

  test.runIf(version === 14)("a dropped actor stands at the bottom of the Level in view", async () => {
    await open();
    const [attic] = await scene.createEmbeddedDocuments("Level", [{ name: "Up", elevation: { bottom: 20, top: 40 } }]);
    await scene.view({ level: attic.id });
    const hero = await gm.window.Actor.create({ name: "Hero", type: "hero" });
    await gm.dropOnCanvas(hero.toDragData(), { x: 150, y: 550 });
    const { level, elevation } = scene.tokens.contents.at(-1);
    expect([level, elevation]).toEqual([attic.id, 20]);
  });

  test("combatTurn is stored with a change of combatants, and is no update of the combat", async () => {
    await open();
    const combatants = [30, 20, 10].map((initiative) => ({ initiative }));
    const combat = await gm.window.Combat.create({ combatants, round: 1, turn: 0 });
    let updates = 0;
    gm.window.Hooks.on("updateCombat", () => updates++);
    const changes = [{ _id: combat.turns[2].id, initiative: 5 }];
    for (const combatTurn of [2, 1])
      await combat.updateEmbeddedDocuments("Combatant", changes, { combatTurn, turnEvents: false });
    const bob = await table.connect("bob");
    expect([updates, combat.turn, bob.game.combats.get(combat.id).turn]).toEqual([0, 2, 2]);
  });

  test("only 14 has moveTokens", async () => {
    await open({ walls: [{ c: [200, 0, 200, 100] }] });
    const instructions = { [token.id]: { destination: { x: 400 } }, [other.id]: { waypoints: [{ x: 400 }] } };
    if (version === 13) expect(() => scene.moveTokens).toThrow("does not model");
    else expect(await scene.moveTokens(instructions)).toEqual({ [token.id]: false, [other.id]: true });
  });

  test.runIf(version === 14)("a floor stops sight and movement through it, but not along it", async () => {
    const floor = { name: "Floor", shapes: [square], elevation: { bottom: 10 } };
    await open({ regions: [{ ...floor, behaviors: [{ type: "defineSurface" }] }] });
    const at = (elevation, x = 250) => ({ x, y: 50, elevation });
    const meets = (from, to) => scene.testSurfaceCollision(from, to, { type: "sight", level: token.level });
    expect(scene.getSurfaces({ type: "sight" })).toMatchObject([{ elevation: 10, move: true }]);
    expect([meets(at(0), at(20)), meets(at(10), at(0))]).toEqual([true, true]);
    expect([meets(at(10), at(20)), meets(at(10), at(10, 0)), meets(at(0, 0), at(20, 0))]).toEqual([
      false,
      false,
      false,
    ]);
    expect([await token.move([{ x: 200 }, { elevation: 20 }]), token.x, token.elevation]).toEqual([false, 200, 0]);
  });
});
