import {
  BLANK_ATTACK as ATTACK,
  BLANK_DEFENSE as DEFENSE,
  BLANK_SKILL as SKILL,
  BLANK_WEAPON as WEAPON,
  HARMS,
  SKILL_USES,
} from "../rules/model/modes.ts";
import {
  BLANK_GEAR as GEAR,
  BLANK_POWER as POWER,
  POWER_AMOUNTS,
  POWER_ENDINGS,
  POWER_PRICES,
  POWER_TESTS,
  POWER_TIMES,
  WHOMS,
} from "../rules/model/powers.ts";
import { BLANK_WOUND as WOUND, LOSSES } from "../rules/model/wounds.ts";
import { RULESET_IDS } from "../rules/rulesets/registry.ts";
import { effectFields, itemEffectField } from "./effect-fields.ts";
import { purchasesField } from "./experience.ts";
import {
  diceField,
  flag,
  formatVersion,
  group,
  html,
  LIMITS,
  list,
  maybePlain,
  oneOf,
  scaleField,
  signedWhole,
  text,
  unchecked,
  whole,
} from "./fields.ts";
import { upgradeAttack, upgradeWound } from "./format-2.ts";
import { FORMAT_VERSION } from "./system.ts";
import { worldRulesetId } from "./world-rules.ts";

/** High enough for coin. */
export const MOST_GEAR = 999_999_999;

const itemSchema = () => ({ version: formatVersion(), key: text(), description: html() });

const rankedSchema = (rank: number) => ({
  ...itemSchema(),
  ruleset: oneOf(RULESET_IDS, worldRulesetId),
  rank: whole(rank, 0, LIMITS.rank),
  purchases: purchasesField(),
});

const skillSchema = () => ({
  ...rankedSchema(SKILL.rank),
  use: oneOf(SKILL_USES, SKILL.use),
  exp: whole(SKILL.exp, 0, LIMITS.pool),
  base: signedWhole(SKILL.base),
  stat: text(SKILL.stat),
  formula: text(),
});

const attackSchema = () => ({
  ...rankedSchema(ATTACK.rank),
  exp: whole(ATTACK.exp, 0, LIMITS.pool),
  baseChance: signedWhole(ATTACK.baseChance),
  range: scaleField(ATTACK.range),
  damage: diceField(ATTACK.damage),
  harm: oneOf(HARMS, ATTACK.harm),
  hitsNonPsionics: flag(),
  cone: scaleField(ATTACK.cone),
  halvesMprot: flag(),
  wounds: flag(),
  duration: diceField(ATTACK.duration),
  cost: whole(ATTACK.cost, 0, LIMITS.stat),
  effect: itemEffectField(),
  effectSave: flag(),
  modifiers: list(group({ defense: text(), modifier: signedWhole() })),
  /** Format 2's condition. It stays, since `effect` is read from it until an edit has stored all of that. */
  condition: maybePlain<object>(),
});

const defenseSchema = () => ({
  ...rankedSchema(DEFENSE.rank),
  exp: whole(DEFENSE.exp, 0, LIMITS.pool),
  mdefPerRank: whole(DEFENSE.mdefPerRank, 0, LIMITS.rank),
  mprot: whole(DEFENSE.mprot, 0, LIMITS.stat),
  fallback: flag(),
  shareable: flag(),
  radius: scaleField(DEFENSE.radius),
  upkeep: group({ amount: whole(0, 0, LIMITS.stat), every: whole(1, 1, LIMITS.rank) }),
  stopsDoubling: flag(),
  keepsMprot: flag(),
  ac: signedWhole(DEFENSE.ac),
  dailyCost: whole(0, 0, LIMITS.stat),
  immuneTo: list(text()),
  allows: list(text()),
});

const weaponSchema = () => ({
  ...itemSchema(),
  chance: signedWhole(WEAPON.chance),
  damage: diceField(WEAPON.damage),
  harm: oneOf(HARMS, WEAPON.harm),
  range: whole(WEAPON.range, 0, LIMITS.feet),
  attacks: whole(WEAPON.attacks, 1, 10),
  effect: itemEffectField(),
  effectSave: flag(),
});

