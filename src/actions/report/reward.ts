import { packList } from "../../data/packed-list.ts";
import { Queue } from "../../data/queue.ts";
import type { ReportCard } from "../../data/report.ts";
import { isSameData } from "../../data/same.ts";
import { type CreatureActor, figureAt } from "../../world/figures.ts";
import { award, withdraw } from "../experience/awards.ts";
import { finishReward } from "./threats.ts";

/**
 * Rates the foes that a posted report has left unrated, and stores the result on its card. The card holds all that is
 * needed, so any GM's tab can do this, also after the one that ended the fight has closed.
 */
export async function rateFoesOn(card: ReportCard): Promise<void> {
  const { report } = card.system;
  if (!report.reward?.unrated) return;
  const reward = await finishReward(report.reward);
  // Meanwhile the card may have been deleted, or another GM's tab may have stored the result.
  if (game.messages.has(card.id) && isSameData(card.system.report, report))
    await card.update({ system: { packed: packList([{ ...report, reward }]) } });
}

/** The characters who share a report's EXP, and still exist. */
export const partyOn = ({ system }: ReportCard): CreatureActor[] =>
  system.report.reward?.party.flatMap((uuid) => figureAt(uuid)?.actor ?? []) ?? [];

/** What each has been paid for this report. Only their own accounts say so, so the card cannot disagree with them. */
export const paymentsFor = (card: ReportCard): { actor: CreatureActor; amount: number }[] =>
  partyOn(card).flatMap((actor) =>
    actor.system._source.awards.filter(({ id }) => id === card.id).map(({ amount }) => ({ actor, amount })),
  );

const payments = new Queue();

/** Does nothing if the report has been paid already. */
export const payReward = (card: ReportCard, amount: number, note: string): Promise<void> =>
  payments.add(async () => {
    if (paymentsFor(card).length === 0) await award(partyOn(card), amount, note, card.id);
  });

export const takeBackReward = (card: ReportCard): Promise<void> =>
  payments.add(async () => {
    const paid = paymentsFor(card).map(({ actor }) => actor);
    if (paid.length > 0) await withdraw(paid, card.id);
  });
