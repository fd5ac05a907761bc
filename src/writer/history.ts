import { type CardPart, changesIn, partId, partsOf } from "../data/card-parts.ts";
import { allCards, type Card, changesOn, isTrusted } from "../data/cards.ts";
import type { CreatureChange } from "../data/commit.ts";
import { isSameData } from "../data/same.ts";
import { actsIn } from "../data/stamp.ts";
import { worldRules, worldRulesetId } from "../data/world-rules.ts";
import type { Acts } from "../rules/combat/battle.ts";
import { addActs, withoutActs } from "../rules/combat/turns.ts";
import { roundSeconds } from "../rules/model/ruleset.ts";
import type { Timer } from "../rules/model/timers.ts";
import type { PastCard } from "../rules/time/change.ts";
import { outsideFight, undo } from "../rules/time/undo.ts";
import { gearNoLongerCarried, withoutMissingGear } from "../rules/time/undo-gear.ts";
import { type CreatureActor, figureAt, idOf } from "../world/figures.ts";
import type { Draft } from "./draft.ts";
import { findMovedCreature } from "./token-copies.ts";

/** The seconds by which a Pass time card moved the clock. 0 for any other card, and once it has been undone. */
const secondsPassedBy = ({ system }: Card): number =>
  system.status === "applied" && !system.combat ? system.seconds : 0;

/** A Pass time counts even if it changed nobody, since an undo can bring back a timer which that time then ages. */
function isUndoable(card: Card): boolean {
  const { changes, edits, ruleset } = card.system;
  const hasChanges = changes.length + edits.length > 0 && ruleset === worldRulesetId();
  return (hasChanges || secondsPassedBy(card) > 0) && isTrusted(card);
}

/** The cards that still have something to take back, oldest first. The chat is the only history. */
export const undoableCards = (): Card[] =>
  allCards()
    .filter(isUndoable)
    .sort((a, b) => a.system.number - b.system.number);

export const partsOfFight = (combat: string): CardPart[] =>
  undoableCards().flatMap((card) => (card.system.combat === combat ? partsOf(card) : []));

/** What one part of a card did to one creature. */
interface PastChange {
  part: CardPart;
  recorded: CreatureChange;
}

interface TakeBackOptions {
  /** The round that a creature has been turned back to, in a fight that is going back. */
  roundOf?: (combat: string, actor: CreatureActor) => number | undefined;
  /** Picks the creatures on which the changes stay. */
  isSpared?: (actor: CreatureActor) => boolean;
}

const roundOfActs = ({ part, recorded }: PastChange): number => recorded.actedIn ?? part.lastRound;

/**
 * Undoes parts of cards in a draft. It also corrects what the later cards keep for their own Undo, as if the undone
 * parts had never been played, so that cards can be undone in any order.
 */
export class History {
  readonly cards = undoableCards();
  readonly #partsByCard = new Map(this.cards.map((card) => [card, partsOf(card)]));
  readonly #parts = [...this.#partsByCard.values()].flat();
  /** Each part's changes by their actor's UUID, as rewritten so far. */
  readonly #changes = new Map<CardPart, Map<string, CreatureChange>>();
  readonly #rewritten = new Set<Card>();
  /** The cards whose world time has changed, because time that passed before them has been taken back. */
  readonly #times = new Map<Card, number>();
  readonly #creatures = new Map<string, CreatureActor | null>();

  constructor(private readonly draft: Draft) {}

  /** Returns the same objects each time, because they are used as keys. */
  partsOf(card: Card): CardPart[] {
    const parts = this.#partsByCard.get(card) ?? partsOf(card);
    this.#partsByCard.set(card, parts);
    return parts;
  }

