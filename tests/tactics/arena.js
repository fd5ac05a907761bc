import { Referee } from "../../src/forecast/fight.ts";
import { Simulation } from "../../src/forecast/simulation.ts";
import { OPEN_GROUND, placeAt, rangeBetween } from "../../src/rules/geometry/board.ts";
import { playTurn } from "../../src/tactics/loop.ts";

/**
 * A fight on open ground in which the first of `[name, creature, side, column, row]` is up. Its turn is played by the
 * forecast's own referee. A creature's id is its name, which is how orders name it.
 */
export function arena(rules, cast, { board = OPEN_GROUND, seed = 1 } = {}) {
  const entrants = cast.map(([name, { traits, state }, side, column, row = 0], index) => ({
    ...{ name, side, initiative: -index },
    creature: { traits: { ...traits, id: name }, state },
    position: { token: "", place: placeAt(column, row), hidden: false },
  }));
  const simulation = new Simulation({ ruleset: rules.id, board, entrants });
  simulation.reset(seed, 0);
  const { fighters, tactician } = simulation;
  const [self] = fighters;
  const named = (name) => fighters.find(({ entrant }) => entrant.name === name);
  const acts = [];
  const referee = new (class extends Referee {
    attack(combatant, order) {
      const { key, chiefTarget, cone, why, choice } = order;
      acts.push({ key, on: chiefTarget.entrant.name, cone, why, choice });
      super.attack(combatant, order);
    }
  })(simulation);
  return {
    ...{ self, named, tactician, simulation },
    /** Plays its turn, and gives what it attacked with or used. */
    turn() {
      acts.length = 0;
      self.acts = {};
      playTurn(tactician, self, referee);
      return [...acts];
    },
    feetTo: (name) => rangeBetween(board, self.position.place, named(name).position.place),
    defense: () => tactician.defense(self),
  };
}

/** Such as "ego-whip on Ogre", once for each run of the same. */
export const told = (acts) => [...new Set(acts.map(({ key, on }) => `${key} on ${on}`))];

export const withTraits = (who, given) => ({ ...who, traits: { ...who.traits, ...given } });
export const ordered = (who, orders) => withTraits(who, { orders: { ...who.traits.orders, ...orders } });
