import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SentCone } from "../../src/rules/geometry/cones.ts";
import { boxSpace, coneToward, spaceOf, sphereCatches } from "../../src/rules/geometry/shapes.ts";

const ZERO = { x: 0, y: 0, z: 0 };

/** A cube, by its centre. */
const token = (x, y, z = 0, side = 5) => boxSpace(x - side / 2, y - side / 2, side, side, z - side / 2, z + side / 2);

describe("a circle", () => {
  const catches = (radius, space) => sphereCatches(ZERO, radius, space);

  test("catches a token that it overlaps, and not one that it touches", () => {
    expect([7.5, 7.51].map((radius) => catches(radius, token(10, 0)))).toEqual([false, true]);
  });

  test("is round, not a count of squares", () => {
    // The nearest corner is 7.5 √2 = 10.61 away.
    expect([10.6, 10.62].map((radius) => catches(radius, token(10, 10)))).toEqual([false, true]);
  });

  test("catches a 3x3 token by its edge", () => {
    expect([catches(13, token(20, 0, 0, 15)), catches(13, token(20, 0))]).toEqual([true, false]);
  });

  test("is a sphere", () => {
    expect([token(0, 0, 5), token(0, 0, 10), token(0, 0, -10)].map((space) => catches(5, space))).toEqual([
      true,
      false,
      false,
    ]);
    // 6 along and 8 up to the nearest edge.
    expect([10, 10.01].map((radius) => catches(radius, token(8.5, 0, 10.5)))).toEqual([false, true]);
  });

  test("still only touches after a conversion from metres", () => {
    const feet = 1 / 0.3048;
    expect(catches(2.25 * feet, token(3 * feet, 0, 0, 1.5 * feet))).toBe(false);
  });

  test("follows a hexagon's sides", () => {
    const corner = (turn) => ({ x: 10 + 2 * Math.cos((turn * Math.PI) / 3), y: 2 * Math.sin((turn * Math.PI) / 3) });
    const hexagon = spaceOf({ x: 10, y: 0 }, [[0, 1, 2, 3, 4, 5].map(corner)], -2, 2);
    expect([8, 8.01].map((radius) => catches(radius, hexagon))).toEqual([false, true]);
  });
});

describe("a cone 40 long and 10 wide", () => {
  const cone = (given) => new SentCone(ZERO, { direction: 0, pitch: 0, length: 40, width: 10, ...given });

  test.each([
    ["on its axis", token(20, 0), true],
    ["over its far end", token(42, 0), true],
    ["touching its far end", token(42.5, 0), false],
    ["touching its side", token(17.5, 5), false],
    ["just inside its side", token(17.6, 5), true],
    ["behind its tip", token(-5, 0), false],
    ["of 3x3 with one corner in it", token(30, 12, 0, 15), true],
    ["of 1x1 in the same place", token(30, 12), false],
    ["5 up, near its tip", token(10, 0, 5), false],
    ["5 up, near its end", token(35, 0, 5), true],
  ])("and a token %s", (_where, space, caught) => {
    expect(cone().catches(space)).toBe(caught);
  });

  test("can be aimed at a flyer, over the heads of those below", () => {
    const flyer = token(0, 20, 20);
    const aimed = cone(coneToward(ZERO, flyer.centre, 40, 10));
    expect([flyer, token(0, 20)].map((space) => aimed.catches(space))).toEqual([true, false]);
  });
});

test("cones agree with point sampling", () => {
  const STEPS = 16;
  const steps = Array.from({ length: STEPS }, (_, step) => (step + 0.5) / STEPS - 0.5);

  /** Turns the point into the cone's own frame, where the test is three comparisons. */
  function holds({ direction, pitch, length, width }, x, y, z, margin) {
    const [turn, tilt] = [direction, pitch].map((degrees) => (degrees * Math.PI) / 180);
    const [level, aside] = [x * Math.cos(turn) + y * Math.sin(turn), y * Math.cos(turn) - x * Math.sin(turn)];
    const [ahead, above] = [level * Math.cos(tilt) + z * Math.sin(tilt), z * Math.cos(tilt) - level * Math.sin(tilt)];
    const slope = width / 2 / length;
    return ahead < length + margin && Math.max(Math.abs(aside), Math.abs(above)) < ahead * slope + margin * (1 + slope);
  }

  const between = (min, max) => fc.noBias(fc.integer({ min, max }));
  const anyCone = fc.record({
    direction: between(-180, 180),
    pitch: between(-60, 60),
    length: between(10, 60),
    width: between(1, 30),
  });
  const anyPlace = fc.record({
    x: between(-25, 25),
    y: between(-25, 25),
    z: between(-10, 10),
    side: fc.constantFrom(5, 10, 15),
  });
  let catches = 0;
  const agrees = fc.property(anyCone, anyPlace, (cone, { x, y, z, side }) => {
    const sampled = (margin) =>
      steps.some((i) =>
        steps.some((j) => steps.some((k) => holds(cone, x + i * side, y + j * side, z + k * side, margin))),
      );
    const caught = new SentCone(ZERO, cone).catches(token(x, y, z, side));
    if (caught) catches++;
    // A thin overlap can fall between samples, but never more than a step from one.
    return caught ? sampled(side / STEPS) : !sampled(0);
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
  expect(catches).toBeGreaterThan(50);
});
