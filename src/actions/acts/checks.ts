import { actsIn } from "../../data/stamp.ts";
import { worldRules } from "../../data/world-rules.ts";
import { makeCheck } from "../../rules/checks/check.ts";
import { adjust, mentalSave } from "../../rules/combat/checks.ts";
import { perceive } from "../../rules/combat/perception.ts";
import { LARGEST_MODIFIER } from "../../rules/combat/plan.ts";
import { Refusal, requireWhole } from "../../rules/model/refusal.ts";
import { type Action, applyStep, originOf, requireOpenRound } from "../cards/context.ts";
import { type Act, ownedTargets } from "./act.ts";

export function runSave(action: Action, { dice: [roll = 0], amount }: Act): void {
  const modifier = requireWhole(amount, -LARGEST_MODIFIER, LARGEST_MODIFIER);
  applyStep(action, action.source, mentalSave(action.draft.creature(action.source.actor), roll, modifier));
}

export function runCheck(action: Action, { key, dice: [roll = 0], amount }: Act): void {
  const modifier = requireWhole(amount, -LARGEST_MODIFIER, LARGEST_MODIFIER);
  const creature = action.draft.creature(action.source.actor);
  applyStep(action, action.source, makeCheck(worldRules(), creature, key, roll, modifier));
}

export function usePerception(action: Action): void {
  const { source, tracker, draft } = action;
  requireOpenRound(action);
  if (tracker && actsIn(draft.tallies(source.actor), tracker.id, tracker.round).wholeRound)
    throw new Refusal("roundSpent");
  applyStep(action, source, perceive(worldRules(), draft.creature(source.actor), originOf(action)));
  if (tracker) draft.count(source.actor, tracker, { other: 1 });
}

export function adjustHitPoints(action: Action, act: Act): void {
  const unit = (["real", "nl", "healing"] as const).find((each) => each === act.detail);
  if (!unit) throw new Refusal("unknownHarm");
  for (const figure of ownedTargets(action, act)) {
    applyStep(action, figure, adjust(worldRules(), action.draft.creature(figure.actor), unit, act.amount));
  }
}
