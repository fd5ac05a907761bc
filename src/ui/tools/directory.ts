import { ENCOUNTERS_UUID } from "../../data/encounter.ts";
import { say, templatePath } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { hasRanks } from "../../rules/experience/ranks.ts";
import { askToPassTime } from "../dialogs/rest.ts";
import { addKeyboardSupport } from "../shared/keyboard.ts";
import { attempt } from "../shared/messages.ts";
import { showSheet } from "../sheets/items.ts";

async function saveRoster(): Promise<void> {
  const text = await attempt(async () => (await import("../../actions/roster/export.ts")).rosterOf());
  if (text !== null) foundry.utils.saveDataToFile(text, "text/csv", say("Roster.fileName"));
}

const TOOLS: Record<string, () => Promise<unknown>> = {
  fight: () => attempt(async () => (await import("./encounters/start-fight-dialog.ts")).askToStartFight()),
  import: async () => (await import("./roster/window.ts")).RosterWindow.open(),
  export: saveRoster,
  forecast: async () => (await import("./forecast/window.ts")).ForecastWindow.open(),
  encounters: async () => showSheet(await fromUuid<JournalEntry.Implementation>(ENCOUNTERS_UUID)),
  character: async () => (await import("./creation/window.ts")).CreationWindow.open(null),
  award: () => attempt(async () => (await import("./experience/award-dialog.ts")).askToAward()),
  time: () => askToPassTime(),
};

/** Foundry draws the whole directory anew when an actor is made or renamed. */
let isMenuOpen = false;

async function addTools(element: HTMLElement): Promise<void> {
  const tools = await foundry.applications.handlebars.renderTemplate(templatePath("directory"), {
    hasRanks: hasRanks(worldRules()),
  });
  // The directory also redraws its list alone, which leaves the header as it was.
  if (element.querySelector(".psi-directory")) return;
  element.querySelector(".header-actions")?.insertAdjacentHTML("afterend", tools);
  const menu = element.querySelector<HTMLDetailsElement>(".psi-directory");
  if (!menu) return;
  menu.open = isMenuOpen;
  menu.addEventListener("toggle", () => (isMenuOpen = menu.open));
  addKeyboardSupport(menu);
  for (const [name, open] of Object.entries(TOOLS)) {
    menu.querySelector(`[data-psi-tool="${name}"]`)?.addEventListener("click", () => void open());
  }
}

/** The menu of the GM's tools in the Actors sidebar. */
export function addDirectoryTools(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.isGM) void addTools(element);
  });
}
