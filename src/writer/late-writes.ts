import { type Card, isRequest } from "../data/cards.ts";
import type { Commit, Edit } from "../data/commit.ts";
import type { Stamp } from "../data/stamp.ts";
import type { Creature } from "../rules/model/creature.ts";
import { type CreatureActor, idOf } from "../world/figures.ts";
import { writeOf } from "./draft.ts";
import { persist, signed, together } from "./election.ts";
import { showIcons } from "./icons.ts";
import { storedLike, writeActor, writeCards, writeFields } from "./landing.ts";

/** What a request holds before the writer has answered it. */
export const UNANSWERED = { status: "pending", refusal: null, changes: [], edits: [], commit: [], unseen: [] };

const CLOCK = "clock";

/**
 * A slow tab can learn late that it is no longer the writer, and send one last batch made from old data. Each write
 * names its tab, so the present writer sees that happen, and puts back what it knew.
 */
export class LateWrites {
  readonly #actors = new Map<string, { creature: Creature; stamp: Stamp }>();
  readonly #cards = new Map<string, object>();
  /** The fields that commits have edited on tokens, combats and combatants, as they should be now. */
  readonly #fields = new Map<string, Edit["after"]>();
  #time = game.time.worldTime;
  /** How to put back each thing that has been overwritten. */
  readonly #repairs = new Map<CreatureActor | Card | string, () => Promise<void>>();

  /** @param moved Is told when a token, a tracker or the clock has been put back. */
  constructor(private readonly moved: () => void) {}

  landing({ open, clock, edits }: Commit): void {
    if (open && clock) this.#time = clock[1];
    for (const { uuid, after } of edits) if (!this.#repairs.has(uuid)) this.#fields.set(uuid, storedLike(uuid, after));
  }

  /** Notes what this tab is writing to an actor. */
  writing(creature: Creature, stamp: Stamp): void {
    this.#actors.set(stamp.actor, { creature, stamp });
  }

  actorWritten(actor: CreatureActor, isLate: boolean): void {
    if (isLate && this.#actors.has(idOf(actor))) this.#repairs.set(actor, () => this.#restoreActor(actor));
    if (!isLate && !this.#repairs.has(actor)) this.writing(actor.system.creature, actor.system.ownStamp);
  }

  /** Until a late move has been taken back, a calendar's tick builds on it and is not kept. */
  clockMoved(time: number, isLate: boolean): void {
    if (isLate) this.#repairs.set(CLOCK, () => this.#restoreClock(this.#time).finally(this.moved));
    else if (!this.#repairs.has(CLOCK)) this.#time = time;
  }

  fieldsWritten(uuid: string, changes: object, isLate: boolean): void {
    const known = this.#fields.get(uuid);
    if (!known) return;
    if (isLate) this.#repairs.set(uuid, () => persist(() => writeFields(uuid, known)).finally(this.moved));
    else for (const [path, value] of Object.entries(storedLike(uuid, changes))) if (path in known) known[path] = value;
  }

  keepCard(card: Card): void {
    this.#cards.set(card.id, card.system.toObject());
    this.#repairs.delete(card);
  }

  /** @param isCommit Whether the write put a commit on the card. */
  cardOverwritten(card: Card, isCommit: boolean): void {
    if (isCommit || this.#cards.has(card.id)) this.#repairs.set(card, () => this.#restoreCard(card));
  }

  #restoreClock(time: number): Promise<void> {
    return persist(async () => game.time.worldTime !== time && game.time.advance(time - game.time.worldTime, signed()));
  }

  async #restoreActor(actor: CreatureActor): Promise<void> {
    const known = this.#actors.get(idOf(actor));
    if (!known) return;
    await together([
      writeActor(writeOf(actor.system.creature, known.creature, known.stamp)),
      showIcons(actor, known.creature),
    ]);
  }

  /** A late commit never landed, since its tab heard of the new writer before it heard that the commit was stored. */
  async #restoreCard(card: Card): Promise<void> {
    const [known, { ask }] = [this.#cards.get(card.id), card.system];
    if (known) await writeCards([{ _id: card.id, system: { ...known, ask } }]);
    else if (isRequest(card)) await writeCards([{ _id: card.id, system: UNANSWERED }]);
    else await persist(async () => game.messages.has(card.id) && card.delete(signed()));
  }

  async repair(): Promise<void> {
    while (this.#repairs.size > 0) {
      const repairs = [...this.#repairs.values()];
      this.#repairs.clear();
      await together(repairs.map((repair) => repair()));
    }
  }
}
