import { isInPlay, isOwnItem, modesOf } from "../../data/modes.ts";
import { knownModes } from "../../world/known-modes.ts";
import { say } from "../../data/system.ts";
import { effectOf, isEffectItem, isWoundItem, woundOf } from "../../data/wound-table.ts";
import { doesNothing } from "../../rules/model/powers.ts";
import { describeEffect, describePower } from "../shared/views/power-sentence.ts";
import { holdsEffect } from "./effect-edits.ts";
import { effectView } from "./effect-view.ts";
import { enrich, KEY_LISTS } from "./forms.ts";
import { belongsToRuleset, fieldsOf, itemRow, type SheetItem } from "./item-fields.ts";
import type { Input } from "./inputs.ts";

/** Text that the item did not take, by its field's name. It stays in the field, so that it can be corrected. */
export type RefusedEntries = Map<string, Pick<Input, "value" | "error">>;

/** The fields that are not drawn as plain rows. */
const DRAWN_APART: string[] = ["modifiers", "effect", "effectSave", ...KEY_LISTS];

/** What the item will do, in one sentence, or a warning that it will do nothing. */
function sentenceOf(item: SheetItem): { text: string; warns: boolean } | null {
  if (isEffectItem(item)) {
    const text = describeEffect(isWoundItem(item) ? woundOf(item) : effectOf(item));
    return { text: text || say("Item.nothingLasts"), warns: !text };
  }
  const [power] = modesOf([item]).powers;
  if (!power) return null;
  const warns = doesNothing(power);
  return { text: warns ? say("Item.doesNothing") : describePower(power), warns };
}

async function keyListsOf(item: SheetItem, fields: string[]): Promise<object[]> {
  const lists = KEY_LISTS.filter((list) => fields.includes(list));
  if (!item.isOfType("defense") || !isInPlay(item) || lists.length === 0) return [];
  const attacks = (await knownModes()).filter(({ type }) => type === "attack");
  return lists.map((list) => ({
    list,
    label: say(`Field.${list}.label`),
    hint: say(`Field.${list}.hint`),
    attacks: attacks.map(({ name, system: { key } }) => ({ name, key, ticked: item.system[list].includes(key) })),
  }));
}

export async function itemView(item: Item.Implementation, refused: RefusedEntries): Promise<object> {
  if (!isOwnItem(item) && !isEffectItem(item)) return {};
  const fields = fieldsOf(item);
  const rowsFor = (paths: string[]) =>
    paths.map((path) => {
      const row = itemRow(item, path);
      return { ...row, inputs: row.inputs.map((input) => ({ ...input, ...refused.get(input.name) })) };
    });
  const [keyLists, enriched] = await Promise.all([keyListsOf(item, fields), enrich(item.system.description, item)]);
  return {
    item,
    type: game.i18n.localize(`TYPES.Item.${item.type}`),
    inert: isOwnItem(item) && !isInPlay(item),
    sentence: sentenceOf(item),
    rows: rowsFor(fields.filter((field) => !DRAWN_APART.includes(field))),
    effect: holdsEffect(item) && fields.includes("effect") && effectView(item),
    identity: rowsFor([...(belongsToRuleset(item) ? ["ruleset"] : []), ...(isOwnItem(item) ? ["key"] : [])]),
    keyLists,
    hasTable: fields.includes("modifiers") && game.user.isGM && isInPlay(item),
    description: item.system._source.description,
    enriched,
  };
}