  /** The creatures of these changes that still exist. */
  creaturesIn(changes: readonly CreatureChange[]): CreatureActor[] {
    return changes.flatMap(({ actor }) => this.#creatureOf(actor) ?? []);
  }

  /** The cards that have to be stored again, each with its new fields. */
  get rewritten(): [Card, { changes: CreatureChange[]; time: number }][] {
    return [...this.#rewritten].map((card) => {
      const changes = this.partsOf(card).flatMap((part) => [...this.#changesOf(part).values()]);
      return [card, { changes, time: this.#timeOf(card) }];
    });
  }

  /**
   * Undoes one part. It may have ended a timer that would have run out by now anyway. That timer does not come back,
   * but stays on the card, since going back far enough would still bring it back.
   */
  takeBack(part: CardPart, { roundOf, isSpared }: TakeBackOptions = {}): void {
    const { combat, number } = part.card.system;
    const isLater = ({ card, index }: CardPart): boolean =>
      card === part.card ? index > part.index : card.system.number > number;
    const later = this.#parts.filter(isLater);
    const changes = this.#changesOf(part);
    const kept = new Map<string, CreatureChange>();
    this.#changes.set(part, kept);
    this.#rewritten.add(part.card);
    for (const recorded of this.#withoutMissingGear([...changes.values()])) {
      const actor = this.#creatureOf(recorded.actor);
      if (!actor || isSpared?.(actor)) continue;
      const ended = this.#undoOn(actor, { part, recorded }, this.#pastOf(actor, later), roundOf);
      if (combat && !recorded.keptBy && ended.length > 0)
        kept.set(recorded.actor, {
          actor: recorded.actor,
          change: { ended },
          ...(part.index > 0 && { part: part.index }),
        });
      if (combat && recorded.acts) this.#refundActs(actor, { part, recorded }, recorded.acts);
    }
  }

  /** Moves every card after this one earlier by the time that it let pass, so that each stays as long ago as it was. */
  takeBackTime({ system: { number, seconds } }: Card): void {
    for (const card of this.cards.filter(({ system }) => system.number > number)) {
      this.#times.set(card, card.system.time - seconds);
      this.#rewritten.add(card);
    }
  }

  /** The changes of one part, without the return of any gear that its receiver has since used or passed on. */
  #withoutMissingGear(changes: CreatureChange[]): CreatureChange[] {
    const missing = changes.flatMap(({ actor: uuid, change }) => {
      const actor = change.gear && this.#creatureOf(uuid);
      return actor ? gearNoLongerCarried(change, this.draft.creature(actor).state) : [];
    });
    return changes.map((each) => ({ ...each, change: withoutMissingGear(each.change, Object.fromEntries(missing)) }));
  }

  #timeOf(card: Card): number {
    return this.#times.get(card) ?? card.system.time;
  }

  #changesOf(part: CardPart): Map<string, CreatureChange> {
    const changes = this.#changes.get(part) ?? new Map(changesIn(part).map((each) => [each.actor, each]));
    this.#changes.set(part, changes);
    return changes;
  }

  /** Follows a token that has been moved to another scene. Null for a creature that no longer exists. */
  #creatureOf(uuid: string): CreatureActor | null {
    if (!this.#creatures.has(uuid)) {
      const touches = (card: Card): boolean => changesOn(card).some(({ actor }) => actor === uuid);
      const found = figureAt(uuid)?.actor ?? findMovedCreature(uuid, this.cards.findLast(touches)?.system.number ?? 0);
      this.#creatures.set(uuid, found);
    }
    return this.#creatures.get(uuid) ?? null;
  }

