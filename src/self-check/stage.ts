import { commitOn, isCard, RoundCardData } from "../data/cards.ts";
import { isInitiative } from "../data/initiative.ts";
import { shippedItems } from "../data/modes.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules, worldRulesetId } from "../data/world-rules.ts";
import { roundSeconds } from "../rules/model/ruleset.ts";
import { runningFights } from "../world/fights.ts";
import { type Figure, figureOf } from "../world/figures.ts";
import { gmIds } from "../world/secrets.ts";
import { tab } from "../writer/tab.ts";
import { expectSoon, made, Skipped, valueAt } from "./expect.ts";

export type Placed = Figure & { token: TokenDocument.Implementation };

export const HIT_POINTS = 500;
export const CELL = 100;
export const NAME = "Psionic Combat self-check";
export const SCENE_SIZE = 10 * CELL;

/** The actors that a message is about. */
function actorsOn(message: ChatMessage.Implementation): string[] {
  if (isInitiative(message)) return message.system.rows.map(({ who }) => who.actor);
  if (!isCard(message)) return [];
  const { system } = message;
  const asker = system instanceof RoundCardData ? [] : [system.source.actor];
  return [...asker, ...(commitOn(message)?.actors ?? []).map(({ actor }) => actor)];
}

/** Gives a function that returns the GM to the scene, the Level, the selection and the targets that they have now. */
function rememberView(): () => Promise<void> {
  const { scene } = canvas;
  const level = "level" in canvas && { level: valueAt(canvas, "level.id") };
  const selected = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  const targeted = [...game.user.targets].map(({ document }) => document);
  return async () => {
    // The types are Foundry 13's, whose `view` takes no Level.
    await (scene as { view(options: object): Promise<unknown> } | null)?.view({ ...level });
    for (const { object } of selected) object?.control({ releaseOthers: false });
    for (const { object } of targeted) object?.setTarget(true, { releaseOthers: false });
  };
}

/** The self-check's own documents: a linked hero, and an unlinked foe two squares to the right. */
export class Stage {
  declare scene: Scene.Implementation;
  declare hero: Placed;
  declare foe: Placed;
  #combat: Promise<Combat.Implementation> | undefined;
  readonly #actorIds: string[] = [];
  readonly #undoings: (() => Promise<unknown>)[] = [];

  /** @param isAttended Whether the GM is there to be asked for a click. */
  constructor(readonly isAttended: boolean) {}

  keep<Kept extends { delete(): Promise<unknown> }>(document: Kept | null | undefined): Kept {
    const kept = made(document);
    this.#undoings.push(() => kept.delete());
    return kept;
  }

  async addScene(type: CONST.GRID_TYPES): Promise<Scene.Implementation> {
    const grid = { type, size: CELL, distance: 5, units: "ft" };
    const map = { width: SCENE_SIZE, height: SCENE_SIZE, padding: 0, tokenVision: false, grid };
    const hadActive = game.scenes.active;
    const scene = this.keep(
      await Scene.implementation.create({ name: NAME, navigation: false, active: false, ...map }),
    );
    // Foundry activates the first scene of a world.
    if (!hadActive && scene.active) await scene.update({ active: false });
    return scene;
  }

  async place(actor: Actor.Implementation, scene: Scene.Implementation, x: number, y = 4 * CELL): Promise<Placed> {
    const data = (await actor.getTokenDocument({ x, y })).toObject();
    const [token] = await scene.createEmbeddedDocuments("Token", [data]);
    return { ...made(figureOf(token)), token: made(token) };
  }

  async addActor(type: "character" | "npc"): Promise<Actor.Implementation> {
    const items = (await shippedItems()).map((item) => item.toObject());
    const typed = worldRules().pools.filter(({ derived }) => !derived);
    const pools = Object.fromEntries(typed.map(({ id }) => [id, { max: 20 }]));
    const stats = { int: 18, wp: 24, cha: 18, wis: 18, dex: 12 };
    const system = { stats, hp: { value: HIT_POINTS, max: HIT_POINTS }, [worldRulesetId()]: { pools } };
    const actor = this.keep(await Actor.implementation.create({ name: `${NAME} (${type})`, type, items, system }));
    this.#actorIds.push(made(actor.id));
    return actor;
  }

  async whisper(content: string, author = game.user.id): Promise<ChatMessage.Implementation> {
    return this.keep(await ChatMessage.implementation.create({ content, author, whisper: gmIds() }));
  }

  async setUp(): Promise<void> {
    this.scene = await this.addScene(CONST.GRID_TYPES.SQUARE);
    this.hero = await this.place(await this.addActor("character"), this.scene, 2 * CELL);
    this.foe = await this.place(await this.addActor("npc"), this.scene, 4 * CELL);
  }

  /** Starts the fight if it has not begun. The foe joins first, and the hero has the higher initiative. */
  fight(): Promise<Combat.Implementation> {
    return (this.#combat ??= this.#startFight());
  }

  async #startFight(): Promise<Combat.Implementation> {
    const scene = this.scene.id;
    const combat = this.keep(
      await Combat.implementation.create({ scene, flags: { [SYSTEM_ID]: { selfCheck: true } } }),
    );
    const combatants = [this.foe, this.hero].map(({ actor, token }, place) => ({
      tokenId: token.id,
      sceneId: scene,
      actorId: actor.id,
      initiative: 19 + place,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await tab.drained;
    return combat;
  }

  /** For a check that would get in the way of a real fight. */
  requireNoOtherFight(): void {
    if (runningFights().some((combat) => combat.scene !== this.scene)) throw new Skipped("a fight is running");
  }

  /** For a check that moves the clock by a round, and back. */
  requireQuietWorld(): void {
    this.requireNoOtherFight();
    if (tab.writer?.timetable.isDueBy(game.time.worldTime + roundSeconds(worldRules())))
      throw new Skipped("moving the clock would change one of the world's creatures");
  }

  /** Shows the check's scene to the GM until the end of the run. */
  async view(): Promise<void> {
    if (!canvas.stage) throw new Skipped("the canvas is turned off");
    this.requireNoOtherFight();
    if (canvas.scene !== this.scene) {
      this.#undoings.push(rememberView());
      await this.scene.view();
    }
    await expectSoon(() => canvas.ready && canvas.scene === this.scene, true);
  }

  /** Shows it for one check only, so that those after it still play on a scene that is not in view. */
  async whileViewed(use: () => Promise<void>): Promise<void> {
    const goBack = rememberView();
    await this.view();
    await use().finally(goBack);
  }

  /** Removes all that was made, whatever failed. Returns how many things could not be removed. */
  async tearDown(): Promise<number> {
    let left = 0;
    for (const undo of this.#undoings.toReversed()) {
      await undo().catch(() => left++);
      await tab.drained;
    }
    const isOwn = (uuid: string): boolean => this.#actorIds.some((id) => uuid.endsWith(`Actor.${id}`));
    const ids = game.messages.filter((message) => actorsOn(message).some(isOwn)).map(({ id }) => id);
    if (ids.length > 0) await ChatMessage.implementation.deleteDocuments(ids).catch(() => left++);
    return left;
  }
}
