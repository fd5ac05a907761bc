import { expect, it } from "vitest";
import { createRuleset, RULESET_IDS } from "../../src/rules/rulesets/registry.ts";
import { readActors } from "../../tools/packs/actors.ts";
import { creatureOf } from "../../tools/packs/creatures.ts";
import { forecast, winsOf } from "../forecast/sides.js";

const FIGHTS = 200;
/** Three standard errors of the share won less the share lost, between equals. */
const LUCK = 3 / Math.sqrt(FIGHTS);

const tactics = new Map([
  ["expert", "expert"],
  ["careless", "careless"],
]);

it.each(RULESET_IDS)("no shipped creature does worse as an expert than its careless twin, in %s", (ruleset) => {
  const actors = [...readActors("heroes"), ...readActors("opponents")];
  const beaten = actors.filter((actor) => {
    const twin = [creatureOf(ruleset, actor)];
    const result = forecast(createRuleset(ruleset), { expert: twin, careless: twin }, { fights: FIGHTS, tactics });
    const { expert, careless } = winsOf(result);
    return careless - expert > LUCK;
  });
  expect(beaten.map(({ name }) => name)).toEqual([]);
});
