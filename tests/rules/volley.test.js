import { describe, expect, test } from "vitest";
import { attack, creature, psionic, standard, thrown } from "./builders.js";

// Rank 1 Ego Whip against rank 1 Mind Blank: chance 60 - 34 = 26, and 7 damage less MPROT 2.
const HIT = thrown(20, [3, 4]);
const volley = (attacker, target, choice) =>
  attack(
    standard,
    psionic(standard, { state: attacker }),
    "ego-whip",
    psionic(standard, { state: target }),
    [HIT, HIT, HIT],
    choice,
  );

describe("a volley", () => {
  test("pays for and applies each attack", () => {
    expect(volley()).toMatchObject({ made: 3, attacker: { pools: { mp: 7 } }, targets: [{ hp: 35, nl: 15 }] });
  });

  test("stops when the target falls", () => {
    const outcome = volley({}, { hp: 10 });
    expect(outcome).toMatchObject({ made: 2, attacker: { pools: { mp: 8 } }, targets: [{ hp: 0 }] });
    expect(outcome.strikes.map(({ felled }) => felled)).toEqual([false, true]);
  });

  test("stops when its pool is empty, and does not move on to the body", () => {
    expect(volley({ pools: { mp: 2 } })).toMatchObject({ made: 2, attacker: { hp: 50, pools: { mp: 0, end: 10 } } });
  });

  test("stops when it finds no mind, so that only one attack is paid for", () => {
    const outcome = attack(standard, psionic(standard), "ego-whip", creature(standard), [HIT, HIT, HIT]);
    expect(outcome).toMatchObject({ made: 1, paid: [{ from: "mp", amount: 1 }], targets: [{ nl: 0 }] });
  });

  test("stops when the attacker falls", () => {
    expect(volley({ hp: 4 }, {}, { payment: "nl", reckless: true })).toMatchObject({ made: 2, attacker: { hp: 0 } });
  });
});

test("a cone has one cost and one damage roll, and a d100 and a save for each target", () => {
  // PSC 50: chance 16 against the psionic, and 20 against a bare mind that saves on 35.
  const targets = [psionic(standard), creature(standard), creature(standard), creature(standard)];
  const dice = thrown([16, 20, undefined, 21], [4, 4]);
  const unseen = { hit: [10], save: [35, 36] };
  const outcome = attack(standard, psionic(standard), "psionic-blast", targets, dice, { unseen });
  expect(outcome.paid).toEqual([{ from: "mp", amount: 1 }]);
  expect(outcome.targets.map(({ nl }) => nl)).toEqual([7, 4, 9, 0]);
});

test("a knockout drops the target to Mind Blank and cancels a queued defense", () => {
  expect(volley({}, { hp: 1, defense: "thought-shield", queued: "mental-barrier" }).targets[0]).toMatchObject({
    hp: -3,
    defense: "",
    queued: null,
  });
});
