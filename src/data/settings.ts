import { MOST_OTHER_STATS, parseStatList } from "../rules/checks/stats.ts";
import { describeDice, parseDice } from "../rules/model/dice.ts";
import { DEFAULT_HOUSE_RULES as DEFAULTS } from "../rules/model/house.ts";
import type { Uses } from "../rules/model/ruleset.ts";
import { createRuleset, RULESET_IDS } from "../rules/rulesets/registry.ts";
import { LIMITS, recordOf } from "./fields.ts";
import type { KeyPart } from "./message-keys.ts";
import { settingsForm, typedSetting } from "./settings-form.ts";
import { say, SYSTEM_ID } from "./system.ts";
import { worldRulesetId } from "./world-rules.ts";

const SECRECIES = ["afterRoll", "always", "never"] as const;
export type Secrecy = (typeof SECRECIES)[number];

export const SHIPPED_WOUND_TABLE = `Compendium.${SYSTEM_ID}.tables.RollTable.psiWoundTable001`;

const MOST = {
  criticalPercent: 100,
  grievousPercent: 100,
  automaticMisses: 99,
  combatMultiple: LIMITS.pool,
  expPerThreat: 99_999,
  deathAt: 99,
  nightHealing: LIMITS.stat,
  lesserBonusCha: LIMITS.stat,
  greaterBonusCha: LIMITS.stat,
};

export type NumberSetting = keyof typeof MOST;

// Object.keys widens its keys to string.
const NUMBER_SETTINGS = Object.keys(MOST) as NumberSetting[];

/**
 * The settings that a GM types. Foundry replaces a blank with the default unless the field accepts it, so these fields
 * do, and `guardSettings` refuses the blank.
 */
export const TYPED_SETTINGS = [...NUMBER_SETTINGS, "initiativeDice", "woundTable"] as const;

export const isAllowedNumber = (key: NumberSetting, value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MOST[key];

const { NumberField, StringField } = foundry.data.fields;

type SettingName = KeyPart<"Setting.", ".name">;

const named = (key: SettingName) =>
  ({ name: `PSI.Setting.${key}.name`, hint: `PSI.Setting.${key}.hint`, scope: "world", config: true }) as const;

/** Foundry clamps `min` and `max` without a word, so a bad value is refused by a check of our own. */
const refuseUnless =
  (key: SettingName, isGood: (value: unknown) => boolean, problem: KeyPart<"Setting.Problem.">, details = {}) =>
  (value: unknown): boolean => {
    if (isGood(value)) return true;
    throw new Error(say(`Setting.Problem.${problem}`, { setting: say(`Setting.${key}.name`), ...details }));
  };

function registerHouseRules(used: Uses["house"], onChange: () => void): void {
  const house = (key: Uses["house"][number]) => ({
    ...named(key),
    config: used.includes(key),
    onChange,
  });

  for (const key of NUMBER_SETTINGS) {
    const validate = refuseUnless(key, (value) => isAllowedNumber(key, value), "number", { most: MOST[key] });
    const type = new NumberField({ required: true, nullable: true, initial: DEFAULTS[key], validate });
    game.settings.register(SYSTEM_ID, key, { ...house(key), type: asSettingType(type), default: DEFAULTS[key] });
  }

  for (const [key, initial, isGood] of [
    ["initiativeDice", describeDice(DEFAULTS.initiativeDice), (value: string) => Boolean(parseDice(value)?.count)],
    ["woundTable", SHIPPED_WOUND_TABLE, (value: string) => /^(Compendium\.[\w.-]+\.)?RollTable\.\w{16}$/.test(value)],
    ["otherStats", DEFAULTS.otherStats.join(", ").toUpperCase(), (value: string) => parseStatList(value) !== null],
  ] as const) {
    const validate = refuseUnless(key, (value) => isGood(String(value)), key, { most: MOST_OTHER_STATS });
    const type = new StringField({ required: true, blank: true, initial, validate });
    game.settings.register(SYSTEM_ID, key, { ...house(key), type: asSettingType(type), default: initial });
  }

  for (const key of ["psionicsPassWalls", "plainStrength"] as const) {
    game.settings.register(SYSTEM_ID, key, { ...house(key), type: Boolean, default: DEFAULTS[key] });
  }
  game.settings.register(SYSTEM_ID, "table", { ...house("table"), config: false, type: Array, default: [] });
}

/** The types tie a setting's `type` to its declared value, and so do not accept a field that checks that value. */
const asSettingType = (field: foundry.data.fields.DataField.Any): never => field as never;

/**
 * Every client reloads, so that no two play by different rules. Foundry saves a form one setting at a time, so the
 * client that is saving waits for its form to close (foundryvtt#7740).
 */
function followRuleset(chosen: string): void {
  if (chosen === worldRulesetId()) return;
  const reload = (): void => foundry.utils.debouncedReload();
  if (typedSetting("ruleset") === chosen) settingsForm()?.addEventListener("close", reload);
  else reload();
}

/** @param applyHouseRules Called on every client when a house rule changes. */
export function registerSettings(applyHouseRules: () => void): void {
  game.settings.register(SYSTEM_ID, "ruleset", {
    ...named("ruleset"),
    type: String,
    choices: recordOf(RULESET_IDS, (id) => `PSI.Choice.ruleset.${id}`),
    default: "standard",
    onChange: followRuleset,
  });
  game.settings.register(SYSTEM_ID, "secrets", {
    ...named("secrets"),
    type: String,
    choices: recordOf(SECRECIES, (secrecy) => `PSI.Setting.secrets.${secrecy}`),
    default: "afterRoll",
    requiresReload: true,
  });
  game.settings.register(SYSTEM_ID, "holdCards", { ...named("holdCards"), type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "autoplay", { ...named("autoplay"), type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "hints", { ...named("hints"), type: Boolean, default: true });
  game.settings.register(SYSTEM_ID, "greeted", { scope: "world", config: false, type: Boolean, default: false });
  registerHouseRules(createRuleset(worldRulesetId()).uses.house, applyHouseRules);
}
