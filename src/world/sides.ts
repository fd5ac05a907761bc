import { say, SYSTEM_ID } from "../data/system.ts";
import { sideKey } from "../roster/sides.ts";
import { NEUTRAL } from "../rules/combat/battle.ts";
import { FRIENDLY, sideOf } from "./battle.ts";
import { type CreatureActor, type Figure, worldActors } from "./figures.ts";

/** The sidebar's creatures, by name. */
export const worldCreatures = (): CreatureActor[] => worldActors().sort((a, b) => a.name.localeCompare(b.name));

/** A token's disposition. For an actor, the side that a roster gave it comes first. A roster is always in English. */
export function rosterSideOf({ actor, token }: Figure): string {
  // A forecast is of a fight, so a Secret token takes the side that it would have in the tracker.
  const side = sideOf({ actor, token }, true);
  const named = side === NEUTRAL ? "Neutral" : side === FRIENDLY ? "Friendly" : "Hostile";
  return token ? named : actor.getFlag(SYSTEM_ID, "side") || named;
}

/** A figure's side for the forecast: as in a roster, but with a disposition in the user's language. */
export function sideNameOf(figure: Figure): string {
  const side = rosterSideOf(figure);
  const key = sideKey(side);
  return key === "friendly" || key === "hostile" || key === "neutral" ? say(`Forecast.Side.${key}`) : side;
}
