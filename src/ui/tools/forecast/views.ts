import type { Cast, CastSnapshot } from "../../../actions/forecast/cast.ts";
import { listOf, say, tenths } from "../../../data/system.ts";
import { feetApart } from "../../../forecast/lines.ts";
import { USUAL_PRECISION } from "../../../forecast/options.ts";
import type { RangeResult } from "../../../forecast/range.ts";
import { type ForecastResult, sideIn } from "../../../forecast/result.ts";
import { FARTHEST_DISTANCE, sidesOf } from "../../../forecast/scenario.ts";
import { TACTICS } from "../../../rules/model/creature.ts";
import { percent } from "../../shared/views/odds.ts";

export type ForecastStatus = "playing" | "played" | "cancelled";

const MOST_TICKS = 20;

export function castView({ candidates, scenario, party }: CastSnapshot, { combat, tactics, distance }: Cast): object {
  const sides = sidesOf(scenario);
  const choicesFor = (side: string): object[] => [
    { id: "", name: say("Forecast.bySheet") },
    ...TACTICS.map((id) => ({ id, name: say(`Tactics.Name.${id}`), chosen: tactics.get(side) === id })),
  ];
  return {
    cast: candidates.map(({ id, entrant: { name }, side, chosen }) => ({ id, name, side, chosen })),
    choosing: !combat,
    sides: sides.map((name) => ({ name, isParty: name === party, choices: choicesFor(name) })),
    lines: !scenario.board && { distance, farthest: FARTHEST_DISTANCE },
    method: [
      ...TACTICS.map((id) => say(`Forecast.Tactic.${id}`)),
      say(`Forecast.Positions.${scenario.board ? "board" : "lines"}`, { feet: feetApart(distance) }),
      say("Forecast.ending"),
    ],
  };
}

/** At least a tenth of a percent, since "± <0.1%" does not read. */
export const describeMargin = (margin: number): string => percent(Math.max(margin, 0.001));

const shareView = (name: string, share: number) => ({ name, share: percent(share), width: Math.round(share * 100) });

function rangeView(side: string, range: RangeResult): object {
  const [careless, expert] = [sideIn(range.careless, side), sideIn(range.expert, side)];
  const [low, high] = [Math.min(careless.wins, expert.wins), Math.max(careless.wins, expert.wins)];
  const endView = (id: "careless" | "expert", { wins, margin }: typeof expert) => ({
    id,
    ...shareView(say(`Forecast.Range.${id}`), wins),
    margin: describeMargin(margin),
  });
  return {
    text: say("Forecast.Range.headline", { side, careless: percent(careless.wins), expert: percent(expert.wins) }),
    from: Math.round(low * 100),
    span: Math.round(high * 100) - Math.round(low * 100),
    ends: [endView("careless", careless), endView("expert", expert)],
  };
}

function costText(result: ForecastResult, side: string): string {
  const { cost } = sideIn(result, side);
  if (!cost) return say("Forecast.noWin", { side });
  const costs = listOf([
    say("Forecast.Cost.fallen", { count: Math.round(cost.fallen * 10) / 10 }),
    say("Forecast.Cost.hp", { count: Math.round(cost.hp) }),
    say("Forecast.Cost.points", { count: Math.round(cost.points) }),
  ]);
  return say("Forecast.cost", { side, costs });
}

export function forecastResultView({ party }: CastSnapshot, range: RangeResult, status: ForecastStatus): object {
  const result = range.asked;
  const tallest = Math.max(...result.lengths.map(({ share }) => share));
  const tickEvery = Math.ceil(result.lengths.length / MOST_TICKS);
  const lengths = result.lengths.map(({ rounds, share }, index) => ({
    text: say("Forecast.lengthShare", { rounds, share: percent(share) }),
    height: Math.round((100 * share) / tallest),
    tick: index % tickEvery === 0 ? rounds : "",
  }));
  const sides = [party, ...result.sides.map(({ name }) => name)];
  const bySide = result.creatures.toSorted((a, b) => sides.indexOf(a.side) - sides.indexOf(b.side));
  return {
    played: say(`Forecast.${status}`, { count: result.fights }),
    progress: result.shareDone,
    isRough: status === "played" && result.sides.some(({ margin }) => margin > USUAL_PRECISION.margin),
    range: rangeView(party, range),
    cost: costText(result, party),
    sides: [
      ...result.sides.map(({ name, wins, margin }) => ({
        ...shareView(name, wins),
        margin: `± ${describeMargin(margin)}`,
      })),
      ...(result.draws > 0 ? [shareView(say("Forecast.draw"), result.draws)] : []),
    ],
    mean: say("Forecast.mean", { rounds: tenths(result.meanRounds) }),
    lengths,
    chartText: lengths.map(({ text }) => text).join(", "),
    creatures: bySide.map(({ name, side, falls }) => ({ ...shareView(name, falls), side })),
  };
}
