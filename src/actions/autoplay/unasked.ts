import { onOpeningAnswered, waitsForOpening } from "./opening-wait.ts";
import { postAutoplay } from "./post.ts";
import { AccountCardData, ActCardData } from "../../data/cards.ts";
import { SIGNATURE } from "../../data/stamp.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { controllerOf } from "../../world/control.ts";
import { actorOf, fightersIn, fightOf } from "../../world/fights.ts";
import { asCreature } from "../../world/figures.ts";
import { isOnAutopilot, isSystemsToPlay } from "../../world/npcs.ts";
import { tab } from "../../writer/tab.ts";

/** The option on the two writes that remove whoever is up: the turn's handing on, and then the deletion. */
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
export function playUnasked(): void {
  Hooks.on("updateCombat", (combat, changes, options) => {
    if (SIGNATURE in options || REMOVES_CURRENT in options || Reflect.get(options, "direction") === -1) return;
    const actor = actorOf(combat.combatant);
    // At a round's start the NPCs choose their defenses, whoever is up.
    if ("round" in changes || ("turn" in changes && actor && isSystemsToPlay(actor))) playIfSet(combat);
  });
  // A Delay hands the turn on by a write of the writer's own.
  Hooks.on("psionic-combat.applied", ({ system }) => {
    const combat = system instanceof ActCardData && system.kind === "delay" && game.combats.get(system.combat);
    const actor = combat && actorOf(combat.combatant);
    if (actor && isSystemsToPlay(actor)) playIfSet(combat);
  });
  // So does Play turn.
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
