import { type Battle, type Combatant, fightFor, type Seat } from "../rules/combat/battle.ts";
import { currentDefense, guardsOf } from "../rules/combat/defense.ts";
import { hasFallen, isSenseless, type State, type Traits, withState } from "../rules/model/creature.ts";
import type { Defense, Guard } from "../rules/model/profile.ts";
import { isEffect, isLingering, type Timer } from "../rules/model/timers.ts";
import { type Arsenal, type Defender, OddsCache } from "./odds.ts";
import { meanAmount } from "./outcome.ts";

/** What follows from one state of a combatant. It is never changed: a new state gets a new reading. */
export interface Reading {
  combatant: Combatant;
  /** What it was worked out from. */
  traits: Traits;
  state: State;
  isDown: boolean;
  defense: Defense | undefined;
  /** The attacks that it can use now, and those that it could when rested. */
  arsenal: Arsenal;
  restedArsenal: Arsenal;
  /** What its threat is measured by: `arsenal`, or `restedArsenal` while it is briefly stunned. */
  countedArsenal: Arsenal;
  /** Behind its own defense. */
  defender: Defender;
  /** The shields that others have lent it. */
  shields: readonly Guard[];
  /** How many of its cheapest attacks its pools would buy. */
  funds: number;
  /** The lingering hits on it, each with its mean damage in a round before MPROT. */
  lingering: readonly { rounds: number; damage: number }[];
}

/** The mean damage that is assumed for a lingering hit whose maker has left the battle. */
const USUAL_LINGERING = 8;

/** A creature that is stunned for no longer than this many rounds is still worth attacking, and worth healing. */
const BRIEF_STUN = 2;

const isBriefStun = (timer: Timer): boolean =>
  isEffect(timer) && timer.status === "stunned" && timer.rounds <= BRIEF_STUN;

/** What all the tactics of one battle share: the odds, and a reading of each combatant. */
export class Survey {
  readonly odds: OddsCache;
  /** Whom each combatant is keeping at, for a tactic that remembers. */
  readonly targets = new Map<Combatant, Combatant>();
  private readonly lastReadings: Reading[];
  private readonly restrictedArsenals = new Map<Defense, Arsenal>();
  private readonly turnNumbers = new WeakMap<readonly Seat[], Map<Seat, number>>();

  constructor(readonly battle: Battle) {
    this.odds = new OddsCache(battle.rules);
    const toughestFirst = battle.combatants.toSorted((a, b) => b.traits.maxHp - a.traits.maxHp);
    this.lastReadings = toughestFirst.map((combatant) => this.read(combatant));
  }

  /** Every combatant as it is now, those with the most hit points at full strength first. */
  readings(): readonly Reading[] {
    this.lastReadings.forEach((last, index) => {
      const { combatant, traits, state } = last;
      if (state !== combatant.state || traits !== combatant.traits)
        this.lastReadings[index] = this.read(combatant, last);
    });
    return this.lastReadings;
  }

  /** Whether a combatant takes part in the battle's fight. With no fight, everyone does. */
  isInFight(combatant: Combatant): boolean {
    return !this.battle.fight || fightFor(this.battle, combatant) !== null;
  }

  /** A combatant's place in the order of turns. */
  turnOf(combatant: Combatant): number {
    const order = this.battle.fight?.order ?? this.battle.combatants;
    let numbers = this.turnNumbers.get(order);
    if (!numbers) this.turnNumbers.set(order, (numbers = new Map(order.map((seat, index) => [seat, index]))));
    return numbers.get(combatant) ?? 0;
  }

  /** What a rested creature could use behind one of its defenses. */
  arsenalBehind({ creature }: Arsenal, defense: Defense): Arsenal {
    let arsenal = this.restrictedArsenals.get(defense);
    if (arsenal) return arsenal;
    arsenal = this.odds.arsenalOf(withState(creature, { ...creature.state, defense: defense.mode.key }));
    this.restrictedArsenals.set(defense, arsenal);
    return arsenal;
  }

  private read(combatant: Combatant, last?: Reading): Reading {
    const { rules } = this.battle;
    const { traits, profile, state } = combatant;
    const defense = currentDefense(rules, combatant);
    const arsenal = this.odds.arsenalOf(combatant);
    const restedArsenal =
      last?.arsenal.creature === arsenal.creature ? last.restedArsenal : this.odds.arsenalOf(arsenal.creature);
    return {
      combatant,
      traits,
      state,
      isDown: isSenseless(combatant) || hasFallen(state),
      defense,
      arsenal,
      restedArsenal,
      countedArsenal: state.timers.some(isBriefStun) ? restedArsenal : arsenal,
      defender: this.odds.defenderOf(combatant, defense?.guard ?? profile.bareMind),
      shields: guardsOf(rules, combatant, [], "").slice(1),
      funds: arsenal.purse.fundsIn(state),
      lingering: state.timers.filter(isLingering).map((timer) => this.estimate(timer)),
    };
  }

  /** The dice of a lingering hit are rolled ahead, but nobody at the table knows them, so it goes by their mean. */
  private estimate({ maker, key, rounds }: Timer): Reading["lingering"][number] {
    const attacker = this.battle.combatants.find(({ traits }) => traits.id === maker);
    const attack = attacker?.profile.attacks.find(({ mode }) => mode.key === key);
    return { rounds, damage: attack ? meanAmount(attack) : USUAL_LINGERING };
  }
}
