import type { EncounterMember } from "../../data/encounter.ts";
import { optional } from "../../data/optional.ts";
import { say } from "../../data/system.ts";
import { MOST } from "../../forecast/fair.ts";
import { isSenseless } from "../../rules/model/creature.ts";
import { Refusal, requireWhole } from "../../rules/model/refusal.ts";
import { requireGm } from "../../world/control.ts";
import { asCreature, type CreatureActor, tokensFrom } from "../../world/figures.ts";
import { lookAt } from "../../world/looking.ts";
import { worldActorFor } from "../characters/compendium.ts";
import { fightToJoin, joinWithTokens, seatOf } from "../tracker/join.ts";
import { heroesOn, placeMembers, type Token, USUAL_SQUARES } from "./place.ts";
import { beginFight } from "./start.ts";

/** How many of one actor, of the world or of a compendium, are to fight. */
export interface ActorCount {
  uuid: string;
  count: number;
}

const MOST_PLACED = 100;

const SQUARE_PIXELS = 100;

/** With no token vision, since it has no light to see by. */
async function createBlankScene(): Promise<Scene.Implementation> {
  const scene = await Scene.implementation.create({
    name: say("StartFight.sceneName"),
    active: false,
    width: 30 * SQUARE_PIXELS,
    height: 20 * SQUARE_PIXELS,
    tokenVision: false,
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SQUARE_PIXELS, distance: 5, units: "ft" },
  });
  if (!scene) throw new Refusal("noSceneToFill");
  return scene;
}

/**
 * Shows a new scene to the GM, and then to everyone. Its tokens are placed first, because Foundry's map has nowhere to
 * put a token that arrives while it is still being drawn.
 */
async function showScene(scene: Scene.Implementation, tokens: Token[]): Promise<void> {
  await scene.view();
  await scene.activate();
  optional("map", () => lookAt(tokens));
}

const isFriendly = ({ disposition }: Pick<Token, "disposition">): boolean =>
  disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/**
 * The tokens on the scene that stand for some of an actor's count. Reinforcements are all new, except that a linked
 * actor is one creature and needs one token. The fallen of an earlier fight are not called up again.
 */
function standingFor(actor: CreatureActor, count: number, scene: Scene.Implementation): Token[] {
  const tokens = tokensFrom(actor, [scene]);
  if (actor.prototypeToken.actorLink) return tokens.slice(0, 1);
  if (fightToJoin(scene)) return [];
  return tokens.filter((token) => !token.hidden && isAble(token)).slice(0, count);
}

function isAble({ actor }: Token): boolean {
  const creature = asCreature(actor)?.system.creature;
  return creature !== undefined && !isSenseless(creature);
}

/**
 * Places the two sides facing each other, rolls initiative and begins, on a new scene if none is in view. While a
 * fight is running on the scene, they join that one.
 */
export async function startFight(chosen: ActorCount[]): Promise<Combat.Implementation | null> {
  requireGm();
  const total = chosen.reduce((sum, { count }) => sum + requireWhole(count, 1, MOST.count), 0);
  if (total === 0 || total > MOST_PLACED) throw new Refusal("badCast", { most: MOST_PLACED });
  const cast = await Promise.all(chosen.map(async ({ uuid, count }) => ({ actor: await worldActorFor(uuid), count })));
  const inView = game.scenes.current;
  const scene = inView ?? (await createBlankScene());

  const present: Token[] = [];
  const [friends, foes]: [EncounterMember[], EncounterMember[]] = [[], []];
  for (const { actor, count } of cast) {
    const standing = standingFor(actor, count, scene);
    present.push(...standing);
    const wanted = actor.prototypeToken.actorLink ? 1 : count;
    const [side, squares] = isFriendly(actor.prototypeToken) ? [friends, 0] : [foes, USUAL_SQUARES];
    for (let placed = standing.length; placed < wanted; placed++) side.push({ uuid: actor.uuid, at: [squares, 0] });
  }
  const newcomers = [...friends, ...foes];
  const anchor = present.find(isFriendly) ?? heroesOn(scene)[0];
  const tokens = [...present, ...(newcomers.length > 0 ? await placeMembers(scene, newcomers, anchor) : [])];
  if (!inView) await showScene(scene, tokens);

  const running = fightToJoin(scene);
  if (running) return joinWithTokens(tokens, running).then(() => running);
  return beginFight(scene, tokens.map(seatOf));
}
