export type CreatureActor = Actor.OfType<"character" | "npc">;

/** A creature, and the token that stands for it if it has one. */
export interface Figure {
  actor: CreatureActor;
  token: TokenDocument.Implementation | null;
}

export const asCreature = (actor: Actor.Implementation | null | undefined): CreatureActor | null =>
  actor?.isOfType("character", "npc") ? actor : null;

/** The actor that holds an item or an effect, also when the effect is on one of its items. */
export const ownerOf = ({ parent }: Item.Implementation | ActiveEffect.Implementation): Actor.Implementation | null =>
  parent?.documentName === "Item" ? parent.actor : parent;

/** An actor's UUID, cached, because Foundry builds that string anew each time that it is read. */
export const idOf = (actor: CreatureActor): string => actor.system.creature.traits.id;

export const addressOf = ({ actor, token }: Figure): string => token?.uuid ?? idOf(actor);

/** Each creature once, in the order given. Of two tokens of one actor, the later stands for it. */
export const distinctFigures = (figures: Figure[]): Figure[] => [
  ...new Map(figures.map((figure) => [idOf(figure.actor), figure])).values(),
];

export const areAllAmong = (figures: Figure[], others: Figure[]): boolean =>
  figures.every(({ actor }) => others.some((other) => idOf(other.actor) === idOf(actor)));

export function figureOf(token: TokenDocument.Implementation | null | undefined): Figure | null {
  const actor = asCreature(token?.actor);
  return token && actor ? { actor, token } : null;
}

/** Finds a token or an actor of this world by UUID. Anything else, or anything deleted, is null. */
export function figureAt(uuid: string): Figure | null {
  const [kind, id = "", , tokenId = ""] = uuid.split(".");
  if (kind === "Scene") return figureOf(game.scenes.get(id)?.tokens.get(tokenId));
  const actor = kind === "Actor" ? asCreature(game.actors.get(id)) : null;
  return actor && { actor, token: null };
}

/** The UUIDs that a creature answers to: its own, and those that it had before its token was moved between scenes. */
export const idsOf = (actor: CreatureActor): string[] => [
  idOf(actor),
  ...actor.system.ownStamp.formerly.flatMap((former) => (figureAt(former.actor) ? [] : former.actor)),
];

export const figuresOn = (scene: Scene.Implementation | null | undefined): Figure[] =>
  scene?.tokens.contents.map(figureOf).filter((figure) => figure !== null) ?? [];

export const worldActors = (): CreatureActor[] => game.actors.contents.flatMap((actor) => asCreature(actor) ?? []);

/** The user's assigned character. A player who has none, as after a roster's import, has the only one that they own. */
export function ownCharacter(): CreatureActor | null {
  if (game.user.character || game.user.isGM) return asCreature(game.user.character);
  const [only, another] = game.actors.filter(({ type, isOwner }) => type === "character" && isOwner);
  return another ? null : asCreature(only);
}

/** Reads an unlinked token's own stored data. Reading `token.actor` would build its actor, which is slow. */
export const storedOn = (token: TokenDocument.Implementation, path: string): unknown =>
  token.actorLink ? undefined : foundry.utils.getProperty(token._source, `delta.${path}`);

export const everyToken = (): TokenDocument.Implementation[] =>
  game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

const differsFromItsActor = (token: TokenDocument.Implementation): boolean =>
  ["system", "items", "effects"].some((path) => Object.keys(storedOn(token, path) ?? {}).length > 0);

/** The actors of a scene's unlinked tokens that differ from their own. No other token's actor is built. */
export const changedCopiesOn = (scene: Scene.Implementation | null | undefined): CreatureActor[] =>
  scene?.tokens.filter(differsFromItsActor).flatMap(({ actor }) => asCreature(actor) ?? []) ?? [];

/** Every world actor, and every unlinked token that differs from its own. It scans the world, so it is for rare acts. */
export const everyActor = (): CreatureActor[] => [...worldActors(), ...game.scenes.contents.flatMap(changedCopiesOn)];

/**
 * The tokens made from a world actor, linked or not. Foundry's `getDependentTokens` also lists previews and deleted
 * tokens until they are collected (foundryvtt#14559).
 */
export const tokensFrom = (
  actor: Actor.Implementation,
  scenes: Scene.Implementation[] = game.scenes.contents,
): TokenDocument.Implementation[] =>
  scenes.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));

const linkedTokens = (actor: CreatureActor, scenes?: Scene.Implementation[]): TokenDocument.Implementation[] =>
  tokensFrom(actor, scenes).filter(({ actorLink }) => actorLink);

/** A sidebar actor that is only ever copied into unlinked tokens. Whatever happened to it would happen to them all. */
export const isTemplate = (actor: CreatureActor): boolean =>
  !actor.isToken && !actor.prototypeToken.actorLink && linkedTokens(actor).length === 0;

/** The unlinked tokens that would inherit whatever happened to a sidebar actor which has no linked one. */
export const copiesOf = (actor: CreatureActor): Figure[] =>
  isTemplate(actor) ? tokensFrom(actor).flatMap((token) => figureOf(token) ?? []) : [];

/**
 * Whether acting as a figure with no token would also change unlinked tokens: any of a template's, or any on this
 * scene.
 */
export const standsForCopies = ({ actor, token }: Figure, scene: Scene.Implementation | null | undefined): boolean =>
  !token && (copiesOf(actor).length > 0 || tokensFrom(actor, scene ? [scene] : []).some(({ actorLink }) => !actorLink));

/** The actor with its token on a scene, preferring one that the players can see. */
export function figureOn(actor: CreatureActor, scene: Scene.Implementation | null | undefined): Figure {
  if (actor.token) return { actor, token: actor.token };
  const there = scene ? linkedTokens(actor, [scene]) : [];
  return { actor, token: there.find((token) => !token.hidden) ?? there[0] ?? null };
}

/** The actor with the token that best stands for it, when nothing says which scene is meant. */
export function figureAnywhere(actor: CreatureActor): Figure {
  return { actor, token: figureOn(actor, game.scenes.active).token ?? linkedTokens(actor)[0] ?? null };
}

export const selectedFigures = (): Figure[] =>
  canvas.ready ? (canvas.tokens?.controlled ?? []).flatMap(({ document }) => figureOf(document) ?? []) : [];

/** The actor as this user has it before them: by its selected token, or else by one on the scene in view. */
export const figureInView = (actor: CreatureActor): Figure =>
  selectedFigures().find((figure) => figure.actor === actor) ?? figureOn(actor, game.scenes.current);

/**
 * The two figures with tokens on one scene, if they have any. Otherwise naming an actor instead of its token would skip
 * the check of range.
 */
export function faceToFace(source: Figure, target: Figure): [Figure, Figure] {
  const placed = target.token ? target : figureOn(target.actor, source.token?.parent ?? game.scenes.active);
  const scene = placed.token?.parent;
  return [!scene || source.token?.parent === scene ? source : figureOn(source.actor, scene), placed];
}
