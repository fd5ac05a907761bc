import { iconPath } from "../../data/system.ts";
import { type Battle, type Combatant, fightFor } from "../../rules/combat/battle.ts";
import { hasLapsed, withDefending } from "../../rules/combat/defending.ts";
import { delayTurn, laterPlaceOf } from "../../rules/combat/delay.ts";
import { endTimers } from "../../rules/combat/steps.ts";
import { finishedOff, hindrancesTo, normalActionActs, type TurnAction } from "../../rules/combat/turn-actions.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { Snapshot } from "../../world/battle.ts";
import { Tracker } from "../../world/fights.ts";
import { faceToFace, type Figure, idOf, standsForCopies } from "../../world/figures.ts";
import { knowledgeOf, whoFights } from "../../world/secrets.ts";
import { type Action, applyStep, originOf, requireOpenRound } from "../cards/context.ts";
import { type Act, soleTargetOf } from "./act.ts";

/** Ruling: a GM can set aside the limits of turn, round and reach, as for an attack. */
function requireAllowed(kind: TurnAction, action: Action, act: Act, snapshot: Snapshot, target?: Figure): Combatant {
  requireOpenRound(action);
  const self = snapshot.combatantOf(action.source);
  const { bar, limits } = hindrancesTo(kind, snapshot.battle, self, target ? snapshot.combatantOf(target) : null);
  // A card that waited for the GM may be applied after its turn has ended.
  const broken = action.approved ? limits.filter((limit) => limit !== "outOfTurn") : limits;
  const reason = bar ?? (act.override && action.user.isGM ? undefined : broken[0]);
  if (reason) throw new Refusal(reason);
  return self;
}

function spendNormalAction({ source, tracker, draft }: Action, { rules }: Battle): void {
  if (tracker) draft.count(source.actor, tracker, normalActionActs(rules));
}

export function defend(action: Action, act: Act): void {
  const { source, tracker, draft } = action;
  const snapshot = new Snapshot({ figures: [source], tracker, scene: null }, draft);
  const self = requireAllowed("defend", action, act, snapshot);
  const state = withDefending(
    snapshot.battle.rules,
    self.state,
    tracker?.round ?? 0,
    iconPath("defense"),
    originOf(action),
  );
  applyStep(action, source, { state, events: [{ kind: "defends" }] });
  spendNormalAction(action, snapshot.battle);
}

export function finishOff(action: Action, act: Act): void {
  const { tracker, draft } = action;
  const figures = faceToFace(action.source, soleTargetOf(action, act));
  const [source, target] = figures;
  const scene = (source.token ?? target.token)?.parent;
  if (figures.some((figure) => standsForCopies(figure, scene))) throw new Refusal("useToken");
  const snapshot = new Snapshot({ figures, tracker, alone: true }, draft);
  requireAllowed("finish", action, act, snapshot, target);
  applyStep(action, target, finishedOff(snapshot.battle.rules, snapshot.combatantOf(target)));
  spendNormalAction(action, snapshot.battle);
}

/** A player cannot write another's initiative, nor reorder and hand the turn on in one step, so the writer does both. */
export function delay(action: Action, act: Act): void {
  const { source, draft, user } = action;
  if (!action.tracker) throw new Refusal("needsFight");
  // The order is read as it is now, since an earlier card in the writer's queue may have changed it.
  const tracker = new Tracker(action.tracker.combat);
  if (tracker.round !== action.tracker.round) throw new Refusal("turnPassed");
  const target = soleTargetOf(action, act);
  const seat = tracker.seatOf(target.actor);
  // A hidden combatant gets the same answer as a stranger, or the refusal would give it away.
  if (!seat || !knowledgeOf(whoFights(seat), user).presence) throw new Refusal("notLater");

  const snapshot = new Snapshot({ tracker, scene: null }, draft);
  const { battle } = snapshot;
  const self = requireAllowed("delay", action, act, snapshot, target);
  const fight = fightFor(battle, self);
  if (!fight) throw new Refusal("needsFight");
  const { combat, order, round } = tracker;
  const before = order.map(({ initiative }) => initiative);
  const { scores, turn } = delayTurn(battle.rules, fight, before, laterPlaceOf(fight, snapshot.combatantOf(target)));
  order.forEach(({ uuid, initiative }, place) => {
    if (scores[place] !== initiative)
      draft.edit({ uuid, before: { initiative }, after: { initiative: scores[place] } });
  });
  draft.edit({ uuid: combat.uuid, before: { round, turn: fight.turn }, after: { round, turn } });

  // Ruling: a Defend ends when its creature's turn first comes, so a later place must not bring it back.
  const lapsed = self.state.timers.filter((timer) => hasLapsed(battle, self, timer));
  applyStep(action, source, { state: endTimers(self, lapsed).state, events: [{ kind: "delays" }] });
  draft.tell(target, [{ kind: "goesFirst" }], tracker.fighters.get(idOf(target.actor))?.hidden);
}
