// Tunes the expert's weights by self-play, and prints the result. `--check` measures what each weight is worth instead.
import { parseArgs } from "node:util";
import { isRulesetId, type RulesetId } from "../../src/rules/rulesets/registry.ts";
import { WEIGHTS, type Weights } from "../../src/tactics/expert/weights.ts";
import { Chance } from "./cast.ts";
import { teamTrialsFrom, trialsFrom } from "./trials.ts";

/** The value at which each weight has no effect, so that its code could be deleted. */
const REMOVED: Weights = { margin: 0.001, finish: 0, lingering: 1, closing: 1, patience: 1, presence: 0 };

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

/** Plays each roster with all the weights, and again without each. Returns whether every removal was detected. */
function check(rosters: number, seed: number, teams?: RulesetId): boolean {
  const first = FIRST_ROSTER.check + seed * rosters;
  const trials = teams ? teamTrialsFrom(first, teams) : trialsFrom(first);
  const losses = NAMES.map((): number[] => []);
  for (let step = 0; step < rosters; step++) {
    const trial = trials.next().value;
    const score = trial.score(WEIGHTS, FIGHTS);
    NAMES.forEach((name, index) =>
      losses[index]?.push(100 * (score - trial.score({ ...WEIGHTS, [name]: REMOVED[name] }, FIGHTS))),
    );
  }
  console.log("| Weight | Value | Removed | Points lost without it |\n| --- | --- | --- | --- |");
  const detected = NAMES.map((name, index) => {
    const samples = losses[index] ?? [];
    const mean = samples.reduce((total, loss) => total + loss, 0) / rosters;
    const margin = (2 * Math.hypot(...samples.map((loss) => loss - mean))) / rosters;
    console.log(`| \`${name}\` | ${WEIGHTS[name]} | ${REMOVED[name]} | ${mean.toFixed(1)} ± ${margin.toFixed(1)} |`);
    return mean > margin;
  });
  return detected.every(Boolean);
}

const { values } = parseArgs({
  options: {
    check: { type: "boolean" },
    teams: { type: "string" },
    rosters: { type: "string", default: "2400" },
    seed: { type: "string", default: "1" },
  },
});
const [rosters, seed] = [Number(values.rosters), Number(values.seed)];
if (![rosters, seed].every((number) => Number.isInteger(number) && number > 0)) {
  console.error("--rosters and --seed take a whole number above 0.");
  process.exitCode = 2;
} else if (values.teams !== undefined && !isRulesetId(values.teams)) {
  console.error("--teams takes a ruleset.");
  process.exitCode = 2;
} else if (!values.check) {
  console.log(tune(rosters, seed));
} else if (!check(rosters, seed, values.teams)) {
  console.error("A weight whose loss is within its margin is not shown to matter. Remove it, or try more rosters.");
  process.exitCode = 1;
}
