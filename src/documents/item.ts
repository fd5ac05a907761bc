import { explain } from "../ui/shared/messages.ts";
import { isOwnItem, itemByKey } from "../data/modes.ts";
import { requireFormula } from "../data/skill-formula.ts";
import { iconPath } from "../data/system.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { followingKey } from "./item-key.ts";

const FOLLOWED = "psiKeyFollowed";

/** Tells the user what is wrong with a formula, if anything is. */
function refusesFormula(formula: unknown): boolean {
  try {
    if (typeof formula === "string" && formula.trim()) requireFormula(formula);
    return false;
  } catch (error) {
    explain(error);
    return true;
  }
}

/** A card counts gear and uses under their keys, and Foundry would split such a key at its dots (foundryvtt#8176). */
function refusesDottedKey({ type }: Item.Implementation, key: unknown): boolean {
  const isRefused = (type === "power" || type === "gear") && typeof key === "string" && key.includes(".");
  if (isRefused) explain(new Refusal("dottedKey"));
  return isRefused;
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
    if (isOwnItem(this) && refusesDottedKey(this, this.system._source.key)) return false;
    const key = `${this.type}-${foundry.utils.randomID(8).toLowerCase()}`;
    if (isOwnItem(this) && !this.system._source.key) this.updateSource({ system: { key } });
    // A copy was not paid for by whoever gets it.
    if (this.isOfType("skill", "attack", "defense", "power")) this.updateSource({ system: { purchases: [] } });
  }

  /** A blank key, or one that the actor already holds, would make a mode vanish from play. */
  protected override async _preUpdate(...parameters: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    const formula = foundry.utils.getProperty(parameters[0], "system.formula");
    if (this.isOfType("skill") && formula !== this.system.formula && refusesFormula(formula)) return false;
    const key = foundry.utils.getProperty(parameters[0], "system.key");
    if (typeof key !== "string" || !isOwnItem(this) || key === this.system.key) return;
    if (refusesDottedKey(this, key)) return false;
    const held = this.actor && itemByKey(this.actor, key.trim());
    if (!key.trim() || held) {
      explain(held ? new Refusal("keyTaken", { name: held.name }) : new Refusal("blankText"));
      this.render();
      return false;
    }
    // Some fields must change before the key and some after it, so `followingKey` writes the key in an update of its
    // own.
    const options = { diff: true, [FOLLOWED]: true };
    if (FOLLOWED in parameters[1]) return;
    await followingKey(this, () => this.update({ system: { key } }, options));
  }
}
