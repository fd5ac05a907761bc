import { LIMITS } from "../../data/fields.ts";
import { isInPlay } from "../../data/modes.ts";
import { say } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { statId, statKeysOf } from "../../rules/checks/stats.ts";
import { CHANGED_NUMBERS, effectLeftBy, isCounted, type NumberChange } from "../../rules/model/effects.ts";
import type { Ruleset } from "../../rules/model/ruleset.ts";
import { changeUnder } from "../../rules/rulesets/modified.ts";
import { nameOfNumber } from "../shared/views/effects.ts";
import { describeEffect } from "../shared/views/power-sentence.ts";
import { signedNumber } from "../shared/views/sums.ts";
import { type EffectHolder, effectPath, storedEffect } from "./effect-edits.ts";
import { type Input, type InputRow, rowWithin } from "./inputs.ts";
import { fieldsOf, itemRow, rulesFor, withOwnHint } from "./item-fields.ts";

/** Whether a ruleset has the number that a change is to. */
function hasNumber({ uses }: Ruleset, { number }: NumberChange): boolean {
  if (number.startsWith("stat:")) return statKeysOf(worldRules()).some((key) => statId(key) === number);
  if (number === "mprot") return uses.defense.includes(number);
  if (number === "prot") return uses.actor.includes(number);
  return number !== "wp" || uses.stats.includes(number);
}

/** What a change comes to, where the rules do not take it as it is typed. */
function noteOn(rules: Ruleset, change: NumberChange): string {
  if (!hasNumber(rules, change)) return say("Item.unusedNumber");
  const amount = changeUnder(rules.die, change);
  return amount === change.amount ? "" : say("Item.comesTo", { amount: signedNumber(amount), die: rules.die });
}

function changeView(item: EffectHolder, change: NumberChange, index: number): object {
  const [name, place] = [`system.${effectPath(item)}changes.${index}`, index + 1];
  // A stat that the world no longer lists is still shown, since it is what the effect holds.
  const numbers = new Set([...CHANGED_NUMBERS, ...statKeysOf(worldRules()).map(statId), change.number]);
  const choices = [...numbers].map((value) => ({ value, label: nameOfNumber(value) }));
  const limits = { min: -LIMITS.bonus, max: LIMITS.bonus, required: true };
  const inputs: Input[] = [
    {
      name: `${name}.number`,
      label: say("Item.changeNumber", { place }),
      kind: "select",
      value: change.number,
      choices,
    },
    {
      name: `${name}.amount`,
      label: say("Item.changeAmount", { place }),
      kind: "number",
      value: change.amount,
      ...limits,
    },
  ];
  return { index, inputs, note: noteOn(rulesFor(item), change), remove: say("Item.removeChange", { place }) };
}

/** What a rank adds to a power's effect, for the parts that the effect has. */
function perRankRows(item: EffectHolder): InputRow[] {
  if (item.type !== "power") return [];
  const { changes, span } = storedEffect(item);
  const applies = [changes.length > 0 && "change", isCounted(span) && "lasts"].filter((part) => part !== false);
  const row = itemRow(item, "effectPerRank");
  const inputs = row.inputs.filter(({ name }) => applies.some((part) => name.endsWith(part)));
  return inputs.length > 0 ? [{ ...row, inputs }] : [];
}

/** The sentence for the effect of a mode or a weapon. Any other item tells of its effect in its own sentence. */
function sentenceOf(item: EffectHolder): string {
  if (!item.isOfType("attack", "weapon") || !isInPlay(item)) return "";
  const effect = effectLeftBy({ name: item.name, img: "" }, item.system.toObject().effect);
  return effect ? describeEffect(effect) : "";
}

/** The one editor of an effect, whichever item holds it. An effect that does not last has nothing more to edit. */
export function effectView(item: EffectHolder): object {
  const [{ span, changes }, within] = [storedEffect(item), effectPath(item)];
  const { die } = rulesFor(item);
  const row = (field: string): InputRow => withOwnHint(item, field, rowWithin(item.system, within, field));
  const naming = (): InputRow[] => {
    const name = row("name");
    return [{ ...name, inputs: name.inputs.map((input) => ({ ...input, placeholder: item.name })) }, row("text")];
  };
  if (span === "none") return { rows: [row("span")] };
  return {
    lasts: true,
    sentence: sentenceOf(item),
    rows: [row("span"), ...(isCounted(span) ? [row("lasts")] : []), ...(within ? naming() : []), row("status")],
    changes: changes.map((change, index) => changeView(item, change, index)),
    changesHint: die === 100 ? say("Field.changes.hint") : say("Item.scaledChanges", { die }),
    laterRows: [
      row("bleed"),
      ...perRankRows(item),
      ...(fieldsOf(item).includes("effectSave") ? [itemRow(item, "effectSave")] : []),
    ],
  };
}
