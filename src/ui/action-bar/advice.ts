import type { DefenseHint, Hint } from "../../actions/autoplay/suggestion.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { firstTurnIn } from "../../rules/combat/turns.ts";
import { turnsOf } from "../../world/battle.ts";
import { mayActFor } from "../../world/control.ts";
import { fightOf } from "../../world/fights.ts";
import type { Figure } from "../../world/figures.ts";
import { hasTurn } from "./turn.ts";

/** What the bar marks as the tactician's choice. */
export interface Advice {
  hint: Hint | null;
  defense: DefenseHint | null;
}

/** A creature gets advice on its turn, and on its defense also during the first turn of a round. */
export async function adviceFor(figure: Figure): Promise<Advice | null> {
  const combat = fightOf(figure.actor);
  if (!combat || !mayActFor(figure) || !game.settings.get(SYSTEM_ID, "hints")) return null;
  const isUp = hasTurn(figure, combat);
  if (!isUp && combat.turn !== firstTurnIn(worldRules(), turnsOf(combat), combat.round)) return null;
  const adviser = new (await import("../../actions/autoplay/suggestion.ts")).Adviser(figure);
  const [hint, defense] = [isUp ? adviser.attack() : null, adviser.defense()];
  return hint || defense ? { hint, defense } : null;
}
