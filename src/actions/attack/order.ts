import { worldRules } from "../../data/world-rules.ts";
import type { AttackChoice } from "../../rules/combat/attack.ts";
import { caughtIn } from "../../rules/combat/cover.ts";
import { reachLimit } from "../../rules/combat/legality.ts";
import { usableAttack } from "../../rules/combat/plan.ts";
import { type Cone, coneToward } from "../../rules/geometry/shapes.ts";
import { hasRadius, isHostile, type Power } from "../../rules/model/powers.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { caughtAround } from "../../rules/powers/radius.ts";
import { Snapshot } from "../../world/battle.ts";
import { addressOf, faceToFace, type Figure, idOf } from "../../world/figures.ts";
import { isFoeOf } from "../../world/friends.ts";
import { soleTarget, targetAt, targetedFigures } from "../../world/targeting.ts";
import type { AttackOrder } from "./plan.ts";

export interface AttackOptions extends Partial<Omit<AttackOrder, "key" | "cone">> {
  /** A cone as aimed, or the size of one to send toward the target. `true` is the largest. */
  cone?: Partial<Cone> | boolean | null;
}

/** Sends a cone at the centre of a target's token. */
function coneAt(from: Figure, attack: Attack, target: Figure, size: Partial<Cone>): Cone {
  const { range, coneWidth, mode } = attack;
  if (coneWidth <= 0) throw new Refusal("noCone", { name: mode.name });
  if (idOf(from.actor) === idOf(target.actor)) throw new Refusal("selfTarget");
  const snapshot = new Snapshot({ figures: [from, faceToFace(from, target)[1]], alone: true });
  const [attacker, aimed] = [snapshot.combatantOf(from), snapshot.combatantOf(target)];
  if (!attacker.position || !aimed.position) throw new Refusal("coneNeedsToken");
  const { length = range.total, width = coneWidth } = size;
  const cone = coneToward(attacker.position.place.space.centre, aimed.position.place.space.centre, length, width);
  if (caughtIn(snapshot.battle, attacker, cone).some(({ creature }) => creature === aimed)) return cone;
  const isWalled = reachLimit(snapshot.battle, attacker, attack, aimed) === "noLine";
  throw new Refusal(isWalled ? "noLine" : "coneFallsShort", { length, name: mode.name });
}

/** Refuses a radius power that would miss the target that was named. Naming the power's own user is always allowed. */
function requireCaught(from: Figure, power: Power, radius: number, target: Figure): void {
  const snapshot = new Snapshot({ figures: [from, faceToFace(from, target)[1]], alone: true });
  const [user, named] = [snapshot.combatantOf(from), snapshot.combatantOf(target)];
  if (named === user || !user.position) return;
  const caught = caughtAround(snapshot.battle, user, user.position.place, power, radius);
  if (!caught.some(({ creature }) => creature === named)) throw new Refusal("notCaught", { name: power.name });
}

/**
 * Whether a power that is given no target falls on its user. A foe stays targeted from one attack to the next, so a
 * helpful power does not take that as a wish to help the foe.
 */
export const fallsOnUser = (user: Figure, power: Power): boolean =>
  power.whom === "self" ||
  (power.whom === "one" && !isHostile(power) && targetedFigures().every((figure) => isFoeOf(user, figure)));

/** @param named The address of the target that was asked for, or blank. */
export function targetFor(source: Figure, { power }: Attack, named = ""): Figure {
  if (!named) return power && fallsOnUser(source, power) ? source : soleTarget();
  const target = targetAt(named);
  if (power?.whom === "self" && idOf(target.actor) !== idOf(source.actor))
    throw new Refusal("selfOnly", { name: power.name });
  return target;
}

export const choiceIn = (options: AttackOptions): AttackChoice => ({
  payment: options.payment ?? "",
  boost: options.boost ?? "",
  boostPayment: options.boostPayment ?? "",
  modifier: options.modifier ?? 0,
  reckless: options.reckless === true,
});

/** Fills in what a click or a macro leaves out. */
export function attackOrderFor(source: Figure, key: string, options: AttackOptions): AttackOrder {
  const attack = usableAttack(worldRules(), source.actor.system.creature, key);
  const order = { key, ...choiceIn(options), volley: options.volley === true, override: options.override === true };
  const { power } = attack;
  const cone = options.cone === true ? {} : options.cone || (power?.whom === "cone" ? {} : null);
  if (power && hasRadius(power) && !cone) {
    if (options.target) requireCaught(source, power, attack.range.total, targetAt(options.target));
    return { ...order, target: "", cone: null };
  }
  if (cone?.direction !== undefined) {
    const { direction, pitch = 0, length = attack.range.total, width = attack.coneWidth } = cone;
    return { ...order, target: "", cone: { direction, pitch, length, width } };
  }
  const target = targetFor(source, attack, options.target);
  return { ...order, target: addressOf(target), cone: cone && coneAt(source, attack, target, cone) };
}
