import type { Walk } from "../paths.ts";
import type { Survey } from "../survey.ts";
import type { AttackOrder, Tactic } from "../tactic.ts";
import type { Unit } from "../unit.ts";
import { expertAttack, hasAnyoneNear } from "./attack.ts";
import { Budget } from "./budget.ts";
import { expertDefense } from "./defense.ts";
import { Mark } from "./mark.ts";
import { expertMove } from "./move.ts";
import { Outlook } from "./outlook.ts";
import { Ticks } from "./ticks.ts";

/** Weighs every choice by the threat that it removes, less what it costs. It rolls no dice and keeps no grudges. */
export class Expert implements Tactic {
  private readonly ticks: Ticks;
  private readonly marks: readonly Mark[];
  private readonly budgets: (Budget | null)[];
  /** The outlook that the marks were last ranked for, and the survey's `changes` then. */
  private ranked: Outlook | null = null;
  private rankedAt = -1;

  constructor(private readonly survey: Survey) {
    this.ticks = new Ticks(survey.units);
    this.marks = survey.units.map((unit) => new Mark(survey.rules, unit, this.ticks));
    this.budgets = survey.units.map(() => null);
  }

  defense(unit: Unit): string | null {
    return expertDefense(this.survey, this.outlookOf(unit), this.markOf(unit));
  }

  move(unit: Unit): Walk | null {
    const outlook = this.outlookOf(unit);
    return expertMove(this.survey, outlook, unit, this.budgetOf(unit, outlook));
  }

  attack(unit: Unit): AttackOrder | null {
    if (!hasAnyoneNear(this.survey, unit)) return null;
    const outlook = this.outlookOf(unit);
    return expertAttack(this.survey, outlook, unit, this.budgetOf(unit, outlook));
  }

  private outlookOf(unit: Unit): Outlook {
    const view = this.survey.viewOf(unit);
    return (view.outlook ??= new Outlook(this.survey, view, this.marks));
  }

  private markOf(unit: Unit): Mark {
    return (this.marks[unit.index] ?? new Mark(this.survey.rules, unit, this.ticks)).refresh();
  }

  private budgetOf(unit: Unit, outlook: Outlook): Budget {
    if (outlook !== this.ranked || this.survey.changes !== this.rankedAt) outlook.rank();
    this.ranked = outlook;
    this.rankedAt = this.survey.changes;
    return (this.budgets[unit.index] ??= new Budget(this.markOf(unit))).refresh(outlook);
  }
}
