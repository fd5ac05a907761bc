import { aimAt } from "../rules/combat/attack.ts";
import type { Matchup } from "../rules/combat/matchup.ts";
import { armorOf, currentDefense } from "../rules/combat/defense.ts";
import { type Creature, poolOf, rested, type State, withPool } from "../rules/model/creature.ts";
import type { Attack, Boost, Defense, Guard } from "../rules/model/profile.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import type { Sum } from "../rules/model/sum.ts";
import type { Timer } from "../rules/model/timers.ts";
import { Appraisal, damageOf } from "./appraisal.ts";
import { Memo } from "./memo.ts";

/** Keeps the memory of a huge cast to some tens of megabytes. */
const MOST_REMEMBERED = 6000;

/** A creature at full strength, with only those parts of its state that change the odds. */
export interface Stance {
  /** Its number as an attacker. */
  id: number;
  creature: Creature;
  cover: readonly Guard[];
  /** The stances, of one guard each, whose odds it has the best of. None if its own are worked out. */
  parts: readonly Stance[];
  /** As a target, by the id of the attacker's stance. */
  tables: (Table | undefined)[];
  /** The expert's summaries of those, which are small enough to keep. */
  rates: (Rates | undefined)[];
}

/** The share of a target that an attacker takes in a psionic round: by mind, by weapon and by a cone. */
export interface Rates extends Record<Attack["kind"] | "cone", number> {
  /** How often its surest draining attack hits in a round. */
  hits: number;
  /** The share that its mind takes once all lingering damage is dealt, with nothing allowed for waste. */
  harm: number;
}

/** All of one creature's attacks against another. */
export interface Table {
  attacker: Stance;
  target: Stance;
  /** In the order of the attacker's attacks. */
  all: Appraisal[];
  /** Those that can do anything to it, most damage first. */
  options: Appraisal[];
  /** The careless tactic's order of them. */
  ranked: Appraisal[] | null;
  /** Those that the expert weighs. */
  shortlist: Appraisal[] | null;
  /** By an attack's index, and then by its boost's, counted from 1. */
  matchups: (Matchup | undefined)[][];
}

const isShield = (timer: Timer): timer is Timer & { kind: "shield" } => timer.kind === "shield" && !timer.waiting;

function worstCondition({ timers }: State): (Timer & { kind: "condition" }) | null {
  let worst = null;
  for (const timer of timers) if (timer.kind === "condition" && timer.penalty > (worst?.penalty ?? 0)) worst = timer;
  return worst;
}

/**
 * Remembers the odds between creatures, which cost far more to work out than to play.
 * They are judged at full strength, so an answer never depends on the moment when it was first needed.
 */
export class Playbook {
  private readonly memo = new Memo<Stance>();
  private readonly stances: Stance[] = [];
  /** By the MDEF of an area's guard: its holder, behind it. */
  private readonly holders = new Map<Sum, [Creature, Defense]>();
  private remembered = 0;
  private attackers = 0;

  constructor(private readonly rules: Ruleset) {}

  /** How many stances it knows. Each wound makes more. */
  get size(): number {
    return this.stances.length;
  }

  /** With no condition, no cover and only its fallback defense. */
  atRest(creature: Creature): Stance {
    return (this.memo.at(creature.profile).answer ??= this.attackerOf(creature, {}));
  }

  asAttacker(creature: Creature): Stance {
    const condition = worstCondition(creature.state);
    if (!condition) return this.atRest(creature);
    const memo = this.memo.at(creature.profile).at(condition.name).at(condition.penalty);
    return (memo.answer ??= this.attackerOf(creature, { timers: [condition] }));
  }

  /** At rest, behind a defense that forbids some of its modes. */
  restrained(creature: Creature, defense: Defense): Stance {
    const memo = this.memo.at(creature.profile).at("restrained").at(defense);
    return (memo.answer ??= this.attackerOf(creature, { defense: defense.mode.key }));
  }

