import { nextRankCost } from "../../experience/ranks.ts";
import type { Traits } from "../../model/creature.ts";
import { atLeastZero, part, type Sum, sum, type Term, times } from "../../model/sum.ts";
import { d100Ruleset, energyOf, rolledBoost } from "./family.ts";
import { damageBonus, mentalPointModifier, mprotBonus } from "./tables.ts";

const MODES_OF_A_KIND = 5;
const ALL_ATTACKS_MULTIPLE = 500;
const ALL_DEFENSES_MULTIPLE = 550;

/** None, single or double. */
const degreeOf = ({ specialization }: Traits): number => ["single", "double"].indexOf(specialization) + 1;

const highestRank = (modes: { rank: number }[]): number => Math.max(0, ...modes.map(({ rank }) => rank));

/** Ruling: bought together, modes rise from the rank that all five have reached. One not bought is at rank 0. */
function togetherCost(label: Term, multiple: number, modes: { rank: number }[]): Sum {
  const reached = modes.length < MODES_OF_A_KIND ? 0 : Math.min(...modes.map(({ rank }) => rank));
  return nextRankCost(label, multiple, reached);
}

function mentalPoints({ attacks, stats }: Traits): Sum {
  const fromRank = times(2, "highestAttackRank", highestRank(attacks));
  return atLeastZero(sum("mp", fromRank, part("wpBonus", mentalPointModifier(stats.wp))));
}

export const classic = d100Ruleset({
  id: "classic",
  pools: [
    { id: "mp", derived: true, recovers: "night" },
    { id: "energy", derived: false, recovers: "night" },
  ],
  hasMinimums: false,
  modeFields: ["rank", "exp"],
  prices: [
    { from: "mp", amount: 1 },
    { from: "energy", amount: 1 },
  ],
  boosts: ({ psionicist }) => [rolledBoost(1), rolledBoost(2), rolledBoost(3, psionicist ? 4 : 3)],
  specializations: () => [{ key: "single" }, { key: "double" }],
  rankOf: (_traits, { rank }) => rank,
  psc: (traits, _mode, rank) => [
    part("wp", traits.stats.wp),
    times(4, "rank", rank),
    part("specialization", degreeOf(traits) * rank),
  ],
  damageBonus: ({ stats }) => part("wpBonus", damageBonus(stats.wp)),
  mdef: (traits, { mdefPerRank }, rank) => [
    part("int", traits.stats.int),
    times(mdefPerRank, "rank", rank),
    part("specialization", degreeOf(traits) === 2 ? rank : 0),
  ],
  mprotBonuses: (traits) => [
    part("intBonus", mprotBonus(traits.stats.int)),
    part("specialization", Math.min(1, degreeOf(traits))),
  ],
  rest(traits) {
    const { attacks, defenses } = traits;
    const modes = [...attacks, ...defenses];
    const psionic = highestRank(modes) > 0;
    const together = {
      "all-attacks": togetherCost("allAttacksExp", ALL_ATTACKS_MULTIPLE, attacks),
      "all-defenses": togetherCost("allDefensesExp", ALL_DEFENSES_MULTIPLE, defenses),
    };
    return {
      psionic,
      maxima: {
        mp: psionic ? mentalPoints(traits) : sum("mp"),
        energy: energyOf(traits),
      },
      shortfalls: [],
      figures: psionic ? Object.values(together) : [],
      nextRank: {
        ...Object.fromEntries(modes.map(({ key, exp, rank }) => [key, nextRankCost("exp", exp, rank)])),
        ...together,
      },
    };
  },
});
