import { isOwnItem } from "../../data/modes.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { areFriends, areOpposed } from "../../rules/combat/battle.ts";
import type { Named } from "../../rules/model/modes.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { sideOf } from "../../world/battle.ts";
import { requireGm } from "../../world/control.ts";
import { type Fighter, type FightOrders, type Tracker, Trackers } from "../../world/fights.ts";
import { type CreatureActor, type Figure, idOf } from "../../world/figures.ts";

/** New orders for one creature. Those that are left out stay as they are. */
export interface OrderChange extends Partial<FightOrders> {
  figure: Figure;
  favors?: readonly string[];
}

export const NO_FIGHT_ORDERS: FightOrders = { hold: false, attack: "", protect: "" };

/** The modes, weapons and powers that a creature can favor under the world's rules. */
export function favorableTo({ system }: CreatureActor): Named[] {
  const { attacks, powers, defenses } = system.creature.profile;
  return [...attacks, ...powers, ...defenses].map(({ mode }) => mode);
}

/** The tracker that a creature's orders are for: the one asked for, the fight that it acts in, or one not yet begun. */
export function trackerForOrders(trackers: Trackers, actor: CreatureActor, asked = ""): Tracker | undefined {
  const own = trackers.of(actor);
  return own.find(({ id }) => id === asked) ?? trackers.fightOf(actor) ?? own[0];
}

/** The fighters that a creature can be told to attack or to protect. Sides are taken as if nobody were possessed. */
export function candidatesFor(tracker: Tracker, figure: Figure, order: "attack" | "protect"): Fighter[] {
  const own = { side: sideOf(figure, true) };
  const fits = order === "attack" ? areOpposed : areFriends;
  return [...tracker.fighters.values()].filter(
    (other) => idOf(other.actor) !== idOf(figure.actor) && fits(own, { side: sideOf(other, true) }),
  );
}

/** A combatant's update. A creature with two tokens in the fight has two. */
interface SeatUpdate {
  tracker: Tracker;
  update: Combatant.UpdateData;
}

function seatUpdates(tracker: Tracker | undefined, figure: Figure, given: Partial<FightOrders>): SeatUpdate[] {
  const { name } = figure.token ?? figure.actor;
  const fighter = tracker?.fighters.get(idOf(figure.actor));
  if (!tracker || !fighter) {
    if (Object.values(given).some(Boolean)) throw new Refusal("ordersNeedFight", { name });
    return [];
  }
  if (Object.keys(given).length === 0) return [];
  for (const order of ["attack", "protect"] as const) {
    const id = given[order];
    if (id && !candidatesFor(tracker, fighter, order).some(({ actor }) => idOf(actor) === id))
      throw new Refusal(order === "attack" ? "orderNeedsFoe" : "orderNeedsFriend", { name });
  }
  const flags = { [SYSTEM_ID]: { orders: { ...NO_FIGHT_ORDERS, ...fighter.orders, ...given } } };
  const seats = tracker.order.filter((_seat, index) => tracker.seated[index] === fighter);
  return seats.map(({ id }) => ({ tracker, update: { _id: id, flags } }));
}

/** Stores what an actor favors. Favors for another ruleset's items are kept, so that switching back loses nothing. */
function storeFavors(actor: CreatureActor, wanted: readonly string[]): Promise<unknown> {
  const usable = new Set(favorableTo(actor).map(({ key }) => key));
  const carried = new Set(actor.items.contents.filter(isOwnItem).map(({ system }) => system.key));
  const kept = actor.system._source.orders.favors.filter((key) => carried.has(key) && !usable.has(key));
  const favors = [...kept, ...new Set(wanted.filter((key) => usable.has(key)))];
  return actor.update({ system: { orders: { favors } } });
}

/**
 * Stores orders, once all of them have been checked.
 * @param combat The id of the fight that they are for, where a creature is in several.
 */
export async function giveOrders(changes: readonly OrderChange[], combat = ""): Promise<true> {
  requireGm();
  const trackers = new Trackers();
  const checked = changes.map(({ figure, favors, ...given }) => ({
    actor: figure.actor,
    favors,
    seats: seatUpdates(trackerForOrders(trackers, figure.actor, combat), figure, given),
  }));
  const seats = checked.flatMap((each) => each.seats);
  const storeSeats = (tracker: Tracker): Promise<unknown> =>
    tracker.combat.updateEmbeddedDocuments(
      "Combatant",
      seats.filter((seat) => seat.tracker === tracker).map(({ update }) => update),
    );
  await Promise.all([
    ...[...new Set(seats.map(({ tracker }) => tracker))].map(storeSeats),
    ...checked.flatMap(({ actor, favors }) => (favors ? storeFavors(actor, favors) : [])),
  ]);
  return true;
}

/** Orders as a macro gives them. Null clears one. */
export interface AskedOrders<Name> {
  hold?: boolean | null;
  attack?: Name | null;
  protect?: Name | null;
  favors?: string[] | null;
}

const ORDER_NAMES = ["hold", "attack", "protect", "favors"];

function favorsIn(favors: unknown, figures: Figure[]): string[] {
  const keys: unknown[] = [favors ?? []].flat();
  if (!keys.every((key) => typeof key === "string")) throw new Refusal("badFavors");
  const usable = figures.flatMap(({ actor }) => favorableTo(actor).map(({ key }) => key));
  const unknown = keys.find((key) => !usable.includes(key));
  if (unknown !== undefined) throw new Refusal("unknownFavor", { key: unknown });
  return keys;
}

/**
 * Gives several creatures the orders that a macro asks for, which may be of any shape.
 * @param find Finds the creature that an order names, or throws a `Refusal`.
 */
export function orderAll<Name>(
  figures: Figure[],
  asked: AskedOrders<Name> | null | undefined,
  find: (name: Name) => Figure,
): Promise<true> {
  if (figures.length === 0) throw new Refusal("unknownCreature");
  if (typeof asked !== "object" || !asked || Object.keys(asked).some((name) => !ORDER_NAMES.includes(name)))
    throw new Refusal("badOrders");
  const { hold, attack, protect, favors } = asked;
  if (typeof (hold ?? false) !== "boolean") throw new Refusal("notTrueOrFalse", { name: "hold" });
  const idFor = (name: Name | null): string => (name === null ? "" : idOf(find(name).actor));
  const given = {
    ...(hold !== undefined && { hold: hold === true }),
    ...(attack !== undefined && { attack: idFor(attack) }),
    ...(protect !== undefined && { protect: idFor(protect) }),
    ...(favors !== undefined && { favors: favorsIn(favors, figures) }),
  };
  return giveOrders(withoutSelfProtection(figures.map((figure) => ({ ...given, figure }))));
}

/** When a whole group is told to protect one of its members, that member is told to protect nobody. */
export const withoutSelfProtection = (changes: OrderChange[]): OrderChange[] =>
  changes.map((change) =>
    changes.length > 1 && change.protect === idOf(change.figure.actor) ? { ...change, protect: "" } : change,
  );
