import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";

const eslint = new ESLint({
  overrideConfig: ts.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.startsWith("imports/"),
});

async function rulesBrokenBy(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ["a lower layer", 'import { Refusal } from "../rules/model/refusal.ts";', []],
  ["a higher layer", 'import { notify } from "../ui/shared/messages.ts";', ["imports/layers"]],
  ["a type from a higher layer", 'import type { Live } from "../ui/shared/live.ts";', ["imports/layers"]],
  ["a higher layer on first use", 'await import("../api.ts");', ["imports/layers"]],
  ["the sandbox", 'import "../../sandbox/node/table.ts";', ["imports/layers"]],
])("the lint's verdict on an action that imports %s", async (_, text, broken) => {
  expect(await rulesBrokenBy("src/actions/new.ts", text)).toEqual(broken);
});

test("the lint refuses a folder that is in no layer", async () => {
  expect(await rulesBrokenBy("src/misc/new.ts", 'import "../compat.ts";')).toEqual(["imports/layers"]);
});

test.each([
  'import "../perform.ts";',
  'import type { perform } from "../perform.ts";',
  'await import("../perform.ts");',
])("the lint refuses a cycle made by %s", async (text) =>
  expect(await rulesBrokenBy("src/actions/acts/act.ts", text)).toEqual(["imports/no-cycle"]),
);
