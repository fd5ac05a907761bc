import type { EncounterMember } from "../../data/encounter.ts";
import { LIMITS } from "../../data/fields.ts";
import { optional } from "../../data/optional.ts";
import { worldRules } from "../../data/world-rules.ts";
import { MOST } from "../../forecast/fair.ts";
import { formUp } from "../../forecast/formation.ts";
import { rankOf } from "../../forecast/vary.ts";
import { Refusal, requireWhole } from "../../rules/model/refusal.ts";
import { boardOf, pixelsOf, placeOf } from "../../world/board.ts";
import { requireGm } from "../../world/control.ts";
import { asCreature, type CreatureActor } from "../../world/figures.ts";
import { lookAt } from "../../world/looking.ts";
import { unsavedToken } from "../../world/placing.ts";
import { loadCreature, worldActorFor } from "../characters/compendium.ts";
import { reinforce } from "../tracker/join.ts";
import { setRank } from "./rank.ts";
import { makeUnhurt } from "./unhurt.ts";

export type Token = TokenDocument.Implementation;

const SQUARE_FEET = 5;
/** Opponents who are placed by themselves stand this many squares from the heroes. */
export const USUAL_SQUARES = 6;

export function sceneToFill(): Scene.Implementation {
  requireGm();
  const scene = game.scenes.current;
  if (!scene) throw new Refusal("noSceneToFill");
  return scene;
}

/** The party's visible tokens on a scene, with those that the GM has selected first. */
export function heroesOn(scene: Scene.Implementation): Token[] {
  const isSelected = (token: Token): number => Number(token.object?.controlled ?? false);
  return scene.tokens
    .filter(
      ({ baseActor, hidden, disposition }) =>
        baseActor?.type === "character" && !hidden && disposition !== CONST.TOKEN_DISPOSITIONS.HOSTILE,
    )
    .sort((a, b) => isSelected(b) - isSelected(a));
}

/** Puts tokens on free spaces round a hero, in one write. */
export async function placeMembers(
  scene: Scene.Implementation,
  members: EncounterMember[],
  hero: Token | undefined,
): Promise<Token[]> {
  const models: { model: Token; member: EncounterMember }[] = [];
  for (const member of members) {
    // A rank belongs to the token, and must not reach the actor in the sidebar.
    const data = member.rank ? { actorLink: false } : {};
    models.push({ member, model: await unsavedToken(scene, await worldActorFor(member.uuid), hero, data) });
  }
  const newcomers = models.map(({ model, member: { at } }) => ({
    place: placeOf(model),
    offset: { x: at[0] * SQUARE_FEET, y: at[1] * SQUARE_FEET },
  }));
  const anchor = hero ? placeOf(hero) : newcomers[0]?.place;
  const places = anchor && formUp(boardOf(scene), anchor, newcomers, scene.tokens.map(placeOf));
  if (!places) throw new Refusal("noRoomForAll");

  const data = models.map(({ model }, index) => ({
    ...model.toObject(),
    ...pixelsOf(model, places[index] ?? placeOf(model)),
    _id: foundry.utils.randomID(),
  }));
  await scene.createEmbeddedDocuments("Token", data, { keepId: true });
  // Foundry does not promise to return them in order.
  const tokens = data.flatMap(({ _id }) => scene.tokens.get(_id) ?? []);
  await Promise.all(tokens.map(makeUnhurt));
  for (const [index, token] of tokens.entries()) {
    const rank = members[index]?.rank;
    if (rank && rankIn(asCreature(token.actor)) > 0) await setRank(token, rank);
  }
  optional("map", () => lookAt(hero ? [hero, ...tokens] : tokens));
  return tokens;
}

export const rankIn = (actor: CreatureActor | null): number =>
  actor ? rankOf(worldRules(), actor.system.creature.traits) : 0;

export interface Placing {
  count?: number;
  rank?: number;
}

export async function placeOpponent(uuid: string, { count = 1, rank }: Placing): Promise<Token[]> {
  const scene = sceneToFill();
  requireWhole(count, 1, MOST.count);
  if (rank !== undefined) requireWhole(rank, 1, LIMITS.rank);
  const actor = await loadCreature(uuid);
  if (rank !== undefined && rankIn(actor) === 0) throw new Refusal("rankless", { name: actor.name });
  const [hero] = heroesOn(scene);
  const member: EncounterMember = { uuid, at: [hero ? USUAL_SQUARES : 0, 0], rank };
  const tokens = await placeMembers(
    scene,
    Array.from({ length: count }, () => member),
    hero,
  );
  await reinforce(scene, tokens);
  return tokens;
}
