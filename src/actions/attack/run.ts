import type { AttackCardData, AttackResult } from "../../data/cards.ts";
import { woundTableRead } from "../../data/wound-table.ts";
import { isPossibleThrow, type Throw } from "../../rules/combat/attack.ts";
import type { Limit } from "../../rules/combat/legality.ts";
import { performAttack } from "../../rules/combat/perform.ts";
import { aimedPlan, type Plan } from "../../rules/combat/plan.ts";
import { actsOf, attacksLeft } from "../../rules/combat/turns.ts";
import { type GameEvent, knownTo } from "../../rules/model/events.ts";
import { isDead } from "../../rules/model/harm.ts";
import type { Named } from "../../rules/model/modes.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import type { Snapshot } from "../../world/battle.ts";
import { type Figure, figureAt, idOf } from "../../world/figures.ts";
import { knowledgeOf, recipientsFor, whoIs } from "../../world/secrets.ts";
import { type Action, applyStep, originOf, requireOpenRound } from "../cards/context.ts";
import { type AttackOrder, type AttackPlan, planOrder, requireConsent } from "./plan.ts";
import { attackResultOf } from "./result.ts";

const TURN_LIMITS: Limit[] = ["outOfTurn", "notInFight"];

/** What an attacker asked for and rolled. */
export type RolledAttack = Pick<AttackCardData, "targets" | "cone" | "choice" | "throws" | "override"> & {
  mode: { key: string };
};

function orderOn({ mode, targets, cone, choice, throws, override }: RolledAttack): AttackOrder {
  const [target = ""] = targets;
  return {
    ...choice,
    key: mode.key,
    target,
    cone: cone.length === 0 ? null : cone,
    volley: throws.length > 1,
    override,
  };
}

/**
 * For each target, the index of its die among those that the attacker rolled. -1 for a target that the attacker did not
 * see, and so rolled no die for.
 */
function diePlaces({ targets }: RolledAttack, { figures, isArea }: AttackPlan): number[] {
  if (!isArea) return [0];
  const rolledFor = targets.map((uuid) => figureAt(uuid)?.actor.system.creature.traits.id);
  return figures.map(({ actor }) => rolledFor.indexOf(idOf(actor)));
}

/** Players' dice are trusted if they are possible. */
function throwsOn(data: RolledAttack, { attacker, attack, bill, isArea }: AttackPlan, places: number[]): Throw[] {
  const most = isArea || attack.power ? 1 : attack.perRound;
  const possible = data.throws.every((thrown) => isPossibleThrow(attack, bill.boost, thrown));
  if (!possible || data.throws.length === 0 || data.throws.length > most) throw new Refusal("impossibleDice");
  return data.throws
    .slice(0, Math.max(1, attacksLeft(attack, attacker.acts)))
    .map((thrown) => ({ ...thrown, hits: places.map((place) => thrown.hits[place]) }));
}

/** Nobody heals more than it has lost, so what a creature gained is for those who may know its hit points. */
function keepingHitPointsSecret(figure: Figure, event: GameEvent): GameEvent {
  if (event.kind !== "healed" && event.kind !== "unhurt") return event;
  return knownTo(
    recipientsFor((user) => knowledgeOf(whoIs(figure), user).all),
    event,
  );
}

/** Plays a planned attack into the draft. @param unseen For each target, whether the attacker could not see it. */
export function playAttack(
  action: Action,
  snapshot: Snapshot,
  plan: Plan,
  throws: Throw[],
  unseen: boolean[],
): AttackResult {
  const { source, tracker, draft, roll } = action;
  const { attacker, attack, targets } = plan;
  const sleepers = targets.filter(({ creature }) => creature.state.asleep);
  const living = targets.filter(({ creature }) => !isDead(snapshot.battle.rules, creature));
  const done = performAttack(snapshot.battle, plan, throws, originOf(action), roll);
  applyStep(action, source, { state: attacker.state, events: attacker.state.hp <= 0 ? [{ kind: "knockedOut" }] : [] });
  if (tracker) draft.count(source.actor, tracker, actsOf(attack, done.made));
  targets.forEach((target, index) => {
    const { state } = target.creature;
    const woke = sleepers.includes(target) && !state.asleep && state.hp > 0 ? [{ kind: "woke" as const }] : [];
    const figure = snapshot.figureOf(target.creature, target.position);
    const told = [...woke, ...(done.events[index] ?? []).map((event) => keepingHitPointsSecret(figure, event))];
    const died = living.includes(target) && isDead(snapshot.battle.rules, target.creature);
    const events = died ? [...told, { kind: "died" as const }] : told;
    applyStep(action, figure, { state, events }, unseen[index]);
  });
  return attackResultOf(snapshot, plan, throws, done, unseen);
}

/** Runs the attack that a card asks for. Every amount comes from the actors; the card gives only choices and dice. */
export async function runAttack(
  action: Action,
  data: RolledAttack,
  preview: AttackResult | null,
): Promise<{ mode: Named; result: AttackResult }> {
  await woundTableRead();
  const { draft, tracker, user } = action;
  const order = orderOn(data);
  requireOpenRound(action);
  const plan = planOrder(action.source, order, { reader: draft, tracker, user });
  // A held card may be applied after its turn has ended. The turn was checked when the card arrived, so only a limit
  // that its preview broke too still counts.
  const wasBroken = (limit: Limit): boolean => preview?.overridden.includes(limit) ?? false;
  if (action.approved)
    plan.broken = plan.broken.filter(({ reason }) => !TURN_LIMITS.includes(reason) || wasBroken(reason));
  requireConsent(plan, order, user);
  const places = diePlaces(data, plan);
  const result = playAttack(
    action,
    plan.snapshot,
    aimedPlan(plan.snapshot.battle, plan),
    throwsOn(data, plan, places),
    places.map((place) => place < 0),
  );
  const { key, name, img } = plan.attack.mode;
  return { mode: { key, name, img }, result };
}
