import { maySetAutopilot } from "../../../actions/autoplay/autopilot.ts";
import { favorableTo } from "../../../actions/autoplay/give-orders.ts";
import { listOf, say } from "../../../data/system.ts";
import type { Tracker } from "../../../world/fights.ts";
import { type CreatureActor, idOf } from "../../../world/figures.ts";
import { isGmsNpc, isOnAutopilot } from "../../../world/npcs.ts";
import { shownName } from "../../../world/targeting.ts";

/** A creature's orders in a line, for the GM alone. One that names a creature who has left the tracker is left out. */
function describeOrders(actor: CreatureActor, tracker: Tracker | undefined): string {
  const orders = tracker?.fighters.get(idOf(actor))?.orders;
  const phrases = orders?.hold ? [say("Orders.hold")] : [];
  for (const order of ["attack", "protect"] as const) {
    const named = tracker?.fighters.get(orders?.[order] ?? "");
    if (named) phrases.push(say(`Orders.${order}`, { name: shownName(named) }));
  }
  const { favors } = actor.system.creature.traits.orders;
  const favored = favorableTo(actor).flatMap(({ key, name }) => (favors.includes(key) ? name : []));
  if (favored.length > 0) phrases.push(say("Orders.favors", { names: listOf(favored) }));
  return phrases.join(" · ");
}

/** Null unless the user is a GM, and the creature has orders or is one that the tactician plays. */
export function ordersView(actor: CreatureActor, tracker: Tracker | undefined): { text: string } | null {
  if (!game.user.isGM) return null;
  const text = describeOrders(actor, tracker);
  return text || isGmsNpc(actor) || isOnAutopilot(actor) ? { text } : null;
}

/** The "Play for me" switch. Null for a user who may not use it. */
export const autopilotView = (actor: CreatureActor): { isOn: boolean } | null =>
  maySetAutopilot(actor) ? { isOn: isOnAutopilot(actor) } : null;
