import { allCards, type Card, isTrusted, lastRoundOf } from "../data/cards.ts";
import { ownRound } from "../data/stamp.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules, worldRulesetId } from "../data/world-rules.ts";
import { rewound } from "../rules/time/rewind.ts";
import type { Tracker } from "../world/fights.ts";
import type { CreatureActor } from "../world/figures.ts";
import type { Draft } from "./draft.ts";

/** For each fighter whose rounds are being counted, the round that its state is true for. */
export type Counted = Map<CreatureActor, number>;

export function countedIn({ id, fighters }: Tracker): Counted {
  const counted: Counted = new Map();
  for (const [uuid, { actor }] of fighters) {
    const { stamp } = actor.system;
    if (stamp.actor === uuid && stamp.combat === id && stamp.round > 0) counted.set(actor, stamp.round);
  }
  return counted;
}

/** The cards that can still be taken back, oldest first. The chat is the only history. */
export const standingCards = (): Card[] =>
  allCards()
    .filter(
      (card) =>
        card.system.changes.length + card.system.edits.length > 0 &&
        card.system.ruleset === worldRulesetId() &&
        isTrusted(card),
    )
    .sort((a, b) => a.system.number - b.system.number);

export const isLaterThan = (card: Card, combat: string, round: number): boolean =>
  card.system.combat === combat && lastRoundOf(card) > round;

export const earliestRoundOf = (combat: Combat.Implementation): number => combat.getFlag(SYSTEM_ID, "earliest") ?? 0;

/** A card that is gone cannot be undone, so its fight can no longer go back past it. */
export async function noteCleared(cards: Card[]): Promise<void> {
  const standing = cards.filter(
    (card) => isTrusted(card) && card.system.status === "applied" && card.system.changes.length > 0,
  );
  for (const combat of game.combats) {
    const earliest = Math.max(0, ...standing.filter(({ system }) => system.combat === combat.id).map(lastRoundOf));
    if (earliest > earliestRoundOf(combat)) await combat.setFlag(SYSTEM_ID, "earliest", earliest);
  }
}

/** Turns a fighter's countdowns back to a round, if it is past it. */
export function turnBack(draft: Draft, counted: Counted, actor: CreatureActor, { id }: Tracker, wanted: number): void {
  const round = ownRound(actor.system.ownStamp, id, wanted);
  const from = counted.get(actor) ?? round;
  if (from > round) draft.correct(actor, rewound(worldRules(), draft.creature(actor), from - round));
  counted.set(actor, Math.min(from, round));
}
