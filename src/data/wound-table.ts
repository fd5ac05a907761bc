import { type Dice, dice, parseDice } from "../rules/model/dice.ts";
import type { Effect } from "../rules/model/effects.ts";
import { BLANK_WOUND, type Wound, type WoundTable } from "../rules/model/wounds.ts";
import { Queue } from "./queue.ts";
import { SHIPPED_WOUND_TABLE } from "./settings.ts";
import { SYSTEM_ID } from "./system.ts";
import { worldRules } from "./world-rules.ts";

const SHIPPED_WOUNDS = `${SYSTEM_ID}.wounds`;

const asText = (html: string): string => new DOMParser().parseFromString(html, "text/html").body.textContent.trim();

export const isEffectItem = (document: unknown): document is Item.OfType<"wound" | "effect"> =>
  document instanceof CONFIG.Item.documentClass && document.isOfType("wound", "effect");

export const isWoundItem = (document: unknown): document is Item.OfType<"wound"> =>
  isEffectItem(document) && document.type === "wound";

export function effectOf(item: Item.OfType<"wound" | "effect">): Effect {
  const { description, changes, status, bleed, lasts, span } = item.system.toObject();
  return { name: item.name, img: item.img ?? "", text: asText(description), changes, status, bleed, lasts, span };
}

export function woundOf(item: Item.OfType<"wound">): Wound {
  const { loss, lossOf } = item.system.toObject();
  return { ...effectOf(item), loss, lossOf };
}

async function tableAt(uuid: string): Promise<RollTable.Implementation | null> {
  const found = await fromUuid<RollTable.Implementation>(uuid);
  return found?.documentName === "RollTable" ? found : null;
}

/** A result that is not a wound item does nothing, and its words are shown for the GM to apply. */
async function rowOf(result: TableResult.Implementation): Promise<WoundTable["rows"][number]> {
  const { name, description, documentUuid, range } = result;
  const [from = 0, to = 0] = range.map(Number);
  const item = documentUuid ? await fromUuid(documentUuid) : null;
  return { from, to, wound: isWoundItem(item) ? woundOf(item) : { ...BLANK_WOUND, name, text: asText(description) } };
}

/** A formula that is not a sum of plain dice makes each number on the table equally likely. */
function diceFor(formula: string, rows: WoundTable["rows"]): Dice[] {
  const terms = formula.split("+").map(parseDice);
  if (terms.every((term) => term !== null)) return terms;
  const below = Math.min(...rows.map(({ from }) => from)) - 1;
  return rows.length > 0 ? [dice(1, Math.max(...rows.map(({ to }) => to)) - below, below)] : [];
}

/** Reads the world's table into its rules, so that an attack can draw from it without waiting. */
async function read(): Promise<void> {
  try {
    const [chosen] = await Promise.all([
      tableAt(game.settings.get(SYSTEM_ID, "woundTable")),
      // One request, where each of the table's links would make its own.
      game.packs.get(SHIPPED_WOUNDS)?.getDocuments(),
    ]);
    const table = chosen ?? (await tableAt(SHIPPED_WOUND_TABLE));
    const rows = await Promise.all(table?.results.map(rowOf) ?? []);
    worldRules().house.woundTable = { dice: diceFor(table?.formula ?? "", rows), rows };
  } catch (error) {
    console.warn("Psionic Combat | The wound table could not be read.", error);
  }
}

const reading = new Queue();

/** Resolves once the wound table has been read. That is at once, except just after a load or an edit. */
export const woundTableRead = (): Promise<unknown> => reading.drained;

/** Only a GM's tab plays attacks or forecasts them. */
export function keepWoundTableRead(): void {
  if (!game.user.isGM) return;
  let isQueued = false;
  const readAgain = (): void => {
    if (!isQueued) void reading.add(() => ((isQueued = false), read()));
    isQueued = true;
  };
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}RollTable`, readAgain);
    Hooks.on(`${verb}TableResult`, readAgain);
    Hooks.on(`${verb}Item`, (item: Item.Implementation) => {
      if (isWoundItem(item)) readAgain();
    });
    Hooks.on(`${verb}Setting`, ({ key }: Setting.Implementation) => {
      if (key === `${SYSTEM_ID}.woundTable`) readAgain();
    });
  }
  readAgain();
}
