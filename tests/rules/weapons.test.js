import { describe, expect, test } from "vitest";
import { DEFAULT_HOUSE_RULES } from "../../src/rules/model/house.ts";
import { createRuleset } from "../../src/rules/rulesets/registry.ts";
import { attack, creature, matchupOf, projected, psionic, standard, thrown, weapon } from "./builders.js";

// Strike chance 110 against DEF 20 is 90: critical on 14, and grievous on 5.
const armed = (given) => psionic(standard, { rank: 8, cha: 25, weapons: [weapon({ chance: 110, ...given })] });
const target = creature(standard, { def: 20, prot: 3 });

describe("an ordinary blow", () => {
  test.each([
    [91, "miss", 0],
    [90, "hit", 2],
    [15, "hit", 2],
    [14, "critical", 10],
    [6, "critical", 10],
    [5, "grievous", 10],
  ])("on %i is a %s for %i, with no cost, psionic bonus or save", (roll, grade, taken) => {
    expect(attack(standard, armed(), "sword", target, thrown(roll, [5]))).toMatchObject({
      paid: [],
      strikes: [{ blow: { grade, save: null } }],
      targets: [{ hp: 50 - taken, nl: 0 }],
    });
  });

  test.each([
    ["1d2", [2], 2, 1],
    ["2d2", [1, 2], 3, 2],
    ["3d2", [2, 2, 1], 5, 3],
  ])("swung extra hard for %s NL, showing %j, costs %i hit or miss and adds %i", (boost, cost, nl, added) => {
    const swing = (roll) => attack(standard, armed(), "sword", target, thrown(roll, [5], { cost }), { boost });
    expect(swing(90)).toMatchObject({ attacker: { hp: 50 - nl, nl }, targets: [{ hp: 48 - added }] });
    expect(swing(91)).toMatchObject({ attacker: { nl }, targets: [{ hp: 50 }] });
  });

  test("can be non-lethal", () => {
    expect(attack(standard, armed({ harm: "nl" }), "sword", target, thrown(50, [5])).targets[0].nl).toBe(2);
  });

  test("passes every psionic defense", () => {
    const walled = psionic(standard, { state: { defense: "mental-barrier" } });
    const areas = [projected(psionic(standard, { id: "ally" }), "tower-of-iron-will")];
    expect(attack(standard, armed(), "sword", walled, thrown(1, [5]), { areas }).targets[0].hp).toBe(40);
  });
});

describe("house rules for the d100", () => {
  const oddsUnder = (house, modifier) =>
    matchupOf(createRuleset("standard", { ...DEFAULT_HOUSE_RULES, ...house }), armed(), "sword", target, {
      modifier,
    }).odds(target.state);

  test("by default let no roll miss automatically, and do not cap the chance", () => {
    expect(oddsUnder({}, 110)).toMatchObject({ miss: 0, hit: 0.7, critical: 0.2, grievous: 0.1 });
  });

  test("can set both percentages and the automatic misses", () => {
    const house = { criticalPercent: 20, grievousPercent: 10, automaticMisses: 5 };
    expect(oddsUnder(house, 10)).toMatchObject({ miss: 0.05, hit: 0.75, critical: 0.1, grievous: 0.1 });
  });
});
