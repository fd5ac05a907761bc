import { isInPlay, rulesetOf } from "../../data/modes.ts";
import { say, sayNamed } from "../../data/system.ts";
import { RULESET_IDS } from "../../rules/rulesets/registry.ts";
import type { CreatureActor } from "../../world/figures.ts";

export type RankedItem = Item.OfType<"skill" | "attack" | "defense" | "power">;

/** An award, or a purchase, whose amount is below 0. */
export interface ExpLine {
  id: string;
  order: number;
  amount: number;
  text: string;
  /** The items that a purchase raised. Empty for an award. */
  items: RankedItem[];
}

export interface ExpAccount {
  /** Oldest first. */
  lines: ExpLine[];
  earned: number;
  spent: number;
  balance: number;
  nextOrder: number;
}

const hasRank = (item: Item.Implementation): item is RankedItem => item.isOfType("skill", "attack", "defense", "power");

export const isRanked = (item: Item.Implementation): item is RankedItem => isInPlay(item) && hasRank(item);

export const rankedItems = (actor: CreatureActor): RankedItem[] => actor.items.contents.filter(isRanked);

/** What to call an offer. One that raises all attacks or all defenses has no name of its own. */
export const offerName = (key: string, name: string): string => name || sayNamed(`Experience.${key}`);

function purchasesOf(actor: CreatureActor): ExpLine[] {
  const lines = new Map<string, ExpLine>();
  for (const item of rankedItems(actor)) {
    for (const { id, order, amount, offer, rank } of item.system._source.purchases) {
      const text = say("Experience.purchase", { name: offerName(offer, offer ? "" : item.name), rank });
      const line = lines.get(id) ?? { id, order, amount: 0, text, items: [] };
      lines.set(id, { ...line, amount: line.amount - amount, items: [...line.items, item] });
    }
  }
  return [...lines.values()];
}

const totalOf = (lines: { amount: number }[]): number =>
  lines.reduce((total, { amount }) => total + Math.abs(amount), 0);

/** Awards count in every ruleset, and a purchase in those in which its item is in play. */
export function expAccountOf(actor: CreatureActor): ExpAccount {
  const awards = actor.system._source.awards.map(({ note, ...award }) => ({
    ...award,
    text: note || say("Experience.award"),
    items: [],
  }));
  const purchases = purchasesOf(actor);
  const lines = [...awards, ...purchases].sort((a, b) => a.order - b.order);
  const [earned, spent] = [totalOf(awards), totalOf(purchases)];
  return { lines, earned, spent, balance: earned - spent, nextOrder: (lines.at(-1)?.order ?? 0) + 1 };
}

/** What is left in the ruleset in which most has been spent, since the world may be switched to it. */
export function lowestBalance(actor: CreatureActor): number {
  const ranked = actor.items.contents.filter(hasRank);
  const spent = RULESET_IDS.map((id) => {
    const inPlay = ranked.filter((item) => [null, id].includes(rulesetOf(item)));
    return totalOf(inPlay.flatMap(({ system }) => system._source.purchases));
  });
  return expAccountOf(actor).earned - Math.max(0, ...spent);
}
