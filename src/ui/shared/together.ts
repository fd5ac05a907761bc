import type { AttackOptions } from "../../actions/attack/order.ts";
import { type GroupPrompts, postAttacks, postDefenses } from "../../actions/together/post.ts";
import type { Card } from "../../data/cards.ts";
import { listOf, sayWhy } from "../../data/system.ts";
import { groupBy } from "../../rules/model/lists.ts";
import type { Figure } from "../../world/figures.ts";
import { shownName } from "../../world/targeting.ts";
import { attempt, confirm, notify } from "./messages.ts";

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

/** Several creatures make the same attack, on one card. Those that may not are left out. */
export const attackWithEach = (figures: Figure[], key: string, options: AttackOptions): Promise<Card | null> =>
  attempt(() => postAttacks(figures, key, options, PROMPTS));

export const raiseForEach = (figures: Figure[], key: string): Promise<Card | null> =>
  attempt(() => postDefenses(figures, key, PROMPTS));
