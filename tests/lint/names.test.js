import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const EXPORTED = /^export (?:declare |abstract |async )*(?:interface|type|class|enum|const|function\*?) (\w+)/gm;

/** Each name that more than one of these files exports, with those files. */
function repeatedNames(sources) {
  const files = new Map();
  for (const [file, text] of Object.entries(sources)) {
    for (const [, name] of text.matchAll(EXPORTED)) files.set(name, new Set(files.get(name)).add(file));
  }
  return [...files].filter(([, each]) => each.size > 1).map(([name, each]) => [name, ...each]);
}

test("a name that two files export is found", () => {
  const sources = { a: "export interface Row {}", b: "export abstract class Row {}", c: "type Row = 1;" };
  expect(repeatedNames(sources)).toEqual([["Row", "a", "b"]]);
  expect(repeatedNames({ a: "export const rest = 1;", b: "export async function rest() {}" })).toEqual([
    ["rest", "a", "b"],
  ]);
});

test("every exported name has one meaning in src", () => {
  const files = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
  expect(files).toContain("main.ts");
  const sources = Object.fromEntries(files.map((file) => [file, readFileSync(join("src", file), "utf8")]));
  expect(repeatedNames(sources)).toEqual([]);
});
