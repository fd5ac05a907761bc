import { currentDefense } from "../../rules/combat/defense.ts";
import { withEffectsCounted } from "../../rules/combat/modifiers.ts";
import { canAct, type Creature, hasFallen, withPool, withState, withTimers } from "../../rules/model/creature.ts";
import type { Guard } from "../../rules/model/profile.ts";
import type { Ruleset } from "../../rules/model/ruleset.ts";
import { type Lasting, withStarted } from "../../rules/model/timers.ts";
import type { Appraisal } from "../appraisal.ts";
import { Memo } from "../memo.ts";
import type { Arsenal, Defender, OddsCache } from "../odds.ts";
import { type ExpectedOutcome, leftOf, meanAmount } from "../outcome.ts";
import { shareOfHit } from "./share.ts";
import { volleysOf } from "./volley.ts";
import type { Weights } from "./weights.ts";

/** How a creature compares with the average member of a lineup. */
export interface Comparison {
  /** The share of such a member that the creature takes in a psionic round. */
  threat: number;
  /** The share of the creature that such a member takes. */
  danger: number;
  /** The most rounds for which the creature can put a member with a drained mind out of the fight. */
  knockoutRounds: number;
}

const NO_ORIGIN = { card: "", maker: "", makerName: "", audience: [] };

const symptoms = new WeakMap<Lasting, string>();

/** What an effect does, as a key. Each appraisal and each timer has its own copy of an effect, and they share one key. */
function symptomsOf(effect: Lasting): string {
  let key = symptoms.get(effect);
  if (!key) symptoms.set(effect, (key = JSON.stringify(effect.kind === "effect" && [effect.status, effect.changes])));
  return key;
}

/** A power that can be used only a few times says little about what its user does in a round. */
const isUnlimited = ({ attack: { power } }: Appraisal): boolean => power?.uses === 0 && !power.gear;

/** A few creatures of one side, at full strength, against whom the creatures of the other side are measured. */
export class Lineup {
  private readonly longer = new Map<Arsenal, Lineup>();
  private readonly comparisons = new Map<Arsenal, Comparison>();
  private readonly volleys = new Memo<readonly ExpectedOutcome[]>();
  private readonly severities = new Memo<number>();

  constructor(
    private readonly rules: Ruleset,
    private readonly odds: OddsCache,
    private readonly weights: Weights,
    private readonly members: readonly Arsenal[] = [],
  ) {}

  /** The lineup with one more member. The same members give the same lineup, and with it all that it has cached. */
  with(member: Arsenal): Lineup {
    let lineup = this.longer.get(member);
    if (!lineup)
      this.longer.set(member, (lineup = new Lineup(this.rules, this.odds, this.weights, [...this.members, member])));
    return lineup;
  }

  compare(arsenal: Arsenal): Comparison {
    let comparison = this.comparisons.get(arsenal);
    if (!comparison) this.comparisons.set(arsenal, (comparison = this.measure(arsenal.creature, arsenal)));
    return comparison;
  }

  /** What the members' minds would do to a defender in a round, if this guard covered its mind. */
  volleysAt(defender: Defender, guard: Guard): readonly ExpectedOutcome[] {
    const memo = this.volleys.at(defender.creature).at(guard.evasion);
    if (memo.value) return memo.value;
    const guarded = this.odds.defenderOf(defender.creature, guard);
    return (memo.value = volleysOf(this.members.map((member) => member.against(guarded))));
  }

  /**
   * The share of a creature's strength that an effect takes while it lasts: 1 for a stun, and negative for a boon. The
   * rules put the effect on a rested copy, which is measured again, so any status or change to a number has a value.
   */
  severityOf(effect: Lasting, { creature }: Arsenal): number {
    return (this.severities.at(symptomsOf(effect)).at(creature).value ??= this.measureSeverity(effect, creature));
  }

  private measureSeverity(effect: Lasting, rested: Creature): number {
    const state = withTimers(rested.state, withStarted([], { ...effect, waiting: false }, NO_ORIGIN));
    const affected = withEffectsCounted(this.rules, withState(rested, state));
    if (!canAct(affected)) return 1;
    // One that has fallen and still acts is possessed: its strength is lost to its side and gained by the other.
    if (hasFallen(state)) return 2;
    const [before, after] = [this.measure(withEffectsCounted(this.rules, rested)), this.measure(affected)];
    if (after.threat === 0 && before.threat > 0) return 1;
    const ratio = (one: number, other: number): number => (one === other ? 1 : one / other);
    // Strength is what a creature does in a round, times the rounds that it lasts. No boon more than doubles it.
    return 1 - Math.min(2, ratio(after.threat, before.threat) * ratio(before.danger, after.danger));
  }

  private defenderOf(creature: Creature): Defender {
    return this.odds.defenderOf(creature, currentDefense(this.rules, creature)?.guard ?? creature.profile.bareMind);
  }

  private measure(creature: Creature, arsenal = this.odds.arsenalOf(creature)): Comparison {
    const defender = this.defenderOf(creature);
    const comparison = { threat: 0, danger: 0, knockoutRounds: 0 };
    for (const member of this.members) {
      comparison.threat += this.shareInRound(arsenal, this.defenderOf(member.creature)) / this.members.length;
      comparison.danger += this.shareInRound(member, defender) / this.members.length;
      comparison.knockoutRounds = Math.max(comparison.knockoutRounds, this.knockoutRounds(arsenal, member.creature));
    }
    return comparison;
  }

  /** The share of a rested defender that an arsenal takes in a psionic round. */
  private shareInRound(arsenal: Arsenal, defender: Defender): number {
    // Attacks that count as the same kind compete for a round's allowance, and those of different kinds add up.
    const best = { psionic: 0, weapon: 0, action: 0 };
    const powers = arsenal.powers?.against(defender).filter(isUnlimited) ?? [];
    for (const { attack, outcome, knockout } of [...arsenal.against(defender), ...powers]) {
      const { chance, damage, laterRounds, laterDamage, pool } = outcome;
      const left = leftOf(defender.creature.state, pool);
      let share = knockout;
      if (damage > 0) share = chance * shareOfHit(this.weights, outcome, damage + laterRounds * laterDamage, left);
      // Healing undoes as much as a blow of its size does, so a healer is a threat too.
      else if (attack.power?.does === "healing") share = meanAmount(attack) / (left + this.weights.margin);
      const perRound = attack.perRound / (attack.countsAs === "psionic" ? 1 : this.rules.roundsPerNormal);
      best[attack.countsAs] = Math.max(best[attack.countsAs], share * perRound);
    }
    return best.psionic + Math.max(best.weapon, best.action);
  }

  private knockoutRounds(arsenal: Arsenal, target: Creature): number {
    const { upkeepFrom } = this.rules;
    if (upkeepFrom === "nl") return 0;
    const drained = withState(target, withPool(target.state, upkeepFrom, 0));
    const appraisals = arsenal.against(this.odds.defenderOf(drained, target.profile.bareMind));
    return Math.max(
      0,
      ...appraisals.map(({ outcome, knockout }) => (knockout > 0 ? (outcome.effect?.rounds ?? 0) : 0)),
    );
  }
}
