import { isAwardNotice } from "../data/award-notice.ts";
import { isCard } from "../data/cards.ts";
import { isInitiative } from "../data/initiative.ts";
import { isReportCard } from "../data/report.ts";
import { say } from "../data/system.ts";
import { awardNoticeText, drawAwardNotice } from "../ui/cards/award.ts";
import { drawCard } from "../ui/cards/card.ts";
import { drawInitiative, initiativeText } from "../ui/cards/initiative.ts";
import { cardText, chatLogLine } from "../ui/cards/text.ts";
import { drawWelcome, isWelcome } from "../ui/welcome/greeting.ts";

function draw(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  if (isReportCard(message))
    return import("../ui/report/card.ts").then(({ drawReport }) => drawReport(message, content));
  if (isInitiative(message)) return drawInitiative(message, content);
  if (isAwardNotice(message)) return drawAwardNotice(message, content);
  return isWelcome(content) ? drawWelcome(message, content) : drawCard(message, content);
}

function textOf(message: ChatMessage.Implementation): string | null {
  if (isReportCard(message)) {
    const { winner, rounds } = message.system.report;
    return chatLogLine(message, [
      say(winner ? `Winner.${winner}` : "Report.undecided"),
      say("Report.rounds", { count: rounds }),
    ]);
  }
  if (isInitiative(message)) return initiativeText(message);
  if (isAwardNotice(message)) return awardNoticeText(message);
  return isCard(message) ? cardText(message) : null;
}

export class PsionicChatMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content) await draw(this, content);
    return element;
  }

  override export(): string {
    return textOf(this) ?? super.export();
  }
}