  /** What these parts did to one creature, under any UUID that it has had. */
  #pastOf(actor: CreatureActor, parts: CardPart[]): PastChange[] {
    const former = actor.system.ownStamp.formerly.map((each) => each.actor);
    const ids = [idOf(actor), ...former.filter((uuid) => this.#creatureOf(uuid) === actor)];
    return parts.flatMap((part) => {
      const records = ids.flatMap((id) => this.#changesOf(part).get(id) ?? []);
      // Pass time passes for everyone, though its card lists only the creatures that it changed.
      const passed = { seconds: secondsPassedBy(part.card), rested: 0, stood: 0 };
      if (records.length === 0 && passed.seconds > 0) records.push({ actor: idOf(actor), change: { passed } });
      return records.map((recorded) => ({ part, recorded }));
    });
  }

  /**
   * How long ago a change was made. That is counted in rounds while the creature is in the same fight as then. If that
   * fight is over, or the creature is in a newer one, the world's clock is used. A rest does not move the clock, so
   * later rests are added.
   */
  #ago(
    actor: CreatureActor,
    { part, recorded }: PastChange,
    later: PastChange[],
    roundOf: TakeBackOptions["roundOf"],
  ): PastCard["ago"] {
    const { trackers } = this.draft;
    const { card } = part;
    const { combat, round } = recorded.keptBy ?? { combat: card.system.combat, round: part.round };
    const seconds = Math.max(0, trackers.time - this.#timeOf(card) - part.secondsIn);
    const trackerRound = trackers.get(combat)?.round;
    const hasChangedFights = trackerRound && (trackers.clockOf(actor)?.id ?? combat) !== combat;
    if (hasChangedFights) return { rounds: Math.floor(seconds / roundSeconds(worldRules())), seconds: 0 };
    const now = roundOf?.(combat, actor) ?? trackerRound;
    if (now) return { rounds: now - round, seconds: 0 };

    const isRestSince = ({ system }: Card): boolean => system.number >= card.system.number && system.seconds === 0;
    const rests = later.filter((each) => isRestSince(each.part.card));
    const rested = rests.reduce((sum, each) => sum + (each.recorded.change.passed?.seconds ?? 0), 0);
    return { rounds: recorded.keptBy ? 0 : part.lastRound - round, seconds: seconds + rested };
  }

  /** Undoes a change on one creature. Returns the timers that it ended and that would have run out by now anyway. */
  #undoOn(actor: CreatureActor, undone: PastChange, later: PastChange[], roundOf: TakeBackOptions["roundOf"]): Timer[] {
    const { draft } = this;
    const forRules = (past: PastChange): PastCard => ({
      card: partId(past.part.card.id, past.part.index),
      change: past.recorded.change,
      ago: this.#ago(actor, past, later, roundOf),
      closed: past.part.lastRound - past.part.round,
    });
    const result = undo(worldRules(), draft.creature(actor), forRules(undone), later.map(forRules));
    draft.setWithoutUndo(actor, result.state);
    if (!draft.trackers.clockOf(actor))
      draft.setWithoutUndo(
        actor,
        outsideFight(worldRules(), draft.creature(actor), draft.trackers.of(actor).length > 0),
      );

    later.forEach(({ part, recorded }, index) => {
      const change = result.later[index] ?? recorded.change;
      if (isSameData(change, recorded.change)) return;
      this.#changesOf(part).set(recorded.actor, { ...recorded, change });
      this.#rewritten.add(part.card);
    });
    return result.expired;
  }

  /** Gives a part's acts back. The round's other acts are read from the tally, since their cards may have been deleted. */
  #refundActs(actor: CreatureActor, undone: PastChange, acts: Acts): void {
    const { combat } = undone.part.card.system;
    const round = roundOfActs(undone);
    const left = withoutActs(actsIn(this.draft.tallies(actor), combat, round), acts);
    this.#recountActs(actor, combat);
    // How many attacks the round allows depends on the weapons used, and only the cards say which those still are.
    const { weaponLimit } = actsIn(this.draft.tallies(actor), combat, round);
    if (left)
      this.draft.setTally(actor, combat, { combat, round, acts: { ...left, ...(weaponLimit && { weaponLimit }) } });
  }

  /** Sets a creature's tally from the cards, for the last round of a fight in which it has acts that are not undone. */
  #recountActs(actor: CreatureActor, combat: string): void {
    const ofFight = this.#parts.filter(({ card }) => card.system.combat === combat);
    const acted = this.#pastOf(actor, ofFight).filter(({ recorded }) => recorded.acts);
    const round = Math.max(0, ...acted.map(roundOfActs));
    const acts = acted
      .filter((past) => roundOfActs(past) === round)
      .reduce<Acts>((total, { recorded }) => addActs(total, recorded.acts ?? {}), {});
    this.draft.setTally(actor, combat, round > 0 ? { combat, round, acts } : null);
  }
}
