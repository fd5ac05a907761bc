import { isCard } from "../../data/cards.ts";
import { templatePath } from "../../data/system.ts";
import { commandCard } from "../shared/commands.ts";
import { addKeyboardSupport, isRepeatClick } from "../shared/keyboard.ts";
import { viewOf } from "./view.ts";

/** Each user's client draws the card for that user, so the stored message holds no secret in its HTML. */
export async function drawCard(card: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  if (!isCard(card) || !card.isContentVisible) return;
  const view = viewOf(card);
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("card"), { ...view });
  const root = content.querySelector<HTMLElement>(".psi-card");
  if (root) addKeyboardSupport(root);
  for (const { action } of view.asks) {
    content.querySelector<HTMLElement>(`[data-ask="${action}"]`)?.addEventListener("click", (event) => {
      if (!isRepeatClick(event)) void commandCard(card, action);
    });
  }
}
