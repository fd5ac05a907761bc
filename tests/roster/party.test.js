import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { catalogues } from "virtual:shipped-modes";
import { gear, powers } from "virtual:shipped-powers";
import { weapons } from "virtual:shipped-weapons";
import { describe, expect, it } from "vitest";
import { combatantOf } from "../../src/roster/entry.ts";
import { equipped } from "../../src/roster/equip.ts";
import { readRoster } from "../../src/roster/roster.ts";
import { writeRoster } from "../../src/roster/write.ts";
import { standard } from "../rules/builders.js";

const MESSAGES = JSON.parse(readFileSync("lang/en/roster.json", "utf8")).PSI.Roster.Problem;
const SHIPPED = { skills: catalogues.standard.skills.filter(({ use }) => use !== "combat"), powers, gear };
const USERS = [{ name: "Gamemaster", isGM: true }, { name: "Alice" }, { name: "Bob, Jr." }];

const read = (text, items = SHIPPED) =>
  readRoster(text, standard, { ...catalogues.standard, weapons, items, users: USERS });
const ADA = { name: "Ada", int: 22, wp: 15, cha: 18, hp: 40, rank: 6 };
const one = (...rows) => read(Papa.unparse(rows.map((columns) => ({ ...ADA, ...columns }))));
const entryOf = (columns) => one(columns).entries[0];
const counts = (items) => items.map(({ key, count }) => `${key} ${count}`);

it.each([
  [{}, "npc", []],
  [{ type: "PC" }, "character", []],
  [{ player: "alice" }, "character", ["Alice"]],
  [{ type: "NPC", player: "Bob, Jr.; Alice" }, "npc", ["Bob, Jr.", "Alice"]],
  [{ player: "Gamemaster" }, "character", []],
  [{ type: "Undead" }, "npc", []],
])("%j is a %s of %j", (columns, type, players) => {
  expect(entryOf(columns)).toMatchObject({ type, players });
});

it.each([
  [{ weapon: "Dagger" }, { chance: 50, damage: { count: 1, faces: 4, bonus: 1 }, attacks: 2 }],
  [
    { weapon: "Sword", "weapon chance": 80 },
    { chance: 80, damage: { count: 1, faces: 8, bonus: 1 } },
  ],
  [
    { weapon: "Cudgel", "weapon damage": "1d6" },
    { harm: "nl", damage: { count: 1, faces: 6, bonus: 0 } },
  ],
  [{ weapon: "Ladle" }, { chance: 50, damage: { count: 1, faces: 8, bonus: 0 }, harm: "real", attacks: 1 }],
])("the weapon of %j takes what the row leaves out from a shipped one of its name", (columns, weapon) => {
  expect(entryOf(columns).traits.weapons).toMatchObject([weapon]);
});

it.each([
  [{ weapon: "crossbow" }, 150],
  [{ weapon: "Spear", "weapon range": "" }, 10],
  [{ weapon: "Crossbow", "weapon range": "80 ft" }, 80],
  [{ weapon: "Sling", "weapon range": "60'" }, 60],
  [{ weapon: "Ladle" }, 5],
])("the weapon of %j reaches %i ft", (columns, range) => {
  expect(entryOf(columns).traits.weapons).toMatchObject([{ range }]);
});

it.each(["1,200", "1.200", "1 200"])("reads %j as 1200 EXP", (exp) => {
  expect(entryOf({ exp }).exp).toBe(1200);
});

it("reads speed, EXP and the world's other stats", () => {
  const { traits, exp } = entryOf({ Speed: "40 feet", XP: 900, Strength: 17, DEX: 8 });
  expect([traits.speed, exp, traits.otherStats, traits.stats.dex]).toEqual([40, 900, { str: 17, con: 12 }, 8]);
});

it.each([
  ["powers", "Mend 3; daze", ["mend 3", "daze 1"]],
  ["powers", "Mend (rank 3), Daze: 2,", ["mend 3", "daze 2"]],
  ["powers", "Mend (3)\nIron-Skin 2", ["mend 3", "iron-skin 2"]],
  ["powers", "none", []],
  ["gear", "Healing Draught x2; 3 × Rope", ["healing-draught 2", "rope 3"]],
  ["gear", "2 healing draught, Rope ×0", ["healing-draught 2", "rope 0"]],
  ["skills", "Mental Perception 4", ["mental-perception 4"]],
])("%s %j are %j", (column, cell, expected) => {
  expect(counts(entryOf({ [column]: cell }).items[column])).toEqual(expected);
});

