import { SYSTEM_ID } from "../../data/system.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import type { CreatureActor, Figure } from "../../world/figures.ts";
import { isGmsNpc, isOnAutopilot } from "../../world/npcs.ts";
import { requireOwner } from "../cards/context.ts";

/** Whether this user may switch "Play for me" on and off for a creature. */
export const maySetAutopilot = (actor: CreatureActor): boolean => actor.isOwner && !isGmsNpc(actor);

/** Hands a character to the tactician, or takes it back. It lasts from one fight to the next. */
export async function setAutopilot(figure: Figure, on: unknown): Promise<true> {
  const { actor } = figure;
  requireOwner(figure);
  if (typeof on !== "boolean") throw new Refusal("notTrueOrFalse", { name: "on" });
  if (isGmsNpc(actor)) throw new Refusal("autopilotForNpc", { name: actor.name });
  await actor.setFlag(SYSTEM_ID, "autopilot", on);
  return true;
}

export const toggleAutopilot = (figure: Figure): Promise<true> => setAutopilot(figure, !isOnAutopilot(figure.actor));
