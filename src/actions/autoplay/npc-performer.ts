import { editsIn, isInEffect, partId } from "../../data/card-parts.ts";
import type { AccountCardData, PartStart } from "../../data/cards.ts";
import { ownRound } from "../../data/stamp.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { throwFor } from "../../rules/combat/attack.ts";
import type { Combatant } from "../../rules/combat/battle.ts";
import { followTimers } from "../../rules/combat/control.ts";
import { changeDefense } from "../../rules/combat/defense.ts";
import { planAttack } from "../../rules/combat/plan.ts";
import { changesAtOnce } from "../../rules/combat/turns.ts";
import { hasClearLine, type Place, rangeBetween } from "../../rules/geometry/board.ts";
import type { Corner } from "../../rules/geometry/shapes.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Performer } from "../../tactics/loop.ts";
import type { ChosenAttack, Move, Retreat } from "../../tactics/tactician.ts";
import type { Snapshot } from "../../world/battle.ts";
import { pixelsOf } from "../../world/board.ts";
import { controllerOf } from "../../world/control.ts";
import type { Tracker } from "../../world/fights.ts";
import { addressOf, type CreatureActor } from "../../world/figures.ts";
import { isAutoplayed, isOnAutopilot } from "../../world/npcs.ts";
import { whoIs } from "../../world/secrets.ts";
import { partsOfFight } from "../../writer/history.ts";
import type { ActionContext } from "../../writer/requests.ts";
import { closeRounds } from "../../writer/rounds.ts";
import { playAttack } from "../attack/run.ts";
import { Account } from "../cards/account.ts";
import { type Action, applyStep } from "../cards/context.ts";
import { hasHeldCards } from "../tracker/navigation.ts";

/** One space of a token, so that a large token's step is measured as a small token's is. */
const firstSpaceOf = (place: Place): Place => ({ ...place, cells: place.cells.slice(0, 1) });

/** The steps of a path at which it turns, and its last. Foundry walks a straight line between them. */
function turningPoints(start: Corner, steps: Corner[]): Corner[] {
  return steps.filter((step, index) => {
    const [from, to] = [steps[index - 1] ?? start, steps[index + 1]];
    return !to || step.x - from.x !== to.x - step.x || step.y - from.y !== to.y - step.y;
  });
}

/** The UUIDs of the documents that cards have moved or marked in the round that a tracker shows. */
function editedThisRound({ id, round }: Tracker): string[] {
  const parts = partsOfFight(id).filter((part) => part.round === round && isInEffect(part));
  return parts.flatMap(editsIn).map(({ uuid }) => uuid);
}

type AutoplayScope = Pick<AccountCardData, "turns" | "autopilotOnly">;

/** Whether an autoplay card plays this creature. */
export const isPlayedOn = (
  { autopilotOnly }: AutoplayScope,
  actor: CreatureActor,
  controller = controllerOf(actor),
): boolean => (autopilotOnly ? isOnAutopilot(controller) : isAutoplayed(actor, controller));

/** Carries the loop's actions out in the writer's draft, by the same rules as a click, and writes the card's account. */
export class NpcPerformer implements Performer {
  readonly account: Account;
  readonly laterParts: PartStart[] = [];
  /** The UUIDs of the tokens that walked in the open round before this card began. */
  readonly #walkedEarlier: Set<string>;

  constructor(
    private readonly context: ActionContext,
    private readonly tracker: Tracker,
    private readonly snapshot: Snapshot,
    private readonly scope: AutoplayScope,
  ) {
    this.account = new Account(context.draft);
    this.#walkedEarlier = new Set(editedThisRound(tracker));
  }

  controls(combatant: Combatant): boolean {
    return isPlayedOn(this.scope, this.snapshot.figureOf(combatant).actor, this.snapshot.controllerOf(combatant));
  }

  hasWalked({ position }: Combatant): boolean {
    return position !== null && this.#walkedEarlier.has(position.token);
  }

  defend(combatant: Combatant, key: string): void {
    const { battle } = this.snapshot;
    const { state, events } = changeDefense(battle.rules, combatant, key, changesAtOnce(battle, combatant));
    combatant.state = state;
    this.#tell(combatant, events);
  }