  /** @param cover The area defenses that it stands in. */
  asTarget(creature: Creature, cover: readonly Guard[], defense = currentDefense(this.rules, creature)): Stance {
    const { upkeepFrom } = this.rules;
    const { state, profile } = creature;
    let memo = this.memo.at(profile).at(defense ?? profile.bareMind);
    for (const timer of state.timers) if (isShield(timer)) memo = memo.at(timer.guard);
    // An area's guard is copied for each question, but its sums are not.
    for (const guard of cover) memo = memo.at(guard.evasion);
    const armor = armorOf(creature);
    if (armor !== profile.armor) memo = memo.at(armor);
    const drained = upkeepFrom !== "nl" && poolOf(state, upkeepFrom) === 0;
    if (drained) memo = memo.at("drained");
    if (memo.answer) return memo.answer;

    const guarded = { defense: defense?.mode.key ?? "", timers: state.timers.filter(isShield) };
    const traits = armor === profile.armor ? creature.traits : { ...creature.traits, paralyzed: true };
    const stance = this.stanceOf({ traits, profile, state }, guarded, cover);
    if (drained) stance.creature.state = withPool(stance.creature.state, upkeepFrom, 0);
    if (cover.length > 1 || (cover.length > 0 && profile.psionic)) {
      stance.parts = [this.asTarget(creature, [], defense), ...cover.map((guard) => this.behind(creature, guard))];
    }
    return (memo.answer = stance);
  }

  /** `behind` has to know whose an area is. A wound gives its holder a new profile, and with it new areas. */
  noteHolder({ traits, profile }: Creature): void {
    for (const defense of profile.defenses) {
      const { evasion } = defense.guard;
      if (defense.radius > 0 && !this.holders.has(evasion))
        this.holders.set(evasion, [rested(traits, profile), defense]);
    }
  }

  /** A stand-in for a creature inside an area. An area guards any psionic mind as it does its holder's. */
  behind(creature: Creature, guard: Guard): Stance {
    const { profile } = creature;
    const memo = this.memo.at(guard.evasion).at(profile.psionic ? "psionic" : profile);
    if (memo.answer) return memo.answer;
    const [holder, defense] = (profile.psionic && this.holders.get(guard.evasion)) || [];
    return (memo.answer = holder ? this.asTarget(holder, [], defense) : this.stanceOf(creature, {}, [guard]));
  }

  table(attacker: Stance, target: Stance): Table {
    return target.tables[attacker.id] ?? this.fill(attacker, target);
  }

  /** How the rules resolve one of a table's attacks. @param boost An index into the attack's boosts, or -1. */
  matchupOf({ attacker, target, matchups }: Table, { attack, index }: Appraisal, boost: number): Matchup {
    return ((matchups[index] ??= [])[boost + 1] ??= this.aim(attacker, attack, target, attack.boosts[boost] ?? null));
  }

  private aim(attacker: Stance, attack: Attack, target: Stance, boost: Boost | null): Matchup {
    return aimAt(this.rules, attacker.creature, attack, target.creature, target.cover, { boost, modifier: 0 });
  }

  private fill(attacker: Stance, target: Stance): Table {
    if (++this.remembered > MOST_REMEMBERED) {
      for (const stance of this.stances) stance.tables = [];
      this.remembered = 0;
    }
    const parts = target.parts.map((part) => this.table(attacker, part).all);
    const all = attacker.creature.profile.attacks.map((attack, index) => {
      const [own, ...areas] = parts.flatMap((part) => part[index] ?? []);
      if (own) return attack.kind === "weapon" ? own : areas.reduce((one, other) => one.underBoth(other), own);
      return new Appraisal(attack, index, (boost) => this.aim(attacker, attack, target, boost), target.creature.state);
    });
    const options = all
      .filter(({ blow, knockout, inflicts }) => blow + knockout + inflicts > 0)
      .sort((a, b) => damageOf(b) - damageOf(a));
    const table = { attacker, target, all, options, ranked: null, shortlist: null, matchups: [] };
    return (target.tables[attacker.id] = table);
  }

  /** It stands for every copy of a creature, so it has no id for an area to take as its holder's. */
  private attackerOf({ traits, profile, state }: Creature, changes: Partial<State>): Stance {
    const anyCopy = { traits: { ...traits, id: "" }, profile, state };
    return Object.assign(this.stanceOf(anyCopy, changes, []), { id: this.attackers++ });
  }

  private stanceOf({ traits, profile }: Creature, changes: Partial<State>, cover: readonly Guard[]): Stance {
    const creature = rested(traits, profile);
    Object.assign(creature.state, changes);
    const stance = { id: -1, creature, cover, parts: [], tables: [], rates: [] };
    this.stances.push(stance);
    this.noteHolder(creature);
    return stance;
  }
}
