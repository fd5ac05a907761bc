import { controllerAmong, possessorOf } from "../rules/combat/control.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { actorOf } from "./fights.ts";
import { type CreatureActor, type Figure, figureAt } from "./figures.ts";
import { creatureAt } from "./present.ts";

function possessorActor(actor: CreatureActor): CreatureActor | undefined {
  const id = possessorOf(creatureAt(actor, game.time.worldTime).state);
  return id === undefined ? undefined : figureAt(id)?.actor;
}

/** The creature whose will this one follows: itself, unless it is possessed. */
export const controllerOf = (actor: CreatureActor): CreatureActor => controllerAmong(actor, possessorActor);

/** The one place that says who acts with a creature: its owner, or while it is possessed, its possessor's. */
export const mayActFor = ({ actor }: Pick<Figure, "actor">, user: User.Implementation = game.user): boolean =>
  user.isGM || controllerOf(actor).testUserPermission(user, "OWNER");

export function requireGm(user: User.Implementation = game.user): void {
  if (!user.isGM) throw new Refusal("gmOnly");
}

/** Whether this user may end the turn that a combat stands at. */
export function mayEndTurn({ combatant }: Combat.Implementation): boolean {
  const actor = actorOf(combatant);
  return actor ? mayActFor({ actor }) : game.user.isGM || (combatant?.isOwner ?? false);
}
