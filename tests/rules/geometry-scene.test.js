import { afterEach, describe, expect, test, vi } from "vitest";
import { hasClearLine, rangeBetween, shifted } from "../../src/rules/geometry/board.ts";
import { boardOf, pixelsOf, placeOf } from "../../src/world/board.ts";
import { keepWallsCurrent } from "../../src/world/walls.ts";
import { openWorld, VERSIONS } from "../support/world.js";

afterEach(() => vi.unstubAllGlobals());

describe.each(VERSIONS)("a scene read as a board (Foundry %i)", (version) => {
  async function hall(grid) {
    const world = await openWorld({ version, users: ["gm"], grid });
    for (const name of ["game", "CONST", "Hooks"]) vi.stubGlobal(name, world.gm.window[name]);
    keepWallsCurrent();
    const scene = world.gm.game.scenes.get(world.sceneId);
    const put = async (data) => (await world.add("Guard", { rank: 0, token: data })).token();
    const between = (measure, from, to) => measure(boardOf(scene), placeOf(from), placeOf(to));
    return { world, scene, put, between };
  }

  test("follows a door as it opens, locks, moves and goes, and is the same board meanwhile", async () => {
    const { scene, put, between } = await hall();
    const [west, east] = [await put({ x: 0, y: 500 }), await put({ x: 600, y: 500 })];
    const [door] = await scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 1000], door: 1 }]);
    expect(boardOf(scene)).toBe(boardOf(scene));
    const seen = [between(hasClearLine, west, east)];
    for (const change of [{ ds: 1 }, { ds: 2 }, { dir: 1 }, { dir: 2 }, { c: [900, 0, 900, 1000] }]) {
      await door.update(change);
      seen.push(between(hasClearLine, west, east));
    }
    expect(seen).toEqual([false, true, false, true, false, true]);
    await door.delete();
    expect(boardOf(scene).walls).toEqual([]);
  });

  test("gives thresholds in feet, and survives being sent to a worker", async () => {
    const { scene } = await hall({ distance: 1, units: "yd" });
    await scene.createEmbeddedDocuments("Wall", [
      { c: [100, 0, 100, 200], sight: 30, move: 0, threshold: { sight: 2, attenuation: true } },
    ]);
    const [wall] = structuredClone(boardOf(scene)).walls;
    expect(wall).toMatchObject({
      b: { x: 3, y: 6 },
      sight: "proximity",
      threshold: 6,
      attenuates: true,
      blocksMovement: false,
    });
  });

  test("measures a half-size token from its square, whichever corner it stands in", async () => {
    const { put, between } = await hall();
    const [west, east] = [await put({ x: 0 }), await put({ x: 200 })];
    for (const x of [100, 150]) {
      const imp = await put({ x, y: 50, width: 0.5, height: 0.5 });
      expect([west, east].map((other) => between(rangeBetween, imp, other))).toEqual([5, 5]);
    }
  });

  test("turns a place back into pixels", async () => {
    const { put } = await hall({ distance: 1.5, units: "m" });
    const ogre = await put({ x: 100, y: 200, width: 2, height: 2 });
    const cell = 1.5 / 0.3048;
    expect(pixelsOf(ogre, shifted(placeOf(ogre), { x: 3 * cell, y: -cell }))).toEqual({ x: 400, y: 100 });
  });

  test.runIf(version === 14)("counts a token's depth, and the Levels of tokens and walls", async () => {
    const { scene, put, between } = await hall();
    const [pillar, bird] = [await put({ depth: 4 }), await put({ x: 100, elevation: 30 })];
    expect(between(rangeBetween, pillar, bird)).toBe(15);

    const [roof] = await scene.createEmbeddedDocuments("Level", [{ name: "Roof" }]);
    await scene.createEmbeddedDocuments("Wall", [{ c: [100, -500, 100, 500], levels: [roof.id] }]);
    expect(between(hasClearLine, pillar, bird)).toBe(true);
    const sentry = await put({ y: 300, level: roof.id });
    expect(between(hasClearLine, sentry, pillar)).toBe(false);
    await roof.update({ visibility: { levels: [placeOf(pillar).level] } });
    expect([between(hasClearLine, sentry, pillar), between(hasClearLine, sentry, bird)]).toEqual([true, false]);
  });

  test.runIf(version === 14)("follows a floor as it is laid, cut open and made clear", async () => {
    const { scene, put, between } = await hall({ distance: 1.5, units: "m" });
    const [below, above] = [await put({ x: 200, y: 200 }), await put({ x: 300, y: 200, elevation: 3 })];
    const whole = { type: "rectangle", x: 0, y: 0, width: 1000, height: 1000 };
    const hole = { type: "rectangle", x: 200, y: 200, width: 100, height: 100, hole: true };
    const seen = [between(hasClearLine, below, above)];
    const behaviors = [{ type: "defineSurface", system: { placement: "bottom" } }];
    const [floor] = await scene.createEmbeddedDocuments("Region", [
      { name: "Floor", shapes: [whole], elevation: { bottom: 3, top: 6 }, behaviors },
    ]);
    expect(boardOf(scene)).toBe(boardOf(scene));
    seen.push(between(hasClearLine, below, above));
    for (const shapes of [[whole, hole], [whole]]) {
      await floor.update({ shapes });
      seen.push(between(hasClearLine, below, above));
    }
    await floor.behaviors.contents[0].update({ system: { sight: false } });
    expect([...seen, between(hasClearLine, below, above)]).toEqual([true, false, true, false, true]);
  });
});
