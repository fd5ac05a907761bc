import type { Matchup } from "../rules/combat/matchup.ts";
import type { Creature } from "../rules/model/creature.ts";
import type { Attack, Boost } from "../rules/model/profile.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { type ExpectedOutcome, outcomeOf } from "./outcome.ts";

/** What one attack is expected to do to one target. */
export class Appraisal {
  /** With no boost. */
  readonly outcome: ExpectedOutcome;
  /** The chance that one blow fells the target at full hit points. */
  readonly knockout: number;
  private readonly boosted = new Map<Boost, ExpectedOutcome>();

  constructor(
    private readonly rules: Ruleset,
    readonly attack: Attack,
    private readonly aim: (boost: Boost | null) => Matchup,
    private readonly target: Creature,
  ) {
    const matchup = aim(null);
    const odds = matchup.odds(target.state);
    this.outcome = outcomeOf(rules, attack, matchup, target, odds);
    this.knockout = odds.knockout;
  }

  /** Whether the attack can do anything at all to the target. */
  get isUseful(): boolean {
    return this.outcome.damage > 0 || this.outcome.effect !== null;
  }

  outcomeWith(boost: Boost | null): ExpectedOutcome {
    if (!boost) return this.outcome;
    let outcome = this.boosted.get(boost);
    if (!outcome) this.boosted.set(boost, (outcome = outcomeOf(this.rules, this.attack, this.aim(boost), this.target)));
    return outcome;
  }
}
