import { isInPlay, isOwnItem } from "../data/modes.ts";
import { isEffectItem } from "../data/wound-table.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { dropGear } from "../ui/dialogs/give.ts";
import { askToLendShield } from "../ui/dialogs/shield.ts";
import { act, attack, wound } from "../ui/shared/commands.ts";
import { attempt } from "../ui/shared/messages.ts";
import { addressOf, asCreature, type Figure, figureInView, figureOf, idOf } from "../world/figures.ts";

/** The topmost token under a point, so that large and off-grid tokens are found too. */
function tokenAt(x: number, y: number): TokenDocument.Implementation | undefined {
  return canvas.tokens?.placeables
    .filter((token) => token.visible && token.bounds.contains(x, y))
    .map(({ document }) => document)
    .sort((a, b) => b.elevation - a.elevation || b.sort - a.sort)[0];
}

/** A defense on a creature's own token raises it, and on another's lends it. Gear on another's token is handed over. Anything else is used on that token. */
const dropOnFigure = (uuid: string, figure: Figure): Promise<unknown> =>
  attempt(async () => {
    const item = await fromUuid<Item.Implementation>(uuid);
    if (item?.documentName !== "Item") throw new Refusal("staleDrop");
    if (isEffectItem(item)) return wound(figure, item);
    const { name } = item;
    if (!isOwnItem(item) || item.type === "skill") throw new Refusal("dropOnSheet");
    if (!isInPlay(item)) throw new Refusal("inertItem", { name });
    const { key } = item.system;
    const owner = item.pack ? null : asCreature(item.actor);

    if (item.isOfType("gear") && owner !== figure.actor) return dropGear(item, figure);
    if (!item.isOfType("defense")) {
      if (!owner) throw new Refusal("dropOnSheet");
      return attack(figureInView(owner), key, { target: addressOf(figure) });
    }
    // An unlinked token is a copy of the sidebar's actor, so that actor's defenses are its own.
    const isOwn = !owner || idOf(owner) === idOf(figure.actor) || (!owner.isToken && owner.id === figure.actor.id);
    if (isOwn && !figure.actor.isOwner) throw new Refusal(item.system.shareable ? "lendFromSheet" : "notOwner");
    if (isOwn) return act(figure, { kind: "raise", key });
    if (!item.system.shareable) throw new Refusal("notShareable", { name });
    return askToLendShield(figureInView(owner), key, figure);
  });

export function acceptDrops(): void {
  // Not async: only a plain `false` claims the drop.
  Hooks.on("dropCanvasData", (_canvas, data) => {
    const uuid: unknown = Reflect.get(data, "uuid");
    const type: string = data.type;
    const figure = type === "Item" ? figureOf(tokenAt(data.x, data.y)) : null;
    if (!figure || typeof uuid !== "string") return true;
    void dropOnFigure(uuid, figure);
    return false;
  });
}
