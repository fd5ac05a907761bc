import { addItems, missingShippedItems } from "../../actions/characters/add-items.ts";
import { inActiveWindow } from "../../compat.ts";
import { isInPlay } from "../../data/modes.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { askFor } from "../dialogs/form.ts";
import { notify } from "../shared/messages.ts";

/** Adds items, and says which of them play no part under this world's ruleset. */
export async function addAndTell(actor: CreatureActor, items: Item.Implementation[]): Promise<Item.Implementation[]> {
  const created = await addItems(actor, items);
  for (const item of items) if (!isInPlay(item)) notify("info", "Notice.inertAdded", { name: item.name });
  return created;
}

export function showSheet(
  document: { sheet: unknown } | null | undefined,
): Promise<{ element: HTMLElement }> | undefined {
  const sheet = document?.sheet;
  return sheet instanceof foundry.applications.api.ApplicationV2
    ? sheet.render({ force: true, ...(sheet.rendered ? {} : inActiveWindow()) })
    : undefined;
}

/** What a drag from the compendium does, for the keyboard. */
export async function askToAddItems(actor: CreatureActor): Promise<void> {
  const offered = (
    await Promise.all([
      missingShippedItems(actor),
      missingShippedItems(actor, "weapons"),
      missingShippedItems(actor, "gear"),
    ])
  ).flat();
  const answer = await askFor({
    name: "add-items",
    context: { items: offered.map(({ name, img }) => ({ name, img })) },
  });
  const chosen = offered.filter((_item, index) => answer?.[`item${index}`] === true);
  if (chosen.length > 0) await addItems(actor, chosen);
}
