import { LIMITS } from "../../data/fields.ts";
import { readOtherStats, statName } from "../../data/stats.ts";
import { say } from "../../data/system.ts";
import { poolPath, worldRules } from "../../data/world-rules.ts";
import { statInPlay } from "../../rules/checks/check.ts";
import { statKeysOf, statPath } from "../../rules/checks/stats.ts";
import { type Creature, maximumOf, poolOf } from "../../rules/model/creature.ts";
import { isStat } from "../../rules/model/stats.ts";
import { energyOf } from "../../rules/rulesets/d100/family.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { checkView } from "../shared/views/checks.ts";
import { meterView } from "../shared/views/health.ts";
import { sumView, term } from "../shared/views/sums.ts";
import { type Input, inputFor } from "./inputs.ts";

/** The value in play, where a wound or an Active Effect has made it differ from the one that is typed. */
const affected = (label: string, typed: unknown, value: number) =>
  typed === value ? null : { shown: value, text: say("Sheet.affected", { label, value, typed: Number(typed) }) };

const STATS_IN_A_ROW = 6;

function statInput(system: CreatureActor["system"], key: string): Input {
  const [path, label] = [statPath(key), statName(key)];
  if (isStat(key)) return inputFor(system, path, label);
  const value = readOtherStats(system._source.otherStats)[key];
  return { name: `system.${path}`, label, value, kind: "number", min: 0, max: LIMITS.stat, required: true };
}

/** Each button stands above its field by the grid alone, so that Tab goes from one field to the next. */
function statView(system: CreatureActor["system"], key: string, index: number): object {
  const { traits } = system.creature;
  const input = statInput(system, key);
  const [row, column] = [2 * Math.floor(index / STATS_IN_A_ROW) + 1, (index % STATS_IN_A_ROW) + 1];
  return {
    check: { ...checkView(traits, { stat: key, skill: null }), area: `${row} / ${column}` },
    input,
    area: `${row + 1} / ${column}`,
    inPlay: affected(input.label, input.value, statInPlay(traits, key)),
  };
}

/** One that is not psionic has no use for an empty pool, unless a power of its own is paid from it. */
const usesPool = (creature: Creature, pool: string): boolean =>
  creature.profile.psionic ||
  maximumOf(creature, pool) > 0 ||
  creature.profile.powers.some(({ prices }) => prices.some(({ from }) => from === pool));

export function headerView({ system, items, isOwner }: CreatureActor, showsUnused: boolean): object {
  const { creature } = system;
  const { traits, profile, state } = creature;
  const rules = worldRules();
  const pools = rules.pools.filter(({ id }) => showsUnused || usesPool(creature, id));

  const gauge = (label: string, path: string, value: number, max: number, typed: boolean) => {
    const maxInput = typed ? inputFor(system, `${path}.max`, say("Sheet.maximumOf", { label })) : null;
    return {
      label,
      value: { ...inputFor(system, `${path}.value`, label), value, required: true },
      max: maxInput,
      inPlay: maxInput && affected(label, maxInput.value, max),
      most: max,
      ...meterView(value, max),
    };
  };

  return {
    isBlank: isOwner && items.size === 0 && system.unmade === null,
    stats: statKeysOf(rules).map((key, index) => statView(system, key, index)),
    hp: {
      ...gauge(term("hp"), "hp", state.hp, traits.maxHp, true),
      nl: state.nl,
      tally: say("Sheet.nlTally", { nl: state.nl }),
      ...meterView(state.hp, traits.maxHp, state.nl),
    },
    pools: pools.map(({ id, derived }) => {
      const view = gauge(term(id), poolPath(id), poolOf(state, id), maximumOf(creature, id), !derived);
      const maximum = profile.maxima[id];
      if (!view.max) return { ...view, inPlay: maximum && sumView(maximum) };
      if (id !== "energy") return view;
      // Psionic Energy follows the rank of its skill unless a maximum is typed.
      const byRank = energyOf({ skills: traits.skills, typedMaxima: {} }).total;
      const typed = Number(view.max.value);
      return {
        ...view,
        max: { ...view.max, value: typed || "", placeholder: byRank, required: false },
        inPlay: affected(view.label, typed || byRank, view.most),
      };
    }),
  };
}
