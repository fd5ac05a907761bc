import { type CardPart, changesIn, editsIn, isInEffect } from "../data/card-parts.ts";
import { type Card, isTrusted, lastRoundOf } from "../data/cards.ts";
import { reversed } from "../data/commit.ts";
import { ownRound } from "../data/stamp.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules } from "../data/world-rules.ts";
import { roundSeconds } from "../rules/model/ruleset.ts";
import { rewound } from "../rules/time/rewind.ts";
import type { Tracker } from "../world/fights.ts";
import { type CreatureActor, idOf } from "../world/figures.ts";
import type { Draft } from "./draft.ts";
import { History } from "./history.ts";
import { isInitiativeEdit } from "./initiative-writes.ts";

/** The fighters that rounds are changing, each with the round on its stamp. */
function stampedRounds({ id, fighters }: Tracker): Map<CreatureActor, number> {
  const rounds = new Map<CreatureActor, number>();
  for (const [uuid, { actor }] of fighters) {
    const { stamp } = actor.system;
    if (stamp.actor === uuid && stamp.combat === id && stamp.round > 0) rounds.set(actor, stamp.round);
  }
  return rounds;
}

/** Whether any of a card belongs to a later round of this fight. */
export const isLaterThan = (card: Card, combat: string, round: number): boolean =>
  card.system.combat === combat && lastRoundOf(card) > round;

/** The earliest round that a fight can go back to. */
export const earliestRoundOf = (combat: Combat.Implementation): number => combat.getFlag(SYSTEM_ID, "earliest") ?? 0;

/** A deleted card cannot be undone, so its fight can no longer go back past it. */
export async function noteDeletedCards(cards: Card[]): Promise<void> {
  const standing = cards.filter(
    (card) => isTrusted(card) && card.system.status === "applied" && card.system.changes.length > 0,
  );
  for (const combat of game.combats) {
    const earliest = Math.max(0, ...standing.filter(({ system }) => system.combat === combat.id).map(lastRoundOf));
    if (earliest > earliestRoundOf(combat)) await combat.setFlag(SYSTEM_ID, "earliest", earliest);
  }
}

/** Takes a fight back, in a draft, to the round that its tracker shows. */
export class Rewind {
  /** The round that each fighter's state in the draft is true for. */
  readonly rounds: Map<CreatureActor, number>;
  readonly #target: number;

  constructor(
    private readonly draft: Draft,
    private readonly tracker: Tracker,
  ) {
    this.rounds = stampedRounds(tracker);
    this.#target = Math.max(1, tracker.round);
  }

  /** Turns back the timers of every fighter that is past the tracker's round. */
  turnAllBack(): void {
    for (const [actor, round] of this.rounds) if (round > this.#target) this.#turnBack(actor, this.#target);
  }

  /** Undoes everything that came after the tracker's round, and has the draft store that on the cards. */
  undoLaterRounds(): void {
    const { draft, tracker } = this;
    const history = new History(draft);
    const cards = history.cards.filter((card) => isLaterThan(card, tracker.id, tracker.round));
    // A card that was undone earlier is visited whole, for the timers that it still lists. See `#undone`.
    const isUndone = (part: CardPart): boolean =>
      part.lastRound > tracker.round || part.card.system.status !== "applied";
    const parts = cards.flatMap((card) => history.partsOf(card)).filter(isUndone);

    this.undoParts(history, parts);
    const edits = parts.flatMap(editsIn).filter(({ uuid }) => uuid !== tracker.combat.uuid);
    draft.edits.push(...edits.toReversed().map(reversed));
    // The turn stays at its place in the restored order. Foundry would move it along with a creature that had delayed.
    const place = { round: tracker.round, turn: tracker.turn };
    if (edits.some(isInitiativeEdit)) draft.edits.push({ uuid: tracker.combat.uuid, before: place, after: place });

    const touched = new Set(cards);
    for (const [card, { changes }] of history.rewritten) {
      const kept = history.partsOf(card).filter((part) => !isUndone(part));
      const ending = kept.length > 0 ? this.#shortened(card, kept) : this.#undone(changes.length > 0);
      draft.cards.push({ _id: card.id, system: { changes, ...(touched.has(card) && ending) } });
    }
  }

  /**
   * Turns timers back, and then undoes these parts, newest first. A close of several rounds is undone whole, which can
   * leave its creatures at a round before the tracker's. `rounds` then says so, and those rounds are closed again.
   */
  undoParts(history: History, parts: CardPart[]): void {
    const { id, fighters } = this.tracker;
    this.turnAllBack();
    for (const part of parts.filter(isInEffect)) {
      const changed = history.creaturesIn(changesIn(part)).filter((actor) => fighters.has(idOf(actor)));
      for (const actor of changed) this.#turnBack(actor, Math.min(this.#target, part.round));
    }
    for (const part of parts.toReversed()) {
      history.takeBack(part, {
        roundOf: (combat, actor) => (combat === id ? (this.rounds.get(actor) ?? this.#target) : undefined),
        // Ruling: a creature that has left the fight since keeps what a round cost it, as it will not be charged again.
        isSpared: (actor) => part.isClose && !this.#closesAgainFor(actor, part.round),
      });
    }
  }

  /** Turns a fighter's timers back to a round, but never to before it joined the fight. */
  #turnBack(actor: CreatureActor, wanted: number): void {
    const { draft } = this;
    const round = ownRound(actor.system.ownStamp, this.tracker.id, wanted);
    const from = this.rounds.get(actor) ?? round;
    if (from > round) draft.setWithoutUndo(actor, rewound(worldRules(), draft.creature(actor), from - round));
    this.rounds.set(actor, Math.min(from, round));
  }

  /** Whether a round would close for a creature again if the fight went on from there. */
  #closesAgainFor(actor: CreatureActor, round: number): boolean {
    const { id } = this.tracker;
    const fight = this.draft.trackers.of(actor).find((each) => each.round > 0 || each.id === id);
    return fight?.id === id && ownRound(actor.system.ownStamp, id, round) === round;
  }

  /**
   * The fields of a card that is undone whole.
   * @param keepsTimers It had ended timers that would have run out by now anyway, and still lists them. An earlier round
   * could bring those back, so `opened` is set to the present round, which has the next going back visit the card.
   */
  #undone(keepsTimers: boolean): object {
    return { status: "undone", edits: [], ...(keepsTimers && { opened: this.tracker.round }) };
  }

  /** The fields of a card whose first parts stay. It now ends where the tracker stands, and its Undo starts from there. */
  #shortened({ system }: Card, kept: CardPart[]): object {
    const { combat, round, turn } = this.tracker;
    const lastRound = Math.max(...kept.map((part) => part.lastRound));
    return {
      opened: lastRound > system.round ? lastRound : 0,
      seconds: (round - system.round) * roundSeconds(worldRules()),
      edits: kept
        .flatMap(editsIn)
        .map((edit) => (edit.uuid === combat.uuid ? { ...edit, after: { round, turn } } : edit)),
    };
  }
}
