// The fixed plans that the expert has to beat: one defense, focused fire, a boost always or never, a cone for two.
import { PLAIN_CHOICE } from "../../src/rules/combat/attack.ts";
import { defenseByKey } from "../../src/rules/combat/defense.ts";
import { reachLimit } from "../../src/rules/combat/legality.ts";
import { billFor } from "../../src/rules/combat/payment.ts";
import { type Appraisal, damageOf, leftOf, meanOf } from "../../src/tactics/appraisal.ts";
import { bestCone } from "../../src/tactics/expert/cones.ts";
import type { Walk } from "../../src/tactics/paths.ts";
import type { Survey } from "../../src/tactics/survey.ts";
import { type AttackOrder, mayUse, type Tactic } from "../../src/tactics/tactic.ts";
import type { Unit } from "../../src/tactics/unit.ts";
import { approach } from "../../src/tactics/walking.ts";

export class FixedPlan implements Tactic {
  constructor(
    private readonly survey: Survey,
    private readonly defenseKey: string,
    private readonly boosts: boolean,
  ) {}

  defense({ combatant }: Unit): string | null {
    const { rules } = this.survey;
    const defense = defenseByKey(combatant, this.defenseKey);
    if (!defense || !rules.canHold(combatant, defense)) return null;
    const { upkeep, dailyCost } = defense.mode;
    if (leftOf(combatant.state, rules.upkeepFrom) > upkeep.amount + dailyCost) return this.defenseKey;
    return upkeep.amount > 0 ? "" : null;
  }

  move(unit: Unit): Walk | null {
    const [best] = this.options(unit);
    return best ? approach(this.survey, unit, best.option.attack, best.foe) : null;
  }

  attack(unit: Unit): AttackOrder | null {
    const { survey } = this;
    const { combatant } = unit;
    const inReach = this.options(unit).filter(
      ({ foe, option }) => !reachLimit(survey.battle, combatant, option.attack, foe.combatant),
    );
    const blasts = inReach.filter(({ option }) => option.attack === unit.cones[0]?.attack);
    const [blast] = blasts;
    const prizes = blasts.flatMap(({ foe: { spot } }) => (spot ? { spot, worth: 1 } : []));
    const cone =
      (blast && bestCone(survey.battle, unit, blast.option.attack, prizes, survey.viewOf(unit).spared)?.cone) ?? null;
    const chosen = cone ? blast : inReach[0];
    if (!chosen) return null;

    const { attack } = chosen.option;
    const boosts = this.boosts ? attack.boosts.toReversed().sort((a, b) => meanOf(b.damage) - meanOf(a.damage)) : [];
    const choice = [...boosts.map(({ id }) => id), ""]
      .map((boost) => ({ ...PLAIN_CHOICE, boost }))
      .find((each) => billFor(combatant, attack, each)?.knocksOut === false);
    const mark = chosen.foe.combatant;
    const why = { reason: "focus", details: {} } as const;
    return choice
      ? { key: attack.mode.key, choice, target: cone ? null : mark, cone, attack, mark, count: 1, why }
      : null;
  }

  /** The weakest foe first, and against each the attack that goes farthest to felling it. */
  private options(unit: Unit): { foe: Unit; option: Appraisal }[] {
    const { survey } = this;
    const left = ({ combatant: { state } }: Unit): number => leftOf(state, survey.rules.upkeepFrom) + state.hp / 1000;
    return survey
      .viewOf(unit)
      .foes.toSorted((a, b) => left(a) - left(b))
      .flatMap((foe) => {
        const worth = (option: Appraisal): number =>
          option.knockout + damageOf(option) / Math.max(1, leftOf(foe.combatant.state, option.drains));
        const usable = survey
          .table(unit, foe)
          .options.filter((option) => worth(option) > 0 && mayUse(survey, unit, option.attack));
        return usable.sort((a, b) => worth(b) - worth(a)).map((option) => ({ foe, option }));
      });
  }
}