it.each([
  [{ powers: "Daze; Mned 2" }, { reason: "unknownName", name: "Mned", nearest: "Mend" }],
  [{ gear: "Healing Draft x2" }, { reason: "unknownName", nearest: "Healing Draught" }],
  [{ skills: "Perception" }, { reason: "unknownName", nearest: "Mental Perception" }],
  [{ skills: "Stealth 2" }, { reason: "noNames", name: "Stealth" }],
  [{ player: "Quentin" }, { reason: "noSuchPlayer", name: "Quentin" }],
  [{ player: "Alise" }, { reason: "unknownPlayer", nearest: "Alice" }],
  [{ powers: "Mend 2; Mend 3" }, { reason: "repeatedName" }],
  [{ powers: "Mend 100" }, { reason: "badCount", most: 99 }],
  [{ powers: "Mend -1" }, { reason: "unknownName", nearest: "Mend" }],
  [{ powers: "Mend 1.5" }, { reason: "unknownName", nearest: "Mend" }],
  [{ powers: "Mend; ".repeat(1000) }, { reason: "tooLong" }],
  [{ skills: "Psionic Combat 3" }, { reason: "combatSkill" }],
  [{ str: "18/00" }, { reason: "badNumber" }],
  [{ exp: "1.000" }, { reason: "badNumber" }],
  [{ exp: -5 }, { reason: "badNumber" }],
])("%j is an error for that cell", (columns, expected) => {
  const [{ reason, details }, ...others] = one(columns).problems;
  expect([{ reason, ...details }, others]).toMatchObject([{ ...expected, row: 2, column: "G" }, []]);
  for (const [, placeholder] of MESSAGES[reason].matchAll(/\{(\w+)\}/g)) expect(details).toHaveProperty(placeholder);
});

it("refuses a misspelt type among good ones", () => {
  expect(one({ type: "npc" }, { type: "charcter" }).problems).toMatchObject([{ details: { row: 3 } }]);
});

it("gives a fight without Foundry the listed powers and gear, and puts characters on one side", () => {
  const entry = entryOf({ type: "character", powers: "Mend 3", gear: "Healing Draught x2; Rope" });
  const { side, creature } = combatantOf(standard, equipped(entry, SHIPPED));
  expect([side, creature.state.gear]).toEqual(["Party", { "healing-draught": 2, rope: 1 }]);
  expect(creature.traits.powers).toMatchObject([
    { key: "mend", rank: 3 },
    { key: "healing-draught", gear: true },
  ]);
});

describe("an export", () => {
  const written = (entries) => writeRoster(entries, standard, catalogues.standard);

  it("writes the columns that went into the notes back as text, under their own headings", () => {
    const entry = entryOf({ Class: "=Thief", Notes: "Owes Tomas.\nLimps.", "@home": "Ur", type: "Undead", Age: "-" });
    const text = written([entry]);
    expect(Papa.parse(text, { header: true }).data[0]).toMatchObject({
      Class: "'=Thief",
      "'@home": "Ur",
      type: "npc",
      notes: "Owes Tomas.\nLimps.\ntype: Undead",
    });
    expect(written(read(text).entries)).toBe(text);
  });

  it("gives back any gear, whatever it is named", () => {
    const word = fc.constantFrom("Rope", "2", "x2", "(3)", "+1", "-1", "a,", "b;", "=c", "Zoë", "rank", "✦");
    const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
    const carried = fc.array(fc.record({ name, count: fc.nat(20) }), { maxLength: 4 });
    const property = fc.property(carried, (some) => {
      const items = { skills: [], powers: [], gear: some.map((item, index) => ({ ...item, key: `k${index}` })) };
      const { entries, problems } = read(written([{ ...entryOf({}), items }]), items);
      expect([entries[0]?.items, problems]).toEqual([items, []]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
