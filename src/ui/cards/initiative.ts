import type { InitiativeMessage } from "../../data/initiative.ts";
import { say, templatePath } from "../../data/system.ts";
import { knowledgeOf, nameOf } from "../../world/secrets.ts";
import { chatLogLine } from "./text.ts";

/** The formula would give a creature's INT away. A player can make a message by hand, with rows that name nobody. */
const rowsOf = ({ system }: InitiativeMessage): { name: string; formula: string; total: number }[] =>
  system.rows
    .filter(({ who }) => typeof (who as Partial<typeof who> | null)?.actor === "string" && knowledgeOf(who).presence)
    .map(({ who, formula, total }) => ({ name: nameOf(who), formula: knowledgeOf(who).all ? formula : "", total }));

export async function drawInitiative(message: InitiativeMessage, content: HTMLElement): Promise<void> {
  if (!message.isContentVisible) return;
  const { renderTemplate } = foundry.applications.handlebars;
  content.innerHTML = await renderTemplate(templatePath("initiative"), { rows: rowsOf(message) });
}

export const initiativeText = (message: InitiativeMessage): string =>
  chatLogLine(message, [say("Tracker.initiative"), ...rowsOf(message).map(({ name, total }) => `${name}: ${total}`)]);
