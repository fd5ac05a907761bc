import { type FightReport, isReportCard } from "../../data/report.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { currentFight } from "../../world/fights.ts";
import { userAsOnlooker } from "../../world/onlooker.ts";
import { buildReport } from "./build.ts";
import { type CreatureFigures, figuresIn } from "./read.ts";
import { finishReward } from "./threats.ts";

/** A fight's report as the API gives it. */
export interface ReportSummary {
  decided: boolean;
  rounds: number;
  /** The EXP suggested for each character. Null for a player. */
  exp: number | null;
  creatures: Pick<CreatureFigures, "uuid" | "dealt" | "taken" | "fell">[];
}

/** With no combat given: the fight in view, or else the newest that is running, or else the last that was reported. */
async function reportOn(asked?: Combat.Implementation | null): Promise<FightReport> {
  const combat = asked ?? currentFight();
  const running = game.combats.get(combat?.id ?? "");
  if (running?.started) return buildReport(running);
  const card = combat ? game.messages.get(combat.id ?? "") : game.messages.contents.findLast(isReportCard);
  if (!isReportCard(card) || !card.isContentVisible) throw new Refusal("noFight");
  return card.system.report;
}

const suggestedExp = async ({ reward }: FightReport): Promise<number> =>
  reward ? (await finishReward(reward)).each : 0;

export async function summaryOf(combat?: Combat.Implementation | null): Promise<ReportSummary> {
  const report = await reportOn(combat);
  return {
    decided: report.winner !== null,
    rounds: report.rounds,
    exp: game.user.isGM ? await suggestedExp(report) : null,
    creatures: figuresIn(report, userAsOnlooker()).map(({ uuid, dealt, taken, fell }) => ({
      uuid,
      dealt,
      taken,
      fell,
    })),
  };
}
