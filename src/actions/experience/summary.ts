import type { Gain } from "../../rules/experience/gains.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { isObserved } from "../../world/secrets.ts";
import { expAccountOf, offerName } from "./account.ts";
import { shippedForSale } from "./learnable.ts";
import { offersTo } from "./purchases.ts";

export interface Experience {
  earned: number;
  spent: number;
  balance: number;
  lines: { id: string; amount: number; text: string }[];
  offers: { key: string; name: string; rank: number; price: number; gains: Gain[] }[];
}

export async function experienceOf(actor: CreatureActor): Promise<Experience> {
  if (!isObserved(actor)) throw new Refusal("accountUnobserved");
  const offers = offersTo(actor, await shippedForSale()).map(({ key, name, rank, price, gains }) => ({
    ...{ key, rank, gains },
    name: offerName(key, name),
    price: price.total,
  }));
  const { earned, spent, balance, lines } = expAccountOf(actor);
  return { earned, spent, balance, lines: lines.map(({ id, amount, text }) => ({ id, amount, text })), offers };
}
