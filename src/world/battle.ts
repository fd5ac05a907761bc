import { actsIn, type Tally } from "../data/stamp.ts";
import { worldRules } from "../data/world-rules.ts";
import { type Battle, type Combatant, type Fight, NEUTRAL, type Position, type Side } from "../rules/combat/battle.ts";
import { controllerAmong, possessorOf, takeSides } from "../rules/combat/control.ts";
import { withEffectsCounted } from "../rules/combat/modifiers.ts";
import type { Turns, TurnTaker } from "../rules/combat/turns.ts";
import { OPEN_GROUND, type Place } from "../rules/geometry/board.ts";
import type { Creature } from "../rules/model/creature.ts";
import { boardOf, placeOf } from "./board.ts";
import { type Fighter, Tracker, Trackers } from "./fights.ts";
import { type CreatureActor, type Figure, figureAnywhere, figureAt, figureOf, idOf } from "./figures.ts";
import { withFightOrders } from "./orders.ts";
import { creatureAt } from "./present.ts";
import { isConcealed } from "./secrets.ts";

export const [FRIENDLY, HOSTILE]: [Side, Side] = [1, -1];

/** Ruling: sides are dispositions. In a tracker, a Secret token is friendly if a player owns it, and hostile if not. */
export function sideOf({ actor, token }: Figure, isInTracker: boolean): Side {
  const { disposition } = token ?? actor.prototypeToken;
  const { FRIENDLY: friendly, HOSTILE: hostile, SECRET: secret } = CONST.TOKEN_DISPOSITIONS;
  if (disposition === secret && isInTracker) return actor.hasPlayerOwner ? FRIENDLY : HOSTILE;
  return disposition === friendly ? FRIENDLY : disposition === hostile ? HOSTILE : NEUTRAL;
}

/** Where a battle's creatures come from: the stored actors, or the writer's draft of them. */
export interface Reader {
  trackers: Trackers;
  creature(actor: CreatureActor): Creature;
  tallies(actor: CreatureActor): Tally[];
  placeOf(token: TokenDocument.Implementation): Place;
}

const talliesOf = ({ system }: CreatureActor): Tally[] => system.ownStamp.tallies;

/** Ruling: a combatant that its tracker flags as defeated is as dead as one with the status. */
function creatureIn(trackers: Trackers, actor: CreatureActor): Creature {
  const creature = creatureAt(actor, trackers.time);
  const isFlagged = trackers.clockOf(actor)?.fighters.get(idOf(actor))?.mark === "defeated";
  return isFlagged && !creature.traits.defeated
    ? { ...creature, traits: { ...creature.traits, defeated: true } }
    : creature;
}

export const storedWorld = (trackers = new Trackers()): Reader => ({
  trackers,
  creature: (actor) => creatureIn(trackers, actor),
  tallies: talliesOf,
  placeOf,
});

interface SnapshotOptions {
  /** Creatures that must be in it. Where one has several tokens, this is the one that counts. */
  figures?: Figure[];
  tracker?: Tracker;
  /**
   * By default that of the last figure with a token, so that a target keeps its cover wherever its attacker is.
   * Null reads no tokens, for questions about turns alone.
   */
  scene?: Scene.Implementation | null;
  /** Leaves the scene's other tokens out. */
  alone?: boolean;
}

/** A `Battle` read from Foundry, which can also find the documents of each of its combatants. */
export class Snapshot {
  readonly battle: Battle;
  readonly #members = new Map<string, { combatant: Combatant; figure: Figure }>();
  readonly #combatants: Combatant[] = [];
  readonly #placed = new Set<TokenDocument.Implementation>();
  readonly #reader: Reader;
  readonly #tracker: Tracker | undefined;
  readonly #scene: Scene.Implementation | null | undefined;

