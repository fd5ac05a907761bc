import { castIn, type Encounter, type EncounterMember, ENCOUNTERS_UUID } from "../../data/encounter.ts";
import { listOf, say, SYSTEM_ID } from "../../data/system.ts";
import { worldRulesetId } from "../../data/world-rules.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { type Figure, figureOf } from "../../world/figures.ts";
import { gmIds } from "../../world/secrets.ts";
import { worldActorFor } from "../characters/compendium.ts";
import { fightsOn, seatOf } from "../tracker/join.ts";
import { noteFoes } from "./aftermath.ts";
import { heroesOn, placeMembers, sceneToFill, type Token } from "./place.ts";

/** The scenes on which this tab is setting a fight up. Until its combat exists, only this can refuse a second click. */
const starting = new WeakSet<Scene.Implementation>();

export const encountersJournal = async (): Promise<JournalEntry.Implementation | null> =>
  fromUuid<JournalEntry.Implementation>(ENCOUNTERS_UUID);

async function encounterByKey(key: string): Promise<Encounter> {
  const pages = (await encountersJournal())?.pages.contents ?? [];
  const encounters = pages.flatMap((page) => page.getFlag(SYSTEM_ID, "encounter") ?? []);
  const found = encounters.find((each) => each.key === key);
  if (!found) throw new Refusal("unknownEncounter", { keys: listOf(encounters.map((each) => each.key)) });
  return { ...found, foes: castIn(worldRulesetId(), found.foes) };
}

const sourceOf = ({ baseActor }: Token): string => baseActor?._stats.compendiumSource ?? "";

const isReady = (token: Token): boolean => sourceOf(token).startsWith(`Compendium.${SYSTEM_ID}.heroes.`);

/** A table's own party fights as it stands. Of the ready heroes, the encounter takes its own and adds those missing. */
function partyFor(
  { heroes }: Encounter,
  scene: Scene.Implementation,
): { present: Token[]; missing: EncounterMember[] } {
  const standing = heroesOn(scene);
  if (!standing.every(isReady)) return { present: standing, missing: [] };
  const tokenOf = ({ uuid }: EncounterMember): Token | undefined => standing.find((token) => sourceOf(token) === uuid);
  return { present: heroes.flatMap((hero) => tokenOf(hero) ?? []), missing: heroes.filter((hero) => !tokenOf(hero)) };
}

/** Selects whoever is up. If that is a hero, it also targets a foe, so that one click makes the first attack. */
function pointOut({ combatant }: Combat.Implementation, heroes: Token[], foes: Token[]): void {
  const first = heroes.find(({ id }) => id === combatant?.tokenId);
  (first ?? combatant?.token)?.object?.control({ releaseOthers: true });
  if (first) foes[0]?.object?.setTarget(true, { releaseOthers: true });
}

/** Creates a combat, rolls the initiative that its seats lack, and begins it. */
export async function beginFight(
  scene: Scene.Implementation,
  seats: Combatant.CreateData[],
): Promise<Combat.Implementation | null> {
  const combat = await Combat.implementation.create({ scene: scene.id, active: true });
  if (!combat) return null;
  await combat.createEmbeddedDocuments("Combatant", seats);
  await combat.rollAll();
  await combat.startCombat();
  return combat;
}

async function start(encounter: Encounter, scene: Scene.Implementation): Promise<Combat.Implementation | null> {
  const { present, missing } = partyFor(encounter, scene);
  const placed = await placeMembers(scene, [...missing, ...encounter.foes], present[0] ?? heroesOn(scene)[0]);
  const [heroes, foes] = [[...present, ...placed.slice(0, missing.length)], placed.slice(missing.length)];

  const flags = encounter.surprised ? { [SYSTEM_ID]: { mark: "surprised" as const } } : {};
  await noteFoes(scene, foes);
  await ChatMessage.implementation.create({
    content: `<blockquote>${foundry.utils.escapeHTML(encounter.readOut)}</blockquote>`,
    speaker: { alias: say("Encounter.readOut") },
    whisper: gmIds(),
  });
  const combat = await beginFight(scene, [
    ...heroes.map((token) => ({ ...seatOf(token), flags })),
    ...foes.map((token, index) => ({ ...seatOf(token), initiative: encounter.foes[index]?.initiative ?? null })),
  ]);
  if (combat) pointOut(combat, heroes, foes);
  return combat;
}

/** The encounter's ready-made heroes, whether or not they stand on the scene yet. */
async function readyHeroes(encounter: Encounter, scene: Scene.Implementation): Promise<Figure[]> {
  const { present, missing } = partyFor(encounter, scene);
  const toCome = await Promise.all(missing.map(({ uuid }) => worldActorFor(uuid)));
  return [
    ...present.filter(isReady).flatMap((token) => figureOf(token) ?? []),
    ...toCome.map((actor) => ({ actor, token: null })),
  ];
}

/** @param prepare Runs first, with the ready-made heroes. It resolves to whether to go on. */
export async function startEncounter(
  key: string,
  prepare?: (scene: Scene.Implementation, heroes: Figure[]) => Promise<boolean>,
): Promise<Combat.Implementation | null> {
  const scene = sceneToFill();
  if (starting.has(scene)) throw new Refusal("fightOnScene");
  starting.add(scene);
  try {
    const encounter = await encounterByKey(key);
    if (prepare && !(await prepare(scene, await readyHeroes(encounter, scene)))) return null;
    if (fightsOn(scene).length > 0) throw new Refusal("fightOnScene");
    return await start(encounter, scene);
  } finally {
    starting.delete(scene);
  }
}
