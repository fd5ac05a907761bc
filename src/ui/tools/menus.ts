import type { KeyPart } from "../../data/message-keys.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";

/** Adds a GM's button to the settings. Foundry wants a class for it, and this one only calls `open`. */
export function registerMenu(
  id: string,
  words: KeyPart<"Setting.", ".label">,
  icon: string,
  open: () => Promise<unknown>,
): void {
  game.settings.registerMenu(SYSTEM_ID, id, {
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await open();
        return this;
      }
    },
    name: `PSI.Setting.${words}.name`,
    label: `PSI.Setting.${words}.label`,
    hint: `PSI.Setting.${words}.hint`,
    icon: `fa-solid ${icon}`,
    restricted: true,
  });
}

export const openAttackTable = async (): Promise<unknown> => (await import("./attack-table.ts")).AttackTable.open();

export function registerAttackTableMenu(): void {
  if (worldRules().uses.house.includes("table"))
    registerMenu("attackTable", "table", "fa-table-cells", openAttackTable);
}
