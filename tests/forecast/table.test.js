import { expect, it } from "vitest";
import { flat } from "../../src/rules/model/dice.ts";
import { matchupTable } from "../../src/forecast/table.ts";
import { creature, psionic, sojenka, standard, weapon } from "../rules/builders.js";

const cellsOf = (table, key) => table.find(({ attack }) => attack.key === key).cells;

it("sets every mode against every defense, and marks the one that is up", () => {
  const defender = psionic(standard, { rank: 5, state: { defense: "mental-barrier" } });
  const table = matchupTable(standard, psionic(standard, { rank: 5 }), defender);
  expect(table.map(({ cells }) => cells.length)).toEqual([5, 5, 5, 5, 5]);
  // Ego Whip's PSC is 10 + 45 + 25, and MDEF is 30 + 5 x (4, 3, 2, 2 and 1).
  const whip = cellsOf(table, "ego-whip");
  expect(whip.map(({ hitChance }) => Math.round(hitChance * 100))).toEqual([30, 35, 40, 40, 45]);
  expect(whip.filter(({ current }) => current)).toMatchObject([{ guard: { key: "mental-barrier" }, harm: "nl" }]);
  // Against the Barrier, 2d6 + 1 less MPROT 5 averages 112/36, and criticals add nothing.
  expect(whip[2].meanDamage).toBeCloseTo((0.4 * 112) / 36);
});

it("sets a weapon against armor alone", () => {
  const swordsman = creature(standard, { weapons: [weapon({ chance: 70, damage: flat(5) })] });
  const [cell, ...rest] = cellsOf(matchupTable(standard, swordsman, psionic(standard, { def: 10, prot: 2 })), "sword");
  expect(rest).toEqual([]);
  expect(cell.meanDamage).toBeCloseTo(0.51 * 3 + 0.09 * 10);
});

it("counts no DEF for a defender who cannot dodge", () => {
  const swordsman = creature(standard, { weapons: [weapon({ chance: 70 })] });
  const [cell] = cellsOf(
    matchupTable(standard, swordsman, psionic(standard, { def: 10, statuses: ["restrained"] })),
    "sword",
  );
  expect([Math.round(cell.hitChance * 100), cell.current]).toEqual([70, true]);
});

it("says why an attack is futile", () => {
  const bare = cellsOf(matchupTable(standard, psionic(standard), creature(standard)), "ego-whip");
  expect(bare).toMatchObject([{ futile: "noMind", hitChance: 0, meanDamage: 0 }]);
  const cells = cellsOf(matchupTable(sojenka, psionic(sojenka), psionic(sojenka)), "id-penetration");
  expect(cells).toHaveLength(6);
  expect(cells.filter(({ futile }) => futile)).toMatchObject([{ futile: "immune", guard: { key: "thought-shield" } }]);
});
