import { gearByKey } from "../../data/gear.ts";
import { MOST_GEAR } from "../../data/items.ts";
import { isInPlay, itemByKey, type OwnItem, shippedItems } from "../../data/modes.ts";
import { Queue } from "../../data/queue.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { fillEmptyPools } from "../roster/kit.ts";

const grantsModes = (item: Item.Implementation): boolean =>
  isInPlay(item) && item.isOfType("skill") && item.system.use === "combat";

const isMode = ({ type }: OwnItem): boolean => type === "attack" || type === "defense";

/** The shipped items that an actor does not have yet. */
export const missingShippedItems = async (actor: CreatureActor, pack?: string): Promise<OwnItem[]> =>
  (await shippedItems(pack)).filter(({ system }) => !itemByKey(actor, system.key));

/** Adds to the quantity of gear that the actor has already. Returns false for any other item. */
async function stack(actor: CreatureActor, item: Item.Implementation): Promise<boolean> {
  const held = item.isOfType("gear") && gearByKey(actor, item.system.key);
  if (!held) return false;
  const quantity = held.system._source.quantity + item.system.quantity;
  if (quantity > MOST_GEAR) throw new Refusal("cannotCarry", { name: held.name });
  await held.update({ system: { quantity } });
  return true;
}

/** Creates items in one write. The combat skill brings along whichever of its ruleset's modes are missing. */
async function createItems(actor: CreatureActor, items: Item.Implementation[]): Promise<Item.Implementation[]> {
  const granted = items.some(grantsModes) ? (await missingShippedItems(actor)).filter(isMode) : [];
  const keys = new Set(items.filter(isInPlay).map(({ system }) => system.key));
  for (const item of items) {
    const held = isInPlay(item) && itemByKey(actor, item.system.key);
    if (held) throw new Refusal("alreadyHas", { name: held.name });
  }
  const added = [...items, ...granted.filter(({ system }) => !keys.has(system.key))];
  const wasPsionic = actor.system.creature.profile.psionic;
  const created = await actor.createEmbeddedDocuments(
    "Item",
    added.map((item) => item.toObject()),
  );
  if (!wasPsionic && actor.system.creature.profile.psionic) await fillEmptyPools(actor);
  return created;
}

/** Two quick drops of the same gear must not both find that the actor has none. */
const additions = new Queue();

/** Resolves to the items that were created. */
export const addItems = (actor: CreatureActor, items: Item.Implementation[]): Promise<Item.Implementation[]> =>
  additions.add(async () => {
    const stacked = await Promise.all(items.map((item) => stack(actor, item)));
    return createItems(
      actor,
      items.filter((_item, index) => !stacked[index]),
    );
  });
