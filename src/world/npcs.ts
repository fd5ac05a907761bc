import { SYSTEM_ID } from "../data/system.ts";
import { controllerOf } from "./control.ts";
import type { CreatureActor } from "./figures.ts";

/** An NPC that no player owns. */
export const isGmsNpc = (actor: CreatureActor): boolean => actor.type === "npc" && !actor.hasPlayerOwner;

/** Whether "Play for me" is on for a character, or for an NPC that a player owns. */
export const isOnAutopilot = (actor: CreatureActor): boolean =>
  actor.getFlag(SYSTEM_ID, "autopilot") === true && !isGmsNpc(actor);

/**
 * Whether the tactician plays a creature. A possessed one is played if its possessor is, except that the GM plays by
 * hand a character whom an NPC has taken from its player.
 */
export const isAutoplayed = (actor: CreatureActor, controller = controllerOf(actor)): boolean =>
  isOnAutopilot(controller) || (isGmsNpc(controller) && (isGmsNpc(actor) || isOnAutopilot(actor)));

/** The player whose character it is, or else its first player owner. One that no player owns is the present user's. */
export function playerOf(actor: CreatureActor): User.Implementation {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return owners.find(({ character }) => character === actor) ?? owners[0] ?? game.user;
}