  move(combatant: Combatant, { to, path }: Move): void {
    const { position } = combatant;
    const { token } = this.snapshot.figureOf(combatant);
    if (!position || !token) return;
    const { board } = this.snapshot.battle;
    const feet = path.reduce((total, step, index) => {
      const from = path[index - 1] ?? position.place;
      return total + rangeBetween(board, firstSpaceOf(from), firstSpaceOf(step));
    }, 0);
    const start = pixelsOf(token, position.place);
    const steps = path.map((step) => pixelsOf(token, step));
    const { draft } = this.context;
    const [before, after] = [{ ...start }, { ...pixelsOf(token, to) }];
    draft.edit({ uuid: token.uuid, before, after, path: turningPoints(start, steps) });
    draft.places.set(token.uuid, to);
    combatant.position = { ...position, place: to };
    this.#tell(combatant, [{ kind: "moved", amount: Math.round(feet * 100) / 100 }]);
  }

  attack(combatant: Combatant, order: ChosenAttack): void {
    const action = this.#actionBy(combatant);
    const { battle } = this.snapshot;
    const plan = planAttack(battle, combatant, order);
    if (plan.broken.length > 0 || !this.#modulesAllow(action, order)) return;
    const { attack, bill, targets } = plan;
    const throws = Array.from({ length: order.count }, () => throwFor(attack, bill.boost, targets.length, action.roll));
    const from = combatant.position?.place;
    const unseen = targets.map(
      ({ position }) => !!order.cone && !!from && !!position && !hasClearLine(battle.board, from, position.place),
    );
    const result = playAttack(action, this.snapshot, plan, throws, unseen);
    const source = whoIs(action.source, this.#isHiddenInTracker(combatant));
    this.account.addBlow({ source, mode: attack.mode, cone: order.cone, result });
  }

  retreat(combatant: Combatant, mark: Retreat): void {
    const seat = this.tracker.seatOf(this.snapshot.figureOf(combatant).actor);
    const marked = (value: string | null) => ({ flags: { [SYSTEM_ID]: { mark: value } } });
    const before = marked(seat?.getFlag(SYSTEM_ID, "mark") ?? null);
    if (seat) this.context.draft.edit({ uuid: seat.uuid, before, after: marked(mark) });
    const fighter = this.tracker.fighters.get(combatant.traits.id);
    if (fighter) fighter.mark = mark;
    combatant.mark = mark;
    this.#tell(combatant, [{ kind: mark }]);
  }

  /** Tells that a creature did nothing: always under Play turn, and otherwise only if the card would be empty. */
  idle(combatant: Combatant): void {
    if (this.scope.turns > 0 || this.account.entries.length === 0) this.#tell(combatant, [{ kind: "didNothing" }]);
  }

  /** Closes rounds with the function that the writer uses for the tracker, as a separate part of the card. */
  closeRounds(next: number): boolean {
    const { tracker, account } = this;
    const { draft, card } = this.context;
    if (hasHeldCards(tracker.combat, card)) return false;
    const { id, round } = tracker;
    draft.endPart({}, id);
    this.laterParts.push({ round, opened: next, firstEntry: account.entries.length });

    const roundOf = (actor: CreatureActor): number =>
      draft.trackers.clockOf(actor) === tracker ? ownRound(draft.stamp(actor), id, round) : next;
    closeRounds(draft, tracker, round, next, roundOf);
    tracker.round = next;
    account.addLines(false);
    account.addRound(next);
    draft.endPart({ closesRound: true }, id);
    this.laterParts.push({ round: next, opened: 0, firstEntry: account.entries.length });

    this.#walkedEarlier.clear();
    this.#readDraft();
    return true;
  }

  /** Brings the battle's combatants up to date with what a close has written in the draft. */
  #readDraft(): void {
    for (const fighter of this.tracker.fighters.values()) {
      const combatant = this.snapshot.combatantOf(fighter);
      const { state } = this.context.draft.creature(fighter.actor);
      if (state === combatant.state) continue;
      combatant.state = state;
      followTimers(this.snapshot.battle, combatant);
    }
  }

  #actionBy(combatant: Combatant): Action {
    const { context, tracker } = this;
    const card = partId(context.card, context.draft.part);
    return { ...context, card, source: this.snapshot.figureOf(combatant), tracker, isLate: false };
  }

  #modulesAllow({ source }: Action, { choice, key, target, cone, count }: ChosenAttack): boolean {
    const address = target ? addressOf(this.snapshot.figureOf(target)) : "";
    const order = { ...choice, key, target: address, cone, volley: count > 1, override: false };
    return Hooks.call("psionic-combat.preAttack", source.actor, structuredClone(order));
  }

  #isHiddenInTracker({ traits }: Combatant): boolean {
    return this.tracker.fighters.get(traits.id)?.hidden ?? false;
  }

  #tell(combatant: Combatant, events: GameEvent[]): void {
    const step = { state: combatant.state, events };
    applyStep(this.context, this.snapshot.figureOf(combatant), step, this.#isHiddenInTracker(combatant));
    this.account.addLines();
  }
}
