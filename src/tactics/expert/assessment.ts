import { breakingPointOf, maximumOf, poolOf } from "../../rules/model/creature.ts";
import { meanThrough } from "../outcome.ts";
import type { Reading } from "../survey.ts";
import type { SideView } from "../view.ts";
import type { Comparison, Lineup } from "./lineup.ts";
import { BETTER_THAN_NOTHING } from "./share.ts";
import type { Weights } from "./weights.ts";

/** What one creature counts for in the fight as it stands. */
export interface Rating {
  readonly reading: Reading;
  /** The other side, and how the creature compares with it. */
  readonly opponents: Lineup;
  readonly comparison: Comparison;
  /** Its hit points above the point where it falls or gives up, less the lingering damage to come. */
  readonly hp: number;
  /** How much of it is left, from 0 to 1: of its hit points, or of its defense points if those are lower. */
  readonly health: number;
  /** What the side that is choosing would gain if the creature left the fight now. Negative for a friend. */
  stake: number;
  /** The psionic rounds for which it is expected to stand. */
  roundsToStand: number;
}

/** A creature is measured against at most this many opponents, the toughest, so that a crowd is quick to think about. */
export const SAMPLE = 4;

/** Added to each threat, so that even a harmless creature counts for something and can be divided by. */
const TRACE = 1e-6;

/** A friend whom the creature is ordered to protect counts this many times over. */
const WORTH_OF_WARD = 3;

function sumOf(ratings: readonly Rating[], amountOf: (rating: Rating) => number): number {
  let total = 0;
  for (const rating of ratings) total += amountOf(rating);
  return total;
}

const threatOf = ({ comparison }: Rating): number => comparison.threat + TRACE;
const healthOf = ({ health }: Rating): number => health;

/** How one side weighs up the fight at the moment of one choice: what each creature counts for, and how long is left. */
export class Assessment {
  readonly self: Rating;
  readonly friends: readonly Rating[];
  /** In the order to fell them: whoever has the most at stake for the time that it takes comes first. */
  readonly foes: readonly Rating[];
  /** The psionic rounds until one side has fallen. */
  readonly roundsLeft: number;
  /** The most rounds for which anyone of the side can put a drained mind out of the fight. */
  readonly knockoutRounds: number;
  private readonly theirLineup: Lineup;
  /** The foes' total threat divided by the side's own. It turns a friend's threat into that of an equal foe. */
  private readonly exchangeRate: number;
  private readonly greatestStake: number;

  /** @param emptyLineup Every lineup is built from it with `with`, so that choices share its caches. */
  constructor(
    readonly view: SideView,
    readonly weights: Weights,
    readonly emptyLineup: Lineup,
  ) {
    const lineupOf = (side: readonly Reading[]): Lineup =>
      side.reduce(
        (lineup, { restedArsenal }, index) => (index < SAMPLE ? lineup.with(restedArsenal) : lineup),
        emptyLineup,
      );
    const ours = lineupOf(view.friends);
    this.theirLineup = lineupOf(view.foes);
    const friends = view.friends.map((friend) => this.rate(friend, this.theirLineup));
    const foes = view.foes.map((foe) => this.rate(foe, ours));
    this.friends = friends;
    this.foes = foes;
    this.knockoutRounds = friends.reduce((most, { comparison }) => Math.max(most, comparison.knockoutRounds), 0);

    const theirThreat = sumOf(foes, threatOf) + TRACE;
    for (const foe of foes) {
      foe.stake = (1 - weights.evenness) * threatOf(foe) + (weights.evenness * theirThreat) / foes.length;
      // A foe who will fall to lingering damage or give up anyway is hardly worth another blow.
      if (foe.hp <= 0) foe.stake *= BETTER_THAN_NOTHING;
    }
    const roundsToWin = this.orderToFell(foes);
    const roundsToLose = sumOf(friends, healthOf) / theirThreat;
    this.roundsLeft = Math.max(1, Math.min(roundsToWin, roundsToLose));
    this.exchangeRate = theirThreat / sumOf(friends, threatOf);
    this.greatestStake = foes.reduce((most, { stake }) => Math.max(most, stake), TRACE * BETTER_THAN_NOTHING);
    for (const friend of friends) this.stakeFriend(friend);
    this.self = this.ratingOf(view.self);
  }

  /** The rating of a foe in sight, or of any friend. One who is down is rated by what it would be worth on its feet. */
  ratingOf(reading: Reading): Rating {
    const isIt = (rating: Rating): boolean => rating.reading === reading;
    const known = this.friends.find(isIt) ?? this.foes.find(isIt);
    return known ?? this.onItsFeet(reading);
  }

  /** What a friend would count for if nothing kept it from acting. */
  onItsFeet(reading: Reading): Rating {
    return this.stakeFriend(this.rate({ ...reading, countedArsenal: reading.restedArsenal }, this.theirLineup));
  }

  private rate(reading: Reading, opponents: Lineup): Rating {
    const { traits, state, defense, combatant, countedArsenal } = reading;
    const { upkeepFrom } = this.view.battle.rules;
    const { margin, lingering } = this.weights;
    let hp = state.hp - breakingPointOf(traits);
    for (const { rounds, damage } of reading.lingering)
      hp -= lingering * rounds * meanThrough(damage, defense?.guard.protection.total ?? 0);
    hp = Math.max(0, hp);
    const mostPoints = upkeepFrom === "nl" ? 0 : maximumOf(combatant, upkeepFrom);
    const mind = mostPoints > 0 ? (poolOf(state, upkeepFrom) + margin) / (mostPoints + margin) : 1;
    const health = Math.min(mind, Math.max(1, hp) / traits.maxHp);
    return {
      reading,
      opponents,
      comparison: opponents.compare(countedArsenal),
      hp,
      health,
      stake: 0,
      roundsToStand: 0,
    };
  }

  /** Sorts the foes, and notes when each would fall in that order. Returns the rounds until the last has. */
  private orderToFell(foes: Rating[]): number {
    const { survey } = this.view;
    const roundsToFell = ({ health, comparison }: Rating): number =>
      health / (comparison.danger * this.friends.length + TRACE);
    // Of two equals, the one that acts earlier in a round comes first.
    foes.sort(
      (a, b) =>
        b.stake * roundsToFell(a) - a.stake * roundsToFell(b) ||
        survey.turnOf(a.reading.combatant) - survey.turnOf(b.reading.combatant),
    );
    let rounds = 0;
    for (const foe of foes) foe.roundsToStand = rounds += roundsToFell(foe);
    return rounds;
  }

  /** A friend is worth as much as a foe who is the same part of its side's threat, and no more than the worst foe. */
  private stakeFriend(friend: Rating): Rating {
    const evenTrade = Math.min(threatOf(friend) * this.exchangeRate, this.greatestStake);
    const isWard = friend.reading.traits.id === this.view.self.traits.orders.protect;
    friend.stake = -evenTrade * (isWard ? WORTH_OF_WARD : 1);
    friend.roundsToStand = this.roundsLeft;
    return friend;
  }
}
