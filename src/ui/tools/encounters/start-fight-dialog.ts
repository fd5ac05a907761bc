import { actorsToImport } from "../../../actions/characters/compendium.ts";
import { startFight } from "../../../actions/encounters/start-fight.ts";
import { fightToJoin } from "../../../actions/tracker/join.ts";
import { say } from "../../../data/system.ts";
import { MOST } from "../../../forecast/fair.ts";
import { worldCreatures } from "../../../world/sides.ts";
import { askFor } from "../../dialogs/form.ts";

interface CastRow {
  uuid: string;
  name: string;
  group: "characters" | "npcs" | "shipped";
  /** A linked actor is one creature, so it is ticked and not counted. */
  isSingle: boolean;
  ticked: boolean;
}

/** The players' characters are ticked, unless a fight is running. A world with no characters is offered the shipped heroes. */
function castRows(isRunning: boolean): CastRow[] {
  const creatures = worldCreatures();
  const characters = creatures.filter(({ type }) => type === "character");
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const party = isRunning ? [] : played.length > 0 ? played : characters;
  const own = creatures.map((actor): CastRow => ({
    uuid: actor.uuid,
    name: actor.name,
    group: actor.type === "character" ? "characters" : "npcs",
    isSingle: actor.prototypeToken.actorLink,
    ticked: party.includes(actor),
  }));
  const heroes = characters.length > 0 ? [] : actorsToImport("heroes");
  return [
    ...own,
    ...heroes.map((hero): CastRow => ({ ...hero, group: "characters", isSingle: true, ticked: false })),
    ...actorsToImport("opponents").map((foe): CastRow => ({
      ...foe,
      group: "shipped",
      isSingle: false,
      ticked: false,
    })),
  ];
}

/** Hides the rows whose names lack the typed text. Those that are chosen, or need correcting, stay in sight. */
function filterRows(form: HTMLFormElement): void {
  const text = form.querySelector<HTMLInputElement>('[type="search"]')?.value.trim().toLowerCase() ?? "";
  for (const input of form.querySelectorAll<HTMLInputElement>("fieldset input")) {
    const row = input.closest("label");
    const stays = input.checked || input.valueAsNumber > 0 || !input.validity.valid;
    if (row) row.hidden = !stays && !row.textContent.toLowerCase().includes(text);
  }
}

export async function askToStartFight(): Promise<void> {
  const scene = game.scenes.current;
  const isRunning = !!scene && !!fightToJoin(scene);
  const rows = castRows(isRunning).map((row, index) => ({ ...row, field: `count${index}` }));
  const groups = (["characters", "npcs", "shipped"] as const)
    .map((group) => ({ title: say(`StartFight.Group.${group}`), rows: rows.filter((row) => row.group === group) }))
    .filter((group) => group.rows.length > 0);
  const hint = say(`StartFight.Hint.${isRunning ? "running" : scene ? "scene" : "noScene"}`);
  const answer = await askFor({ name: "fight", context: { groups, hint, most: MOST.count }, watch: filterRows });
  if (!answer) return;
  const chosen = rows.map(({ uuid, field }) => ({ uuid, count: Number(answer[field]) }));
  if (await startFight(chosen.filter(({ count }) => count > 0))) ui.sidebar.changeTab("combat", "primary");
}
