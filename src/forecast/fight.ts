import { type Throw, throwFor } from "../rules/combat/attack.ts";
import type { Combatant } from "../rules/combat/battle.ts";
import { changeDefense } from "../rules/combat/defense.ts";
import { performAttack } from "../rules/combat/perform.ts";
import type { Plan } from "../rules/combat/plan.ts";
import { isFresh, phaseOf, takesTurn } from "../rules/combat/turns.ts";
import type { Origin } from "../rules/model/timers.ts";
import { closeRound, endFight, forAll, hasDues } from "../rules/time/round.ts";
import type { AttackOrder, Move, Player, Retreat } from "../tactics/tactician.ts";
import { isStanding } from "../tactics/unit.ts";
import { rememberedPlan } from "./remembered-plan.ts";
import { type Fighter, NO_ACTS, type Simulation } from "./simulation.ts";

/** In normal rounds. A fight that is still going then is a draw. */
const LONGEST_FIGHT = 100;

const EVERYONE: readonly string[] = [];

export interface Ending {
  /** A side's number, or 0 for a draw. */
  winner: number;
  /** Normal rounds. */
  rounds: number;
}

/** Plays a simulation's fights: the tactician chooses, and the rules of play do the rest. */
export class Referee implements Player {
  /** Whether anything has happened in this round that could break a stalemate. */
  private stirred = false;

  /** Only the round that a forecast starts in can be under way already. */
  private isFresh = true;

  constructor(protected readonly simulation: Simulation) {}

  defend(combatant: Combatant, key: string): void {
    const { battle } = this.simulation;
    combatant.state = changeDefense(battle.rules, combatant, key, this.isFresh).state;
  }

  move(combatant: Combatant, { to }: Move): void {
    combatant.position = { token: "", place: to, hidden: false };
    this.stirred = true;
  }

  attack(combatant: Combatant, order: AttackOrder): void {
    const { battle, dice } = this.simulation;
    const plan = this.plan(combatant, order);
    const throws: Throw[] = [];
    while (throws.length < order.count)
      throws.push(throwFor(plan.attack, plan.bill.boost, plan.targets.length, dice.roll));
    // Nothing is ever undone here, so a timer needs no card.
    const origin: Origin = { card: "", maker: combatant.traits.id, makerName: "", audience: EVERYONE };
    performAttack(battle, plan, throws, origin, dice.roll);
    this.stirred = true;
  }

  retreat(combatant: Combatant, mark: Retreat): void {
    combatant.mark = mark;
  }

  play(seed: number, number: number): Ending {
    const { simulation } = this;
    const { battle, fight, fighters, tactician } = simulation;
    const { rules } = battle;
    simulation.reset(seed, number);
    const before = phaseOf(rules, fight.round).normal - 1;
    const up = fighters.find(({ entrant }) => entrant.isUp);
    fight.turn = up ? fight.order.indexOf(up) : 0;
    this.isFresh = !up || isFresh(rules, fight);
    let rounds = 0;
    let quietRounds = 0;
    this.noteFalls();

    // After a whole normal round in which nothing happened, nothing ever will.
    while (!tactician.isDecided && quietRounds < rules.roundsPerNormal) {
      if (phaseOf(rules, fight.round).normal - before > LONGEST_FIGHT) break;
      rounds = phaseOf(rules, fight.round).normal - before;
      this.stirred = !this.isFresh;
      if (this.playRound()) this.close();
      quietRounds = this.stirred ? 0 : quietRounds + 1;
    }
    const winner = tactician.isDecided ? (fighters.find(isStanding)?.side ?? 0) : 0;
    // The winner is known, but lingering damage may still fell some of the winning side.
    forAll(
      battle,
      fighters.filter(({ fell, state }) => !fell && state.timers.length > 0),
      endFight,
    );
    this.noteFalls();
    return { winner, rounds };
  }

  protected plan(combatant: Combatant, order: AttackOrder): Plan {
    return rememberedPlan(this.simulation.tactician.survey, combatant, order);
  }

  /** Returns whether the fight goes on. */
  private playRound(): boolean {
    const { battle, fight, tactician } = this.simulation;
    for (const seat of fight.order) if (seat.traits) tactician.playDefense(seat, this);
    for (fight.turn ??= 0; fight.turn < fight.order.length; fight.turn++) {
      const seat = fight.order[fight.turn];
      if (!seat?.traits || !takesTurn(battle.rules, fight.round, seat)) continue;
      tactician.playTurn(seat, this);
      if (tactician.isDecided) return false;
    }
    return true;
  }

  private close(): void {
    const { battle, fight, fighters } = this.simulation;
    this.noteFalls();
    // Nothing heals in a fight, so nothing more matters to a creature with no hit points.
    const living = fighters.filter(({ state }) => state.hp > 0);
    const isWaiting = ({ state, mark }: Fighter): boolean =>
      state.timers.length > 0 ||
      state.queued !== null ||
      (mark === "surprised" && fight.round <= battle.rules.roundsPerNormal);
    this.stirred ||= living.some(isWaiting);
    forAll(
      battle,
      living.filter((each) => hasDues(battle.rules, each)),
      closeRound,
    );
    for (const fighter of fighters) fighter.acts = NO_ACTS;
    fight.round++;
    fight.turn = 0;
    this.isFresh = true;
  }

  private noteFalls(): void {
    for (const fighter of this.simulation.fighters) fighter.fell ||= !isStanding(fighter);
  }
}
