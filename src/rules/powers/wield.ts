import { rangeOf } from "../combat/wield.ts";
import type { Traits } from "../model/creature.ts";
import { type AttackMode, scaledByRank } from "../model/modes.ts";
import { type Power, powerMode } from "../model/powers.ts";
import type { Attack } from "../model/profile.ts";
import { sum, times } from "../model/sum.ts";

/** What a ruleset says about powers. */
interface PowerRules {
  /** The pool that pays a price in points. */
  pool: string;
  /** What the normal action is counted as. */
  normalAction: Attack["countsAs"];
  /** How many psionic attacks the creature has in a round. */
  psionicAttacks: number;
  /** How a mode of this rank would strike. */
  strikeOf(mode: AttackMode, rank: number): Pick<Attack, "die" | "accuracy">;
}

function wieldPower(power: Power, rules: PowerRules): Attack {
  const { rank, takes, price } = power;
  const mode = powerMode(power);
  const { die, accuracy } = rules.strikeOf(mode, rank);
  return {
    mode,
    power,
    kind: "power",
    countsAs: takes === "action" ? rules.normalAction : "psionic",
    // Ruling: one who has no psionic attack has one for a power.
    perRound: takes === "attack" ? Math.max(1, rules.psionicAttacks) : 1,
    rank,
    die: power.test === "strike" ? die : 0,
    accuracy,
    range: rangeOf(mode, rank),
    coneWidth: scaledByRank(mode.cone, rank),
    // Ruling: a power's amount is its own, without the bonuses of an attack mode.
    bonus: sum(power.does === "healing" ? "healing" : "damage", times(power.amountPerRank, "rank", rank)),
    prices: price.amount > 0 ? [{ from: price.from === "nl" ? "nl" : rules.pool, amount: price.amount }] : [],
    boosts: [],
  };
}

/** The powers that a creature has learned, and those of its gear. */
export const wieldPowers = ({ powers }: Traits, rules: PowerRules): Attack[] =>
  powers.filter(({ gear, rank }) => gear || rank > 0).map((power) => wieldPower(power, rules));
