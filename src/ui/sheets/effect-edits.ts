import { effectOf, isEffectItem } from "../../data/wound-table.ts";
import { isChangedNumber, type ItemEffect, type NumberChange } from "../../rules/model/effects.ts";
import { Refusal } from "../../rules/model/refusal.ts";

export type EffectHolder = Item.OfType<"wound" | "effect" | "attack" | "weapon" | "power" | "gear">;

export const holdsEffect = (item: Item.Implementation): item is EffectHolder =>
  item.isOfType("wound", "effect", "attack", "weapon", "power", "gear");

/** Where in `system` the effect's fields are. A wound or an effect item is the effect itself. */
export const effectPath = (item: EffectHolder): "" | "effect." => (isEffectItem(item) ? "" : "effect.");

type StoredEffect = Omit<ItemEffect, "name" | "text">;

export const storedEffect = (item: EffectHolder): StoredEffect =>
  item.isOfType("wound", "effect") ? item.system.toObject() : item.system.toObject().effect;

const store = (item: EffectHolder, parts: Partial<ItemEffect>): Promise<unknown> =>
  item.update({ system: isEffectItem(item) ? parts : { effect: parts } });

export const addChange = (item: EffectHolder): Promise<unknown> =>
  store(item, { changes: [...storedEffect(item).changes, { number: "attacks", amount: 0 }] });

/** A row of the list of changes, and how many rows the sheet showed when it was used. */
export interface ChangeRow {
  index: number;
  shown: number;
}

/** Rows are known by their place, so an edit is refused if a row has been removed since the sheet was drawn. */
function changesWith(item: EffectHolder, { shown }: ChangeRow): NumberChange[] {
  const { changes } = storedEffect(item);
  if (changes.length < shown) throw new Refusal("changesMoved");
  return changes;
}

export const removeChange = (item: EffectHolder, row: ChangeRow): Promise<unknown> =>
  store(item, { changes: changesWith(item, row).toSpliced(row.index, 1) });

/** @param entry What was chosen or typed in the row: a number to change, or else the amount. */
export function editChange(item: EffectHolder, row: ChangeRow, entry: string): Promise<unknown> {
  const entered = isChangedNumber(entry) ? { number: entry } : { amount: Number(entry) };
  const edited = (change: NumberChange, index: number): NumberChange =>
    index === row.index ? { ...change, ...entered } : change;
  return store(item, { changes: changesWith(item, row).map(edited) });
}

/** Fills an item's effect in from a wound or an effect item. A wound's loss is no part of its effect. */
export function copyEffect(item: EffectHolder, dropped: unknown): Promise<unknown> {
  if (!isEffectItem(dropped)) throw new Refusal("notAnEffect");
  const { name, text, changes, status, bleed, lasts, span } = effectOf(dropped);
  if (span === "none") throw new Refusal("nothingLasts", { name });
  return store(item, { changes, status, bleed, lasts, span, ...(!isEffectItem(item) && { name, text }) });
}
