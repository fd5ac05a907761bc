import type { AwardNotice } from "../../data/award-notice.ts";
import { describeNumber, say, templatePath } from "../../data/system.ts";
import { figureAt } from "../../world/figures.ts";
import { chatLogLine } from "./text.ts";

/** A player reads only of their own creatures. */
function viewOf({ system: { amount, note, withdrawn, party } }: AwardNotice) {
  const names = party.filter(({ actor }) => game.user.isGM || figureAt(actor)?.actor.isOwner).map(({ name }) => name);
  const text = say(withdrawn ? "AwardNotice.withdrawn" : "AwardNotice.gained", { amount: describeNumber(amount) });
  return { title: say("AwardNotice.title"), note, names, text };
}

export async function drawAwardNotice(message: AwardNotice, content: HTMLElement): Promise<void> {
  if (!message.isContentVisible) return;
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("award"), viewOf(message));
}

export function awardNoticeText(message: AwardNotice): string {
  const { title, note, names, text } = viewOf(message);
  return chatLogLine(message, [title, note, ...names.map((name) => `${name}: ${text}`)]);
}
