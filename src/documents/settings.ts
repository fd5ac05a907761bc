import { isAllowedNumber, type NumberSetting, TYPED_SETTINGS } from "../data/settings.ts";
import { typedSetting } from "../data/settings-form.ts";
import { say, SYSTEM_ID } from "../data/system.ts";
import { reloadHouseRules, worldRulesetId } from "../data/world-rules.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { isRulesetId } from "../rules/rulesets/registry.ts";
import { explain } from "../ui/shared/messages.ts";
import { runningFights } from "../world/fights.ts";
import { everyActor } from "../world/figures.ts";
import { hasWrongIcons } from "../writer/icons.ts";
import { tab } from "../writer/tab.ts";

/** Pairs of settings, of which the first may not be above the second. */
const ORDERED = [
  ["grievousPercent", "criticalPercent"],
  ["lesserBonusCha", "greaterBonusCha"],
] as const;

const stored = (key: NumberSetting): number => game.settings.get(SYSTEM_ID, key);
const typed = (key: NumberSetting): number => parseFloat(typedSetting(key) ?? "");

/** Foundry saves a form one setting at a time, so a setting is judged beside what the same Save gives its partner. */
function checkOrder(id: string, value: number): void {
  const pair = ORDERED.find((keys) => keys.some((each) => each === id));
  const key = pair?.find((each) => each === id);
  if (!pair || !key || value === stored(key)) return;
  const isSaving = typed(key) === value;
  const aboutToBe = (each: NumberSetting): number =>
    each === key ? value : isSaving && isAllowedNumber(each, typed(each)) ? typed(each) : stored(each);
  const [low, high] = [aboutToBe(pair[0]), aboutToBe(pair[1])];
  const [lower = "", higher = ""] = pair.map((each) => say(`Setting.${each}.name`));
  if (low > high) throw new Refusal("settingsOutOfOrder", { lower, higher, low, high });
}

function checkFilled(id: string, value: string): void {
  const key = TYPED_SETTINGS.find((each) => each === id);
  if (key && (value === "" || value === "null"))
    throw new Refusal("blankSetting", { setting: say(`Setting.${key}.name`) });
}

function checkSwitch(chosen: string): void {
  if (!isRulesetId(chosen)) throw new Refusal("unknownRuleset");
  if (chosen !== worldRulesetId() && runningFights().length > 0) throw new Refusal("switchInCombat");
}

/** Refuses a blank, and a value that does not fit the rest of the world. Every other check is on the setting's field. */
function allows(id: string, json: unknown): boolean {
  const [namespace, key = ""] = id.split(".");
  if (namespace !== SYSTEM_ID) return true;
  // The value arrives as JSON text or as itself.
  const value = String(json).replace(/^"|"$/g, "");
  try {
    checkFilled(key, value);
    if (key === "ruleset") checkSwitch(value);
    else if (key !== "woundTable") checkOrder(key, Number(value));
    // A Save also writes what it did not change, and the table may have been deleted since it was chosen.
    else if (value !== game.settings.get(SYSTEM_ID, key) && !fromUuidSync(value, { strict: false })) {
      throw new Refusal("noSuchTable", { uuid: value });
    }
    return true;
  } catch (error) {
    explain(error);
    return false;
  }
}

export function guardSettings(): void {
  Hooks.on("preCreateSetting", (setting) => allows(setting.key, setting._source.value));
  Hooks.on("preUpdateSetting", (setting, changes) => !("value" in changes) || allows(setting.key, changes.value));
}

export function applyHouseRules(): void {
  reloadHouseRules();
  const actors = everyActor();
  for (const actor of actors) {
    actor.reset();
    actor.render();
  }
  // A house rule says who is dead.
  if (tab.writer) tab.reconcile(actors.filter(hasWrongIcons));
}
