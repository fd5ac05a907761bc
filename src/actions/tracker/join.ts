import { runningFights } from "../../world/fights.ts";
import type { Figure } from "../../world/figures.ts";

type Token = TokenDocument.Implementation;

export const seatOf = ({ id, actorId, parent, hidden }: Token): Combatant.CreateData => ({
  tokenId: id,
  sceneId: parent?.id,
  actorId,
  hidden,
});

async function join(combat: Combat.Implementation, seats: Combatant.CreateData[]): Promise<void> {
  if (seats.length === 0) return;
  const added = await combat.createEmbeddedDocuments("Combatant", seats);
  await combat.rollInitiative(added.map(({ id }) => id));
}

/** Adds a newcomer to a running fight, and rolls its initiative. */
export const joinFight = ({ actor, token }: Figure, combat: Combat.Implementation): Promise<void> =>
  join(combat, [token ? seatOf(token) : { actorId: actor.id }]);

/** Adds those tokens that are not in it yet. A linked actor that is in it already gets no second turn. */
export function joinWithTokens(tokens: Token[], combat: Combat.Implementation): Promise<void> {
  const isIn = ({ actor }: Token): boolean => combat.combatants.some((seated) => seated.actor?.uuid === actor?.uuid);
  return join(combat, tokens.filter((token) => !isIn(token)).map(seatOf));
}

export const fightsOn = (scene: Scene.Implementation): Combat.Implementation[] =>
  runningFights().filter(({ combatants }) => combatants.some(({ sceneId }) => sceneId === scene.id));

/** The fight that newcomers to a scene join. Of several, it is the one that the tracker shows. */
export function fightToJoin(scene: Scene.Implementation): Combat.Implementation | undefined {
  const fights = fightsOn(scene);
  return fights.find((combat) => combat === game.combat) ?? fights[0];
}

/** Tokens that have just been placed join the fight on their scene, if there is one. Neutral ones are bystanders. */
export async function reinforce(scene: Scene.Implementation, tokens: Token[]): Promise<void> {
  const combat = fightToJoin(scene);
  const sided = tokens.filter(({ disposition }) => disposition !== CONST.TOKEN_DISPOSITIONS.NEUTRAL);
  if (combat) await joinWithTokens(sided, combat);
}
