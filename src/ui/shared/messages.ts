import type { KeyPart, MessageKey } from "../../data/message-keys.ts";
import { type Details, detailsOf, messageFor, say } from "../../data/system.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { Dialog } from "../dialogs/dialog.ts";

/** Foundry escapes the values in `format`, so names stay text. */
export function notify(level: "info" | "warn", key: MessageKey, details: Details = {}): void {
  const { id, format } = messageFor(key, details);
  ui.notifications[level](id, { format });
}

/** Tells the user why an act was refused. Any other error is a fault, and is thrown on. */
export function explain(error: unknown): null {
  if (!(error instanceof Refusal)) throw error;
  notify("warn", `Refusal.${error.reason}`, detailsOf(error));
  return null;
}

/** Runs a command at once, with no pause before its first step, and explains a refusal. */
export async function attempt<Result>(command: () => Result | Promise<Result>): Promise<Result | null> {
  try {
    return await command();
  } catch (error) {
    return explain(error);
  }
}

/** The class that scopes the system's styles. */
export const SCOPE = "psionic-combat";

export async function confirm(question: KeyPart<"Confirm.", ".text">, details: Details = {}): Promise<boolean> {
  const answer = await Dialog.confirm({
    classes: [SCOPE],
    window: { title: `PSI.Confirm.${question}.title` },
    position: { width: 380 },
    content: `<p>${foundry.utils.escapeHTML(say(`Confirm.${question}.text`, details))}</p>`,
  });
  return answer === true;
}
