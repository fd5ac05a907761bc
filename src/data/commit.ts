import type { Acts } from "../rules/combat/battle.ts";
import type { Change } from "../rules/time/change.ts";
import type { Stamp } from "./stamp.ts";

/** What a card did to one creature, kept for its undo. */
export interface CreatureChange {
  actor: string;
  change: Change;
  /** What it did in the last round in which it acted, and that round. Older cards name none. */
  acts?: Acts;
  actedIn?: number;
  /** The fight that the creature kept time by, and its round, where that is not the card's. Blank outside one. */
  keptBy?: { combat: string; round: number };
}

export interface ActorWrite {
  actor: string;
  /** The fields to store, as absolute values, so that writing them twice does no harm. */
  system: { stamp: Stamp };
  asleep?: boolean;
}

/** A change to a token, a combat or a combatant. */
export interface Edit {
  uuid: string;
  before: Record<string, unknown>;
  after: Record<string, unknown>;
}

/** All the writes of one act. It has happened once this is stored on a GM's card. */
export interface Commit {
  /** Higher than that of any earlier commit in the chat, or on one of its creatures. */
  number: number;
  actors: ActorWrite[];
  /** Updates to other cards. */
  cards: { _id: string; system: object }[];
  edits: Edit[];
  /** The world's time before and after. */
  clock: [from: number, to: number] | null;
  /** Set until its edits and its clock are written, since those carry no number to tell by. */
  open: boolean;
}

export const reversed = ({ uuid, before, after }: Edit): Edit => ({ uuid, before: after, after: before });

/** Edits are sent together, so two of one document become one. */
export function addEdit(edits: Edit[], edit: Edit): void {
  const earlier = edits.find(({ uuid }) => uuid === edit.uuid);
  if (earlier) earlier.after = edit.after;
  else edits.push({ ...edit });
}
