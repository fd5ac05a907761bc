import { actorsToImport, worldActorFor } from "../../../actions/characters/compendium.ts";
import { setRank } from "../../../actions/encounters/rank.ts";
import { type CastSnapshot, isSameLineup } from "../../../actions/forecast/cast.ts";
import { Opponent, opponentsFor } from "../../../actions/forecast/opponents.ts";
import { say } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { type FairGoal, type FairResult, findFair, type Trial } from "../../../forecast/fair.ts";
import { sideIn } from "../../../forecast/result.ts";
import { rankOf } from "../../../forecast/vary.ts";
import type { WorkerPool } from "../../../forecast/worker-pool.ts";
import { hasRanks } from "../../../rules/experience/ranks.ts";
import { Refusal } from "../../../rules/model/refusal.ts";
import { asCreature } from "../../../world/figures.ts";
import { notify } from "../../shared/messages.ts";
import { percent } from "../../shared/views/odds.ts";
import { describeMargin } from "./views.ts";

const USUAL_PERCENT = 75;

interface Found extends FairResult, Pick<FairGoal, "by" | "chance"> {
  opponent: Opponent;
}

/** Make it fair: what the GM has asked for, and the answer while it holds. */
export class FairSearch {
  /** Of the chosen opponent, in the world or in the compendium. */
  uuid = "";
  percent = USUAL_PERCENT;
  by: FairGoal["by"] = "count";
  #found: Found | null = null;

  forget(): void {
    this.#found = null;
  }

  async find(pool: WorkerPool, lineup: CastSnapshot, seed: number): Promise<void> {
    const offered = [...opponentsFor(lineup), ...actorsToImport("opponents")];
    const chosen = offered.find(({ uuid }) => uuid === this.uuid) ?? offered[0];
    if (!chosen) throw new Refusal("noOpponent");
    const actor = await worldActorFor(chosen.uuid);
    this.uuid = actor.uuid;
    const opponent = new Opponent(lineup, actor);
    const goal = { party: lineup.party, chance: this.percent / 100, by: this.by };
    const result = await findFair(pool, opponent.scenario, { ...goal, opponent: await opponent.entrant() }, seed);
    this.#found = { ...result, ...goal, opponent };
  }

  /** Puts the answer on the map. It is forgotten first, so that a second click places nobody. */
  async apply(combat?: Combat.Implementation): Promise<void> {
    const found = this.#found;
    this.forget();
    if (!found) return;
    const { opponent, best, by } = found;
    const { landmark, tokens } = opponent;
    const placed = await opponent.bringTo(by === "count" ? best.amount : 1, combat);
    if (by === "rank") await Promise.all([...tokens, ...placed].map((token) => setRank(token, best.amount)));
    if (placed.length === 0) return;
    const details = { count: placed.length, name: opponent.actor.name, near: landmark?.name ?? "" };
    notify("info", landmark ? "Forecast.Fair.placedNear" : "Forecast.Fair.placedInMiddle", details);
  }

  view(lineup: CastSnapshot): object {
    const optionOf = ({ uuid, name }: Record<"uuid" | "name", string>) => ({ uuid, name, chosen: uuid === this.uuid });
    const found = this.#found && isSameLineup(this.#found.opponent.lineup, lineup) ? this.#found : null;
    return {
      opponents: opponentsFor(lineup).map(optionOf),
      shipped: actorsToImport("opponents").map(optionOf),
      percent: this.percent,
      ways: (hasRanks(worldRules()) ? (["count", "rank"] as const) : (["count"] as const)).map((id) => ({
        id,
        name: say(`Forecast.Fair.${id}`),
        chosen: id === this.by,
      })),
      answer: found && answerView(found),
    };
  }
}

function nextStep({ opponent: { tokens }, best: { amount }, by }: Found): { button?: string; advice?: string } {
  const already = { advice: say("Forecast.Fair.already") };
  if (by === "rank") {
    const isSet = ({ actor }: TokenDocument.Implementation): boolean => {
      const creature = asCreature(actor)?.system.creature;
      return creature !== undefined && rankOf(worldRules(), creature.traits) === amount;
    };
    if (tokens.length === 0) return { button: say("Forecast.Fair.placeAtRank", { amount }) };
    return tokens.every(isSet) ? already : { button: say("Forecast.Fair.setRank", { amount }) };
  }
  const count = amount - tokens.length;
  if (count < 0) return { advice: say("Forecast.Fair.remove", { count: -count }) };
  return count > 0 ? { button: say("Forecast.Fair.place", { count }) } : already;
}

function answerView(found: Found): object {
  const { best, other, by, chance, opponent } = found;
  const names = { name: opponent.actor.name, party: opponent.lineup.party };
  const lineOf = ({ amount, range }: Trial): string => {
    const [careless, expert] = [range.careless, range.expert].map((end) => {
      const { wins, margin } = sideIn(end, names.party);
      return `${percent(wins)} (±\u00a0${describeMargin(margin)})`;
    });
    return say(`Forecast.Fair.Found.${by}`, { ...names, amount, careless: careless ?? "", expert: expert ?? "" });
  };
  const limit = say(best.wins > chance ? "Forecast.Fair.tooEasy" : "Forecast.Fair.tooHard");
  return { best: lineOf(best), other: other ? lineOf(other) : limit, ...nextStep(found) };
}
