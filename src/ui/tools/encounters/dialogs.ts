import { answered } from "../../../actions/cards/answered.ts";
import { loadCreature } from "../../../actions/characters/compendium.ts";
import { leftoversOn, mayBeRestored } from "../../../actions/encounters/aftermath.ts";
import { placeOpponent, rankIn, sceneToFill } from "../../../actions/encounters/place.ts";
import { encountersJournal, startEncounter } from "../../../actions/encounters/start.ts";
import { endWithReport } from "../../../actions/report/end.ts";
import { fightsOn } from "../../../actions/tracker/join.ts";
import { LIMITS } from "../../../data/fields.ts";
import { listOf } from "../../../data/system.ts";
import { MOST } from "../../../forecast/fair.ts";
import { addressOf, type Figure } from "../../../world/figures.ts";
import { askFor } from "../../dialogs/form.ts";
import { act } from "../../shared/commands.ts";
import { confirm } from "../../shared/messages.ts";

/** Resolves to whether the scene is free of fights. A fight that is ended here still gets its report and its EXP. */
async function offerToEnd(scene: Scene.Implementation): Promise<boolean> {
  if (fightsOn(scene).length > 0 && !(await confirm("runningFight"))) return false;
  for (const combat of fightsOn(scene)) await endWithReport(combat);
  return true;
}

async function offerToClear(scene: Scene.Implementation): Promise<void> {
  const count = leftoversOn(scene).length;
  if (count > 0 && (await confirm("leftovers", { count })))
    await scene.deleteEmbeddedDocuments("Token", leftoversOn(scene));
}

/** An encounter is made for rested heroes. */
async function offerToRestore(heroes: Figure[]): Promise<void> {
  const worn = heroes.filter(mayBeRestored);
  const [first] = worn;
  if (!first || !(await confirm("wornHeroes", { names: listOf(worn.map(({ actor }) => actor.name)) }))) return;
  await answered(await act(first, { kind: "restore", targets: worn.map(addressOf) }));
}

/** Offers to put right what earlier encounters have left, and starts this one. */
export async function startFromButton(key: string): Promise<void> {
  const combat = await startEncounter(key, async (scene, heroes) => {
    if (!(await offerToEnd(scene))) return false;
    await offerToClear(scene);
    await offerToRestore(heroes);
    return true;
  });
  if (!combat) return;
  // The journal covers the map, and the paragraph to read out is in the chat.
  ui.sidebar.changeTab("chat", "primary");
  const sheet = (await encountersJournal())?.sheet;
  if (sheet?.rendered) await sheet.close();
}

export async function askToPlace(uuid: string): Promise<void> {
  sceneToFill();
  const actor = await loadCreature(uuid);
  const context = { name: actor.name, rank: rankIn(actor), most: { count: MOST.count, rank: LIMITS.rank } };
  const answer = await askFor({ name: "place", context });
  if (answer)
    await placeOpponent(uuid, {
      count: Number(answer["count"]),
      ...(context.rank > 0 && { rank: Number(answer["rank"]) }),
    });
}
