import { SYSTEM_ID } from "../../data/system.ts";
import { mayActFor } from "../../world/control.ts";
import { actorOf, runningFights } from "../../world/fights.ts";
import { distinctFigures, type Figure, figureInView, ownCharacter, selectedFigures } from "../../world/figures.ts";
import { awaitedIn } from "../../world/opening.ts";

/** A creature that this user has possessed, on its turn. They cannot select its token, which is not theirs. */
const possessedNow = (): Figure[] =>
  runningFights().flatMap(({ combatant }) => {
    const actor = actorOf(combatant);
    return actor && !actor.isOwner && mayActFor({ actor }) ? { actor, token: combatant?.token ?? null } : [];
  });

/** One of this user's creatures in a fight: one that has yet to choose an opening defense, or is up, or else the first. */
function fightingNow(): Figure[] {
  const fights = runningFights();
  const seated = [...fights.map(({ combatant }) => combatant), ...fights.flatMap(({ turns }) => turns)];
  const figures = seated.flatMap((combatant) => {
    const actor = actorOf(combatant);
    return actor ? { actor, token: combatant?.token ?? null } : [];
  });
  return [...fights.flatMap(awaitedIn), ...figures].filter(({ actor }) => actor.isOwner).slice(0, 1);
}

/** Whom the bar and the keys are for: each selected creature once, or else a player's own character or combatant. */
export function actingFigures(): Figure[] {
  const selected = distinctFigures(selectedFigures());
  if (game.user.isGM) return selected;
  const character = ownCharacter();
  const own = character?.isOwner ? [figureInView(character)] : [];
  return [possessedNow(), selected, own].find(({ length }) => length > 0) ?? fightingNow();
}

export const isBarShown = (): boolean => game.settings.get(SYSTEM_ID, "actionBar");
