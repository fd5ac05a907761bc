import type { Card } from "../../data/cards.ts";
import { defenseByKey } from "../../rules/combat/defense.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { areAllAmong, distinctFigures, type Figure, idOf } from "../../world/figures.ts";
import { whoIs } from "../../world/secrets.ts";
import { actFrom } from "../acts/act.ts";
import { dryRunContext } from "../acts/post.ts";
import { runAct } from "../acts/table.ts";
import { type AttackOptions, attackOrderFor } from "../attack/order.ts";
import { type AttackOrder, type AttackPlan, requireConsent } from "../attack/plan.ts";
import { defiesPossessor, friendsHarmed, planOwnAttack, rolledOrder } from "../attack/post.ts";
import { actionBy, placeInFight } from "../cards/context.ts";
import { rollOpenly } from "../cards/open-dice.ts";
import { outbox } from "../cards/outbox.ts";
import { postCard } from "../cards/post.ts";

const named = ({ actor, token }: Figure): object => ({ actor: idOf(actor), token: token?.uuid ?? "" });

interface LeftOut {
  figure: Figure;
  refusal: Refusal;
}

/** What the user is asked or told while several creatures act together. */
export interface GroupPrompts {
  /** Resolves to whether these may attack although it is not their turn. */
  confirmOutOfTurn(attackers: Figure[]): Promise<boolean>;
  /** Resolves to whether the attack is made although these possessed creatures would strike their possessor's side. */
  confirmPossessed(attackers: Figure[]): Promise<boolean>;
  /** Resolves to whether the attacks are made although their areas catch these friends. */
  confirmFriends(friends: Figure[]): Promise<boolean>;
  tellLeftOut(leftOut: LeftOut[]): void;
}

/** Keeps the items that are not refused, and adds the others to `leftOut`. @throws The first refusal, if all are. */
function thoseThatMay<Item extends { figure: Figure }, Result>(
  items: Item[],
  leftOut: LeftOut[],
  attempt: (item: Item) => Result,
): [Result, ...Result[]] {
  const earlier = leftOut.length;
  const [first, ...others] = items.flatMap((item) => {
    try {
      return [attempt(item)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leftOut.push({ figure: item.figure, refusal: error });
      return [];
    }
  });
  if (first === undefined) throw leftOut[earlier]?.refusal ?? new Refusal("noSelection");
  return [first, ...others];
}

const eachOnce = (figures: Figure[]): { figure: Figure }[] => distinctFigures(figures).map((figure) => ({ figure }));

const isOnlyOutOfTurn = ({ broken }: AttackPlan): boolean =>
  broken.length > 0 && broken.every(({ reason }) => reason === "outOfTurn");

interface Planned {
  figure: Figure;
  order: AttackOrder;
  plan: AttackPlan;
}

/** Others play on while a question is open, so the attacks are planned again after each answer. */
const plannedAgain = (planned: Planned[], leftOut: LeftOut[]): [Planned, ...Planned[]] =>
  thoseThatMay(planned, leftOut, ({ figure, order }) => ({ figure, order, plan: planOwnAttack(figure, order) }));

const friendsCaught = (planned: Planned[]): Figure[] =>
  planned.flatMap(({ plan }) => (plan.isArea ? friendsHarmed(plan) : []));

export async function postAttacks(
  figures: Figure[],
  key: string,
  options: AttackOptions,
  prompts: GroupPrompts,
): Promise<Card | null> {
  const leftOut: LeftOut[] = [];
  const planned = thoseThatMay(eachOnce(figures), leftOut, ({ figure }) => {
    const order = attackOrderFor(figure, key, options);
    return { figure, order, plan: planOwnAttack(figure, order) };
  });
  const defiant = planned.filter(({ plan, order }) => defiesPossessor(plan, order)).map(({ plan }) => plan.source);
  if (defiant.length > 0 && !(await prompts.confirmPossessed(defiant))) return null;
  const waiting = planned.filter(({ plan, order }) => game.user.isGM && !order.override && isOnlyOutOfTurn(plan));
  if (waiting.length > 0 && (await prompts.confirmOutOfTurn(waiting.map(({ plan }) => plan.source)))) {
    for (const { order } of waiting) order.override = true;
  }
  const current = defiant.length + waiting.length > 0 ? plannedAgain(planned, leftOut) : planned;
  let allowed = thoseThatMay(current, leftOut, (each) => {
    requireConsent(each.plan, each.order, game.user);
    if (!Hooks.call("psionic-combat.preAttack", each.plan.source.actor, structuredClone(each.order)))
      throw new Refusal("cancelled");
    return each;
  });
  let agreed: Figure[] = [];
  while (!areAllAmong(friendsCaught(allowed), agreed)) {
    agreed = friendsCaught(allowed);
    if (!(await prompts.confirmFriends(agreed))) return null;
    allowed = plannedAgain(allowed, leftOut);
  }
  prompts.tellLeftOut(leftOut);

  const [{ plan: first }] = allowed;
  const { id: combat = "", round = 0 } = first.snapshot.battle.fight ?? {};
  const rollAndPost = async (): Promise<Card | null> => {
    const { result: orders, rolls } = await rollOpenly((roll) =>
      allowed.map(({ plan, order }) => ({ ...named(plan.source), ...rolledOrder(plan, order, roll) })),
    );
    // The number of dice would count the attackers that the players cannot see.
    const open = allowed.some(({ plan }) => whoIs(plan.source).hidden) ? [] : rolls;
    const system = { kind: "attacks", combat, round, orders };
    return postCard({
      type: "account",
      source: null,
      targets: [],
      mode: first.attack.mode,
      system,
      rolls: open,
      quiet: false,
    });
  };
  return outbox.add(rollAndPost());
}

export function postDefenses(figures: Figure[], key: string, prompts: GroupPrompts): Promise<Card | null> {
  const act = actFrom({ kind: "raise", key });
  const leftOut: LeftOut[] = [];
  const actions = thoseThatMay(eachOnce(figures), leftOut, ({ figure }) => {
    const action = actionBy(figure, dryRunContext(), { combat: "", round: 0 });
    runAct(action, act);
    if (!Hooks.call("psionic-combat.preAct", figure.actor, structuredClone(act))) throw new Refusal("cancelled");
    return action;
  });
  const [first] = actions;
  const acting = actions.map(({ source }) => source);
  prompts.tellLeftOut(leftOut);
  const mode = defenseByKey(first.source.actor.system.creature, key)?.mode ?? { key, name: "", img: "" };
  const system = { kind: "defenses", ...placeInFight(first), orders: acting.map(named) };
  return outbox.add(postCard({ type: "account", source: null, targets: [], mode, system, rolls: [], quiet: true }));
}
