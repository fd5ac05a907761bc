import { roundSeconds } from "../rules/model/ruleset.ts";
import { AccountCardData, type Card, changesOn, editsOn, lastRoundOf } from "./cards.ts";
import type { CreatureChange, Edit } from "./commit.ts";
import { worldRules } from "./world-rules.ts";

/**
 * The smallest thing that going back can undo. Most cards are one part. An autoplay card that crosses a round's end has
 * one part for each round's turns and one for each close, so that going back can keep the earlier ones.
 */
export interface CardPart {
  card: Card;
  /** Its place on the card, from 0. */
  index: number;
  round: number;
  /** The round that it opened, if it closed any, or else `round`. */
  lastRound: number;
  /** Whether it holds a round's close and nothing else. */
  isClose: boolean;
  /** World time from the card's start to this part's end. */
  secondsIn: number;
}

/** What a timer names as its origin, so that undoing one part ends only the timers which that part started. */
export const partId = (card: string, index: number): string => (index === 0 ? card : `${card}.${index}`);

export function partsOf(card: Card): CardPart[] {
  const { system } = card;
  const later = system instanceof AccountCardData ? system.laterParts : [];
  const first = { round: system.round, opened: later.length > 0 ? 0 : system.opened };
  return [first, ...later].map(({ round, opened }, index) => {
    const lastRound = Math.max(round, opened);
    return {
      card,
      index,
      round,
      lastRound,
      isClose: index === 0 ? card.type === "round" : opened > 0,
      secondsIn: index === 0 ? 0 : (lastRound - system.round) * roundSeconds(worldRules()),
    };
  });
}

export const changesIn = ({ card, index }: CardPart): CreatureChange[] =>
  changesOn(card).filter(({ part = 0 }) => part === index);

export const editsIn = ({ card, index }: CardPart): Edit[] => editsOn(card).filter(({ part = 0 }) => part === index);

/** Whether a part is in effect. Going back into a card lowers the card's last round, and so ends the parts after that. */
export const isInEffect = ({ card, lastRound }: CardPart): boolean =>
  card.system.status === "applied" && lastRound <= lastRoundOf(card);
