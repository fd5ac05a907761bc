import { Queue } from "../../data/queue.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { asCreature, type CreatureActor, worldActors } from "../../world/figures.ts";

export async function loadCreature(uuid: string): Promise<CreatureActor> {
  const found = await fromUuid<Actor.Implementation>(uuid);
  const actor = found?.documentName === "Actor" ? asCreature(found) : null;
  if (!actor || actor.isToken) throw new Refusal("unknownCreature");
  return actor;
}

/**
 * The world's copy of a compendium actor. A copy that has been renamed does not count, as it is now another character.
 */
const importOf = (uuid: string, called: string | undefined): CreatureActor | undefined =>
  worldActors().find(({ name, _stats }) => _stats.compendiumSource === uuid && name === called);

async function imported(uuid: string): Promise<CreatureActor> {
  const actor = await loadCreature(uuid);
  if (!actor.pack) return actor;
  const known = importOf(uuid, actor.name);
  const copy = known ?? asCreature(await Actor.implementation.create(game.actors.fromCompendium(actor)));
  if (!copy) throw new Refusal("unknownCreature");
  return copy;
}

const imports = new Queue();

/** A compendium's actor is imported only once, even for a double click. */
export const worldActorFor = (uuid: string): Promise<CreatureActor> => imports.add(() => imported(uuid));

/** The shipped heroes or opponents that have not been imported, by name. */
export function actorsToImport(pack: "heroes" | "opponents"): { uuid: string; name: string }[] {
  const entries = game.packs.get(`${SYSTEM_ID}.${pack}`)?.index.contents ?? [];
  return entries
    .flatMap(({ uuid, name = "" }) => (importOf(uuid, name) ? [] : { uuid, name }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
