import { SYSTEM_ID } from "../../data/system.ts";
import type { Figure } from "../../world/figures.ts";
import { requireControl } from "../cards/context.ts";
import type { Hint } from "./suggestion.ts";

/** Null when hints are off, or no attack is worth making. */
export async function hintFor(figure: Figure): Promise<Hint | null> {
  requireControl(figure);
  if (!game.settings.get(SYSTEM_ID, "hints")) return null;
  return new (await import("./suggestion.ts")).Adviser(figure).attack();
}
