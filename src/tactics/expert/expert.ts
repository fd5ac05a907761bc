import type { Walk } from "../movement/walking.ts";
import { favoredDefenses } from "../orders.ts";
import type { ChosenAttack, Tactic } from "../tactic.ts";
import type { SideView } from "../view.ts";
import { Assessment } from "./assessment.ts";
import { chooseAttack } from "./attack.ts";
import { chooseDefense } from "./defense.ts";
import { Lineup } from "./lineup.ts";
import { chooseMove } from "./move.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/**
 * Takes the option that removes most threat beyond what it costs: see docs/tactics.md. It rolls no dice and remembers
 * no earlier choice, so the same battle gives the same choice. One expert serves one battle.
 */
export class Expert implements Tactic {
  private emptyLineup: Lineup | undefined;

  constructor(private readonly weights: Weights = WEIGHTS) {}

  defense(view: SideView): string | null {
    // With no foe in sight it pays for nothing.
    if (view.foes.length === 0 && favoredDefenses(view).length === 0)
      return view.self.defense?.mode.upkeep.amount ? "" : null;
    return chooseDefense(this.assess(view));
  }

  move(view: SideView): Walk | null {
    return chooseMove(this.assess(view));
  }

  attack(view: SideView): ChosenAttack | null {
    const allowed = view.allowedAttacks();
    const hasFoeInReach = allowed.some((attack) => view.foes.some((foe) => view.isInReach(attack, foe)));
    const powers = view.allowedPowers();
    return hasFoeInReach || powers.length > 0 ? chooseAttack(this.assess(view), allowed, powers) : null;
  }

  assess(view: SideView): Assessment {
    this.emptyLineup ??= new Lineup(view.battle.rules, view.survey.odds, this.weights);
    return new Assessment(view, this.weights, this.emptyLineup);
  }
}
