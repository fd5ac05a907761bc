import type { Edit } from "../data/commit.ts";
import { isOwnWrite, signed } from "./election.ts";

export const isInitiativeEdit = ({ after }: Edit): boolean => "initiative" in after;

/**
 * Writes new initiative scores, all in one update. Foundry then keeps the turn with the same combatant, unless it is
 * given one (foundryvtt#12990).
 */
export async function writeInitiatives(combat: Combat.Implementation, edits: Edit[], turn?: number): Promise<void> {
  const scores = combat.combatants.contents.flatMap(({ id, uuid, initiative }) => {
    const edit = edits.find((each) => each.uuid === uuid && each.before["initiative"] === initiative);
    return edit ? { _id: id, ...edit.after } : [];
  });
  // A retry may find that the combat has been deleted, which is why the first attempt failed.
  if (scores.length === 0 || !game.combats.has(combat.id ?? "")) return;

  // After going back over a Delay, someone may move on before this update arrives. It would overwrite their turn.
  const turnsMovedTo: number[] = [];
  const hook = Hooks.on("updateCombat", (updated, changes, options) => {
    if (updated === combat && !isOwnWrite(options) && typeof changes.turn === "number") turnsMovedTo.push(changes.turn);
  });
  const options = signed({ turnEvents: false, ...(turn !== undefined && { combatTurn: turn }) });
  await combat.updateEmbeddedDocuments("Combatant", scores, options).finally(() => Hooks.off("updateCombat", hook));
  const latest = turnsMovedTo.at(-1);
  if (latest !== undefined && latest !== combat.turn)
    await combat.update({ turn: latest }, signed({ turnEvents: false }));
}
