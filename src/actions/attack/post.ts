import type { Card } from "../../data/cards.ts";
import { throwFor } from "../../rules/combat/attack.ts";
import { attacksLeft } from "../../rules/combat/turns.ts";
import { hasClearLine } from "../../rules/geometry/board.ts";
import type { Roller } from "../../rules/model/dice.ts";
import { isHostile } from "../../rules/model/powers.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { storedWorld } from "../../world/battle.ts";
import { controllerOf } from "../../world/control.ts";
import { addressOf, type Figure } from "../../world/figures.ts";
import { areFriendsNow } from "../../world/friends.ts";
import { knownMatchup } from "../../world/known-guards.ts";
import { canSee } from "../../world/secrets.ts";
import { requireControl } from "../cards/context.ts";
import { rollOpenly } from "../cards/open-dice.ts";
import { outbox } from "../cards/outbox.ts";
import { postCard } from "../cards/post.ts";
import { type AttackOrder, type AttackPlan, planOrder, requireConsent } from "./plan.ts";

/** Plans an attack as this user, on the world as it stands. */
export function planOwnAttack(source: Figure, order: AttackOrder): AttackPlan {
  requireControl(source);
  const reader = storedWorld();
  const plan = planOrder(source, order, { reader, tracker: reader.trackers.fightOf(source.actor), user: game.user });
  // Once a card has shown a player that an attack cannot touch its target, they do not pay for it again.
  const [met] = plan.isArea || plan.attack.power || game.user.isGM ? [] : plan.targets;
  const futile = met && knownMatchup(plan.snapshot, plan, met.creature, [])?.matchup.futile;
  if (futile) throw new Refusal(futile, { name: plan.attack.mode.name });
  return plan;
}

/** The targets that get a die in the open. The number of dice would give an unseen one away, even on a GM's roll. */
function targetsInSight({ snapshot, attacker, targets, figures, isArea }: AttackPlan): Figure[] {
  return figures.filter((figure, index) => {
    const [from, to] = [attacker.position, targets[index]?.position];
    const isBehindWall = isArea && from && to && !hasClearLine(snapshot.battle.board, from.place, to.place);
    return canSee(figure) && !to?.hidden && !isBehindWall;
  });
}

/** The attacker's friends that the attack would harm, as far as this user sees them. */
export function friendsHarmed(plan: AttackPlan): Figure[] {
  const { source, attack } = plan;
  if (attack.power && !isHostile(attack.power)) return [];
  const targets = plan.isArea ? targetsInSight(plan) : plan.figures;
  return targets.filter((target) => target.actor !== source.actor && areFriendsNow(source, target));
}

/**
 * Whether a GM, who may act with any creature, is turning a possessed one on its possessor's side. An area needs no such
 * check, since its maker is asked about every friend in it.
 */
export const defiesPossessor = (plan: AttackPlan, { override }: AttackOrder): boolean =>
  game.user.isGM &&
  !plan.isArea &&
  !override &&
  controllerOf(plan.source.actor) !== plan.source.actor &&
  friendsHarmed(plan).length > 0;

/** An order as a card holds it, with its dice. */
export function rolledOrder(plan: AttackPlan, order: AttackOrder, roll: Roller): object {
  const { attacker, attack, bill, isArea } = plan;
  const { target, cone, volley, override, payment, boost, boostPayment, modifier, reckless } = order;
  const length = volley && !isArea && !attack.power ? Math.max(1, attacksLeft(attack, attacker.acts)) : 1;
  const seen = targetsInSight(plan);
  const throws = Array.from({ length }, () => throwFor(attack, bill.boost, seen.length, roll));
  const aimed = { ...(cone && { cone }), targets: isArea ? seen.map(addressOf) : [target] };
  return { ...aimed, override, choice: { payment, boost, boostPayment, modifier, reckless }, throws };
}

async function rollAndPost(plan: AttackPlan, order: AttackOrder): Promise<Card | null> {
  const { source, attack, figures, snapshot } = plan;
  const { id: combat = "", round = 0 } = snapshot.battle.fight ?? {};
  const { result, rolls } = await rollOpenly((roll) => rolledOrder(plan, order, roll));
  const system = { combat, round, ...result };
  return postCard({ type: "attack", source, targets: figures, mode: attack.mode, system, rolls, quiet: false });
}

/** Rolls an attack and posts its card. An illegal one throws a Refusal before any die is rolled. */
export function postAttack(plan: AttackPlan, order: AttackOrder): Promise<Card | null> {
  requireConsent(plan, order, game.user);
  if (!Hooks.call("psionic-combat.preAttack", plan.source.actor, structuredClone(order))) return Promise.resolve(null);
  return outbox.add(rollAndPost(plan, order));
}
