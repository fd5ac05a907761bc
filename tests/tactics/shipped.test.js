import fc from "fast-check";
import { expect, it } from "vitest";
import { runForecast } from "../../src/forecast/forecast.ts";
import { placeAt } from "../../src/rules/geometry/board.ts";
import { createRuleset, RULESET_IDS } from "../../src/rules/rulesets/registry.ts";
import { readActors } from "../../tools/packs/actors.ts";
import { creatureOf } from "../../tools/packs/creatures.ts";
import { forecast, winsOf } from "../forecast/sides.js";
import { among, wall } from "../rules/geometry-builders.js";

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

it.each(RULESET_IDS)("armed sides fight to the end through a corridor one space wide, in %s", (ruleset) => {
  const rooms = [7, 13].flatMap((column) => [wall(column, 0, column, 3), wall(column, 4, column, 8)]);
  const board = {
    ...among(...rooms, wall(7, 3, 13, 3), wall(7, 4, 13, 4)),
    bounds: { left: 0, top: 0, right: 100, bottom: 40 },
  };
  const armed = readActors("opponents")
    .map((actor) => creatureOf(ruleset, actor))
    .filter(({ traits }) => traits.weapons.length > 0 && traits.speed > 0);
  const team = fc.array(fc.constantFrom(...armed), { minLength: 3, maxLength: 5 });
  const entrantsOf = (side, column, creatures) =>
    creatures.map((creature, row) => ({
      name: side,
      side,
      creature,
      position: { token: "", place: placeAt(column, row), hidden: false },
    }));
  fc.assert(
    fc.property(team, team, (west, east) => {
      const entrants = [...entrantsOf("expert", 3, west), ...entrantsOf("careless", 16, east)];
      expect(runForecast({ ruleset, board, entrants, tactics }, { fights: 5 }).draws).toBe(0);
    }),
    { seed: 1, numRuns: 20, endOnFailure: true },
  );
});
