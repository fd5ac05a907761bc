import { overrides } from "../compat.ts";
import { modifiersOf } from "../rules/combat/modifiers.ts";
import {
  BLANK_TRAITS as BLANK,
  BONUSES,
  type Creature,
  RETREATS,
  type State,
  TACTICS,
  type Traits,
  USUAL_SPEED,
} from "../rules/model/creature.ts";
import { boundedNl, MOST_HIT_POINTS } from "../rules/model/harm.ts";
import type { Profile } from "../rules/model/profile.ts";
import type { PoolRule } from "../rules/model/ruleset.ts";
import { STATS } from "../rules/model/stats.ts";
import type { Timer } from "../rules/model/timers.ts";
import { energyOf, saveOf } from "../rules/rulesets/d100/family.ts";
import { createRuleset, RULESET_IDS } from "../rules/rulesets/registry.ts";
import { derive, type OwnTraits } from "./derived.ts";
import { awardsField } from "./experience.ts";
import {
  flag,
  formatVersion,
  group,
  html,
  keyed,
  LIMITS,
  list,
  maybePlain,
  maybeText,
  maybeWhole,
  oneOf,
  plain,
  recordOf,
  signedWhole,
  text,
  unchecked,
  whole,
} from "./fields.ts";
import { countedAmong, gearAmong } from "./modes.ts";
import { SIGNATURE, type Stamp, stampField, stampFor, TAB_ID } from "./stamp.ts";
import { readOtherStats } from "./stats.ts";
import { ASLEEP, statusesOf, wake } from "./statuses.ts";
import { readTimer, type StoredTimer } from "./stored-timers.ts";
import { worldRulesetId } from "./world-rules.ts";

/** The option on an update whose hit points only follow a maximum that has changed, and so are no damage. */
export const FOLLOWS_MAXIMUM = "psionicFollowsMaximum";

type HitPoints = Record<"value" | "max" | "nl", number> & { capped: boolean };

/** A value of null is a full pool, which stays full when its maximum grows. */
interface StoredPool {
  value: number | null;
  max?: number;
}

/** A derived maximum is not stored. Preparation puts it in the same place, where token bars look for it. */
const poolField = ({ derived }: PoolRule) =>
  group({ value: maybeWhole(0, LIMITS.pool), ...(!derived && { max: whole(0, 0, LIMITS.pool) }) });

/** Each ruleset keeps its own block, so that switching and switching back loses nothing. */
const blockField = (pools: PoolRule[]) =>
  group({
    specialization: text(),
    pools: keyed<StoredPool>(Object.fromEntries(pools.map((pool) => [pool.id, poolField(pool)]))),
    defense: text(),
    queued: maybeText(),
    displaced: text(),
    held: whole(0, 0, LIMITS.rank),
    stood: unchecked(),
    timers: list(plain<StoredTimer>()),
  });

const creatureSchema = () => ({
  version: formatVersion(),
  stats: group(recordOf(STATS, (stat) => whole(BLANK.stats[stat], 0, LIMITS.stat))),
  /** By key. A stat that the world no longer lists is kept. */
  otherStats: plain<Record<string, unknown>>(),
  hp: group({
    value: whole(BLANK.maxHp, -MOST_HIT_POINTS, MOST_HIT_POINTS),
    max: whole(BLANK.maxHp, 1, MOST_HIT_POINTS),
    nl: whole(0, 0, 2 * MOST_HIT_POINTS),
    /** It is hurt, and reads as whole only because its maximum was lowered. */
    capped: flag(),
  }),
  save: maybeWhole(0, LIMITS.stat),
  def: signedWhole(BLANK.def),
  prot: whole(BLANK.prot, 0, LIMITS.stat),
  ac: signedWhole(BLANK.ac),
  toHit: signedWhole(BLANK.toHit),
  initiative: signedWhole(BLANK.initiative),
  speed: maybeWhole(0, LIMITS.stat),
  tactic: oneOf(TACTICS, BLANK.tactic),
  morale: group({ retreat: oneOf(RETREATS, BLANK.morale.retreat), percent: whole(BLANK.morale.percent, 0, 100) }),
  orders: group({ favors: list(text()) }),
  psionicist: flag(),
  payment: text(),
  bonuses: group(recordOf(BONUSES, () => signedWhole())),
  /** How often each power with a limit has been used since a night's sleep. */
  used: list(group({ key: text(), count: whole(0, 0, LIMITS.stat) })),
  notes: html(),
  awards: awardsField(),
  /** What undoes the making of the character. */
  unmade: maybePlain<{ typed: object; ranks: { id: string; rank: number }[]; items: string[] }>(),
  ...recordOf(RULESET_IDS, (id) => blockField(createRuleset(id).pools)),
  stamp: stampField(),
  // Format 1's history, which the upgrade reads and then empties.
  records: list(plain<object>()),
  forgotten: maybePlain<object>(),
});

