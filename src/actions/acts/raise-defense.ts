import { fightFor } from "../../rules/combat/battle.ts";
import { changeDefense } from "../../rules/combat/defense.ts";
import { changesAtOnce, isSurprised } from "../../rules/combat/turns.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { Snapshot } from "../../world/battle.ts";
import { type Action, applyStep } from "../cards/context.ts";
import type { Act } from "./act.ts";

export function raiseDefense(action: Action, { key, override }: Pick<Act, "key" | "override">): void {
  const { source, tracker, draft, user } = action;
  const snapshot = new Snapshot({ figures: [source], tracker, scene: null }, draft);
  const { battle } = snapshot;
  const combatant = snapshot.combatantOf(source);
  const isOrdered = override && user.isGM;
  const fight = fightFor(battle, combatant);
  // Ruling: it meets the whole first normal round behind the defense that it had.
  if (!isOrdered && fight && isSurprised(battle.rules, fight.round + 1, combatant)) throw new Refusal("surprised");
  applyStep(action, source, changeDefense(battle.rules, combatant, key, isOrdered || changesAtOnce(battle, combatant)));
}
