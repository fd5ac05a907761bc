import { canAct, canMove, type Creature, withTimers } from "../model/creature.ts";
import type { Attack } from "../model/profile.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { afterRounds } from "../model/timers.ts";
import { type Acts, type Battle, type Combatant, type Fight, fightFor, type Mark, type Seat } from "./battle.ts";

/** Where a tracker stands. */
export type Turn = Pick<Fight, "round" | "turn">;

/** As much of a seat as decides its turns. */
export type TurnTaker = Pick<Combatant, keyof Creature | "mark" | "acts"> | Exclude<Seat, Combatant>;

/** As much of a fight as decides whose turn comes. */
export interface Turns extends Turn {
  order: readonly TurnTaker[];
}

/** Which normal round a psionic round is in, and which part of it. */
export function phaseOf(rules: Pick<Ruleset, "roundsPerNormal">, round: number): { normal: number; part: number } {
  return { normal: Math.ceil(round / rules.roundsPerNormal), part: ((round - 1) % rules.roundsPerNormal) + 1 };
}

export const isPsionicsOnly = (rules: Ruleset, round: number): boolean => (round - 1) % rules.roundsPerNormal > 0;

/** Ruling: surprise lasts the first normal round. */
export const isSurprised = (rules: Ruleset, round: number, { mark }: { mark: Mark }): boolean =>
  mark === "surprised" && round <= rules.roundsPerNormal;

export const hasLeft = ({ mark }: { mark?: Mark }): boolean =>
  mark === "yielded" || mark === "fled" || mark === "defeated";

/** Ruling: whoever can do nothing is passed over, and the second part of a normal round is for psionics alone. */
export function takesTurn(rules: Ruleset, round: number, seat: TurnTaker): boolean {
  if (hasLeft(seat) || isSurprised(rules, round, seat)) return false;
  if (!seat.traits) return !isPsionicsOnly(rules, round);
  return seat.profile.psionic ? canAct(seat) : canMove(seat) && !isPsionicsOnly(rules, round);
}

/** The places in the order of those who take a turn in a round. */
export const turnsIn = (rules: Ruleset, { order }: Turns, round: number): number[] =>
  order.flatMap((seat, index) => (takesTurn(rules, round, seat) ? index : []));

/** The first place after `after` whose seat takes a turn in a round. */
export function firstTurnIn(rules: Ruleset, { order }: Turns, round: number, after = -1): number | undefined {
  const turn = order.findIndex((seat, index) => index > after && takesTurn(rules, round, seat));
  return turn < 0 ? undefined : turn;
}

/** Ruling: with no psionic to take a turn in it, the second part of a normal round passes by itself. */
export const passesByItself = (rules: Ruleset, fight: Turns, round: number): boolean =>
  isPsionicsOnly(rules, round) && firstTurnIn(rules, fight, round) === undefined;

/**
 * A fight as it will stand when a later round opens, as far as that gives anyone a turn back. The next turn is chosen
 * before the rounds between have closed, and a stun that ends with one of them must not cost a further turn.
 */
function whenOpened(fight: Turns, round: number): Turns {
  const closes = round - Math.max(1, fight.round);
  const order = fight.order.map((seat) => {
    if (!seat.traits || seat.state.timers.length === 0 || canMove(seat)) return seat;
    const timers = seat.state.timers.flatMap((timer) => afterRounds(timer, closes) ?? []);
    return { ...seat, state: withTimers(seat.state, timers) };
  });
  return { round, turn: null, order };
}

export function nextRoundOf(rules: Ruleset, fight: Turns): Turn {
  let next = whenOpened(fight, fight.round + 1);
  while (passesByItself(rules, next, next.round)) next = whenOpened(fight, next.round + 1);
  return { round: next.round, turn: fight.order.length === 0 ? null : (firstTurnIn(rules, next, next.round) ?? 0) };
}

export function nextTurnOf(rules: Ruleset, fight: Turns): Turn {
  const turn = firstTurnIn(rules, fight, fight.round, fight.turn ?? -1);
  return turn === undefined || fight.round === 0 ? nextRoundOf(rules, fight) : { round: fight.round, turn };
}

export const isOwnTurn = ({ order, turn }: Fight, combatant: Combatant): boolean =>
  turn !== null && order[turn] === combatant;

/** Ruling: a round is fresh on its first turn, while nobody has attacked or taken the normal action. */
export function isFresh(rules: Ruleset, fight: Turns): boolean {
  const hasAttacked = (seat: TurnTaker): boolean =>
    !!seat.traits && Boolean(seat.acts.psionic ?? seat.acts.weapon ?? seat.acts.action);
  return (fight.turn ?? 0) <= (firstTurnIn(rules, fight, fight.round) ?? 0) && !fight.order.some(hasAttacked);
}

/** Whether a change of defense would take effect now, and not with the next round. */
export function changesAtOnce(battle: Battle, combatant: Combatant): boolean {
  const fight = fightFor(battle, combatant);
  return !fight || (isFresh(battle.rules, fight) && !isSurprised(battle.rules, fight.round, combatant));
}

/** Ruling: whoever changes weapons in a round has the fewest attacks of any that it used. */
export function attacksLeft({ countsAs, perRound }: Pick<Attack, "countsAs" | "perRound">, acts: Acts): number {
  if (acts.wholeRound) return 0;
  if (countsAs === "psionic") return Math.max(0, perRound - (acts.psionic ?? 0));
  // A creature has one normal action, which its weapon attacks take as a whole.
  if (acts.action || (countsAs === "action" && acts.weapon)) return 0;
  return Math.max(0, Math.min(perRound, acts.weaponLimit ?? perRound) - (acts.weapon ?? 0));
}

export const actsOf = ({ countsAs, perRound }: Pick<Attack, "countsAs" | "perRound">, made: number): Acts =>
  countsAs === "weapon" ? { weapon: made, weaponLimit: perRound } : { [countsAs]: made };

const COUNTED = ["psionic", "weapon", "action", "other", "wholeRound"] as const;

export function addActs(acts: Acts, more: Acts): Acts {
  const total = { ...acts };
  for (const kind of COUNTED) if (more[kind]) total[kind] = (acts[kind] ?? 0) + more[kind];
  if (more.weaponLimit) total.weaponLimit = Math.min(more.weaponLimit, acts.weaponLimit ?? more.weaponLimit);
  return total;
}

/** Null when none is left. */
export function withoutActs(acts: Acts, less: Acts): Acts | null {
  const left: Acts = {};
  for (const kind of COUNTED) {
    const count = (acts[kind] ?? 0) - (less[kind] ?? 0);
    if (count > 0) left[kind] = count;
  }
  if (left.weapon && acts.weaponLimit) left.weaponLimit = acts.weaponLimit;
  return Object.keys(left).length > 0 ? left : null;
}
