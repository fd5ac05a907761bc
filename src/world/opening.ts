import { ActCardData, allCards } from "../data/cards.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules } from "../data/world-rules.ts";
import { hasOpeningChoice, isOpening } from "../rules/combat/opening.ts";
import { turnsOf, turnTakerIn } from "./battle.ts";
import { controllerOf } from "./control.ts";
import { type Fighter, Tracker } from "./fights.ts";
import { type CreatureActor, idOf } from "./figures.ts";
import { isAutoplayed } from "./npcs.ts";

/** A creature whose player is asked for an opening defense. */
export type AskedFighter = Fighter & { hasAnswered: boolean };

/** A player who is not connected is not asked, and so holds nobody up. */
const hasPlayerPresent = (actor: CreatureActor): boolean =>
  !isAutoplayed(actor) &&
  controllerOf(actor) === actor &&
  game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));

/** The creatures that have raised a defense since this fight began, however they did it. */
const raisersIn = ({ id }: Tracker): string[] =>
  allCards().flatMap(({ system }) => {
    const isRaise = system instanceof ActCardData && system.kind === "raise" && system.status === "applied";
    return isRaise && system.combat === id && system.round === 1 ? system.source.actor : [];
  });

export const isAtOpening = (combat: Combat.Implementation): boolean =>
  combat.round === 1 && isOpening(worldRules(), turnsOf(combat));

/** Empty once the opening is over. To raise a defense is to answer, and so is to keep the present one. */
export function askedIn(combat: Combat.Implementation | null | undefined): AskedFighter[] {
  if (!combat || !isAtOpening(combat)) return [];
  const tracker = new Tracker(combat);
  const raisers = raisersIn(tracker);
  return [...tracker.fighters.values()]
    .filter(
      (fighter) => hasPlayerPresent(fighter.actor) && hasOpeningChoice(worldRules(), turnTakerIn(tracker, fighter)),
    )
    .map((fighter) => {
      const hasKept = fighter.actor.getFlag(SYSTEM_ID, "keptDefenseIn") === combat.id;
      return { ...fighter, hasAnswered: hasKept || raisers.includes(idOf(fighter.actor)) };
    });
}

export const awaitedIn = (combat: Combat.Implementation | null | undefined): AskedFighter[] =>
  askedIn(combat).filter(({ hasAnswered }) => !hasAnswered);

export const isAwaited = (actor: CreatureActor, combat: Combat.Implementation | null | undefined): boolean =>
  awaitedIn(combat).some((fighter) => fighter.actor === actor);