type Schema = ReturnType<typeof creatureSchema>;
type Model = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export class CreatureData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema = creatureSchema;

  /** The actor as the rules see it. */
  declare creature: Creature;

  #withoutEffects = { energy: 0, save: 0 };

  /**
   * Replaces blank fields with their defaults, so that Active Effects, which are applied next, have a number to add to.
   */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const source = this._source;
    const typedMaxima = { energy: source[worldRulesetId()].pools["energy"]?.max ?? 0 };
    const items = countedAmong(this.parent.items.filter(({ type }) => type === "skill"));
    const skills = items.flatMap((item) => (item.isOfType("skill") ? item.system : []));
    const [energy, save] = [energyOf({ typedMaxima, skills }).total, saveOf(source).total];
    this.#withoutEffects = { energy, save };
    Object.assign(this, { save, speed: source.speed ?? USUAL_SPEED, otherStats: readOtherStats(source.otherStats) });
    Object.assign(this[worldRulesetId()].pools["energy"] ?? {}, { max: energy });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const timers = this._source[worldRulesetId()].timers.map(readTimer);
    const { traits, profile } = derive(this.parent, this._source.stamp, this.#ownTraits(timers));
    const state = this.#state(traits, profile, timers);
    // Not enumerable, so that roll data and token attribute lists hold stored fields alone.
    Object.defineProperty(this, "creature", { value: { traits, profile, state }, configurable: true });

    Object.assign(this.hp, { value: state.hp, nl: state.nl });
    for (const [id, pool] of Object.entries(this[worldRulesetId()].pools)) {
      Object.assign(pool, { value: state.pools[id], max: profile.maxima[id]?.total });
    }
  }

  /**
   * The stamp as it applies to this actor (see `stampFor`). It is a copy, since Foundry changes stored data in place.
   */
  get ownStamp(): Stamp {
    return stampFor(this.creature.traits.id, this._source.stamp);
  }

  #ownTraits(timers: Timer[]): OwnTraits {
    const { stats, def, prot, ac, toHit, initiative, psionicist, payment, bonuses, parent } = this;
    const { specialization, pools } = this[worldRulesetId()];
    const stored = this._source[worldRulesetId()];
    const { statuses, defeated } = statusesOf(parent);
    // An overridden save is the effects' alone, and so does not follow WP.
    const isOverridden = parent.appliedEffects.some((effect) => overrides(effect, "system.save"));
    const save = isOverridden ? 0 : this._source.save;
    const base = { ...this.#withoutEffects, ...(isOverridden && { save: 0 }) };
    const maxima = Object.entries(pools).map(
      ([id, pool]) => [id, (id === "energy" ? stored.pools[id] : pool)?.max ?? 0] as const,
    );
    return {
      added: {
        energy: (pools["energy"]?.max ?? base.energy) - base.energy,
        save: (this.save ?? base.save) - base.save,
      },
      ...{ stats, save, def, prot, ac, toHit, initiative, psionicist, payment, bonuses, specialization },
      id: parent.uuid,
      otherStats: readOtherStats(this.otherStats),
      maxHp: this.hp.max,
      typedMaxima: Object.fromEntries(maxima),
      npc: parent.type === "npc",
      speed: this.speed ?? USUAL_SPEED,
      tactic: this.tactic,
      morale: this.morale,
      orders: { ...BLANK.orders, favors: [...this.orders.favors] },
      statuses,
      defeated,
      modifiers: modifiersOf(statuses, timers),
    };
  }

  /** Read from the source, so that the writer never saves back what an Active Effect added. */
  #state({ id, maxHp }: Traits, { maxima }: Profile, timers: Timer[]): State {
    const { pools, defense, queued, displaced, held, stood } = this._source[worldRulesetId()];
    const hp = Math.min(this._source.hp.value, maxHp);
    const values = Object.entries(maxima).map(
      ([id, { total }]) => [id, Math.min(pools[id]?.value ?? total, total)] as const,
    );
    const nl = boundedNl(this._source.hp.nl, hp, maxHp);
    const { stamp } = this._source;
    const rested = stamp.time === null ? 0 : stampFor(id, stamp).rested;
    const asleep = this.parent.statuses.has(ASLEEP);
    const used = Object.fromEntries(this._source.used.map(({ key, count }) => [key, count]));
    const gear = gearAmong(this.parent.items);
    const stance = { defense, queued, displaced: displaced || undefined, held, stood };
    return { hp, nl, pools: Object.fromEntries(values), ...stance, rested, asleep, timers, used, gear };
  }

  /** An actor from elsewhere may bring the same id, and a stamp by another world's clock. */
  protected override async _preCreate(...parameters: Parameters<Model["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...parameters)) === false) return false;
    if (this.stamp.actor) this.parent.updateSource({ system: { stamp: { actor: "" } } });
  }

  /** Makes a user's own edit consistent: it caps pools, keeps the NL tally true, and lets damage end rest and sleep. */
  protected override async _preUpdate(...parameters: Parameters<Model["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    const [{ system }, options] = parameters;
    if (!system || SIGNATURE in options) return;
    this.#capPools(system[worldRulesetId()]?.pools ?? {});
    const shrunk = Math.max(0, this._source.hp.max - (system.hp?.max ?? Infinity));
    const isHurt = !(FOLLOWS_MAXIMUM in options) && (system.hp?.value ?? Infinity) < this.hp.value - shrunk;
    if (system.hp) this.#keepHitPoints(system.hp);
    // Data that is imported over this actor brings its stamp along.
    const { commit, time } = this.stamp;
    if (system.stamp && (system.stamp.commit !== commit || system.stamp.time !== time)) {
      Object.assign(system.stamp, { actor: "", commit });
    }
    if (!isHurt) return;
    // Damage ends rest and sleep here and now, since no writer may be there to see it.
    if (time !== null) system.stamp = { ...system.stamp, rested: Math.min(0, time - game.time.worldTime) };
    if (this.creature.state.asleep) Object.assign(options, { [this.#wakeOption]: TAB_ID });
  }

  /** Options reach `_onUpdate` as `_preUpdate` left them. The id keeps apart the actors of a batch that shares them. */
  get #wakeOption(): string {
    return `psionicWakes${this.parent.id ?? ""}`;
  }

  protected override _onUpdate(...parameters: Parameters<Model["_onUpdate"]>): void {
    super._onUpdate(...parameters);
    if (Reflect.get(parameters[1], this.#wakeOption) === TAB_ID) void wake(this.parent);
  }

  /** Keeps the NL tally true. A new maximum keeps a whole creature whole, and loses nothing of a hurt one's damage. */
  #keepHitPoints(changed: Partial<HitPoints>): void {
    const stored = this._source.hp;
    const max = this.hp.max + (changed.max ?? stored.max) - stored.max;
    const isWhole = stored.value === this.hp.max && !stored.capped;
    if (changed.value === undefined && changed.nl === undefined && !isWhole) {
      changed.capped = stored.value >= max;
      return;
    }
    changed.value = Math.min(changed.value ?? (isWhole ? max : this.hp.value), max);
    changed.nl = boundedNl(changed.nl ?? this.hp.nl, changed.value, max);
    changed.capped = false;
  }

  /** A pool that is typed up to its maximum or past it is full. */
  #capPools(changed: Record<string, Partial<StoredPool> | undefined>): void {
    for (const [id, stored] of Object.entries(this._source[worldRulesetId()].pools)) {
      const pool = changed[id];
      const grown = (pool?.max ?? stored.max ?? 0) - (stored.max ?? 0);
      const most = (this.creature.profile.maxima[id]?.total ?? 0) + grown;
      if (pool && (pool.value ?? -Infinity) >= most) pool.value = null;
    }
  }
}