const powerActionFields = () => ({
  whom: oneOf(WHOMS, POWER.whom),
  range: scaleField(POWER.range),
  width: scaleField(POWER.width),
  takes: oneOf(POWER_TIMES, POWER.takes),
  test: oneOf(POWER_TESTS, POWER.test),
  baseChance: signedWhole(POWER.baseChance),
  does: oneOf(POWER_AMOUNTS, POWER.does),
  amount: diceField(POWER.amount),
  amountPerRank: whole(0, 0, LIMITS.rank),
  effect: itemEffectField(),
  effectPerRank: group({ change: whole(0, 0, LIMITS.rank), lasts: whole(0, 0, LIMITS.rank) }),
  ends: oneOf(POWER_ENDINGS, POWER.ends),
  endsName: text(),
});

const powerSchema = () => ({
  ...itemSchema(),
  rank: whole(POWER.rank, 0, LIMITS.rank),
  purchases: purchasesField(),
  exp: whole(POWER.exp, 0, LIMITS.pool),
  price: group({ amount: whole(POWER.price.amount, 0, LIMITS.stat), from: oneOf(POWER_PRICES, POWER.price.from) }),
  uses: whole(POWER.uses, 0, LIMITS.rank),
  ...powerActionFields(),
});

const gearSchema = () => ({
  ...itemSchema(),
  quantity: whole(GEAR.quantity, 0, MOST_GEAR),
  /** The number of the writer's last commit that changed the quantity. */
  commit: unchecked(),
  /** Whether it holds the power that the other fields describe. */
  usable: flag(),
  ...powerActionFields(),
  takes: oneOf(POWER_TIMES, GEAR.takes),
});

const effectSchema = () => ({ version: formatVersion(), description: html(), ...effectFields("rounds") });

const woundSchema = () => ({
  version: formatVersion(),
  description: html(),
  loss: diceField(WOUND.loss),
  lossOf: oneOf(LOSSES, WOUND.lossOf),
  ...effectFields(),
  /** Format 2's single change. It stays, since `changes` is read from it until an edit has stored that list. */
  change: maybePlain<object>(),
});

export class PowerData extends foundry.abstract.TypeDataModel<ReturnType<typeof powerSchema>, Item.Implementation> {
  static override defineSchema = powerSchema;
}

export class GearData extends foundry.abstract.TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override defineSchema = gearSchema;
}

export class EffectData extends foundry.abstract.TypeDataModel<ReturnType<typeof effectSchema>, Item.Implementation> {
  static override defineSchema = effectSchema;
}

export class WoundData extends foundry.abstract.TypeDataModel<ReturnType<typeof woundSchema>, Item.Implementation> {
  static override defineSchema = woundSchema;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    upgradeWound(source);
    return super.migrateData(source);
  }
}

type Skill = foundry.abstract.TypeDataModel<ReturnType<typeof skillSchema>, Item.Implementation>;

export class SkillData extends foundry.abstract.TypeDataModel<ReturnType<typeof skillSchema>, Item.Implementation> {
  static override defineSchema = skillSchema;

  /** Format 1 had no use for Psionic Energy. */
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    const { version, key, use } = source;
    if (version === 1 && key === "psionic-energy" && use === "none") source["use"] = "energy";
    return super.migrateData(source);
  }

  /** Choosing a use raises the item's version, so that the migration above never overwrites that choice. */
  protected override async _preUpdate(...parameters: Parameters<Skill["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    const [{ system }] = parameters;
    if (system?.use && system.use !== this.use) system.version = FORMAT_VERSION;
  }
}

export class AttackData extends foundry.abstract.TypeDataModel<ReturnType<typeof attackSchema>, Item.Implementation> {
  static override defineSchema = attackSchema;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    upgradeAttack(source);
    return super.migrateData(source);
  }
}

export class DefenseData extends foundry.abstract.TypeDataModel<ReturnType<typeof defenseSchema>, Item.Implementation> {
  static override defineSchema = defenseSchema;
}

export class WeaponData extends foundry.abstract.TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override defineSchema = weaponSchema;
}
