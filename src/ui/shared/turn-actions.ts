import { requireControl } from "../../actions/cards/context.ts";
import type { Card } from "../../data/cards.ts";
import { hindrancesTo, type TurnAction } from "../../rules/combat/turn-actions.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { addressOf, type Figure } from "../../world/figures.ts";
import { soleTarget, targetAt } from "../../world/targeting.ts";
import { askToOverrule } from "../dialogs/overrule.ts";
import { act } from "./commands.ts";
import { Situation } from "./views/situation.ts";

export interface TurnActionOptions {
  /** The UUID of whom to follow or to finish off. By default, the user's target. */
  target?: string | undefined;
  /** A GM sets the limits of turn, round and reach aside without being asked. */
  override?: boolean | undefined;
}

/** The limits that an action would break, if nothing worse stands in its way. */
function limitsToOverrule(kind: TurnAction, source: Figure, target: Figure | null): Refusal[] {
  const { snapshot, self, target: other } = new Situation(source, target);
  const { bar, limits } = hindrancesTo(kind, snapshot.battle, self, other && snapshot.combatantOf(other));
  return bar ? [] : limits.map((reason) => new Refusal(reason));
}

/** Defends, delays or finishes off. As for an attack, a GM is asked about a broken limit, and a player is refused. */
export async function takeAction(
  source: Figure,
  kind: TurnAction,
  options: TurnActionOptions = {},
): Promise<Card | null> {
  requireControl(source);
  // Whom to follow is chosen from the tracker, and need not be in sight.
  const address = kind === "defend" ? "" : options.target || addressOf(soleTarget());
  const victim = kind === "finish" ? targetAt(address) : null;
  const limits = game.user.isGM && !options.override ? limitsToOverrule(kind, source, victim) : [];
  if (limits.length > 0 && (await askToOverrule(limits, false)) !== "allow") return null;
  return act(source, { kind, targets: address ? [address] : [], override: limits.length > 0 || !!options.override });
}
