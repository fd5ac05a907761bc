import { LIMITS } from "../../data/fields.ts";
import { itemByKey, modesOf, type OwnItem, rulesetOf } from "../../data/modes.ts";
import { describeNumber } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { findSkill } from "../../rules/checks/check.ts";
import { type Gain, gainsOf } from "../../rules/experience/gains.ts";
import { type Offer, offersFor, withUnlearned } from "../../rules/experience/offers.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { requireOwner } from "../cards/context.ts";
import { fillEmptyPools, isKit } from "../roster/kit.ts";
import { expAccountOf, type ExpLine, rankedItems } from "./account.ts";
import { withdraw } from "./awards.ts";
import { learnableBy, shippedForSale } from "./learnable.ts";

const tooLittleExp = (price: number, balance: number): Refusal =>
  new Refusal("tooLittleExp", { price: describeNumber(price), balance: describeNumber(balance) });

/** The actors whose accounts this client is writing to. A second write would spend from a balance that is out of date. */
const busy = new WeakSet<CreatureActor>();

async function exclusively<Result>(actor: CreatureActor, write: () => Promise<Result>): Promise<Result> {
  requireOwner({ actor, token: null });
  if (busy.has(actor)) throw new Refusal("accountBusy");
  busy.add(actor);
  return write().finally(() => busy.delete(actor));
}

export function offersTo(actor: CreatureActor, shipped: OwnItem[]): (Offer & { gains: Gain[] })[] {
  const traits = withUnlearned(actor.system.creature.traits, modesOf(learnableBy(actor, shipped)));
  return offersFor(worldRules(), traits)
    .filter(({ rank }) => rank <= LIMITS.rank)
    .map((offer) => ({ ...offer, gains: gainsOf(worldRules(), traits, offer) }));
}

/**
 * Adds the items of an offer that the actor lacks, and resolves to them. They come at rank 0, where they do nothing, so
 * that one later write can both raise and charge for them.
 */
async function addUnlearned(
  actor: CreatureActor,
  { raises }: Offer,
  shipped: OwnItem[],
): Promise<Item.Implementation[]> {
  const bringsModes = modesOf(shipped).skills.some(({ key, use }) => use === "combat" && raises.includes(key));
  const lacking = learnableBy(actor, shipped)
    .filter((item) => raises.includes(item.system.key) || (bringsModes && isKit(item)))
    .map((item) => foundry.utils.mergeObject(item.toObject(), { system: { rank: 0 } }));
  return lacking.length > 0 ? actor.createEmbeddedDocuments("Item", lacking) : [];
}

async function pay(
  actor: CreatureActor,
  { key, name, rank, price, raises }: Offer,
  added: Item.Implementation[],
): Promise<string> {
  const [id, order] = [foundry.utils.randomID(), expAccountOf(actor).nextOrder];
  const items = rankedItems(actor).filter((item) => raises.some((each) => itemByKey(actor, each) === item));
  const updates = items.map((item, place) => {
    const source = item.system._source;
    // A ruleset's own skills and modes stay, at rank 0, since other things may name them.
    const learned = added.includes(item) && rulesetOf(item) === null;
    const amount = Math.floor((price.total + place) / items.length);
    const purchases = [...source.purchases, { id, order, amount, offer: name ? "" : key, rank, learned }];
    return { _id: item.id, system: { rank: source.rank + 1, purchases } };
  });
  await actor.updateEmbeddedDocuments("Item", updates);
  return id;
}

async function refund(actor: CreatureActor, { items }: ExpLine): Promise<void> {
  // An item that this purchase brought is deleted. The purchase is stored on that item, and so goes with it.
  const learned = items.find(({ system }) => system.rank <= 1 && system._source.purchases.at(-1)?.learned);
  if (learned) {
    await learned.delete();
    return;
  }
  const updates = items.map(({ id: _id, system: { _source: source } }) => ({
    _id,
    system: { rank: Math.max(0, source.rank - 1), purchases: source.purchases.slice(0, -1) },
  }));
  await actor.updateEmbeddedDocuments("Item", updates);
}

/** Another tab may have spent the same EXP, and Foundry has no conditional write. Whichever lands later gives way. */
async function refundIfOverdrawn(actor: CreatureActor, id: string): Promise<void> {
  const { lines, balance } = expAccountOf(actor);
  const line = lines.find((each) => each.id === id);
  if (balance >= 0 || !line) return;
  await refund(actor, line);
  throw tooLittleExp(-line.amount, balance - line.amount);
}

/**
 * Resolves to the purchase's id.
 * @param rank The rank that the buyer saw offered. Any other is refused.
 */
export const buy = (actor: CreatureActor, key: string, rank?: number): Promise<string> =>
  exclusively(actor, async () => {
    const shipped = await shippedForSale();
    const offer = findSkill(offersTo(actor, shipped), key);
    if (!offer) throw new Refusal("notOffered");
    if (rank !== undefined && rank !== offer.rank) throw new Refusal("notNextRank", { rank: offer.rank });
    const { balance } = expAccountOf(actor);
    if (offer.price.total > balance) throw tooLittleExp(offer.price.total, balance);
    const wasPsionic = actor.system.creature.profile.psionic;
    const id = await pay(actor, offer, await addUnlearned(actor, offer, shipped));
    await refundIfOverdrawn(actor, id);
    if (!wasPsionic && actor.system.creature.profile.psionic) await fillEmptyPools(actor);
    return id;
  });

/** Whether a purchase is the last on each of its items. Ranks are taken back from the highest down. */
export const isLatest = ({ id, items }: ExpLine): boolean =>
  items.every(({ system }) => system._source.purchases.at(-1)?.id === id);

/** Takes back an award or a purchase, by default the last purchase. Resolves to its id. */
export const takeBack = (actor: CreatureActor, id?: string): Promise<string> =>
  exclusively(actor, async () => {
    const line = expAccountOf(actor).lines.findLast((each) => (id ? each.id === id : each.items.length > 0));
    if (!line) throw new Refusal("notInAccount");
    if (!isLatest(line)) throw new Refusal("laterPurchase");
    await (line.items.length > 0 ? refund(actor, line) : withdraw([actor], line.id));
    return line.id;
  });
