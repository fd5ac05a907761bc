import { say } from "../../data/system.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { requireGm } from "../../world/control.ts";
import { loadShippedItems, type ShippedItems } from "./catalogue.ts";
import { createActors } from "./create.ts";
import { type ImportPlan, planOf } from "./plan.ts";
import { type Imported, sourcesOf, takeBackImport } from "./undo.ts";
import { updateActors } from "./update.ts";

export type ImportResult = Pick<Imported, "created" | "updated">;

export interface ImportChoices {
  friends?: string;
  update?: boolean;
}

/** This tab's last import that changed anything. */
let last: Imported | null = null;

export const canUndoImport = (): boolean => last !== null;

export async function runImport(
  { created: wanted, updates, friends }: ImportPlan,
  shipped: ShippedItems,
): Promise<ImportResult> {
  const updated = updates.map(({ actor }) => actor);
  const before = sourcesOf(updated);
  // Updates come first, since they can be tried again after a failure without doubling anyone.
  await updateActors(updates, shipped, friends);
  const after = sourcesOf(updated);
  // Noted now, so that the updates can be undone even if creating the new actors fails.
  if (updated.length > 0) last = { created: [], updated, before, after };
  const created = await createActors(wanted, shipped, friends);
  if (created.length > 0) last = { created, updated, before, after: new Map([...after, ...sourcesOf(created)]) };
  return { created, updated };
}

export async function importRoster(text: string, { friends, update }: ImportChoices): Promise<ImportResult> {
  requireGm();
  const shipped = await loadShippedItems();
  const plan = planOf({ source: text, friends: friends ?? null, updating: update ?? null }, shipped);
  const [problem] = plan.roster.problems;
  if (problem) throw new Refusal("badRoster", { problem: say(`Roster.Problem.${problem.reason}`, problem.details) });
  return runImport(plan, shipped);
}

/** Resolves to the actors that were kept, because they have been used or changed since. */
export function undoLastImport(): ReturnType<typeof takeBackImport> {
  const imported = last;
  if (!imported) throw new Refusal("noImport");
  last = null;
  return takeBackImport(imported);
}
