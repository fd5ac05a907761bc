import type { Modifier, Status } from "./effects.ts";
import type { AttackMode, DefenseMode, Skill, Weapon } from "./modes.ts";
import { NO_ORDERS, type StandingOrders } from "./orders.ts";
import type { Power } from "./powers.ts";
import type { Profile } from "./profile.ts";
import type { Stat } from "./stats.ts";
import { isEffect, isPossession, type Timer } from "./timers.ts";

export const BONUSES = ["psc", "mdef", "mprot", "damage", "weapons", "weaponDamage", "def", "prot"] as const;

export const TACTICS = ["expert", "careless"] as const;
export type TacticName = (typeof TACTICS)[number];

export const RETREATS = ["never", "yields", "flees"] as const;

/** Ruling: feet in a normal round, for a creature with no typed speed. */
export const USUAL_SPEED = 30;

/** What is typed on a sheet, and all else that a profile is worked out from. */
export interface Traits {
  id: string;
  stats: Record<Stat, number>;
  /** By key, the stats that the world lists and no ruleset reads. */
  otherStats: Record<string, number>;
  maxHp: number;
  /** The maxima of the pools that the ruleset does not derive. */
  typedMaxima: Record<string, number>;
  save: number | null;
  /** What Active Effects add to the numbers that are worked out when they are left blank. */
  added?: { energy: number; save: number };
  def: number;
  prot: number;
  ac: number;
  toHit: number;
  initiative: number;
  psionicist: boolean;
  specialization: string;
  /** The pool to pay from first, or blank. */
  payment: string;
  bonuses: Record<(typeof BONUSES)[number], number>;
  skills: Skill[];
  attacks: AttackMode[];
  defenses: DefenseMode[];
  weapons: Weapon[];
  /** Its own, and those of its gear. */
  powers: Power[];
  npc: boolean;
  /** Feet in a normal round. */
  speed: number;
  tactic: TacticName;
  /** What it does, when the system plays it, once it is down to this percentage of its hit points. */
  morale: { retreat: (typeof RETREATS)[number]; percent: number };
  orders: StandingOrders;
  /** The statuses that were set on its token. Those that its effects give are in its timers: ask `hasStatus`. */
  statuses: readonly Status[];
  /** It was marked dead, whatever its hit points. */
  defeated: boolean;
  /** Follows from its statuses and from the effects among its timers. `withEffectsCounted` keeps them in step. */
  modifiers: readonly Modifier[];
}

/** A new actor. */
export const BLANK_TRAITS: Traits = {
  id: "",
  stats: { int: 12, wp: 12, cha: 12, wis: 12, dex: 12 },
  otherStats: {},
  maxHp: 20,
  typedMaxima: {},
  save: null,
  def: 0,
  prot: 0,
  ac: 9,
  toHit: 19,
  initiative: 0,
  psionicist: false,
  specialization: "",
  payment: "",
  bonuses: { psc: 0, mdef: 0, mprot: 0, damage: 0, weapons: 0, weaponDamage: 0, def: 0, prot: 0 },
  skills: [],
  attacks: [],
  defenses: [],
  weapons: [],
  powers: [],
  npc: false,
  speed: USUAL_SPEED,
  tactic: "expert",
  morale: { retreat: "never", percent: 25 },
  orders: NO_ORDERS,
  statuses: [],
  defeated: false,
  modifiers: [],
};

/** All that play changes. */
export interface State {
  hp: number;
  /** How much of the lost hit points is non-lethal. */
  nl: number;
  pools: Record<string, number>;
  /**
   * The key of the defense that is up whenever it can be held: ask `currentDefense`. Blank is the fallback defense, or
   * none where there is no fallback.
   */
  defense: string;
  queued: string | null;
  /** The free defense that one with a cost replaced, to go back to on waking. */
  displaced?: string | undefined;
  /** How far the defense is into its cycle of upkeep. */
  held: number;
  /** Seconds that the defense has stood outside a fight, since it went up or paid for a day. */
  stood: number;
  /** Seconds since its last fight or harm. */
  rested: number;
  asleep: boolean;
  timers: Timer[];
  /** By key, how often each power with a limit has been used since a night's sleep. */
  used: Record<string, number>;
  /** By key, how many of each piece of gear it carries. */
  gear: Record<string, number>;
}

