// The fixed plans that the expert has to beat: one defense, focused fire, a boost always or never, a cone for two.
import { PLAIN_CHOICE } from "../../src/rules/combat/attack.ts";
import { defenseByKey } from "../../src/rules/combat/defense.ts";
import { billFor } from "../../src/rules/combat/payment.ts";
import type { Attack } from "../../src/rules/model/profile.ts";
import type { Appraisal } from "../../src/tactics/appraisal.ts";
import { bestCone, footprintOf } from "../../src/tactics/cones.ts";
import type { Walk } from "../../src/tactics/movement/walking.ts";
import { damageOf, leftOf, meanOf } from "../../src/tactics/outcome.ts";
import type { Reading } from "../../src/tactics/survey.ts";
import { type ChosenAttack, type Tactic, walkToAttack } from "../../src/tactics/tactic.ts";
import type { SideView } from "../../src/tactics/view.ts";

/** The weakest foe first, and against each the attack that goes farthest to felling it. */
function optionsIn(view: SideView): { foe: Reading; attack: Attack }[] {
  const allowed = view.allowedAttacks();
  const left = ({ state }: Reading): number => leftOf(state, view.battle.rules.upkeepFrom) + state.hp / 1000;
  return view.foes
    .toSorted((a, b) => left(a) - left(b))
    .flatMap((foe) => {
      const worth = ({ knockout, outcome }: Appraisal): number =>
        knockout + damageOf(outcome) / Math.max(1, leftOf(foe.state, outcome.pool));
      const usable = view.appraise(foe).filter((each) => worth(each) > 0 && allowed.includes(each.attack));
      return usable.sort((a, b) => worth(b) - worth(a)).map(({ attack }) => ({ foe, attack }));
    });
}

export class FixedPlan implements Tactic {
  constructor(
    private readonly defenseKey: string,
    private readonly boosts: boolean,
  ) {}

  defense({ battle: { rules }, self: { combatant } }: SideView): string | null {
    const defense = defenseByKey(combatant, this.defenseKey);
    if (!defense || !rules.canHold(combatant, defense)) return null;
    const { upkeep, dailyCost } = defense.mode;
    if (leftOf(combatant.state, rules.upkeepFrom) > upkeep.amount + dailyCost) return this.defenseKey;
    return upkeep.amount > 0 ? "" : null;
  }

  move(view: SideView): Walk | null {
    const [best] = optionsIn(view);
    if (!best || view.isInReach(best.attack, best.foe)) return null;
    return walkToAttack(view, { attack: best.attack, target: best.foe.combatant }, () => true);
  }

  attack(view: SideView): ChosenAttack | null {
    const { combatant, arsenal } = view.self;
    const inReach = optionsIn(view).filter(({ foe, attack }) => view.isInReach(attack, foe));
    const coneAttack = arsenal.attacks.find(({ coneWidth }) => coneWidth > 0);
    const blasts = inReach.filter(({ attack }) => attack === coneAttack);
    const candidates = blasts.flatMap(({ foe: { combatant: foe } }) =>
      foe.position ? { footprint: footprintOf(foe.position.place), value: 1 } : [],
    );
    const cone = (coneAttack && bestCone(view, coneAttack, candidates)?.cone) ?? null;
    const chosen = cone ? blasts[0] : inReach[0];
    if (!chosen) return null;

    const { attack } = chosen;
    const boosts = this.boosts ? attack.boosts.toReversed().sort((a, b) => meanOf(b.damage) - meanOf(a.damage)) : [];
    const choice = [...boosts.map(({ id }) => id), ""]
      .map((boost) => ({ ...PLAIN_CHOICE, boost }))
      .find((each) => billFor(combatant, attack, each)?.knocksOut === false);
    const chiefTarget = chosen.foe.combatant;
    const why = { reason: "focus", details: {} } as const;
    return choice
      ? { key: attack.mode.key, choice, target: cone ? null : chiefTarget, cone, attack, chiefTarget, count: 1, why }
      : null;
  }
}
