import { Refusal, refusalOf } from "../rules/model/refusal.ts";
import { isOwnItem, itemByKey } from "./modes.ts";
import { requireFormula } from "./skill-formula.ts";

/** A card counts gear and uses under their keys, and Foundry would split such a key at its dots (foundryvtt#8176). */
export const dottedKeyRefusal = ({ type }: Item.Implementation, key: string): Refusal | null =>
  (type === "power" || type === "gear") && key.includes(".") ? new Refusal("dottedKey") : null;

/** A blank key, or one that the actor already holds, would make a mode vanish from play. */
function keyRefusal(item: Item.Implementation, key: string): Refusal | null {
  if (!key.trim()) return new Refusal("blankText");
  const held = item.actor && itemByKey(item.actor, key.trim());
  return (
    dottedKeyRefusal(item, key) ?? (held && held.id !== item.id ? new Refusal("keyTaken", { name: held.name }) : null)
  );
}

/** Why an item will not take some text in one of its fields, such as "system.key". Null if it will. */
export function entryRefusal(item: Item.Implementation, path: string, text: unknown): Refusal | null {
  if (typeof text !== "string" || text === foundry.utils.getProperty(item, path)) return null;
  if (path === "system.key" && isOwnItem(item)) return keyRefusal(item, text);
  if (path === "system.formula" && item.isOfType("skill") && text.trim()) return refusalOf(() => requireFormula(text));
  return null;
}
