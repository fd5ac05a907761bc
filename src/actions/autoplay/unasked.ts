import { AccountCardData, ActCardData } from "../../data/cards.ts";
import { SIGNATURE } from "../../data/stamp.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { controllerOf } from "../../world/control.ts";
import { actorOf, fightersIn, fightOf } from "../../world/fights.ts";
import { asCreature } from "../../world/figures.ts";
import { isAutoplayed, isOnAutopilot } from "../../world/npcs.ts";
import { tab } from "../../writer/tab.ts";
import { onOpeningAnswered, waitsForOpening } from "./opening-wait.ts";
import { postAutoplay } from "./post.ts";

/**
 * An option on the two writes that remove the combatant who is up: the one that hands the turn on, and the deletion.
 * Autoplay starts only after the second.
 */
export const REMOVES_CURRENT = "psionicRemovesCurrent";

/** Plays the characters on autopilot, and with the world's setting on the NPCs too. */
function playIfSet(combat: Combat.Implementation): void {
  if (!tab.writer || !combat.started || combat.getFlag(SYSTEM_ID, "selfCheck") || waitsForOpening(combat)) return;
  const autopilotOnly = !game.settings.get(SYSTEM_ID, "autoplay");
  if (autopilotOnly && ![...fightersIn(combat).values()].some(({ actor }) => isOnAutopilot(actor))) return;
  postAutoplay(combat, 0, autopilotOnly).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

/** The writer plays whenever someone hands the turn on. Going back and Undo start nothing. */
export function startAutoplayOnTurnChanges(): void {
  Hooks.on("updateCombat", (combat, changes, options) => {
    if (SIGNATURE in options || REMOVES_CURRENT in options || Reflect.get(options, "direction") === -1) return;
    const actor = actorOf(combat.combatant);
    // At a round's start the NPCs choose their defenses, whoever is up.
    if ("round" in changes || ("turn" in changes && actor && isAutoplayed(actor))) playIfSet(combat);
  });
  // A Delay hands the turn on by a write of the writer's own.
  Hooks.on("psionic-combat.applied", ({ system }) => {
    const combat = system instanceof ActCardData && system.kind === "delay" && game.combats.get(system.combat);
    const actor = combat && actorOf(combat.combatant);
    if (actor && isAutoplayed(actor)) playIfSet(combat);
  });
  // Play turn does too, and may stop at a character that is on autopilot.
  Hooks.on("psionic-combat.applied", ({ system }) => {
    const combat = system instanceof AccountCardData && system.turns > 0 && game.combats.get(system.combat);
    const actor = combat && actorOf(combat.combatant);
    if (actor && isOnAutopilot(controllerOf(actor))) playIfSet(combat);
  });
  Hooks.on("updateActor", (actor, changes) => {
    const creature = foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}.autopilot`) === true && asCreature(actor);
    const combat = creature && fightOf(creature);
    if (combat) playIfSet(combat);
  });
  onOpeningAnswered(playIfSet);
  Hooks.on("deleteCombatant", ({ parent }, options) => {
    if (REMOVES_CURRENT in options) playIfSet(parent);
  });
}
