import type { Battle, Combatant, Fight, Seat } from "../rules/combat/battle.ts";
import { firstTurnIn, isFresh, isSurprised, nextRoundOf, takesTurn } from "../rules/combat/turns.ts";
import type { ChosenAttack, Move, Retreat, Tactician } from "./tactician.ts";

/** In normal rounds. Play stops there even if both sides are still fighting. */
const LONGEST_PLAY = 100;

/** The same while all of one side are hidden. Their foes cannot fight back, so the GM gets a chance to reveal them. */
const LONGEST_AMBUSH = 2;

/**
 * Carries out what the loop decides: autoplay in the writer's draft, the forecast in memory. Each method changes the
 * battle's combatants before it returns. A new kind of action is one more method here and one more step in `playTurn`.
 */
export interface Performer {
  /** Whether the tactician plays this creature. The loop stops at the turn of any other. */
  controls(combatant: Combatant): boolean;
  /** Whether it walked in this round before the loop began. That is so when a GM has gone back to its turn. */
  hasWalked(combatant: Combatant): boolean;
  /** The key is for `changeDefense`. */
  defend(combatant: Combatant, key: string): void;
  move(combatant: Combatant, move: Move): void;
  attack(combatant: Combatant, order: ChosenAttack): void;
  retreat(combatant: Combatant, mark: Retreat): void;
  /** The creature's turn came, and it found nothing to do. */
  idle(combatant: Combatant): void;
  /** Closes the open round and every later one before `next`. Returns false, having done nothing, if it may not. */
  closeRounds(next: number): boolean;
}

/** Plays one creature's turn: it gives up, or it walks and then attacks. Returns whether it did anything. */
export function playTurn(tactician: Tactician, combatant: Combatant, performer: Performer, mayWalk = true): boolean {
  const retreat = tactician.retreat(combatant);
  const chooseMove = (): Move | null => (retreat ? tactician.flight(combatant) : tactician.move(combatant));
  const move = mayWalk ? chooseMove() : null;
  if (move) performer.move(combatant, move);
  if (retreat) {
    performer.retreat(combatant, retreat);
    return true;
  }
  let hasActed = move !== null;
  for (let order = tactician.attack(combatant); order; order = tactician.attack(combatant)) {
    const { acts } = combatant;
    performer.attack(combatant, order);
    // A module can cancel an attack. It then uses up nothing, and would be chosen again for ever.
    if (combatant.acts === acts) break;
    hasActed = true;
  }
  return hasActed;
}

/** Plays the turns and rounds of one fight, from where it stands, for both autoplay and the forecast. */
export class FightLoop {
  /** The last round in which a turn was played, or 0. */
  lastPlayedRound = 0;
  readonly #lastAllowedRound: number;
  readonly #lastAmbushRound: number;
  /** The last round in which a creature acted, or in which one was waiting for time to pass. */
  #lastActiveRound: number;
  /** The last round in which all the creatures chose their defenses together. */
  #defendedRound = 0;

  constructor(
    private readonly battle: Battle,
    private readonly fight: Fight,
    private readonly tactician: Tactician,
    private readonly performer: Performer,
  ) {
    this.#lastAllowedRound = fight.round + LONGEST_PLAY * battle.rules.roundsPerNormal - 1;
    this.#lastAmbushRound = fight.round + LONGEST_AMBUSH * battle.rules.roundsPerNormal - 1;
    this.#lastActiveRound = isFresh(battle.rules, fight) ? fight.round - 1 : fight.round;
  }

  /**
   * Plays until the fight is decided or stalled, or a creature is up that the performer does not control.
   * @param mostTurns Stops after this many turns, and leaves the other creatures' defenses alone.
   */
  play(mostTurns = Infinity): void {
    const { battle, fight, tactician } = this;
    let turns = 0;
    while (turns < mostTurns && !tactician.isDecided && !this.#isStalled) {
      if (mostTurns === Infinity) this.#chooseAllDefenses();
      const seat = fight.order[fight.turn ?? -1];
      if (seat && takesTurn(battle.rules, fight.round, seat)) {
        if (!this.#isControlled(seat)) return;
        this.#playTurn(seat);
        turns++;
      }
      const { round } = fight;
      if (this.tactician.isDecided || !this.#endTurn()) return;
      if (fight.round > Math.max(round, this.#lastAmbushRound) && tactician.isAmbush) return;
    }
  }

  /** After a whole normal round in which nothing happened and nothing was pending, nothing ever will happen. */
  get #isStalled(): boolean {
    const { round } = this.fight;
    return round > this.#lastAllowedRound || round > this.#lastActiveRound + this.battle.rules.roundsPerNormal;
  }

  #isControlled(seat: Seat): seat is Combatant {
    return seat.traits !== undefined && this.performer.controls(seat);
  }

  #chooseDefense(combatant: Combatant): boolean {
    const key = this.tactician.defense(combatant);
    if (key !== null) this.performer.defend(combatant, key);
    return key !== null;
  }

  /** A creature chooses its defense once a round. The round's start is best, since a change then takes effect at once. */
  #chooseAllDefenses(): void {
    const { battle, fight } = this;
    if (this.#defendedRound === fight.round || !isFresh(battle.rules, fight)) return;
    this.#defendedRound = fight.round;
    for (const seat of fight.order) if (this.#isControlled(seat)) this.#chooseDefense(seat);
  }

  #playTurn(combatant: Combatant): void {
    const { round } = this.fight;
    const hasDefended = this.#defendedRound !== round && this.#chooseDefense(combatant);
    const mayWalk = !this.performer.hasWalked(combatant);
    if (playTurn(this.tactician, combatant, this.performer, mayWalk)) this.#lastActiveRound = round;
    else if (!hasDefended) this.performer.idle(combatant);
    this.lastPlayedRound = round;
  }

  /** Whether the passing of rounds alone will change something for this creature before play must stop. */
  #isWaiting(combatant: Combatant): boolean {
    const { hp, queued, timers } = combatant.state;
    const { round } = this.fight;
    if (hp <= 0) return false;
    const isAnyTimerEnding = timers.some(({ rounds }) => round + rounds <= this.#lastAllowedRound);
    return isAnyTimerEnding || queued !== null || isSurprised(this.battle.rules, round, combatant);
  }

  /** Gives the turn to the next creature that has one. Returns false if that needs a round to close that may not. */
  #endTurn(): boolean {
    const { fight } = this;
    const { rules, combatants } = this.battle;
    const turn = firstTurnIn(rules, fight, fight.round, fight.turn ?? -1);
    if (turn !== undefined) {
      fight.turn = turn;
      return true;
    }
    if (fight.order.some((seat) => seat.traits && this.#isWaiting(seat))) this.#lastActiveRound = fight.round;
    const { round } = nextRoundOf(rules, fight);
    if (!this.performer.closeRounds(round)) return false;
    for (const combatant of combatants) combatant.acts = {};
    fight.round = round;
    // Asked after the close, which may have knocked out whoever was to go first.
    fight.turn = firstTurnIn(rules, fight, round) ?? fight.order.length - 1;
    return true;
  }
}
