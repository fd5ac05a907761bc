import { parseStatList } from "../rules/checks/stats.ts";
import { parseDice } from "../rules/model/dice.ts";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../rules/model/house.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { createRuleset, isRulesetId, type RulesetId } from "../rules/rulesets/registry.ts";
import { SYSTEM_ID } from "./system.ts";

let loadedId: RulesetId | undefined;
let cached: Ruleset | undefined;

/** Fixed for the life of the page, since a switch reloads it. */
export function worldRulesetId(): RulesetId {
  if (loadedId) return loadedId;
  const chosen = game.settings.get(SYSTEM_ID, "ruleset");
  return (loadedId = isRulesetId(chosen) ? chosen : "standard");
}

export const houseRules = (): HouseRules => ({
  // The wound table is read in the background, so new rules keep the one that was read last.
  woundTable: cached?.house.woundTable ?? DEFAULT_HOUSE_RULES.woundTable,
  criticalPercent: game.settings.get(SYSTEM_ID, "criticalPercent"),
  grievousPercent: game.settings.get(SYSTEM_ID, "grievousPercent"),
  automaticMisses: game.settings.get(SYSTEM_ID, "automaticMisses"),
  initiativeDice: parseDice(game.settings.get(SYSTEM_ID, "initiativeDice")) ?? DEFAULT_HOUSE_RULES.initiativeDice,
  combatMultiple: game.settings.get(SYSTEM_ID, "combatMultiple"),
  expPerThreat: game.settings.get(SYSTEM_ID, "expPerThreat"),
  psionicsPassWalls: game.settings.get(SYSTEM_ID, "psionicsPassWalls"),
  deathAt: game.settings.get(SYSTEM_ID, "deathAt"),
  nightHealing: game.settings.get(SYSTEM_ID, "nightHealing"),
  otherStats: parseStatList(game.settings.get(SYSTEM_ID, "otherStats")) ?? DEFAULT_HOUSE_RULES.otherStats,
  lesserBonusCha: game.settings.get(SYSTEM_ID, "lesserBonusCha"),
  greaterBonusCha: game.settings.get(SYSTEM_ID, "greaterBonusCha"),
  plainStrength: game.settings.get(SYSTEM_ID, "plainStrength"),
  table: game.settings.get(SYSTEM_ID, "table"),
});

export const worldRules = (): Ruleset => (cached ??= createRuleset(worldRulesetId(), houseRules()));

/** Where an actor's `system` keeps one of this ruleset's pools. */
export const poolPath = (id: string): string => `${worldRulesetId()}.pools.${id}`;

export const mainPoolPath = (): string => poolPath(worldRules().pools[0]?.id ?? "");

export function reloadHouseRules(): void {
  cached = createRuleset(worldRulesetId(), houseRules());
}
