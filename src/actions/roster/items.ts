import { countedAmong, isInPlay, itemByKey } from "../../data/modes.ts";
import { itemsChanged } from "../../roster/changes.ts";
import { ITEM_COLUMNS, type ItemColumn, type ListedItem, type RosterEntry } from "../../roster/entry.ts";
import type { CreatureActor } from "../../world/figures.ts";

/** The items that a roster lists by name. The combat skill is not one, since the `rank` column gives it. */
export type ListableItem = Item.OfType<"skill" | "power" | "gear">;

export const isListable = (item: Item.Implementation): item is ListableItem =>
  isInPlay(item) && (item.isOfType("power", "gear") || (item.isOfType("skill") && item.system.use !== "combat"));

function listed(item: ListableItem): ListedItem {
  const source = item.system._source;
  return { key: source.key, name: item.name, count: "quantity" in source ? source.quantity : source.rank };
}

export function byColumn(items: ListableItem[]): Record<ItemColumn, ListedItem[]> {
  const ofType = (type: ListableItem["type"]): ListedItem[] => items.filter((item) => item.type === type).map(listed);
  return { skills: ofType("skill"), powers: ofType("power"), gear: ofType("gear") };
}

export const itemsOn = (actor: CreatureActor): RosterEntry["items"] =>
  byColumn(countedAmong(actor.items).filter(isListable));

/** Dropping the purchase of a rank that is taken away gives its EXP back. */
export function rankUpdate(
  { id, system }: Item.OfType<"skill" | "attack" | "defense" | "power">,
  rank: number,
): Item.UpdateData {
  return { _id: id, system: { rank, purchases: system._source.purchases.filter((bought) => bought.rank <= rank) } };
}

/** Whoever gets a copy has not paid for it. */
function copyOf(item: ListableItem, count: number): Item.CreateData {
  const source: Item.Source = item.toObject();
  const own = item.type === "gear" ? { quantity: count } : { rank: count, purchases: [] };
  return { ...source, _id: foundry.utils.randomID(), system: { ...source.system, ...own } };
}

export const itemCopiesOf = (items: ListedItem[], known: ListableItem[]): Item.CreateData[] =>
  items.flatMap(({ key, name, count }) => {
    const item = known.find((each) => each.system.key === key && each.name === name);
    return item ? copyOf(item, count) : [];
  });

/** Psionic Energy and Mental Perception are an item in each ruleset. These are the ones that are not in play. */
const counterpartsIn = (items: Item.Implementation[], key: string): Item.OfType<"skill">[] =>
  items
    .filter((item) => !isInPlay(item))
    .flatMap((item) => (item.isOfType("skill") && item.system.key === key ? item : []));

/** The other rulesets' copies of the listed skills, so that a healer still has Energy after a switch. */
export const counterpartCopiesOf = (skills: ListedItem[], shipped: Item.Implementation[]): Item.CreateData[] =>
  skills.flatMap(({ key, count }) => counterpartsIn(shipped, key).map((item) => copyOf(item, count)));

/** Gives an actor the listed items that it lacks, and the others their listed rank or quantity, in every ruleset. */
export async function changeItems(
  actor: CreatureActor,
  entry: RosterEntry,
  known: ListableItem[],
  shipped: Item.Implementation[],
): Promise<void> {
  const held = itemsOn(actor);
  const changed = ITEM_COLUMNS.flatMap((column) => itemsChanged(held[column], entry.items[column]));
  const heldCounterparts = (key: string): Item.OfType<"skill">[] => counterpartsIn(actor.items.contents, key);
  const updates = changed.flatMap(({ key, count }): Item.UpdateData[] => {
    const item = itemByKey(actor, key);
    const ranked = [...(item?.isOfType("skill", "power") ? [item] : []), ...heldCounterparts(key)];
    if (ranked.length > 0) return ranked.map((each) => rankUpdate(each, count));
    return item ? [{ _id: item.id, system: { quantity: count } }] : [];
  });
  const lacking = changed.filter(({ key }) => !itemByKey(actor, key));
  const lackingCounterparts = changed.filter(({ key }) => heldCounterparts(key).length === 0);
  const copies = [...itemCopiesOf(lacking, known), ...counterpartCopiesOf(lackingCounterparts, shipped)];
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  if (copies.length > 0) await actor.createEmbeddedDocuments("Item", copies);
}
