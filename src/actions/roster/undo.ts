import { isSameData } from "../../data/same.ts";
import { isIcon } from "../../data/statuses.ts";
import { groupBy } from "../../rules/model/lists.ts";
import { USUAL_STAT } from "../../rules/model/stats.ts";
import { tokensFrom } from "../../world/figures.ts";
import { editWithTokens } from "../characters/placed-tokens.ts";

type Stored = Actor.Implementation | Item.Implementation;

/** Copies of the stored data of actors and their items, by UUID. */
type Sources = Map<string, object>;

/** Foundry and the writer change these by themselves. Items are compared one by one. */
const UNTYPED = /^(_stats|effects|items|system\.stamp)\b/;

/** A document's stored fields, by path. */
function fieldsIn(source: object = {}): Record<string, unknown> {
  const paths = Object.entries(foundry.utils.flattenObject(source));
  return Object.fromEntries(paths.filter(([path]) => !UNTYPED.test(path)));
}

const fieldsOf = (document: Stored): Record<string, unknown> => fieldsIn(document.toObject());

const partsOf = (actor: Actor.Implementation): Stored[] => [actor, ...actor.items];

export const sourcesOf = (actors: Actor.Implementation[]): Sources =>
  new Map(actors.flatMap(partsOf).map((document) => [document.uuid, document.toObject()]));

/** What an import found and what it left. */
export interface Imported {
  created: Actor.Implementation[];
  updated: Actor.Implementation[];
  before: Sources;
  after: Sources;
}

/** The value to put back for a field that the import added: an owner, one of the world's other stats, or a side. */
function meaningOfAbsent(path: string, found: Record<string, unknown>): unknown {
  if (path.startsWith("ownership.")) return found["ownership.default"] ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  return path.startsWith("system.otherStats.") ? USUAL_STAT : "";
}

/** Whether an actor has bought a rank since the import, which the import's EXP may have paid for. */
function hasBought(actor: Actor.Implementation, { after }: Imported): boolean {
  const purchasesIn = (source: object | undefined): unknown => fieldsIn(source)["system.purchases"] ?? [];
  return actor.items.some((item) => !isSameData(purchasesIn(item._source), purchasesIn(after.get(item.uuid))));
}

/** The update that gives back each field which is still as the import left it. */
function reversal(document: Stored, imported: Imported): object[] {
  const { before, after } = imported;
  if (!before.has(document.uuid)) return [];
  const [found, now] = [fieldsIn(before.get(document.uuid)), fieldsOf(document)];
  const keepsExp = document.documentName === "Actor" && hasBought(document, imported);
  const paths = Object.entries(fieldsIn(after.get(document.uuid)))
    .filter(([path, left]) => !isSameData(left, found[path]) && isSameData(left, now[path]))
    .filter(([path]) => !(keepsExp && path === "system.awards"))
    .map(([path]) => [path, path in found ? found[path] : meaningOfAbsent(path, found)] as const);
  const back = Object.fromEntries(paths);
  // Damage that was taken meanwhile stays.
  if ("system.hp.max" in back) {
    const damage = Math.max(0, Number(now["system.hp.max"]) - Number(now["system.hp.value"]));
    back["system.hp.value"] ??= Number(back["system.hp.max"]) - damage;
  }
  return paths.length > 0 ? [{ _id: document.id, ...foundry.utils.expandObject(back) }] : [];
}

/** Whatever has been edited or placed since is left alone. Resolves to the new actors that stay for that reason. */
export async function takeBackImport(imported: Imported): Promise<Actor.Implementation[]> {
  const { before, after } = imported;
  const existing = (actors: Actor.Implementation[]) => actors.filter(({ id }) => id && game.actors.has(id));
  const [created, updated] = [existing(imported.created), existing(imported.updated)];
  const isUntouched = (document: Stored): boolean =>
    !before.has(document.uuid) && isSameData(fieldsOf(document), fieldsIn(after.get(document.uuid)));
  const partsLeft = groupBy([...after.keys()], (uuid): string | null => uuid.split(".")[1] ?? null);
  const isUsed = (actor: Actor.Implementation): boolean =>
    !partsOf(actor).every(isUntouched) ||
    tokensFrom(actor).length > 0 ||
    [...actor.allApplicableEffects()].some((effect) => !isIcon(effect)) ||
    partsLeft.get(actor.id)?.length !== partsOf(actor).length ||
    game.combats.some(({ combatants }) => combatants.some(({ actorId }) => actorId === actor.id));
  const kept = created.filter(isUsed);
  const unused = created.filter((actor) => !kept.includes(actor)).flatMap(({ id }) => id ?? []);
  const changes = updated.flatMap((actor) => reversal(actor, imported));

  await editWithTokens(updated, async () => {
    await Promise.all(
      updated.map(async (actor) => {
        const edited = actor.items.contents.flatMap((item) => reversal(item, imported));
        const added = actor.items.filter(isUntouched).flatMap(({ id }) => id ?? []);
        if (edited.length > 0) await actor.updateEmbeddedDocuments("Item", edited);
        if (added.length > 0) await actor.deleteEmbeddedDocuments("Item", added);
      }),
    );
    if (changes.length > 0) await Actor.implementation.updateDocuments(changes);
  });
  if (unused.length > 0) await Actor.implementation.deleteDocuments(unused);
  return kept;
}
