import { isOwnItem, type OwnItem } from "../data/modes.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { rekeyMacros } from "../ui/hotbar/pin.ts";
import { asCreature, type CreatureActor, storedOn, tokensFrom } from "../world/figures.ts";

type Mode = Item.OfType<"attack" | "defense">;

/**
 * What a mode stores once another mode's key has changed. `allows` names the holder's own attacks, so the key is
 * replaced there. `immuneTo` and `modifiers` name modes of its foes, who may still have the old key, so both are kept.
 */
function changesTo(holder: Mode, from: string, to: string): object | null {
  if (holder.isOfType("attack")) {
    const { modifiers } = holder.system._source;
    const cell = modifiers.find(({ defense }) => defense === from);
    if (!cell || modifiers.some(({ defense }) => defense === to)) return null;
    return { modifiers: [...modifiers, { ...cell, defense: to }] };
  }
  const { allows, immuneTo } = holder.system._source;
  if (![...allows, ...immuneTo].includes(from)) return null;
  return {
    allows: allows.map((key) => (key === from ? to : key)),
    immuneTo: [...new Set(immuneTo.includes(from) ? [...immuneTo, to] : immuneTo)],
  };
}

async function rekeyOtherModes(actor: CreatureActor, { system }: Mode, from: string): Promise<void> {
  const updates = actor.items.contents.flatMap((item) => {
    const isFellow = item.isOfType("attack", "defense") && item.system.ruleset === system.ruleset;
    const changes = isFellow && changesTo(item, from, system.key);
    return changes ? { _id: item.id, system: changes } : [];
  });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}

const hasItem = ({ items }: CreatureActor, id: string | null, key: string): boolean =>
  items.some((item) => item.id === id && isOwnItem(item) && item.system.key === key);

/** The mode's actor, and those of its unlinked tokens that have chosen the mode by themselves. */
function choosersOf(actor: CreatureActor, { id, system: { ruleset, key } }: Mode): CreatureActor[] {
  const copies = (actor.isToken ? [] : tokensFrom(actor)).flatMap((token) => {
    const own = storedOn(token, `system.${ruleset}`) ?? {};
    return token.isOwner && Object.values(own).includes(key) ? (asCreature(token.actor) ?? []) : [];
  });
  return [actor, ...copies.filter((copy) => hasItem(copy, id, key))];
}

/**
 * The writer drops a defense that it finds no mode for, so one with this key is taken down while the key changes.
 * Returns a function to call afterwards, which sets every field that named the mode to the mode's key at that time.
 */
async function setAside(actor: CreatureActor, { id, system: { ruleset, key } }: Mode): Promise<() => Promise<unknown>> {
  const write = (block: object): Promise<unknown> => actor.update({ system: { [ruleset]: block } });
  const block = actor.system._source[ruleset];
  const { defense, queued } = block;
  const fields = Object.entries(block).flatMap(([field, value]) => (value === key ? field : []));
  const isDefending = defense === key || queued === key;
  if (isDefending) await write({ defense: defense === key ? "" : defense, queued: null });
  return async () => {
    const mode = actor.items.get(id ?? "");
    if (!mode || !isOwnItem(mode) || fields.length === 0) return;
    await write({
      ...(isDefending && { queued }),
      ...Object.fromEntries(fields.map((field) => [field, mode.system.key])),
    });
  };
}

/** The old key stays favored if the creature still has it, on an item of another ruleset. */
async function rekeyFavorsAndUses(actor: CreatureActor, from: string, to: string): Promise<void> {
  const { orders, used } = actor.system._source;
  const isStillHeld = actor.items.some((item) => isOwnItem(item) && item.system.key === from);
  const favors = orders.favors.flatMap((key) => (key !== from ? key : isStillHeld ? [from, to] : to));
  const system = {
    ...(orders.favors.includes(from) && { orders: { favors } }),
    ...(used.some(({ key }) => key === from) && {
      used: used.map((each) => (each.key === from ? { ...each, key: to } : each)),
    }),
  };
  if (Object.keys(system).length > 0) await actor.update({ system });
}

/** The item's actor, and those of its unlinked tokens that inherit the item but store favors or uses of their own. */
function holdersOf(actor: CreatureActor, { id, system: { key } }: OwnItem): CreatureActor[] {
  const copies = (actor.isToken ? [] : tokensFrom(actor))
    .filter((token) => token.isOwner && (storedOn(token, "system.orders") ?? storedOn(token, "system.used")))
    .flatMap((token) => asCreature(token.actor) ?? []);
  return [actor, ...copies.filter((copy) => hasItem(copy, id, key))];
}

/** Other actors may hold the old key, so the GM's cells are copied. A key that has cells of its own keeps them. */
async function copyTableCells({ type, system: { key } }: Mode, from: string): Promise<void> {
  const table = game.settings.get(SYSTEM_ID, "table");
  const copies = table.filter((cell) => cell[type] === from).map((cell) => ({ ...cell, [type]: key }));
  if (copies.length === 0 || table.some((cell) => cell[type] === key)) return;
  await game.settings.set(SYSTEM_ID, "table", [...table, ...copies]);
}

/** Runs the write that changes an item's key, and makes whatever referred to the old key follow. */
export async function followingKey(item: OwnItem, writeKey: () => Promise<unknown>): Promise<void> {
  const from = item.system.key;
  const actor = asCreature(item.actor);
  const mode = item.isOfType("attack", "defense") ? item : null;
  const restorers = await Promise.all(actor && mode ? choosersOf(actor, mode).map((each) => setAside(each, mode)) : []);
  try {
    await writeKey();
  } finally {
    await Promise.all(restorers.map((restore) => restore()));
  }
  if (item.system.key === from) return;
  if (actor && mode) await rekeyOtherModes(actor, mode, from);
  for (const holder of actor ? holdersOf(actor, item) : []) await rekeyFavorsAndUses(holder, from, item.system.key);
  if (actor && !item.pack) await rekeyMacros(item, from);
  if (mode && game.user.isGM && !item.pack) await copyTableCells(mode, from);
}
