import { isCard, isTrusted } from "../data/cards.ts";
import { ownRound } from "../data/stamp.ts";
import { actorOf } from "../world/fights.ts";
import { hasLanded } from "../writer/landing.ts";

function isBehind(combatant: Combatant.Implementation): boolean {
  const [stamp, combat] = [actorOf(combatant)?.system.ownStamp, combatant.parent];
  return stamp?.combat === combat.id && stamp.round > 0 && stamp.round !== ownRound(stamp, stamp.combat, combat.round);
}

/** Until a round has reached all its creatures it can still fail, and be taken back from each. */
function isRoundLanding(): boolean {
  const last = game.messages.contents.findLast((card) => card.type === "round" && isCard(card) && isTrusted(card));
  return isCard(last) && !last.system.commit.every(hasLanded);
}

/**
 * Call it before a deletion takes combatants out of their fights. Once they have gone, nothing says which rounds they
 * were there for, so it waits until their stamps have followed the tracker.
 * @param operation The deletion's options, which stand for its batch.
 */
export async function mayLeave(combatants: Combatant.Implementation[], operation: object): Promise<boolean> {
  const isDone = (): boolean => !combatants.some(isBehind) && (combatants.length === 0 || !isRoundLanding());
  return isDone() || (await import("./wait-for-writer.ts")).waitForWriter(isDone, operation);
}

export const everyCombatant = (): Combatant.Implementation[] =>
  game.combats.contents.flatMap(({ combatants }) => combatants.contents);
