import { requireOwner } from "../../actions/cards/context.ts";
import { addItems } from "../../actions/characters/add-items.ts";
import type { Card } from "../../data/cards.ts";
import type { GearItem } from "../../data/gear.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { addressOf, asCreature, type Figure, figureInView, isTemplate } from "../../world/figures.ts";
import { targetChoices } from "../../world/friends.ts";
import { shownName } from "../../world/targeting.ts";
import { act } from "../shared/commands.ts";
import { askFor } from "./form.ts";

/** Hands gear over. It asks to whom if no receiver is given, and how many if there are several. */
export async function handOver(giver: Figure, item: GearItem, receiver?: Figure): Promise<Card | null> {
  requireOwner(giver);
  const { name } = item;
  const { key, quantity: most } = item.system._source;
  if (most === 0) throw new Refusal("noneLeft", { name });
  const choices = receiver
    ? [{ value: addressOf(receiver), label: shownName(receiver) }]
    : targetChoices(giver, "friends");
  if (choices.length === 0) throw new Refusal("nobodyToGiveTo");
  const answer =
    receiver && most === 1
      ? { target: addressOf(receiver), quantity: 1 }
      : await askFor({ name: "give", context: { name, choices, most } });
  return (
    answer && act(giver, { kind: "give", key, targets: [String(answer["target"])], amount: Number(answer["quantity"]) })
  );
}

/** Gear that a creature carries is handed over. Gear from a compendium or the sidebar is copied, as is a template's. */
export async function dropGear(item: GearItem, receiver: Figure): Promise<unknown> {
  const bearer = item.pack ? null : asCreature(item.actor);
  if (bearer && !isTemplate(bearer) && !isTemplate(receiver.actor))
    return handOver(figureInView(bearer), item, receiver);
  requireOwner(receiver);
  return addItems(receiver.actor, [item]);
}
