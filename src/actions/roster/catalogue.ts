import { itemsIn, modesOf } from "../../data/modes.ts";
import type { RosterCatalogue } from "../../roster/read-entry.ts";
import { RULESET_IDS } from "../../rules/rulesets/registry.ts";
import { byColumn, isListable, type ListableItem } from "./items.ts";
import { type KitItem, shippedKit } from "./kit.ts";

/** What an import takes from the compendiums. */
export interface ShippedItems {
  kit: KitItem[];
  /** Among these are the skills of every ruleset, and the powers, gear and weapons. */
  others: Item.Implementation[];
}

export async function loadShippedItems(): Promise<ShippedItems> {
  const [kit, others] = await Promise.all([shippedKit(), itemsIn([...RULESET_IDS, "powers", "gear", "weapons"])]);
  return { kit, others };
}

/** One item for each key and name. The sidebar comes first, since a GM's own version of an item is the one meant. */
export function listableItems({ others }: ShippedItems): ListableItem[] {
  const all = [...game.items, ...others, ...game.actors.contents.flatMap(({ items }) => items.contents)];
  const seen = new Set<string>();
  return all.filter(isListable).filter(({ name, system: { key } }) => !seen.has(key + name) && seen.add(key + name));
}

export const catalogueOf = (shipped: ShippedItems): RosterCatalogue => ({
  ...modesOf(shipped.kit),
  weapons: modesOf(shipped.others).weapons,
  items: byColumn(listableItems(shipped)),
  users: game.users.map(({ name, isGM }) => ({ name, isGM })),
});
