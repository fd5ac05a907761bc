import type { AccountCardData } from "../../data/cards.ts";
import { hasFallen } from "../../rules/model/creature.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { figureAt } from "../../world/figures.ts";
import { whoIs } from "../../world/secrets.ts";
import type { ActionContext, ActionResult } from "../../writer/requests.ts";
import { actFrom } from "../acts/act.ts";
import { runAct } from "../acts/table.ts";
import { runAttack } from "../attack/run.ts";
import { Account } from "../cards/account.ts";
import { type Action, actionBy, figureNamed, placeInFight } from "../cards/context.ts";

type Order = AccountCardData["orders"][number];

const MOST_TOGETHER = 200;

async function attack(action: Action, account: Account, data: AccountCardData, order: Order): Promise<void> {
  const { draft } = action;
  const shown = action.approved ? data.account.flatMap((entry) => ("blow" in entry ? entry.blow : [])) : [];
  const preview = shown.find(({ source }) => source.actor === order.actor)?.result ?? null;
  const target = order.cone.length === 0 && figureAt(order.targets[0] ?? "")?.actor;
  // As in a volley, nobody pays to strike one who has just fallen.
  if (target && hasFallen(draft.creature(target).state) && !hasFallen(target.system.creature.state)) return;
  const { mode, result } = await runAttack(action, { ...order, mode: data.mode }, preview);
  account.addBlow({ source: whoIs(action.source), mode, cone: order.cone.length > 0 ? order.cone : null, result });
}

/** Several creatures make one attack each, or raise one defense. Whoever may not is left out. */
export async function actTogether(context: ActionContext, data: AccountCardData): Promise<ActionResult> {
  const { kind, orders, mode } = data;
  if (orders.length > MOST_TOGETHER) throw new Refusal("badNumber", { least: 1, most: MOST_TOGETHER });
  const account = new Account(context.draft);
  let [refusal, first]: [Refusal, Action | undefined] = [new Refusal("noSelection"), undefined];
  for (const order of orders) {
    try {
      const action = actionBy(figureNamed(order), context, data);
      // A card belongs to one round of one fight.
      if (first && first.tracker !== action.tracker) continue;
      if (kind === "attacks") await attack(action, account, data, order);
      else runAct(action, actFrom({ kind: "raise", key: mode.key }));
      account.addLines();
      first ??= action;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
  }
  if (!first) throw refusal;
  return {
    shown: { ...placeInFight(first), ...account.shown },
    readers: account.readers,
    waitsForGm: kind === "attacks",
  };
}
