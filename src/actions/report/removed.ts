import { SYSTEM_ID } from "../../data/system.ts";
import { HOSTILE } from "../../world/battle.ts";
import { actorOf, markOf, runningFights } from "../../world/fights.ts";
import { participantOf, threatBasisOf } from "../../world/participants.ts";

function noteRemoval(combatant: Combatant.Implementation): void {
  const { id, parent: combat, token, hidden } = combatant;
  const actor = actorOf(combatant);
  if (!game.user.isGM || !id || !actor || !combat.started) return;
  const participant = participantOf({ actor, token, hidden, mark: markOf(combatant) });
  const basis = participant.side === HOSTILE && participant.fate ? threatBasisOf(actor) : null;
  // The flag is merged, so each combatant adds its own key. The removal does not wait for this write.
  combat.setFlag(SYSTEM_ID, "removed", { [id]: { participant, basis } }).catch((error: unknown) => {
    if (game.combats.has(combat.id ?? "")) throw error;
  });
}

/** GMs clear creatures off the map during a fight. Its combat remembers them, so that they count in its report. */
export function rememberRemovedFighters(): void {
  Hooks.on("preDeleteCombatant", noteRemoval);
  // Foundry removes a token's combatant only after the token, when its creature can no longer be read.
  Hooks.on("preDeleteToken", (token) => {
    for (const { combatants } of runningFights())
      combatants.filter((each) => each.token === token).forEach(noteRemoval);
  });
}
