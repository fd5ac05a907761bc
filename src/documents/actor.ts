import { recordOf } from "../data/fields.ts";
import { iconPath } from "../data/system.ts";
import { mainPoolPath } from "../data/world-rules.ts";
import { statInPlay } from "../rules/checks/check.ts";
import { asCreature } from "../world/figures.ts";

function tokenDefaults(isCharacter: boolean): object {
  const { TOKEN_DISPLAY_MODES: DISPLAY, TOKEN_DISPOSITIONS: DISPOSITION } = CONST;
  return {
    actorLink: isCharacter,
    disposition: isCharacter ? DISPOSITION.FRIENDLY : DISPOSITION.HOSTILE,
    sight: { enabled: isCharacter },
    displayName: DISPLAY.HOVER,
    displayBars: DISPLAY.OWNER_HOVER,
    bar1: { attribute: "hp" },
  };
}

export class PsionicActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  isOfType<Type extends Actor.SubType>(...types: Type[]): this is Actor.OfType<Type> {
    const names: string[] = types;
    return names.includes(this.type);
  }

  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconPath(data.type === "character" ? "character" : "npc");
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(...parameters: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...parameters)) === false) return false;
    const defaults = tokenDefaults(this.type === "character");
    const prototypeToken = foundry.utils.mergeObject(defaults, parameters[0].prototypeToken ?? {});
    this.updateSource({ prototypeToken });
    // A shipped actor serves every ruleset, so its second bar is chosen as it enters a world.
    if (!this.prototypeToken.bar2.attribute && !this._stats.duplicateSource) {
      this.updateSource({ prototypeToken: { bar2: { attribute: mainPoolPath() } } });
    }
  }

  /** An import may replace `system` whole, where `_preUpdate` cannot amend it, and would bring back an old stamp. */
  override async importFromJSON(json: string): Promise<this> {
    const stamp = { actor: "", commit: asCreature(this)?.system.stamp.commit ?? 0 };
    const data = foundry.utils.mergeObject(JSON.parse(json) as object, { system: { stamp } });
    return super.importFromJSON(JSON.stringify(data));
  }

  override getRollData(): Record<string, unknown> {
    const creature = asCreature(this)?.system.creature;
    if (!creature) return super.getRollData();
    const { traits, profile, state } = creature;
    const rank = Math.max(0, ...profile.attacks.map(({ rank }) => rank));
    const derived = { rank, save: profile.save.total, initiativeBonus: profile.initiative.bonus.total };
    const stats = recordOf(Object.keys({ ...traits.stats, ...traits.otherStats }), (key) => statInPlay(traits, key));
    return { ...super.getRollData(), ...stats, ...state.pools, ...derived };
  }

  /**
   * Hit points can go below 0. Foundry stops a bar at 0 but not a plain value, so they are changed as a plain value.
   */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "hp") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    return super.modifyTokenAttribute("hp.value", value, isDelta, false);
  }
}
