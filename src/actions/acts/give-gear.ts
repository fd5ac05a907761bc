import { gearByKey } from "../../data/gear.ts";
import { MOST_GEAR } from "../../data/items.ts";
import { itemByKey } from "../../data/modes.ts";
import { Refusal, requireWhole } from "../../rules/model/refusal.ts";
import { withGearAdded } from "../../rules/powers/stock.ts";
import { type Action, applyStep, requireOwner } from "../cards/context.ts";
import { type Act, soleTargetOf } from "./act.ts";

/** Ruling: handing gear over is free, at any time and distance. It needs no say from whoever receives it. */
export function giveGear(action: Action, act: Act): void {
  const { source, draft, user } = action;
  const { key, amount } = act;
  requireOwner(source, user);
  const target = soleTargetOf(action, act);
  const item = gearByKey(source.actor, key);
  if (!item) throw new Refusal("staleDrop");
  const { name } = item;
  const namesake = itemByKey(target.actor, key);
  if (namesake && namesake.type !== "gear") throw new Refusal("cannotCarry", { name });

  const [giver, receiver] = [draft.creature(source.actor).state, draft.creature(target.actor).state];
  const [carried, room] = [giver.gear[key] ?? 0, MOST_GEAR - (receiver.gear[key] ?? 0)];
  if (carried === 0) throw new Refusal("noneLeft", { name });
  requireWhole(amount, 1, carried);
  if (amount > room) throw new Refusal("cannotCarry", { name });
  applyStep(action, source, { state: withGearAdded(giver, key, -amount), events: [{ kind: "gave", name, amount }] });
  const received = withGearAdded(receiver, key, amount);
  applyStep(action, target, { state: received, events: [{ kind: "received", name, amount }] });
}
