import { onActorChange } from "../../world/actor-changes.ts";
import { actorOf, runningFights } from "../../world/fights.ts";
import { isAutoplayed } from "../../world/npcs.ts";
import { awaitedIn, isAtOpening } from "../../world/opening.ts";

/**
 * Whether play that nobody has asked for must wait for the players' opening defenses. With a player up it need not,
 * since the NPCs then only choose their own defenses, which they must do before that player attacks.
 */
export function waitsForOpening(combat: Combat.Implementation): boolean {
  const actor = actorOf(combat.combatant);
  return actor !== null && isAutoplayed(actor) && awaitedIn(combat).length > 0;
}

/** Calls back on a GM's tab when a fight that was waiting for opening defenses has nobody left to wait for. */
export function onOpeningAnswered(answered: (combat: Combat.Implementation) => void): void {
  const waiting = new WeakSet<Combat.Implementation>();
  const look = foundry.utils.debounce(() => {
    if (!game.user.isGM) return;
    for (const combat of runningFights()) {
      if (waitsForOpening(combat)) waiting.add(combat);
      // If the opening is over, the GM has gone on regardless.
      else if (waiting.delete(combat) && isAtOpening(combat)) answered(combat);
    }
  }, 0);
  // A creature stops being awaited when it answers, is marked, leaves the fight or loses its player.
  onActorChange(() => look());
  for (const hook of ["ready", "updateCombat", "updateCombatant", "deleteCombatant", "userConnected"] as const)
    Hooks.on(hook, () => look());
}
