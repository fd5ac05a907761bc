import { attackByKey, type AttackChoice } from "../../rules/combat/attack.ts";
import { areFriends } from "../../rules/combat/battle.ts";
import { aimed, checkAttack, isAreaAttack, type Met, needsTarget, type Plan } from "../../rules/combat/plan.ts";
import type { Cone } from "../../rules/geometry/shapes.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { type Reason, Refusal } from "../../rules/model/refusal.ts";
import { type Reader, Snapshot } from "../../world/battle.ts";
import { refusalFor, type Tracker } from "../../world/fights.ts";
import { copiesOf, faceToFace, type Figure, figureAt, idOf, standsForCopies } from "../../world/figures.ts";
import { knowledgeOf, mayKnowFutility, whoIs } from "../../world/secrets.ts";

/** What an attacker asks for. */
export interface AttackOrder extends AttackChoice {
  key: string;
  /** The UUID of a token, or of an actor. An area needs none, and nor does a power for its own user. */
  target: string;
  cone: Cone | null;
  /** Make all of this round's remaining attacks. */
  volley: boolean;
  /** The GM sets the limits of range, turn and round aside. */
  override: boolean;
}

/** The rules' plan, with the documents that it is about. */
export interface AttackPlan extends Plan<Met> {
  snapshot: Snapshot;
  source: Figure;
  /** In the order of `targets`. */
  figures: Figure[];
  /** Whether the attack covers a cone or a radius, and so may catch creatures that the attacker cannot see. */
  isArea: boolean;
  /** The fight that the attacker would have to join. */
  closedFight: Tracker | undefined;
}

export interface Circumstances {
  reader: Reader;
  tracker: Tracker | undefined;
  user: User.Implementation;
}

function chosenTarget(source: Figure, address: string): [Figure, Figure] {
  if (!address) throw new Refusal("noTarget");
  const target = figureAt(address);
  if (!target) throw new Refusal("targetGone");
  if (idOf(target.actor) === idOf(source.actor)) throw new Refusal("selfTarget");
  const pair = faceToFace(source, target);
  const scene = (pair[0].token ?? pair[1].token)?.parent;
  if (pair.some((figure) => standsForCopies(figure, scene))) throw new Refusal("useToken");
  return pair;
}

/** Whether an order is aimed at a creature other than the one who gives it. */
function isAtAnother({ actor }: Figure, attack: Attack | undefined, { cone, target }: AttackOrder): boolean {
  if (cone) return false;
  if (!attack || needsTarget(attack)) return true;
  return attack.power?.whom === "one" && target !== "" && figureAt(target)?.actor !== actor;
}

/**
 * Refuses an attack or a power that can change none of its targets, so that nothing is spent on it. It does so only
 * where the user could know that already, or a refusal would be a free detector of minds and of hit points.
 */
function refuseFutile(snapshot: Snapshot, plan: Plan<Met>, isArea: boolean, user: User.Implementation): void {
  const { attacker, attack, targets } = plan;
  const futilities = targets.flatMap((met) => {
    const known = knowledgeOf(whoIs(snapshot.figureOf(met.creature, met.position)), user);
    if (isArea && !known.presence) return [];
    // No area defense changes whether an attack is futile.
    const futile = attack.power || !isArea ? aimed(snapshot.battle, plan, met, []).matchup.futile : null;
    return futile && mayKnowFutility(futile, known, areFriends(attacker, met.creature)) ? futile : null;
  });
  const [futile] = futilities;
  if (futile && futilities.every(Boolean)) throw new Refusal(futile, { name: attack.mode.name });
  // A player may be aiming at one that they cannot see.
  if (attack.power && targets.length === 0 && user.isGM) throw new Refusal("catchesNobody", { name: attack.mode.name });
}

/** Checks an attack and finds whom it meets. It runs before the dice are rolled, and again in the writer. */
export function planOrder(from: Figure, order: AttackOrder, { reader, tracker, user }: Circumstances): AttackPlan {
  const attack = attackByKey(reader.creature(from.actor), order.key);
  const [source, target] = isAtAnother(from, attack, order) ? chosenTarget(from, order.target) : [from];
  if (attack?.power && !source.token && copiesOf(source.actor).length > 0) throw new Refusal("useToken");
  const snapshot = new Snapshot({ figures: target ? [source, target] : [source], tracker }, reader);
  const { key, cone } = order;
  const aimedAt = target ? snapshot.combatantOf(target) : null;
  const plan = checkAttack(snapshot.battle, snapshot.combatantOf(source), {
    key,
    cone,
    choice: order,
    target: aimedAt,
  });

  const isArea = isAreaAttack(plan.attack, cone);
  refuseFutile(snapshot, plan, isArea, user);

  const figures = plan.targets.map(({ creature, position }) => snapshot.figureOf(creature, position));
  const isOutside = plan.broken.some(({ reason }) => reason === "notInFight");
  const closedFight = isOutside ? figures.flatMap(({ actor }) => reader.trackers.clockOf(actor) ?? [])[0] : undefined;
  return { snapshot, source, figures, isArea, closedFight, ...plan };
}

/** The limits that a plan breaks. One that comes from a fight on another scene names that scene. */
export function limitsOf({ broken, closedFight, snapshot, source }: AttackPlan, user: User.Implementation): Reason[] {
  const own = game.combats.get(snapshot.battle.fight?.id ?? "");
  return broken.map(({ reason, details }) => {
    const combat = reason === "notInFight" ? closedFight?.combat : own;
    const isElsewhere = combat?.scene && source.token && combat.scene !== source.token.parent;
    const isOfRounds = reason !== "outOfRange" && reason !== "noLine";
    return isElsewhere && isOfRounds ? refusalFor("fightElsewhere", combat, user) : { reason, details };
  });
}

/** Refuses an attack that breaks a limit without a GM's `override`, or knocks its attacker out without `reckless`. */
export function requireConsent(plan: AttackPlan, order: AttackOrder, user: User.Implementation): void {
  const [limit] = limitsOf(plan, user);
  if (limit && !(order.override && user.isGM)) throw new Refusal(limit.reason, limit.details);
  if (plan.bill.knocksOut && !order.reckless) throw new Refusal("wouldFall");
}
