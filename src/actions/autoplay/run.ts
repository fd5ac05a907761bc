import { AccountCardData, allCards, isTrusted } from "../../data/cards.ts";
import { worldRules } from "../../data/world-rules.ts";
import { woundTableRead } from "../../data/wound-table.ts";
import type { Fight } from "../../rules/combat/battle.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { roundSeconds } from "../../rules/model/ruleset.ts";
import { FightLoop } from "../../tactics/loop.ts";
import type { Tactician } from "../../tactics/tactician.ts";
import { Snapshot } from "../../world/battle.ts";
import { controllerOf, requireGm } from "../../world/control.ts";
import { actorOf, type Tracker } from "../../world/fights.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { isAutoplayed, isGmsNpc } from "../../world/npcs.ts";
import type { ActionContext, ActionResult } from "../../writer/requests.ts";
import { dryRunContext } from "../acts/post.ts";
import { AutopilotTactician } from "./autopilot-tactician.ts";
import { isPlayedOn, NpcPerformer } from "./npc-performer.ts";

type AutoplayRequest = Pick<AccountCardData, "combat" | "round" | "turn" | "turns" | "autopilotOnly">;

interface OpenFight {
  tracker: Tracker;
  snapshot: Snapshot;
  fight: Fight;
  tactician: Tactician;
  performer: NpcPerformer;
}

/** @throws A `Refusal` unless the fight still stands where the request was made, and is undecided. */
function openFight(context: ActionContext, request: AutoplayRequest): OpenFight {
  const [{ user, draft, roll, audience }, { combat, round, turn }] = [context, request];
  requireGm(user);
  const tracker = draft.trackers.get(combat);
  if (!tracker || tracker.round === 0) throw new Refusal("noFight");
  const scene = tracker.combat.scene ?? tracker.current?.token?.parent ?? null;
  const snapshot = new Snapshot({ tracker, scene }, draft);
  const { fight } = snapshot.battle;
  if (fight?.round !== round || (fight.turn ?? -1) !== turn) throw new Refusal("turnPassed");
  const performer = new NpcPerformer(context, tracker, snapshot, request);
  const card = { entries: performer.account.entries, audience };
  const tactician = new AutopilotTactician(snapshot, (faces) => roll(faces, "choice"), card);
  if (tactician.isDecided) throw new Refusal("fightDecided");
  return { tracker, snapshot, fight, tactician, performer };
}

/** Whom each careless NPC was attacking when this fight's last autoplay ended. */
function lastTargets(combat: string): Record<string, string> {
  const last = allCards().findLast(
    (card) =>
      card.system instanceof AccountCardData &&
      card.system.kind === "autoplay" &&
      card.system.combat === combat &&
      card.system.status === "applied" &&
      isTrusted(card),
  );
  const pairs = last?.system instanceof AccountCardData ? last.system.keepsAt : [];
  return Object.fromEntries(pairs.map(({ actor, target }) => [actor, target]));
}

/** Says who is to play the creature that is up, when the NPCs have nothing to do before it. */
function whyNotPlayed(actor: CreatureActor | null): Refusal {
  if (!actor) return new Refusal("noCreatureUp");
  const controller = controllerOf(actor);
  if (controller === actor || isAutoplayed(actor)) return new Refusal("playersTurn");
  return new Refusal(isGmsNpc(controller) ? "possessedByNpc" : "possessedByPlayer");
}

/** Plays from the current turn until a player's creature is up, the fight is decided, or enough turns are played. */
function playTurns(context: ActionContext, request: AutoplayRequest): ActionResult {
  const { draft } = context;
  const { combat, round, turns } = request;
  const { tracker, snapshot, fight, tactician, performer } = openFight(context, request);
  const { account, laterParts } = performer;

  const before = { round, turn: fight.turn };
  tactician.targets = lastTargets(combat);
  new FightLoop(snapshot.battle, fight, tactician, performer).play(turns > 0 ? turns : Infinity);
  const after = { round: fight.round, turn: fight.turn };
  const closed = after.round - round;
  const hasMoved = closed > 0 || after.turn !== before.turn;
  if (!hasMoved && account.entries.length === 0) throw whyNotPlayed(actorOf(tracker.current));

  // The tracker's move belongs to the whole card, and so to no later part.
  if (hasMoved) draft.edits.push({ uuid: tracker.combat.uuid, before, after });
  const { time } = draft.trackers;
  if (closed > 0) draft.clock = [time, time + closed * roundSeconds(worldRules())];
  const keepsAt = Object.entries(tactician.targets).map(([actor, target]) => ({ actor, target }));
  const shown = { combat, round, opened: closed > 0 ? after.round : 0, laterParts, keepsAt, ...account.shown };
  return { shown, readers: account.readers, waitsForGm: true };
}

export async function runAutoplay(context: ActionContext, request: AutoplayRequest): Promise<ActionResult> {
  await woundTableRead();
  return playTurns(context, request);
}

/** Refuses autoplay that would do nothing, so that it leaves no card. With an NPC up there is always something to do. */
export function checkAutoplay(request: AutoplayRequest): void {
  const context = dryRunContext();
  const actor = actorOf(context.draft.trackers.get(request.combat)?.current);
  if (actor && isPlayedOn(request, actor)) openFight(context, request);
  else playTurns(context, request);
}
