import { isCard, isTrusted } from "../../data/cards.ts";
import { hasUnwrittenCommit } from "../../writer/document-writes.ts";
import { isGmConnected } from "../../writer/election.ts";

type Message = ChatMessage.Implementation;

const CHANGES = [
  "updateChatMessage",
  "deleteChatMessage",
  "updateActor",
  "deleteActor",
  "deleteToken",
  "updateItem",
] as const;

/** Whether the writer has yet to answer a card, or to write its result. */
export function awaitsWriter(card: Message | null): boolean {
  if (!card || !isCard(card) || !game.messages.has(card.id)) return false;
  const { status, ask } = card.system;
  return status === "pending" || ask !== "" || ((isTrusted(card) || !isGmConnected()) && hasUnwrittenCommit(card));
}

/** Resolves once the writer has answered a card and its creatures hold the result, or the card is deleted. */
export const answered = (card: Message | null): Promise<Message | null> =>
  new Promise((resolve) => {
    const check = (): void => {
      if (awaitsWriter(card)) return;
      for (const hook of CHANGES) Hooks.off(hook, check);
      resolve(card);
    };
    for (const hook of CHANGES) Hooks.on(hook, check);
    check();
  });
