import { expect, it } from "vitest";
import { Referee } from "../../src/forecast/fight.ts";
import { playFights } from "../../src/forecast/play.ts";
import { Simulation } from "../../src/forecast/simulation.ts";
import { areFriends } from "../../src/rules/combat/battle.ts";
import { planAttack } from "../../src/rules/combat/plan.ts";
import { changesAtOnce } from "../../src/rules/combat/turns.ts";
import { placeAt, rangeBetween, shifted } from "../../src/rules/geometry/board.ts";
import { HEX_ROW } from "../../src/rules/geometry/grid.ts";
import { isSenseless } from "../../src/rules/model/creature.ts";
import { RULESET_IDS } from "../../src/rules/rulesets/registry.ts";
import { Tactician } from "../../src/tactics/tactician.ts";
import { drawnRosters, mirrored } from "../../tools/bench/self-play.ts";
import { among, wall } from "../rules/geometry-builders.js";

/** Asks the rules about everything, as play does, and checks each choice. */
class StrictReferee extends Referee {
  seen = { cones: 0, boosts: 0, moves: 0, attacks: 0 };

  defend(combatant, key) {
    expect(changesAtOnce(this.simulation.battle, combatant)).toBe(true);
    super.defend(combatant, key);
  }

  move(combatant, move) {
    const { board, combatants } = this.simulation.battle;
    expect(rangeBetween(board, combatant.position.place, move.to)).toBeLessThanOrEqual(combatant.traits.speed);
    for (const other of combatants.filter((each) => each !== combatant && !isSenseless(each)))
      expect(rangeBetween(board, other.position.place, move.to)).toBeGreaterThanOrEqual(3.5);
    this.seen.moves++;
    super.move(combatant, move);
  }

  attack(combatant, order) {
    const { battle } = this.simulation;
    const plan = planAttack(battle, combatant, order);
    expect([plan.broken, plan.bill.knocksOut]).toEqual([[], false]);
    expect(plan.targets.some(({ creature }) => areFriends(creature, combatant))).toBe(false);
    expect(plan.targets.length).toBeGreaterThan(order.cone ? 1 : 0);
    // What it has learnt in earlier fights changes no choice.
    if (this.seen.attacks++ % 40 === 0 && combatant.entrant.side === "Heroes") {
      const { key, choice, chiefTarget } = new Tactician(battle, () => 1).attack(combatant);
      expect([key, choice, chiefTarget.traits.id]).toEqual([order.key, order.choice, order.chiefTarget.traits.id]);
    }
    this.seen.cones += Number(order.cone !== null);
    this.seen.boosts += Number(plan.bill.boost !== null);
    super.attack(combatant, order);
  }
}

const WALLS = [wall(3.2, -3.2, 3.2, 1.2), wall(5.2, 2.2, 5.2, 7.2), wall(1.2, 4.2, 3.2, 6.2, { sight: "none" })];
const GROUNDS = {
  square: (column, row) => placeAt(column, row),
  gridless: (column, row) => shifted(placeAt(column, row), { x: row * 0.7, y: row * 0.3 }),
  hexRows: (column, row) => shifted(placeAt(column, 0), { x: (row % 2) * 2.5, y: row * 5 * HEX_ROW }),
};

it.each(RULESET_IDS)(
  "in %s every order is legal, and what the tactician has cached changes no choice",
  (ruleset) => {
    const seen = Object.entries(GROUNDS).map(([shape, placeOf], seed) => {
      const [roster] = drawnRosters(ruleset, seed, 8, 1);
      const entrants = roster.map((entrant, index) => ({
        ...entrant,
        position: { token: "", place: placeOf((index % 2) * 9, index >> 1) },
      }));
      const board = {
        ...among(...WALLS),
        grid: { shape, cell: 5, diagonals: shape === "gridless" ? "exact" : "equidistant" },
      };
      const scenario = { ruleset, entrants, board, tactics: new Map(shape === "square" ? [] : [["Foes", "careless"]]) };
      const strict = new StrictReferee(new Simulation(scenario));
      const tally = playFights(strict.simulation, seed, 0, 15, strict);
      expect(playFights(new Simulation(scenario), seed, 0, 15)).toEqual(tally);
      expect(tally.wins[0]).toBe(0);
      return strict.seen;
    });
    const total = (key) => seen.reduce((sum, each) => sum + each[key], 0);
    expect([total("moves") > 0, total("cones") > 0]).toEqual([true, ruleset !== "sojenka"]);
    if (ruleset === "standard") expect(total("boosts")).toBeGreaterThan(0);
  },
  30_000,
);

it.each(["standard", "classic"])("in %s the same holds for copies of one creature on both sides", (ruleset) => {
  const scenario = mirrored(ruleset, 3, 4, 1)[0];
  const entrants = scenario.entrants.map(({ creature: { traits, state }, ...entrant }) => ({
    ...entrant,
    creature: { traits, state: traits.defenses.length > 0 ? { ...state, defense: "intellect-fortress" } : state },
  }));
  const tactics = new Map(["expert", "rival"].map((side) => [side, "careless"]));
  const strict = new StrictReferee(new Simulation({ ruleset, entrants, tactics }));
  const tally = playFights(strict.simulation, 1, 0, 20, strict);
  expect(playFights(new Simulation({ ruleset, entrants, tactics }), 1, 0, 20)).toEqual(tally);
});
