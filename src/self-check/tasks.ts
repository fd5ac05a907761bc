import { api } from "../api.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { figureOf } from "../world/figures.ts";
import { claimWriting } from "../writer/election.ts";
import { made } from "./expect.ts";
import { combatantIn, firstAttackOf, stateOf } from "./fight.ts";
import type { Placed } from "./stage.ts";

interface Scratch {
  hero: Placed;
  foe: Placed;
  combat: () => Combat.Implementation;
}

/** What a player's tab does for the self-check. */
const TASKS = {
  attack: async ({ hero, foe }: Scratch) =>
    (await api.attack(hero.token, firstAttackOf(hero), { target: foe.token }))?.id,
  readStates: ({ hero, foe }: Scratch) => [stateOf(hero), stateOf(foe)],
  endTurn: async ({ combat }: Scratch) => (await combat().nextTurn()).turn,
  takeTurnBack: async ({ combat }: Scratch) => (await combat().update({ turn: 0 }))?.turn,
  readFoe({ combat, foe }: Scratch) {
    const { name, visible } = combatantIn(combat(), foe);
    return { isNamed: name === foe.token.name, visible };
  },
  async renameHero({ hero: { actor } }: Scratch) {
    await actor.update({ name: `${actor.name}!`, prototypeToken: { name: `${actor.name}!` } });
  },
  async markHero({ combat, hero }: Scratch) {
    await combatantIn(combat(), hero).setFlag(SYSTEM_ID, "mark", "surprised");
  },
};

export type Task = keyof typeof TASKS;

/** On the check's scene while the GM waits for an answer. */
export interface Assignment {
  user: string;
  /** `takeOver` is for another tab of the GM. */
  task: Task | "takeOver";
}

/**
 * Foundry does not say who sent a query, so a query only names a scene. The task is read from that scene, which no
 * player can write, and reaches nothing but the scene's own tokens and fight.
 */
export async function runTask(sceneId: string): Promise<unknown> {
  const scene = game.scenes.get(sceneId);
  const assignment = scene?.getFlag(SYSTEM_ID, "selfCheck");
  if (!scene || assignment?.user !== game.user.id || assignment.task === "takeOver")
    throw new Error("No GM has asked this of this user.");
  const placed = (isLinked: boolean): Placed => {
    const token = made(scene.tokens.find(({ actorLink }) => actorLink === isLinked));
    return { ...made(figureOf(token)), token };
  };
  const combat = (): Combat.Implementation => made(game.combats.find((each) => each.scene === scene));
  return await TASKS[assignment.task]({ hero: placed(true), foe: placed(false), combat });
}

/** Another tab has changed the check's scene. */
export async function takeOverIfAsked(scene: Scene.Implementation): Promise<void> {
  const assignment = scene.getFlag(SYSTEM_ID, "selfCheck");
  if (assignment?.user === game.user.id && assignment.task === "takeOver") await claimWriting();
}
