import type { ActOrder } from "../../actions/acts/act.ts";
import { postAct } from "../../actions/acts/post.ts";
import { postCheck } from "../../actions/acts/post-check.ts";
import { type AttackOptions, attackOrderFor } from "../../actions/attack/order.ts";
import { type AttackOrder, limitsOf } from "../../actions/attack/plan.ts";
import { defiesPossessor, friendsHarmed, planOwnAttack, postAttack } from "../../actions/attack/post.ts";
import { outbox } from "../../actions/cards/outbox.ts";
import { joinFight } from "../../actions/tracker/join.ts";
import type { Card, GmCommand } from "../../data/cards.ts";
import { listOf } from "../../data/system.ts";
import { woundTableRead } from "../../data/wound-table.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { areAllAmong, type Figure } from "../../world/figures.ts";
import { shownName } from "../../world/targeting.ts";
import { sendCommand } from "../../writer/gm-commands.ts";
import { askToOverrule } from "../dialogs/overrule.ts";
import { attempt, confirm } from "./messages.ts";

/** What the user has already said yes to, besides what the order itself carries. */
interface Agreed {
  defiance?: boolean;
  friends?: Figure[];
}

/**
 * Attacks in one step, and stops to ask only about possession, a limit, a friend in the area, or a cost that knocks one
 * out. Others play on while a question is open, so after each yes the attack is planned again.
 */
async function makeAttack(source: Figure, order: AttackOrder, agreed: Agreed = {}): Promise<Card | null> {
  const plan = planOwnAttack(source, order);
  if (!agreed.defiance && defiesPossessor(plan, order)) {
    const defiance = await confirm("possessed", { names: shownName(source) });
    return defiance ? makeAttack(source, order, { ...agreed, defiance }) : null;
  }
  const limits = limitsOf(plan, game.user);
  if (limits[0] && !game.user.isGM) throw new Refusal(limits[0].reason, limits[0].details);
  if (limits[0] && !order.override) {
    const answer = await askToOverrule(limits, plan.closedFight !== undefined);
    if (answer === "join" && plan.closedFight) await joinFight(plan.source, plan.closedFight.combat);
    return answer === "allow" ? makeAttack(source, { ...order, override: true }, agreed) : null;
  }
  const friends = plan.isArea ? friendsHarmed(plan) : [];
  if (!areAllAmong(friends, agreed.friends ?? [])) {
    const isAgreed = await confirm("friends", { names: listOf(friends.map(shownName)) });
    return isAgreed ? makeAttack(source, order, { ...agreed, friends }) : null;
  }
  if (plan.bill.knocksOut && !order.reckless)
    return (await confirm("reckless")) ? makeAttack(source, { ...order, reckless: true }, agreed) : null;
  return postAttack(plan, order);
}

export const attack = (source: Figure, key: string, options: AttackOptions = {}): Promise<Card | null> =>
  attempt(() => makeAttack(source, attackOrderFor(source, key, options)));

export const act = (source: Figure, order: ActOrder): Promise<Card | null> => attempt(() => postAct(source, order));

export const rollCheck = (source: Figure, key: string, modifier = 0): Promise<ChatMessage.Implementation | null> =>
  attempt(() => postCheck(source, key, modifier));

/** @param which A wound item, or its name. */
export async function wound(victim: Figure, which: Item.Implementation | string): Promise<Card | null> {
  await outbox.add(woundTableRead());
  return act(victim, {
    kind: "wound",
    detail: typeof which === "string" ? which : which.pack ? which.name : which.uuid,
  });
}

export const commandCard = (card: Card, wanted: GmCommand): Promise<unknown> =>
  attempt(() => sendCommand(card, wanted));
