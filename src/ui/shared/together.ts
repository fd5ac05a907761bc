import { type GroupPrompts, postAttacks, postDefenses } from "../../actions/together/post.ts";
import type { Card } from "../../data/cards.ts";
import { listOf, sayWhy } from "../../data/system.ts";
import { groupBy } from "../../rules/model/lists.ts";
import type { Figure } from "../../world/figures.ts";
import { shownName } from "../../world/targeting.ts";
import { act, attack } from "./commands.ts";
import { attempt, confirm, notify } from "./messages.ts";
import type { AttackOptions } from "../../actions/attack/order.ts";

const namesOf = (figures: Figure[]): string => listOf([...new Set(figures)].map(shownName));

const PROMPTS: GroupPrompts = {
  confirmOutOfTurn: (attackers) => confirm("together", { names: namesOf(attackers) }),
  confirmPossessed: (attackers) => confirm("possessed", { names: namesOf(attackers) }),
  confirmFriends: (friends) => confirm("friends", { names: namesOf(friends) }),
  tellLeftOut(leftOut) {
    for (const [reason, group] of groupBy(leftOut, ({ refusal }) => sayWhy(refusal)))
      notify("info", "Refusal.someRefused", { names: namesOf(group.map(({ figure }) => figure)), reason });
  },
};

/** Each of several creatures that may makes the same attack, on one card. */
export function attackWithEach(figures: Figure[], key: string, options: AttackOptions = {}): Promise<Card | null> {
  const [first, second] = figures;
  if (first && !second) return attack(first, key, options);
  return attempt(() => postAttacks(figures, key, options, PROMPTS));
}

export function raiseForEach(figures: Figure[], key: string): Promise<Card | null> {
  const [first, second] = figures;
  if (first && !second) return act(first, { kind: "raise", key });
  return attempt(() => postDefenses(figures, key, PROMPTS));
}
