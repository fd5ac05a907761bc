import { expect, test } from "vitest";
import { attackByKey } from "../../src/rules/combat/attack.ts";
import { barTo, roundLimits } from "../../src/rules/combat/legality.ts";
import { actsOf, addActs, nextTurnOf, phaseOf, takesTurn } from "../../src/rules/combat/turns.ts";
import { battleOf, combatant, creature, effect, psionic, sojenka, standard, weapon } from "./builders.js";

const fighter = psionic(standard, { rank: 6, weapons: [weapon(), weapon({ key: "dagger", attacks: 2 })] });

function broken(key, turn) {
  const { round = 1, isOwn = true, acts = {}, mark = "" } = turn ?? {};
  const self = combatant(fighter, null, { acts, mark });
  const battle = battleOf(standard, [self, combatant(fighter)], turn && { round, turn: isOwn ? 0 : 1 });
  return roundLimits(battle, self, attackByKey(fighter, key));
}

test("two psionic rounds make a normal round, except in Sojenka", () => {
  expect([1, 2, 3, 4].map((round) => phaseOf(standard, round))).toEqual([
    { normal: 1, part: 1 },
    { normal: 1, part: 2 },
    { normal: 2, part: 1 },
    { normal: 2, part: 2 },
  ]);
  expect(phaseOf(sojenka, 4)).toEqual({ normal: 4, part: 1 });
});

test.each([
  ["a psionic", fighter, "", [true, true, true]],
  ["a non-psionic", creature(standard), "", [true, true, false]],
  ["one who is knocked out", psionic(standard, { state: { hp: 0 } }), "", [false, false, false]],
  ["a sleeper", psionic(standard, { state: { asleep: true } }), "", [false, false, false]],
  ["one who is stunned", psionic(standard, { statuses: ["stunned"] }), "", [false, false, false]],
  ["a paralyzed psionic", psionic(standard, { statuses: ["paralyzed"] }), "", [true, true, true]],
  ["a paralyzed non-psionic", creature(standard, { statuses: ["paralyzed"] }), "", [false, false, false]],
  ["one who is surprised", fighter, "surprised", [false, true, true]],
  ["one who has yielded", fighter, "yielded", [false, false, false]],
])("the turns of %s in rounds 1, 3 and 4", (_, who, mark, turns) => {
  expect([1, 3, 4].map((round) => takesTurn(standard, round, combatant(who, null, { mark })))).toEqual(turns);
});

test("a second psionic round with no psionic in it passes by itself", () => {
  const { fight } = battleOf(standard, [combatant(creature(standard)), { mark: "" }], { turn: 1 });
  expect(nextTurnOf(standard, fight)).toEqual({ round: 3, turn: 0 });
});

test.each([
  ["stunned", { rounds: 1 }, 0],
  ["unconscious", { rounds: 1 }, 0],
  ["paralyzed", { rounds: 1 }, 0],
  ["stunned", { rounds: 2 }, 1],
  ["stunned", { rounds: 1, waiting: true }, 1],
])("with the first in the order %s for %j, the next round opens on turn %i", (status, length, turn) => {
  const first = creature(standard, { state: { timers: [effect({ status, ...length })] } });
  const { fight } = battleOf(standard, [combatant(first), combatant(fighter)], { round: 2, turn: 1 });
  expect(nextTurnOf(standard, fight)).toEqual({ round: 3, turn });
});

test.each([
  [1, { round: 2, turn: 0 }],
  [2, { round: 3, turn: 0 }],
  [3, { round: 3, turn: 1 }],
])("the only psionic is stunned for %i rounds, so after the first round comes %j", (rounds, next) => {
  const stunned = psionic(standard, { state: { timers: [effect({ status: "stunned", rounds })] } });
  const { fight } = battleOf(standard, [combatant(stunned), combatant(creature(standard))], { turn: 1 });
  expect(nextTurnOf(standard, fight)).toEqual(next);
});

test.each([
  [{ statuses: ["stunned"] }, ["cannotAct", "cannotAct"]],
  [{ statuses: ["unconscious"] }, ["cannotAct", "cannotAct"]],
  [{ statuses: ["paralyzed"] }, [undefined, "paralyzed"]],
])("%j stops the mind and the sword as the table says", (status, reasons) => {
  const who = psionic(standard, { ...status, weapons: [weapon()] });
  expect(["ego-whip", "sword"].map((key) => barTo(standard, who, attackByKey(who, key))?.reason)).toEqual(reasons);
});

test("whoever changes weapons has the fewest attacks of any that it used", () => {
  const after = (key) => addActs({}, actsOf(attackByKey(fighter, key), 1));
  expect(broken("dagger", { acts: after("dagger") })).toEqual([]);
  expect(broken("dagger", { acts: after("sword") })).toEqual(["noAttacksLeft"]);
  expect(broken("sword", { acts: after("dagger") })).toEqual(["noAttacksLeft"]);
});

test("all modes share the round's attacks", () => {
  expect(broken("ego-whip", { acts: { psionic: 1 } })).toEqual([]);
  expect(broken("ego-whip", { acts: { psionic: 2 } })).toEqual(["noAttacksLeft"]);
  expect(broken("mind-thrust", { acts: { psionic: 2 } })).toEqual(["noAttacksLeft"]);
});

test("a psionic may both strike and attack with the mind in the first round", () => {
  expect(broken("ego-whip", { acts: { psionic: 1, weapon: 1 } })).toEqual([]);
  expect(broken("sword", { acts: { psionic: 2 } })).toEqual([]);
  expect(broken("sword", { acts: { weapon: 1 } })).toEqual(["noAttacksLeft"]);
});

test("the second round is for psionic acts only", () => {
  expect(broken("sword", { round: 2 })).toEqual(["psionicActsOnly"]);
  expect(broken("ego-whip", { round: 2 })).toEqual([]);
});

test("attacks are made on one's own turn", () => {
  expect(broken("ego-whip", { isOwn: false })).toEqual(["outOfTurn"]);
});

test("lending a shield leaves no attack of any kind", () => {
  for (const key of ["ego-whip", "sword"]) expect(broken(key, { acts: { wholeRound: 1 } })).toEqual(["noAttacksLeft"]);
});

test("there are no limits outside combat", () => {
  expect(broken("ego-whip", null)).toEqual([]);
});

test("initiative is 1d10 and the sheet's modifier, and only psionics add their INT bonus", () => {
  const given = { int: 23, initiative: 2 };
  const dice = { count: 1, faces: 10, bonus: 0 };
  expect(psionic(standard, given).profile.initiative).toMatchObject({ dice, bonus: { total: 5 } });
  expect(creature(standard, given).profile.initiative).toMatchObject({ dice, bonus: { total: 2 } });
});
