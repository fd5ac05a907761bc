import { type Card, isCard, isTrusted, withListsCompressed } from "../data/cards.ts";
import { writeWithRetry, signed } from "./election.ts";
import { UNANSWERED } from "./late-writes.ts";

export type NewCardData = Omit<ChatMessage.CreateData, "system"> & { system?: object };

/** A card in the chat, or one that is still to be created from `data`. */
export interface CardTarget {
  id: string;
  data?: NewCardData;
  /** The card's recipients, if they depend on its result. */
  whisper?: string[];
}

/** Thrown when the card that a commit was meant for has been deleted. The act then does not happen. */
export class CardDeleted extends Error {}

/**
 * The update that writes these fields on a card. The first GM to write on a player's card becomes its author, so that
 * the player can no longer edit it, and clears any result that the player put there.
 */
export function updateFor(card: Card, system: object): object {
  if (!game.user.isGM || isTrusted(card)) return { system };
  const { commit, edits, unseen } = UNANSWERED;
  const cleared = { commit, edits, changes: [], ...(card.type !== "round" && { unseen }) };
  return { author: game.user.id, system: { ...cleared, requester: card.author?.id ?? "nobody", ...system } };
}

export const answerFields = (status: Card["system"]["status"], more: object = {}) =>
  ({ status, ask: "", refusal: null, changes: [], edits: [], ...more }) as const;

/** Creates or updates a card, checks that it was stored, and returns it. */
export async function storeCard({ id, data, whisper }: CardTarget, fields: object): Promise<Card> {
  const system = withListsCompressed(fields);
  const find = (): Card => {
    const card = game.messages.get(id);
    if (!isCard(card)) throw new CardDeleted();
    return card;
  };
  await writeWithRetry(async () => {
    if (data && !game.messages.has(id)) {
      const card = { ...data, ...(whisper && { whisper }), _id: id, system: { ...data.system, ...system } };
      if (!(await ChatMessage.implementation.create(card, signed({ keepId: true }))))
        throw new Error(`${id} was not created.`);
      return;
    }
    const card = find();
    await card.update({ ...updateFor(card, structuredClone(system)), ...(whisper && { whisper }) }, signed());
    // Foundry also resolves quietly when a module cancels an update.
    const isKept = (field: string): boolean =>
      !(field in system) || Reflect.get(system, field) === Reflect.get(card.system, field);
    if (!isKept("status") || !isKept("number")) throw new Error(`${id} was not updated.`);
  });
  return find();
}
