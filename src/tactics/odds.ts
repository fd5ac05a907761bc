import { aimThrough } from "../rules/combat/attack.ts";
import { CIRCUMSTANTIAL_STATUSES } from "../rules/combat/circumstances.ts";
import { armorOf } from "../rules/combat/defense.ts";
import { barTo } from "../rules/combat/legality.ts";
import { firstAffordable } from "../rules/combat/payment.ts";
import { type Creature, hasStatus, rested, withPool, withState } from "../rules/model/creature.ts";
import type { Attack, Boost, Guard } from "../rules/model/profile.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { Appraisal } from "./appraisal.ts";
import { Memo } from "./memo.ts";
import { leftOf } from "./outcome.ts";
import { Purse } from "./purse.ts";

/** A creature as a target: at full hit points, behind one guard for its mind and one for its body. */
export interface Defender {
  creature: Creature;
  guards: Record<"psionic" | "weapon", Guard>;
}

/** Those of a creature's attacks or powers that the rules let it use, and that it can pay for. */
const usableAmong = (rules: Ruleset, creature: Creature, attacks: readonly Attack[]): Attack[] =>
  attacks.filter(
    (attack) =>
      (attack.prices.length === 0 || firstAffordable(creature.state, attack.prices)) && !barTo(rules, creature, attack),
  );

/** A creature as an attacker: the attacks that it can use, and their odds against each defender. */
export class Arsenal {
  readonly purse: Purse;
  /** The most attacks that its mind makes in a round. 0 if it can make none. */
  readonly modesPerRound: number;
  /** The width of its widest cone, or 0. */
  readonly coneWidth: number;
  /** The powers and gear that it can use, as an arsenal of their own. Null if there are none. */
  readonly powers: Arsenal | null;
  private readonly appraisals = new Map<Defender, readonly Appraisal[]>();

  constructor(
    private readonly rules: Ruleset,
    readonly creature: Creature,
    readonly attacks: readonly Attack[],
    powers: readonly Attack[] = [],
  ) {
    this.powers = powers.length > 0 ? new Arsenal(rules, creature, powers) : null;
    this.purse = new Purse([...attacks, ...powers]);
    this.modesPerRound = Math.max(0, ...attacks.map(({ kind, perRound }) => (kind === "psionic" ? perRound : 0)));
    this.coneWidth = Math.max(0, ...attacks.map(({ coneWidth }) => coneWidth));
  }

  /** One appraisal for each attack, in the same order. */
  against(defender: Defender): readonly Appraisal[] {
    let appraisals = this.appraisals.get(defender);
    if (!appraisals) this.appraisals.set(defender, (appraisals = this.appraise(defender)));
    return appraisals;
  }

  private appraise({ creature: target, guards }: Defender): Appraisal[] {
    return this.attacks.map((attack) => {
      const aim = (boost: Boost | null) =>
        aimThrough(
          this.rules,
          this.creature,
          attack,
          target,
          [guards[attack.kind === "weapon" ? "weapon" : "psionic"]],
          { boost, modifier: 0 },
        );
      return new Appraisal(this.rules, attack, aim, target);
    });
  }
}

/**
 * Gives the same `Arsenal` and `Defender` whenever the same ones are asked for, so that their odds are worked out once.
 * They stand for rested creatures, so no answer depends on the moment of a fight in which it was first needed.
 */
export class OddsCache {
  /** How many rested creatures it holds. Each new set of wounds makes another. */
  size = 0;
  private readonly arsenals = new Memo<Arsenal>();
  private readonly defenders = new Memo<Defender>();
  private readonly restedCreatures = new Memo<Creature>();

  constructor(private readonly rules: Ruleset) {}

  arsenalOf(creature: Creature): Arsenal {
    const attacks = usableAmong(this.rules, creature, creature.profile.attacks);
    const powers = usableAmong(this.rules, creature, creature.profile.powers);
    const whole = this.atRest(creature);
    let memo = this.arsenals.at(whole);
    for (const attack of attacks) memo = memo.at(attack);
    for (const power of powers) memo = memo.at(power);
    return (memo.value ??= new Arsenal(this.rules, whole, attacks, powers));
  }

  /** @param guard What covers its mind. */
  defenderOf(creature: Creature, guard: Guard): Defender {
    const { upkeepFrom } = this.rules;
    const armor = armorOf(creature);
    const whole = this.atRest(creature);
    // A hit on a mind with no defense points left does something else than drain them.
    const isDrained = upkeepFrom !== "nl" && leftOf(creature.state, upkeepFrom) === 0;
    // The rules copy an area's guard each time that it is asked for, but not its sums.
    const memo = this.defenders.at(whole).at(guard.evasion).at(armor).at(isDrained);
    if (memo.value) return memo.value;
    const target = isDrained ? withState(whole, withPool(whole.state, upkeepFrom, 0)) : whole;
    return (memo.value = { creature: target, guards: { psionic: guard, weapon: armor } });
  }

  /** The creature at full strength. It keeps the statuses that change the odds of an attack, such as lying prone. */
  private atRest(creature: Creature): Creature {
    const { traits, profile } = creature;
    const kept = CIRCUMSTANTIAL_STATUSES.filter((status) => hasStatus(creature, status));
    const memo = kept.reduce((branch, status) => branch.at(status), this.restedCreatures.at(profile));
    if (memo.value) return memo.value;
    this.size++;
    return (memo.value = rested({ ...traits, statuses: [...traits.statuses, ...kept] }, profile));
  }
}
