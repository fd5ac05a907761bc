// The fights on which the expert's weights are tuned and checked.
import { playFights } from "../../src/forecast/play.ts";
import type { Scenario } from "../../src/forecast/scenario.ts";
import { Simulation } from "../../src/forecast/simulation.ts";
import { RULESET_IDS } from "../../src/rules/rulesets/registry.ts";
import { Expert } from "../../src/tactics/expert/expert.ts";
import type { Weights } from "../../src/tactics/expert/weights.ts";
import type { Tactic, TacticMaker } from "../../src/tactics/tactic.ts";
import { readActors } from "../packs/actors.ts";
import { creatureOf } from "../packs/creatures.ts";
import { Chance } from "./cast.ts";
import { careless, mirrored, plansIn } from "./self-play.ts";

/** One roster and one rival, which experts with different weights play in turn, on the same dice. */
export class Trial {
  private expert = new Expert();
  private readonly simulation: Simulation;

  constructor(
    readonly scenario: Scenario,
    rival: TacticMaker,
    private readonly seed: number,
  ) {
    // The simulation keeps its tactics, and its cached odds, so it gets one that stands for whichever expert is playing.
    const current: Tactic = {
      defense: (view) => this.expert.defense(view),
      move: (view) => this.expert.move(view),
      attack: (view) => this.expert.attack(view),
    };
    const plans = new Map<string, TacticMaker>().set("expert", () => current).set("rival", rival);
    this.simulation = new Simulation(scenario, plans);
  }

  /** The share of the fights that an expert with these weights wins, with a draw as half. */
  score(weights: Weights, fights: number): number {
    this.expert = new Expert(weights);
    const [draws = 0, won = 0] = playFights(this.simulation, this.seed, 0, fights).wins;
    return (won + draws / 2) / fights;
  }
}

const drawn = <Item>(chance: Chance, items: readonly Item[], count: number): Item[] =>
  Array.from({ length: count }).flatMap(() => items[chance.between(0, items.length - 1)] ?? []);

/**
 * For each seed from the first on, in each ruleset: duels and fights of four a side against a fixed plan, the same fights
 * of four a side against the careless tactic, and some shipped creatures against their careless twins.
 */
export function* trialsFrom(firstSeed: number): Generator<Trial, never> {
  const plans = new Map(RULESET_IDS.map((ruleset) => [ruleset, [...plansIn(ruleset).values()]]));
  const actors = [...readActors("heroes"), ...readActors("opponents")];
  for (let seed = firstSeed; ; seed += 2) {
    const chance = new Chance(seed);
    for (const [ruleset, all] of plans) {
      const [duels, teams] = [mirrored(ruleset, seed, 1, 2), mirrored(ruleset, seed, 4, 2)];
      for (const plan of drawn(chance, all, 1))
        for (const scenario of [...duels, ...teams]) yield new Trial(scenario, plan, seed);
      for (const scenario of teams) yield new Trial(scenario, careless, seed);
      for (const actor of drawn(chance, actors, 4)) {
        const creature = creatureOf(ruleset, actor);
        const entrants = ["expert", "rival"].map((side) => ({ name: side, side, creature }));
        yield new Trial({ ruleset, entrants }, careless, seed);
      }
    }
  }
}

/** Duels against a fixed plan, under the two rulesets that have lingering damage. */
export function* duelsFrom(firstSeed: number): Generator<Trial, never> {
  const plans = (["standard", "classic"] as const).map((ruleset) => [ruleset, [...plansIn(ruleset).values()]] as const);
  for (let seed = firstSeed; ; seed += 2)
    for (const [ruleset, all] of plans)
      for (const plan of drawn(new Chance(seed), all, 1))
        for (const scenario of mirrored(ruleset, seed, 1, 2)) yield new Trial(scenario, plan, seed);
}

/** Four a side against the careless tactic or a fixed plan, under the classic rules, where points run out and weapons decide. */
export function* classicTeamsFrom(firstSeed: number): Generator<Trial, never> {
  const rivals = [careless, ...plansIn("classic").values()];
  for (let seed = firstSeed; ; seed += 2)
    for (const rival of drawn(new Chance(seed), rivals, 1))
      for (const scenario of mirrored("classic", seed, 4, 2)) yield new Trial(scenario, rival, seed);
}
