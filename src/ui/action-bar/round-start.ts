import { say } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { defenseByKey } from "../../rules/combat/defense.ts";
import { hasLeft, isSurprised } from "../../rules/combat/turns.ts";
import { canAct } from "../../rules/model/creature.ts";
import type { Defense } from "../../rules/model/profile.ts";
import { mayActFor } from "../../world/control.ts";
import { fightersIn } from "../../world/fights.ts";
import { notify } from "../shared/messages.ts";
import { describeRound } from "../shared/views/rounds.ts";
import { describeUpkeep } from "../shared/views/upkeep.ts";
import { actingFigures, isBarShown } from "./acting.ts";

export function describeDefenseCost(defense: Defense | undefined): string {
  if (!defense) return say("Refusal.noDefenseUp");
  const cost = describeUpkeep(defense.mode);
  return say(cost ? "Bar.costs" : "Bar.costsNothing", { name: defense.mode.name, cost });
}

/** The bar shows a round's start. For a player's creature that is not on it, a passing notice does. */
export function announceRound(combat: Combat.Implementation): void {
  const onBar = isBarShown() ? actingFigures().map(({ actor }) => actor) : [];
  for (const fighter of fightersIn(combat).values()) {
    const { actor, mark } = fighter;
    if (hasLeft({ mark }) || isSurprised(worldRules(), combat.round, { mark })) continue;
    if (!actor.isOwner || !mayActFor(fighter) || onBar.includes(actor)) continue;
    const { creature } = actor.system;
    if (creature.profile.defenses.length === 0 || !canAct(creature)) continue;
    // The round that has closed may not be written yet, so a queued defense is the one that will be up.
    const cost = describeDefenseCost(defenseByKey(creature, creature.state.queued ?? creature.state.defense));
    const round = describeRound(worldRules().roundsPerNormal, combat.round);
    notify("info", "Bar.roundNotice", { round, name: actor.name, cost });
  }
}