  constructor(
    { figures = [], tracker, scene = figures.findLast(({ token }) => token)?.token?.parent, alone }: SnapshotOptions,
    reader = storedWorld(),
  ) {
    this.#reader = reader;
    this.#tracker = tracker;
    this.#scene = scene;
    for (const figure of figures) this.#add(figure);
    tracker?.fighters.forEach((fighter) => this.#add(fighter));
    for (const token of scene && !alone ? scene.tokens.contents : []) {
      const figure = !this.#placed.has(token) && figureOf(token);
      if (figure) this.#add(figure);
    }
    this.#addPossessors();
    this.battle = {
      rules: worldRules(),
      board: scene ? boardOf(scene) : OPEN_GROUND,
      combatants: this.#combatants,
      fight: tracker ? this.#fightOf(tracker) : null,
    };
  }

  /** The battle that a creature acts in, with others who must be in it. */
  static around(source: Figure, others: Figure[] = [], reader = storedWorld()): Snapshot {
    return new Snapshot({ figures: [source, ...others], tracker: reader.trackers.fightOf(source.actor) }, reader);
  }

  #add(figure: Figure): void {
    const { actor, token } = figure;
    const id = idOf(actor);
    const known = this.#members.get(id);
    const isPlaced = token !== null && token.parent === this.#scene && !this.#placed.has(token);
    if (isPlaced) this.#placed.add(token);
    const position = isPlaced
      ? { token: token.uuid, place: this.#reader.placeOf(token), hidden: isConcealed(token) }
      : null;
    if (known) {
      if (position) known.combatant.otherPositions.push(position);
      return;
    }

    const creature = withEffectsCounted(worldRules(), this.#reader.creature(actor));
    const tracker = this.#tracker;
    const seated = tracker?.fighters.get(id);
    const combatant: Combatant = {
      traits: seated ? withFightOrders(creature, seated) : creature.traits,
      profile: creature.profile,
      state: creature.state,
      side: sideOf(figure, this.#reader.trackers.has(id)),
      position,
      otherPositions: [],
      fights: [],
      inTracker: false,
      mark: "",
      acts: tracker ? actsIn(this.#reader.tallies(actor), tracker.id, tracker.round) : {},
    };
    for (const each of this.#reader.trackers.all) {
      const fighter = each.fighters.get(id);
      if (!fighter) continue;
      combatant.inTracker = true;
      if (each.round > 0) combatant.fights.push(each.id);
      // With no tracker given, the mark comes from the fight whose rounds count for the creature.
      if (fighter.mark && each.id === (tracker ?? this.#reader.trackers.clockOf(actor))?.id)
        combatant.mark = fighter.mark;
    }
    this.#members.set(id, { combatant, figure });
    this.#combatants.push(combatant);
  }

  /** Adds the possessors who are not in the battle yet, since a possessed creature takes its possessor's side. */
  #addPossessors(): void {
    let isAnyPossessed = false;
    for (const { state } of this.#combatants) {
      const id = possessorOf(state);
      const possessor = id && !this.#members.has(id) && figureAt(id);
      if (possessor) this.#add(figureAnywhere(possessor.actor));
      isAnyPossessed ||= id !== undefined;
    }
    if (isAnyPossessed) takeSides(this.#combatants);
  }

  #fightOf(tracker: Tracker): Fight {
    const { id, round, turn } = tracker;
    return { id, round, turn, order: tracker.seats((fighter) => this.combatantOf(fighter)) };
  }

  find(id: string): Combatant | undefined {
    return this.#members.get(id)?.combatant;
  }

  combatantOf({ actor }: Figure): Combatant {
    const combatant = this.find(idOf(actor));
    if (!combatant) throw new Error(`${idOf(actor)} is not in this battle.`);
    return combatant;
  }

  /** The actor whose will a combatant follows in this battle, which may be ahead of what is stored. */
  controllerOf(combatant: Combatant): CreatureActor {
    return this.figureOf(controllerAmong(combatant, ({ state }) => this.find(possessorOf(state) ?? ""))).actor;
  }

  figureOf(combatant: Combatant, position?: Position | null): Figure {
    const figure =
      (position && position !== combatant.position && figureAt(position.token)) ||
      this.#members.get(combatant.traits.id)?.figure;
    if (!figure) throw new Error(`${combatant.traits.id} is not in this battle.`);
    return figure;
  }
}

export function turnTakerIn({ id, round }: Tracker, { actor, mark }: Fighter): TurnTaker {
  const { traits, profile, state } = creatureAt(actor, game.time.worldTime);
  return { traits, profile, state, mark, acts: actsIn(talliesOf(actor), id, round) };
}

/** A combat's order of turns, for the rules to say whose turn comes. */
export function turnsOf(combat: Combat.Implementation): Turns {
  const tracker = new Tracker(combat);
  return { round: tracker.round, turn: tracker.turn, order: tracker.seats((each) => turnTakerIn(tracker, each)) };
}
