import type { Acts } from "../rules/combat/battle.ts";
import type { Change } from "../rules/time/change.ts";
import type { Stamp } from "./stamp.ts";

/** What a card did to one creature, kept for its undo. */
export interface CreatureChange {
  actor: string;
  change: Change;
  /** The index of the card's part that made it, if not the first. See `card-parts.ts`. */
  part?: number;
  acts?: Acts;
  /** The round of those acts. Only cards from before there were parts store it, since a part has one round. */
  actedIn?: number;
  /**
   * The fight whose rounds counted for the creature, if that is not the card's fight. `combat` is blank outside a
   * fight.
   */
  keptBy?: { combat: string; round: number };
}

export interface ActorWrite {
  actor: string;
  /** The fields to store, as absolute values, so that writing them twice does no harm. */
  system: { stamp: Stamp };
  asleep?: boolean;
}

/** The new quantity of a piece of gear. */
export interface GearWrite {
  actor: string;
  /** The item's id. */
  item: string;
  quantity: number;
  /** The data to create the item from, if the actor had none. */
  newItem?: Item.Source;
  /** The item's data, if this write uses the last of it up. Undo needs that once the empty row has been deleted. */
  usedUp?: Item.Source;
}

/** A change to a token, a combat or a combatant, or the deletion of an Active Effect (see `deletionOf`). */
export interface Edit {
  uuid: string;
  before: Record<string, unknown>;
  after: Record<string, unknown>;
  /** As on a `CreatureChange`. */
  part?: number;
  /** For a token that walks: each corner of its path, ending at `after`. With no path, a token is teleported. */
  path?: { x: number; y: number }[];
}

/** All the writes of one act. It has happened once this is stored on a GM's card. */
export interface Commit {
  /** Higher than the number of any earlier commit in the chat, and of any on the stamps of its actors. */
  number: number;
  actors: ActorWrite[];
  /** Missing from the commits of format 2. */
  gear?: GearWrite[];
  /** Updates to other cards. */
  cards: { _id: string; system: object }[];
  edits: Edit[];
  /** The world's time before and after. */
  clock: [from: number, to: number] | null;
  /** True until the edits, the clock and any new item have been written. They have no stamp that would show it. */
  open: boolean;
}

/** An Active Effect's data goes under `effect`, which is null where it does not exist, so the reverse creates it again. */
export const deletionOf = (effect: ActiveEffect.Implementation): Edit => ({
  uuid: effect.uuid,
  before: { effect: effect.toObject() },
  after: { effect: null },
});

export const reversed = ({ uuid, before, after }: Edit): Edit => ({ uuid, before: after, after: before });

/** A commit's edits are all sent at once, so those of one document are joined into one. */
export function onePerDocument(edits: Edit[]): Edit[] {
  const joined = new Map<string, Edit>();
  for (const { uuid, before, after, path } of edits) {
    const earlier = joined.get(uuid);
    const walked = path && { path: [...(earlier?.path ?? []), ...path] };
    joined.set(uuid, { uuid, before: earlier?.before ?? before, after, ...walked });
  }
  return [...joined.values()];
}
