import { describe, expect, test } from "vitest";
import { attackByKey, boostById, isPossibleThrow } from "../../src/rules/combat/attack.ts";
import { attack, classic, psionic, standard, thrown } from "./builders.js";

const MISS = thrown(100, [1, 1]);
const whip = (state, choice, dice = MISS) =>
  attack(standard, psionic(standard, { state }), "ego-whip", psionic(standard), dice, choice);

describe("an attack's cost", () => {
  test.each([
    ["mp", { hp: 50, nl: 0, pools: { mp: 9, end: 10 } }],
    ["end", { hp: 50, nl: 0, pools: { mp: 10, end: 8 } }],
    ["nl", { hp: 48, nl: 2, pools: { mp: 10, end: 10 } }],
  ])("is 1 MP, 2 END or 2 NL: %s", (payment, left) => {
    expect(whip({}, { payment }).attacker).toMatchObject(left);
  });

  test("falls to Energy when MP is gone", () => {
    expect(whip({ pools: { mp: 0, energy: 3 } }).paid).toEqual([{ from: "energy", amount: 1 }]);
  });

  test("comes first from the pool that the sheet prefers", () => {
    const attacker = psionic(standard, { payment: "end" });
    expect(attack(standard, attacker, "ego-whip", psionic(standard), MISS).paid).toEqual([{ from: "end", amount: 2 }]);
  });

  test.each(["mp", "energy", "end"])("cannot overdraw %s", (payment) => {
    expect(whip({ pools: { mp: 0, energy: 0, end: 1 } }, { payment })).toMatchObject({ made: 0, paid: [] });
  });

  test("can overdraw NL: the attack lands, and then the attacker falls", () => {
    const state = { hp: 1, defense: "tower-of-iron-will" };
    const outcome = whip(state, { payment: "nl", reckless: true }, thrown(20, [3, 4]));
    expect(outcome.targets[0].hp).toBe(45);
    expect(outcome.attacker).toMatchObject({ hp: -1, defense: "" });
  });

  test("knocks out only an attacker who accepts that", () => {
    expect(whip({ hp: 2 }, { payment: "nl" }).made).toBe(0);
    expect(whip({ hp: 3 }, { payment: "nl" }).made).toBe(1);
  });
});

describe("a boost", () => {
  test.each([
    ["nl1", [], "end", 1, 1],
    ["nl2", [3], "nl", 2, 3],
    ["nl3", [3], "end", 3, 4],
    ["nl4", [3, 2], "nl", 4, 5],
    ["mp", [3, 2], "mp", 1, 5],
  ])("%s adds its dice for its price", (boost, faces, from, amount, extra) => {
    const { paid, strikes } = whip({}, { boost, boostPayment: from }, thrown(20, [3, 4], { boost: faces }));
    expect(paid).toEqual([
      { from: "mp", amount: 1 },
      { from, amount },
    ]);
    expect(strikes[0].blow.damage).toBe(7 + extra);
  });

  test("is paid for on a miss", () => {
    expect(whip({}, { boost: "nl1", boostPayment: "nl" }).attacker).toMatchObject({ nl: 1, pools: { mp: 9 } });
  });

  test("cannot share the last MP with its attack", () => {
    expect(whip({ pools: { mp: 1 } }, { payment: "mp", boost: "mp" }).made).toBe(0);
  });

  test("takes the last MP when the attack can be paid otherwise", () => {
    const { attacker } = whip({ pools: { mp: 1 } }, { boost: "mp" }, thrown(100, [1, 1], { boost: [1, 1] }));
    expect(attacker.pools).toMatchObject({ mp: 0, end: 8 });
  });
});

describe("in the classic rules", () => {
  test("an attack has no NL or END price", () => {
    const spent = psionic(classic, { state: { pools: { mp: 0 } } });
    expect(attack(classic, spent, "ego-whip", psionic(classic), thrown(100, [1])).made).toBe(0);
  });

  test.each([
    [false, 3],
    [true, 4],
  ])("a 3d2 boost costs the NL rolled (psionicist: %s)", (psionicist, extra) => {
    const dice = thrown(30, [5], { cost: [2, 1, 2] });
    const outcome = attack(classic, psionic(classic, { psionicist }), "ego-whip", psionic(classic), dice, {
      boost: "3d2",
    });
    expect(outcome.attacker.nl).toBe(5);
    expect(outcome.strikes[0].blow.damage).toBe(5 + extra);
  });
});

test("only faces that the dice could show are accepted", () => {
  const mode = attackByKey(psionic(standard), "ego-whip");
  const possible = (dice, boost = "") => isPossibleThrow(mode, boostById(mode, boost), dice);
  expect(possible(thrown([100, undefined], [1, 6]))).toBe(true);
  expect(possible(thrown(1, [1, 6], { boost: [3] }), "nl2")).toBe(true);
  const wrong = [thrown(0, [1, 1]), thrown(101, [1, 1]), thrown(1, [7, 1]), thrown(1, [1.5, 1]), thrown(1, [6, 6, 6])];
  for (const dice of [...wrong, thrown(1, [1, 1], { boost: [3] })]) expect(possible(dice)).toBe(false);
});
