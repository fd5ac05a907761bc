import { actsIn } from "../../data/stamp.ts";
import { worldRules } from "../../data/world-rules.ts";
import { defenseByKey } from "../../rules/combat/defense.ts";
import { castShield, dismiss } from "../../rules/combat/shield.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { idsOf } from "../../world/figures.ts";
import { type Action, applyStep, originOf, requireOpenRound } from "../cards/context.ts";
import { type Act, targetsOf } from "./act.ts";

export function lendShield(action: Action, act: Act): void {
  const { source, tracker, draft } = action;
  const caster = draft.creature(source.actor);
  const defense = act.key ? defenseByKey(caster, act.key) : undefined;
  if (!defense) throw new Refusal("unknownMode");
  requireOpenRound(action);
  const [figure] = targetsOf(act);
  const acts = tracker ? actsIn(draft.tallies(source.actor), tracker.id, tracker.round) : null;
  const target = draft.creature(figure.actor);
  const origin = originOf(action);
  const steps = castShield(worldRules(), { caster, defense, target, rounds: act.amount, acts, origin });
  applyStep(action, figure, steps.target);
  applyStep(action, source, steps.caster);
  if (tracker) draft.count(source.actor, tracker, { wholeRound: 1 });
}

export function dismissEffect(action: Action, act: Act): void {
  const { source, user, draft } = action;
  const casters = user.isGM ? null : idsOf(source.actor);
  for (const figure of targetsOf(act))
    applyStep(action, figure, dismiss(draft.creature(figure.actor), act.detail, casters));
}
