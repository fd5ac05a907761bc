import { rollAudience } from "../../compat.ts";
import { fillFormula, requireFormula } from "../../data/skill-formula.ts";
import { say } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { checkModifiers, statInPlay, subjectOf } from "../../rules/checks/check.ts";
import { LARGEST_MODIFIER } from "../../rules/combat/plan.ts";
import type { Skill } from "../../rules/model/modes.ts";
import { Refusal, requireWhole } from "../../rules/model/refusal.ts";
import type { Part } from "../../rules/model/sum.ts";
import type { Figure } from "../../world/figures.ts";
import { requireControl } from "../cards/context.ts";
import { postRoll } from "../cards/post.ts";
import { actFrom } from "./act.ts";
import { postAct } from "./post.ts";

type Message = ChatMessage.Implementation;

const added = ({ value }: Part): string => `${value < 0 ? "-" : "+"} ${Math.abs(value)}`;

/** A formula has no chance and no grade, so it is an ordinary Foundry roll, and the writer has nothing to do. */
async function rollFormula(source: Figure, skill: Skill, modifier: number): Promise<Message | null> {
  requireFormula(skill.formula);
  const order = actFrom({ kind: "check", key: skill.key, amount: modifier });
  if (!Hooks.call("psionic-combat.preAct", source.actor, order)) return null;

  const { traits } = source.actor.system.creature;
  const { parts } = checkModifiers(worldRules(), traits, modifier);
  const filled = fillFormula(skill.formula, (name) => (name === "rank" ? skill.rank : statInPlay(traits, name)));
  const roll = new Roll([filled, ...parts.map(added)].join(" "));
  // A formula that reads well can still fail with these numbers, as by dividing by a rank of 0.
  await roll.evaluate({ allowInteractive: rollAudience() !== "blind" }).catch(() => {
    throw new Refusal("formulaFailed", { formula: roll.formula });
  });
  const named = parts.map((part) => `${added(part)} (${part.name ?? say(`Term.${part.label}`)})`);
  return postRoll(source, roll, [`${skill.name}:`, skill.formula, ...named].join(" "));
}

/** Rolls a stat or a skill, which is found by its key or its name. */
export function postCheck(source: Figure, typed: string, modifier: number): Promise<Message | null> {
  requireControl(source);
  requireWhole(modifier, -LARGEST_MODIFIER, LARGEST_MODIFIER);
  const { stat, skill } = subjectOf(worldRules(), source.actor.system.creature.traits, typed);
  if (skill?.formula) return rollFormula(source, skill, modifier);
  return postAct(source, { kind: "check", key: skill?.key ?? stat, amount: modifier });
}
