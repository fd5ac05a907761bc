import { allCards, commitOn, isTrusted } from "../data/cards.ts";
import type { GearWrite } from "../data/commit.ts";
import { gearByKey, type GearItem } from "../data/gear.ts";
import type { State } from "../rules/model/creature.ts";
import { type CreatureActor, figureAt, idOf } from "../world/figures.ts";
import { signed, writeWithRetry } from "./election.ts";

/*
 * The rules count gear in a creature's state, but each quantity is stored on its item. An item is written apart from its
 * actor, so it has its own note of the last commit.
 */

/** An item that was stored with no key has one made from its id, which a copy would not share. */
function dataOf(item: GearItem): Item.Source {
  const source: Item.Source = item.toObject();
  return { ...source, system: { ...source.system, key: item.system.key } };
}

/** The data for gear that an actor has no item for: from one of the others, or from the card that used the last of it. */
function findGear(actor: CreatureActor, key: string, others: CreatureActor[]): Item.Source | undefined {
  const [held] = others.flatMap((other) => gearByKey(other, key) ?? []);
  if (held) return dataOf(held);
  const writes = allCards().flatMap((card) => (isTrusted(card) && commitOn(card)?.gear) || []);
  const isLast = ({ actor: uuid, usedUp }: GearWrite): boolean =>
    uuid === idOf(actor) && foundry.utils.getProperty(usedUp ?? {}, "system.key") === key;
  return writes.findLast(isLast)?.usedUp;
}

/**
 * The writes that make an actor's items hold these quantities.
 * @param others Where to look for gear that the actor has no item for. Gear that is found nowhere is left out.
 */
export function gearWritesFor(actor: CreatureActor, gear: State["gear"], others: CreatureActor[] = []): GearWrite[] {
  const stored = actor.system.creature.state.gear;
  return Object.keys({ ...stored, ...gear }).flatMap((key) => {
    const write = { actor: idOf(actor), quantity: gear[key] ?? 0 };
    if (write.quantity === (stored[key] ?? 0)) return [];
    const held = gearByKey(actor, key);
    if (held?.id) return { ...write, item: held.id, ...(write.quantity === 0 && { usedUp: dataOf(held) }) };
    const newItem = findGear(actor, key, others);
    return newItem ? { ...write, item: foundry.utils.randomID(), newItem } : [];
  });
}

/** Whether some of this gear cannot be stored on an actor, because no item for it can be found. */
export const lacksItemFor = (actor: CreatureActor, gear: State["gear"], others: CreatureActor[]): boolean =>
  Object.entries(gear).some(([key, quantity]) => quantity > 0 && !findGear(actor, key, [actor, ...others]));

/** The number of the last commit that was written to the item. Undefined if there is no such item. */
export function commitOnGear({ actor, item: id }: GearWrite): number | undefined {
  const item = figureAt(actor)?.actor.items.get(id);
  return item?.isOfType("gear") ? item.system.commit : undefined;
}

async function storeQuantity(write: GearWrite, commit: number): Promise<void> {
  const { item: _id, quantity, newItem } = write;
  const actor = figureAt(write.actor)?.actor;
  const system = { quantity, commit };
  if (actor?.items.has(_id)) await actor.updateEmbeddedDocuments("Item", [{ _id, system }], signed());
  else if (actor && newItem) {
    const data = foundry.utils.mergeObject(newItem, { _id, system }, { inplace: false });
    await actor.createEmbeddedDocuments("Item", [data], signed({ keepId: true }));
  } else return;
  // Foundry also resolves quietly when a module cancels a write.
  if (commitOnGear(write) !== commit) throw new Error(`The gear of ${write.actor} was not updated.`);
}

export const writeGear = (write: GearWrite, commit: number): Promise<void> =>
  writeWithRetry(() => storeQuantity(write, commit));
