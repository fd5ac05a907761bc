import type { Defense } from "../rules/model/profile.ts";
import { favoredDefenses, keepsReserve } from "./orders.ts";
import { damageOf } from "./outcome.ts";
import { type Die, drawFrom } from "./random.ts";
import type { Reading } from "./survey.ts";
import type { SideView } from "./view.ts";

function leavesAnAttack({ combatant }: Reading, { mode: { allows } }: Defense): boolean {
  if (allows.length === 0) return true;
  const modes = combatant.profile.attacks.filter(({ kind }) => kind === "psionic");
  return modes.length === 0 || modes.some(({ mode }) => allows.includes(mode.key));
}

/** What a defense loses its holder in a round: its upkeep, and the best blow that the foe has when rested. */
function lossUnder({ survey: { odds }, self }: SideView, defense: Defense, foe: Reading): number {
  const appraisals = odds.arsenalOf(foe.arsenal.creature).against(odds.defenderOf(self.combatant, defense.guard));
  const blows = appraisals.filter(({ attack }) => attack.kind === "psionic").map(({ outcome }) => damageOf(outcome));
  return defense.mode.upkeep.amount / defense.mode.upkeep.every + Math.max(0, ...blows);
}

const isPsionic = ({ combatant }: Reading): boolean => combatant.profile.psionic;

/** Keeps the defense that is up while it is worth its upkeep. With none up, raises its best against a random foe. */
export function carelessDefense(view: SideView, roll: Die): string | null {
  const { self, foes, battle } = view;
  const favored = favoredDefenses(view);
  if (favored[0]) return self.defense && favored.includes(self.defense) ? null : favored[0].mode.key;
  if (self.defense) {
    const { amount } = self.defense.mode.upkeep;
    return amount === 0 || (keepsReserve(view, amount) && foes.some(isPsionic)) ? null : "";
  }
  const usable = self.combatant.profile.defenses.filter(
    (defense) =>
      battle.rules.canHold(self.combatant, defense) &&
      keepsReserve(view, defense.mode.dailyCost + defense.mode.upkeep.amount) &&
      leavesAnAttack(self, defense),
  );
  const foe = usable.length > 0 && drawFrom(foes.filter(isPsionic), roll);
  if (!foe) return null;
  const losses = usable.map((defense) => lossUnder(view, defense, foe));
  return usable[losses.indexOf(Math.min(...losses))]?.mode.key ?? null;
}
