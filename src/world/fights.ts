import { SYSTEM_ID } from "../data/system.ts";
import type { Mark } from "../rules/combat/battle.ts";
import type { StandingOrders } from "../rules/model/orders.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { asCreature, type CreatureActor, type Figure, idOf } from "./figures.ts";

/** The orders that concern one fight. They are stored on the combatant, and so end with it. */
export type FightOrders = Pick<StandingOrders, "hold" | "attack" | "protect">;

export type Fighter = Figure & { hidden: boolean; mark: Mark; orders?: FightOrders | undefined };

/** Null also when its token is gone, where Foundry would offer the base actor in its place. */
export function actorOf(combatant: Combatant.Implementation | null | undefined): CreatureActor | null {
  return combatant?.tokenId && !combatant.token ? null : asCreature(combatant?.actor);
}

export const markOf = (combatant: Combatant.Implementation): Mark =>
  combatant.defeated ? "defeated" : (combatant.getFlag(SYSTEM_ID, "mark") ?? "");

interface Seating {
  fighters: Map<string, Fighter>;
  seated: (Fighter | null)[];
}

/** One combat as it stood at some moment. The writer's queue may reach that moment after the tracker has moved on. */
export class Tracker {
  readonly id: string;
  round: number;
  readonly order: Combatant.Implementation[];
  current: Combatant.Implementation | null;
  #read: Seating | undefined;

  constructor(readonly combat: Combat.Implementation) {
    const { combatants, turns } = combat;
    this.id = combat.id ?? "";
    this.round = combat.round;
    // A combatant's hooks can run before Foundry has sorted the turns again.
    this.order = [...new Set([...turns, ...combatants])].filter(({ id }) => id && combatants.has(id));
    this.current = combat.combatant ?? null;
  }

  /** Many trackers are made only for their round, so their creatures are read when first asked for. */
  get #seating(): Seating {
    if (this.#read) return this.#read;
    const fighters = new Map<string, Fighter>();
    const seated = this.order.map((combatant) => {
      const actor = actorOf(combatant);
      if (!actor) return null;
      const id = idOf(actor);
      const fighter = fighters.get(id) ?? {
        actor,
        token: combatant.token,
        hidden: combatant.hidden,
        mark: markOf(combatant),
        orders: combatant.getFlag(SYSTEM_ID, "orders"),
      };
      fighters.set(id, fighter);
      return fighter;
    });
    return (this.#read = { fighters, seated });
  }

  /** Each creature in it once, by its actor's UUID, even if two linked tokens stand for it. */
  get fighters(): Map<string, Fighter> {
    return this.#seating.fighters;
  }

  /** Whom each place in the order stands for. */
  get seated(): readonly (Fighter | null)[] {
    return this.#seating.seated;
  }

  /** Its order of turns. A place that stands for no creature has only its mark. */
  seats<Seat>(seatFor: (fighter: Fighter) => Seat): (Seat | { mark: Mark })[] {
    const { seated } = this;
    return this.order.map((combatant, index) => (seated[index] ? seatFor(seated[index]) : { mark: markOf(combatant) }));
  }

  /** An index into `order`. */
  get turn(): number | null {
    const turn = this.current ? this.order.indexOf(this.current) : -1;
    return turn < 0 ? null : turn;
  }

  seatOf(actor: CreatureActor): Combatant.Implementation | undefined {
    return this.order.find((combatant) => standsFor(combatant, actor));
  }
}

function standsFor(combatant: Combatant.Implementation | null, actor: CreatureActor): boolean {
  const its = actorOf(combatant);
  return its !== null && idOf(its) === idOf(actor);
}

const newestFirst = (a: Combat.Implementation, b: Combat.Implementation): number =>
  (b._stats.createdTime ?? 0) - (a._stats.createdTime ?? 0) || String(a.id).localeCompare(String(b.id));

/** Every combat, and the world's clock, as they stand when this is made. */
export class Trackers {
  readonly all = game.combats.contents.toSorted(newestFirst).map((combat) => new Tracker(combat));
  time = game.time.worldTime;

  /** The same rounds, places of the turn and clock, with each tracker's order as it is now. */
  inPresentOrder(): Trackers {
    const present = Object.assign(new Trackers(), { time: this.time });
    for (const tracker of present.all) {
      const { round, turn } = this.get(tracker.id) ?? tracker;
      [tracker.round, tracker.current] = [round, tracker.order[turn ?? -1] ?? null];
    }
    return present;
  }

  /** Everyone who is in any of them. */
  get actors(): CreatureActor[] {
    return this.all.flatMap(({ fighters }) => [...fighters.values()].map(({ actor }) => actor));
  }

  get(id: string): Tracker | undefined {
    return this.all.find((tracker) => tracker.id === id);
  }

  has(actorId: string): boolean {
    return this.all.some(({ fighters }) => fighters.has(actorId));
  }

  /** The trackers that a creature is in, begun or not, newest first. */
  of(actor: CreatureActor): Tracker[] {
    const id = idOf(actor);
    return this.all.filter(({ fighters }) => fighters.has(id));
  }

  /** Ruling: a creature in two fights keeps time by the newer, so that a forgotten one cannot hold it still. */
  clockOf(actor: CreatureActor): Tracker | undefined {
    const id = idOf(actor);
    return this.all.find((tracker) => tracker.round > 0 && tracker.fighters.has(id));
  }

  /** The fight that a creature acts in: the one that was asked for, one where it is its turn, or else its newest. */
  fightOf(actor: CreatureActor, asked = ""): Tracker | undefined {
    const fights = this.of(actor).filter(({ round }) => round > 0);
    return (
      fights.find(({ id }) => id === asked) ?? fights.find(({ current }) => standsFor(current, actor)) ?? fights[0]
    );
  }
}

export const fightersIn = (combat: Combat.Implementation): Map<string, Fighter> => new Tracker(combat).fighters;

export const runningFights = (): Combat.Implementation[] => game.combats.filter((combat) => combat.started);

/** The fight that is meant when none is named: the one in view, or else the newest that is running. */
export const currentFight = (): Combat.Implementation | undefined =>
  game.combat?.started ? game.combat : runningFights().sort(newestFirst)[0];

export const fightOf = (actor: CreatureActor): Combat.Implementation | undefined =>
  new Trackers().fightOf(actor)?.combat;

/** A refusal that names the scene of the fight that causes it. A player is told the name that the scene shows them. */
export function refusalFor(
  reason: Refusal["reason"],
  { scene }: Combat.Implementation,
  user: User.Implementation,
): Refusal {
  if (!scene) return new Refusal("fightWithoutScene");
  return new Refusal(reason, { scene: user.isGM ? scene.name : scene.navName || scene.name });
}
