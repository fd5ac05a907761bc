import type { Candidate, CastSnapshot } from "../../../actions/forecast/cast.ts";
import { say, tenths } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { type MatchupCell, type MatchupRow, matchupTable } from "../../../forecast/table.ts";
import type { Creature } from "../../../rules/model/creature.ts";
import { percent } from "../../shared/views/odds.ts";
import { amountOf } from "../../shared/views/sums.ts";

function cellView({ futile, hitChance, meanDamage, harm, effect }: MatchupCell): object {
  if (futile) return { result: say(`Grade.${futile}`) };
  const result = harm ? amountOf(tenths(meanDamage), harm) : (effect ?? say("Obstacle.doesNothing"));
  return { chance: percent(hitChance), result };
}

function tableView(rows: MatchupRow[]): object[] {
  const [first] = rows;
  if (!first) return [];
  const guards = first.cells.map(({ guard, current }) => {
    const name = guard.name || say(first.attack.kind === "weapon" ? "Forecast.armor" : "Forecast.bareMind");
    return current && first.cells.length > 1 ? say("Forecast.current", { name }) : name;
  });
  return [{ guards, rows: rows.map((row) => ({ name: row.attack.name, cells: row.cells.map(cellView) })) }];
}

const creatureOf = ({ figure, entrant }: Candidate): Creature => ({
  ...figure.actor.system.creature,
  ...entrant.creature,
});

/** For the pair that was picked, or else the first creature and its first foe. */
export function matchupsView(
  { fighting }: CastSnapshot,
  picked: Record<"attacker" | "defender", string>,
): object | null {
  const attacker = fighting.find(({ id }) => id === picked.attacker) ?? fighting[0];
  const defender =
    fighting.find(({ id }) => id === picked.defender) ?? fighting.find(({ side }) => side !== attacker?.side);
  if (!attacker || !defender) return null;
  const rows = matchupTable(worldRules(), creatureOf(attacker), creatureOf(defender));
  return {
    pickers: (
      [
        ["attacker", attacker],
        ["defender", defender],
      ] as const
    ).map(([role, chosen]) => ({
      name: role,
      label: say(`Forecast.${role}`),
      choices: fighting.map(({ id, entrant }) => ({ id, name: entrant.name, chosen: id === chosen.id })),
    })),
    tables: ["psionic", "weapon"].flatMap((kind) => tableView(rows.filter(({ attack }) => attack.kind === kind))),
  };
}
