// Tunes the expert's weights by self-play, and prints the result. `--check` measures what each weight is worth instead.
import { parseArgs } from "node:util";
import { WEIGHTS, type Weights } from "../../src/tactics/expert/weights.ts";
import { Chance } from "./cast.ts";
import { classicTeamsFrom, duelsFrom, type Trial, trialsFrom } from "./trials.ts";

/**
 * For each kind of fight, the weights that are meant for it. Each has the value at which it has no effect, so that its
 * code could be deleted.
 */
const CHECKS: { fights: string; trialsFrom: typeof trialsFrom; removed: Partial<Weights> }[] = [
  { fights: "duels", trialsFrom: duelsFrom, removed: { finish: 0, lingering: 1, patience: 1, closing: 1 } },
  { fights: "classic teams", trialsFrom: classicTeamsFrom, removed: { margin: 0.001, evenness: 0, thrift: 1 } },
];

const NAMES = Object.keys(WEIGHTS) as (keyof Weights)[];

/** The benchmark's rosters have seeds from 1, and tuning and checking each have their own. */
const FIRST_ROSTER = { tune: 1_000_000, check: 2_000_000 };

/** Fights that each set of weights plays on one roster. */
const FIGHTS = 8;

/** Tuning tries each weight this much higher or lower, on a logarithmic scale, and follows a win at this rate. */
const [PROBE, RATE] = [0.4, 0.05];

const mapWeights = (weights: Weights, change: (value: number, index: number) => number): Weights => ({
  ...weights,
  ...Object.fromEntries(NAMES.map((name, index) => [name, change(weights[name], index)])),
});

/**
 * Simultaneous perturbation (SPSA): on each roster, two experts with all weights shifted in opposite random directions
 * play the same dice, and the weights move toward the one that won more. The steps shrink to nothing by the end.
 */
function tune(rosters: number, seed: number): Weights {
  const chance = new Chance(seed);
  const trials = trialsFrom(FIRST_ROSTER.tune + seed * rosters);
  let weights = WEIGHTS;
  for (let step = 0; step < rosters; step++) {
    const trial = trials.next().value;
    const signs = NAMES.map(() => 2 * chance.between(0, 1) - 1);
    const shifted = (from: Weights, by: number): Weights =>
      mapWeights(from, (value, index) => value * Math.exp(by * (signs[index] ?? 0)));
    const lead = trial.score(shifted(weights, PROBE), FIGHTS) - trial.score(shifted(weights, -PROBE), FIGHTS);
    weights = shifted(weights, lead * RATE * (1 - step / rosters));
  }
  return mapWeights(weights, (value) => Number(value.toPrecision(2)));
}

/** For each removal, the points of its share of wins that the expert loses on each roster. */
function lossesOn(trials: Generator<Trial, never>, rosters: number, removed: Partial<Weights>): Map<string, number[]> {
  const losses = new Map(Object.keys(removed).map((name): [string, number[]] => [name, []]));
  for (let step = 0; step < rosters; step++) {
    const trial = trials.next().value;
    const score = trial.score(WEIGHTS, FIGHTS);
    for (const [name, value] of Object.entries(removed))
      losses.get(name)?.push(100 * (score - trial.score({ ...WEIGHTS, [name]: value }, FIGHTS)));
  }
  return losses;
}

/** Plays each roster with all the weights, and again without each. Returns the weights whose removal was not detected. */
function check(rosters: number, seed: number): string[] {
  const detected: string[] = [];
  console.log("| Weight | Fights | Points lost without it |\n| --- | --- | --- |");
  for (const { fights, trialsFrom, removed } of CHECKS) {
    for (const [name, losses] of lossesOn(trialsFrom(FIRST_ROSTER.check + seed * rosters), rosters, removed)) {
      const mean = losses.reduce((total, loss) => total + loss, 0) / rosters;
      const margin = (2 * Math.hypot(...losses.map((loss) => loss - mean))) / rosters;
      console.log(`| \`${name}\` | ${fights} | ${mean.toFixed(1)} ± ${margin.toFixed(1)} |`);
      if (mean > margin) detected.push(name);
    }
  }
  return NAMES.filter((name) => !detected.includes(name));
}

const { values } = parseArgs({
  options: {
    check: { type: "boolean" },
    rosters: { type: "string", default: "2400" },
    seed: { type: "string", default: "1" },
  },
});
const [rosters, seed] = [Number(values.rosters), Number(values.seed)];
if (![rosters, seed].every((number) => Number.isInteger(number) && number > 0)) {
  console.error("--rosters and --seed take a whole number above 0.");
  process.exitCode = 2;
} else if (values.check) {
  for (const name of check(rosters, seed)) {
    console.error(`The weight ${name} is not shown to matter. Remove it, or try more rosters.`);
    process.exitCode = 1;
  }
} else {
  console.log(tune(rosters, seed));
}
