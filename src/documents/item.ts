import { explain } from "../ui/shared/messages.ts";
import { dottedKeyRefusal, entryRefusal } from "../data/item-entries.ts";
import { isOwnItem } from "../data/modes.ts";
import { iconPath } from "../data/system.ts";
import type { Refusal } from "../rules/model/refusal.ts";
import { followingKey } from "./item-key.ts";

const FOLLOWED = "psiKeyFollowed";

/** Tells the user why a change is refused, if it is. */
function isRefused(refusal: Refusal | null): boolean {
  if (refusal) explain(refusal);
  return refusal !== null;
}

export class PsionicItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  isOfType<Type extends Item.SubType>(...types: Type[]): this is Item.OfType<Type> {
    const names: string[] = types;
    return names.includes(this.type);
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const own = ["skill", "attack", "defense", "weapon", "power", "gear", "effect", "wound"].find(
      (type) => type === data?.type,
    );
    return own ? { img: iconPath(own) } : super.getDefaultArtwork(data);
  }

  /** Foundry calls no `_preCreate` for the items that a new actor brings, so one of those may have no key. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (isOwnItem(this)) this.system.key ||= `${this.type}-${this.id ?? ""}`;
  }

  /** A new item is named "Attack" or the like, so its name would make a poor key. */
  protected override async _preCreate(...parameters: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...parameters)) === false) return false;
    if (isOwnItem(this) && isRefused(dottedKeyRefusal(this, this.system._source.key))) return false;
    const key = `${this.type}-${foundry.utils.randomID(8).toLowerCase()}`;
    if (isOwnItem(this) && !this.system._source.key) this.updateSource({ system: { key } });
    // A copy was not paid for by whoever gets it.
    if (this.isOfType("skill", "attack", "defense", "power")) this.updateSource({ system: { purchases: [] } });
  }

  protected override async _preUpdate(...parameters: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    for (const path of ["system.formula", "system.key"])
      if (isRefused(entryRefusal(this, path, foundry.utils.getProperty(parameters[0], path)))) return false;
    const key = foundry.utils.getProperty(parameters[0], "system.key");
    if (typeof key !== "string" || !isOwnItem(this) || key === this.system.key) return;
    // Some fields must change before the key and some after it, so `followingKey` writes the key in an update of its
    // own.
    const options = { diff: true, [FOLLOWED]: true };
    if (FOLLOWED in parameters[1]) return;
    await followingKey(this, () => this.update({ system: { key } }, options));
  }
}
