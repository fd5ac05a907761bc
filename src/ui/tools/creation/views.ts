import type { CharacterItems } from "../../../actions/characters/make-character.ts";
import type { MessageKey } from "../../../data/message-keys.ts";
import { modesOf } from "../../../data/modes.ts";
import { statName } from "../../../data/stats.ts";
import { say } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { HIT_POINT_BOUNDS, RANK_BOUNDS, type RosterEntry, STAT_BOUNDS } from "../../../roster/entry.ts";
import type { Bounds } from "../../../roster/row.ts";
import { statKeysOf, statOf } from "../../../rules/checks/stats.ts";
import { hasRanks } from "../../../rules/experience/ranks.ts";
import type { Profile } from "../../../rules/model/profile.ts";
import type { Sum } from "../../../rules/model/sum.ts";
import { sumView, term } from "../../shared/views/sums.ts";
import { minimumsView, specializationChoices } from "../../sheets/character-view.ts";
import type { Input } from "../../sheets/inputs.ts";

const number = (name: string, label: string, value: number, [min, max]: Bounds): Input => ({
  ...{ name, label, value, min, max },
  kind: "number",
  required: true,
});

/** The fields as they start. What is typed in them afterwards is the form's own. */
export function choicesView({ traits, rank }: RosterEntry, name: string, { weapons }: CharacterItems): object {
  const rules = worldRules();
  const select = (field: "specialization" | "weapon", value: string, choices: Input["choices"]): Input => ({
    ...{ name: field, value, choices },
    label: say(`Creation.${field}`),
    kind: "select",
  });
  const specializations = specializationChoices(traits);
  const arms = modesOf(weapons).weapons.map(({ key, name: label }) => ({ value: key, label }));
  return {
    name,
    stats: statKeysOf(rules).map((key) => number(key, statName(key), statOf(traits, key), STAT_BOUNDS)),
    inputs: [
      number("hp", term("hp"), traits.maxHp, HIT_POINT_BOUNDS),
      ...(hasRanks(rules) ? [number("rank", say("Field.rank.label"), rank, RANK_BOUNDS)] : []),
      ...(specializations.length > 0 ? [select("specialization", traits.specialization, specializations)] : []),
      select("weapon", "", [{ value: "", label: term("none") }, ...arms]),
    ],
  };
}

function tableOf(kind: MessageKey, rows: { name: string; sums: Sum[] }[]): object[] {
  const [first] = rows;
  if (!first) return [];
  const shown = (sums: Sum[]): Sum[] => sums.filter(({ label }) => label !== "none");
  return [
    {
      headings: [say(kind), ...shown(first.sums).map(({ label }) => term(label))],
      rows: rows.map(({ name, sums }) => ({ name, sums: shown(sums).map((sum) => sumView(sum)) })),
    },
  ];
}

const tablesOf = ({ attacks, defenses }: Profile): object[] => [
  ...tableOf(
    "Sheet.attacks.psionic",
    attacks
      .filter(({ kind }) => kind === "psionic")
      .map(({ mode, accuracy }) => ({ name: mode.name, sums: [accuracy] })),
  ),
  ...tableOf(
    "Sheet.defenses",
    defenses.map(({ mode, guard }) => ({ name: mode.name, sums: [guard.evasion, guard.protection] })),
  ),
];

export function characterResultView({ traits, rank }: RosterEntry): object {
  const profile = worldRules().profile(traits);
  const pools = Object.values(profile.maxima).filter(({ total }) => total > 0);
  return {
    minimums: rank > 0 && minimumsView(profile),
    figures: pools.map(({ label, total }) => ({ label: term(label), total })),
    tables: tablesOf(profile),
  };
}
