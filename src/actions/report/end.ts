import { packList } from "../../data/packed-list.ts";
import { Queue } from "../../data/queue.ts";
import { requireGm } from "../../world/control.ts";
import { userAsOnlooker } from "../../world/onlooker.ts";
import { recipientsFor } from "../../world/secrets.ts";
import { placeholderContent } from "../../writer/rounds.ts";
import { tab } from "../../writer/tab.ts";
import { outbox } from "../cards/outbox.ts";
import { buildReport } from "./build.ts";
import { figuresIn } from "./read.ts";

async function postAndDelete(combat: Combat.Implementation): Promise<void> {
  const id = combat.id ?? "";
  await outbox.emptied;
  await tab.drained;
  if (!game.combats.has(id)) return;
  const report = await buildReport(combat, true);
  // Another GM may have ended the fight while the compendium was being read.
  if (!game.combats.has(id)) return;
  const whisper = recipientsFor((user) => user.isGM || figuresIn(report, userAsOnlooker(user)).length > 0);
  const card = { whisper, system: { packed: packList([report]) } };
  // The card is stored first, so that a failure leaves a fight that can be ended again, and never a lost report.
  const earlier = game.messages.get(id);
  if (earlier) await earlier.update(card);
  else {
    const heading = { type: "report" as const, speaker: { alias: game.system.title }, content: placeholderContent() };
    await ChatMessage.implementation.create({ ...heading, ...card, _id: id }, { keepId: true });
  }
  if (game.combats.has(id)) await combat.delete();
}

const endings = new Queue();

/** Posts a fight's report and deletes its combat. A second click finds the combat gone, and does nothing. */
export function endWithReport(combat: Combat.Implementation): Promise<void> {
  requireGm();
  return endings.add(() => postAndDelete(combat));
}