export interface Creature {
  traits: Traits;
  profile: Profile;
  state: State;
}

export const withState = ({ traits, profile }: Creature, state: State): Creature => ({ traits, profile, state });

export const poolOf = (state: State, pool: string): number => state.pools[pool] ?? 0;
export const maximumOf = ({ profile }: Creature, pool: string): number => profile.maxima[pool]?.total ?? 0;

/**
 * A copy of a state with some changes. It names each field because in Node 20 every spread gives its copy a shape of its
 * own, and a forecast that reads states of so many shapes takes a tenth longer.
 */
export function changed(state: State, changes: Partial<State>): State {
  const { hp, nl, pools, defense, queued, displaced, held, stood, rested, asleep, timers, used, gear } = state;
  const copy = { hp, nl, pools, defense, queued, displaced, held, stood, rested, asleep, timers, used, gear };
  // `satisfies` makes the compiler ask for a new field here, even an optional one.
  return Object.assign(copy satisfies Record<keyof State, unknown>, changes);
}

export const withPool = (state: State, pool: string, value: number): State =>
  changed(state, { pools: { ...state.pools, [pool]: value } });

export const withTimers = (state: State, timers: Timer[]): State => changed(state, { timers });

export const isHelpless = (timer: Timer): boolean => isEffect(timer) && timer.status === "unconscious";
const takesFromFight = (timer: Timer): boolean => isHelpless(timer) || isPossession(timer);

/** Whether it has a status, from its token or from an effect. */
export const hasStatus = ({ traits, state }: Creature, status: Status): boolean =>
  traits.statuses.includes(status) || state.timers.some((timer) => isEffect(timer) && timer.status === status);

export const isStunned = (creature: Creature): boolean => hasStatus(creature, "stunned");
export const isParalyzed = (creature: Creature): boolean => hasStatus(creature, "paralyzed");

/** Feet in a normal round. Ruling: the prone and the slowed have half, and the restrained none. */
export function speedOf(creature: Creature): number {
  if (hasStatus(creature, "restrained")) return 0;
  return creature.traits.speed / (hasStatus(creature, "slowed") || hasStatus(creature, "prone") ? 2 : 1);
}

/** The hit points at which it gives up, when the system plays it. 0 for one that fights until it falls. */
export const breakingPointOf = ({ morale, maxHp }: Traits): number =>
  morale.retreat === "never" ? 0 : Math.floor((maxHp * morale.percent) / 100);

export const isKnockedOut = (state: State): boolean => state.hp <= 0 || state.timers.some(isHelpless);

/** Dead, unconscious or asleep. */
export const isSenseless = ({ traits, state }: Creature): boolean =>
  traits.defeated || traits.statuses.includes("unconscious") || state.asleep || isKnockedOut(state);

/** Whether it can use its mind. */
export const canAct = (creature: Creature): boolean => !isStunned(creature) && !isSenseless(creature);

/** Whether it can move and use weapons. */
export const canMove = (creature: Creature): boolean => !isParalyzed(creature) && canAct(creature);

/** Knocked out, or acting for someone else. */
export const hasFallen = (state: State): boolean => state.hp <= 0 || state.timers.some(takesFromFight);

/** A creature that nothing has happened to yet. */
export function rested(traits: Traits, profile: Profile): Creature {
  const pools = Object.fromEntries(Object.entries(profile.maxima).map(([pool, { total }]) => [pool, total]));
  const stance = { defense: "", queued: null, held: 0, stood: 0 };
  const state = { hp: traits.maxHp, nl: 0, pools, ...stance, rested: 0, asleep: false, timers: [], used: {}, gear: {} };
  return { traits, profile, state };
}
