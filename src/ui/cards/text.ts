import type { Card } from "../../data/cards.ts";
import { say } from "../../data/system.ts";
import type { EntryView } from "./account.ts";
import type { LineView } from "./lines.ts";
import type { RowView } from "./rows.ts";
import { viewOf } from "./view.ts";

const joined = (parts: (string | undefined)[], separator: string): string => parts.filter(Boolean).join(separator);

const lineText = ({ name, events }: LineView): string => `${name}: ${events.map(({ text }) => text).join(" ")}`;

function rowText({ name, strikes }: RowView): string {
  const results = strikes.map(({ verdict, roll, taken, notes }) => joined([verdict, roll, taken, ...notes], ", "));
  return `${name}: ${results.join("; ")}`;
}

function entryText({ heading, line, attack }: EntryView): string {
  if (line) return lineText(line);
  if (!attack) return heading ?? "";
  const blows = attack.blows.map(({ text, verdict, taken, notes }) => joined([text, verdict, taken, ...notes], ", "));
  return `${attack.source}: ${joined([attack.heading?.title, blows.join("; ")], ": ")}`;
}

/** A message as one line of an exported chat log. */
export function chatLogLine(card: ChatMessage.Implementation, parts: (string | undefined)[]): string {
  const time = new Date(card.timestamp).toLocaleString(game.i18n.lang);
  return `[${time}] ${card.isContentVisible ? `${card.alias}\n${joined(parts, " · ")}` : say("Card.private")}`;
}

/** It tells this user no more than the card does. */
export function cardText(card: Card): string {
  const { title, shape, cost, rows = [], account, lines, overridden = [], state } = viewOf(card);
  return chatLogLine(card, [
    title,
    shape,
    cost,
    ...rows.map(rowText),
    ...(account?.entries.map(entryText) ?? []),
    ...lines.map(lineText),
    ...overridden,
    state,
  ]);
}
