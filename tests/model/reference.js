import { settle } from "../../src/rules/combat/defense.ts";
import { withEffectsCounted } from "../../src/rules/combat/modifiers.ts";
import { turnsIn } from "../../src/rules/combat/turns.ts";
import { OPEN_GROUND, placeAt } from "../../src/rules/geometry/board.ts";
import { withState } from "../../src/rules/model/creature.ts";
import { Refusal } from "../../src/rules/model/refusal.ts";
import { DAY, roundSeconds } from "../../src/rules/model/ruleset.ts";
import { passTime, secondsUntilDue } from "../../src/rules/time/clock.ts";
import { closeRound, endFight, forAll, hasDues, leaveFight, raiseQueued } from "../../src/rules/time/round.ts";
import { rewound } from "../../src/rules/time/rewind.ts";
import { History, lastRoundOf } from "./history.js";
import { outcomeOf } from "./reference-acts.js";

const SCENE_WIDTH = 1000;

const ownRound = ({ joined = 0 }, round) => Math.max(round, joined);

/**
 * The game as one person would run it on paper: one thing after another, with nothing stored and nothing failing.
 * A figure is `{ id, creature, at, owner, side, token }`, where `at` is the world time that its state is true for, or
 * null if time does nothing to it, and `joined` is the round in which it came late to its fight. A fight is
 * `{ id, order, seats, round, turn, earliest }`, where `seats` has each figure's combatant id and initiative.
 */
export class Reference {
  /** Attacks and other acts, by the id of their card. */
  cards = new Map();
  history = new History(this);
  /** Newest first. */
  fights = [];
  time = 0;

  /** @param options `unseen` rolls the dice that no card shows, `holds` is "Attacks wait for the GM", and `mostFights` run at once. */
  constructor(rules, figures, options) {
    Object.assign(this, { rules, figures: new Map(figures.map((figure) => [figure.id, figure])), ...options });
  }

  get everyone() {
    return [...this.figures.values()];
  }

  get fighters() {
    return this.everyone.filter((figure) => this.clockOf(figure));
  }

  fightAt(id) {
    return this.fights.find((fight) => fight.id === id);
  }

  fightsOf({ id }) {
    return this.fights.filter(({ round, order }) => round > 0 && order.includes(id));
  }

  /** Ruling: a creature in two fights keeps time by the newer. */
  clockOf(figure) {
    return this.fightsOf(figure)[0];
  }

  /** It acts in the one that was asked for, one where it is its turn, or else the newer. */
  fightOf(figure, asked) {
    const fights = this.fightsOf(figure);
    const hasTurn = ({ order, turn }) => order[turn] === figure.id;
    return fights.find(({ id }) => id === asked) ?? fights.find(hasTurn) ?? fights[0];
  }

  isSeated({ id }) {
    return this.fights.some(({ order }) => order.includes(id));
  }

  get roundCards() {
    return this.history.entries.filter(
      ({ told, partOf, status, deleted }) => told && !partOf && status === "applied" && !deleted,
    );
  }

  at(uuid) {
    return this.everyone.find(({ id, token }) => id === uuid || token?.uuid === uuid);
  }

  present({ creature, at }, time = this.time) {
    if (at === null || time <= at) return creature;
    return withEffectsCounted(this.rules, withState(creature, passTime(this.rules, creature, time - at).state));
  }

  /** Ruling: time that the clock was turned back over does not count again, unless that was more than a day. */
  set(figure, state, time = this.time) {
    const isTimed = secondsUntilDue(this.rules, withState(figure.creature, state)) < Infinity;
    const isAhead = figure.at !== null && figure.at > time && figure.at - time <= DAY;
    figure.at = !isTimed || this.fighters.includes(figure) ? null : isAhead ? figure.at : time;
    const creature = withState(figure.creature, figure.at === null ? { ...state, rested: 0 } : state);
    figure.creature = withEffectsCounted(this.rules, creature);
  }

  /** Sets a state that an undo gave. Outside a fight nothing comes back to wait for a round, or past its time. */
  restore(figure, state) {
    const timers = state.timers.filter(({ kind }) => kind !== "lingering" || this.isSeated(figure));
    const outside = withState(figure.creature, { ...state, queued: null, timers });
    this.set(figure, this.fighters.includes(figure) ? state : passTime(this.rules, outside, 0).state);
    figure.hasHadTime ||= figure.creature.state.pools !== state.pools;
  }

  /** The scenes lie side by side on one board, too far apart for any area or cone. */
  battle(fight) {
    const combatants = this.everyone.map((figure) => {
      const { side, token, hidden } = figure;
      const position = token && {
        token: token.uuid,
        place: placeAt(token.column + token.scene * SCENE_WIDTH, token.row),
        hidden,
      };
      const [fights, inTracker] = [this.fightsOf(figure).map(({ id }) => id), this.isSeated(figure)];
      const acts = fights.includes(fight?.id) ? this.history.actsOf(figure, fight) : {};
      return { ...this.present(figure), figure, side, position, otherPositions: [], fights, inTracker, mark: "", acts };
    });
    const order = fight?.order.map((id) => combatants.find(({ figure }) => figure.id === id) ?? { mark: "" });
    return {
      rules: this.rules,
      board: OPEN_GROUND,
      combatants,
      fight: fight ? { ...fight, order, ids: fight.order } : null,
    };
  }

  /** What ends before a later round opens keeps nobody from a turn in it. */
  turnsIn(fight, round) {
    const closes = round - Math.max(1, fight.round);
    const order = fight.order.map((id) => {
      const { creature } = this.figures.get(id) ?? {};
      const timers = creature?.state.timers.filter(({ rounds, waiting }) => rounds + Number(waiting) > closes);
      return { ...(creature && withState(creature, { ...creature.state, timers })), mark: "" };
    });
    return turnsIn(this.rules, { order }, round);
  }

  /** Null for an act that the rules refuse. Changes nothing. */
  outcomeOf(request) {
    try {
      return outcomeOf(this, request);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  /** Notes a card. One that could not be written waits for the GM, and changes nothing. */
  post(request, failed) {
    this.cards.set(request.id, { ...request, status: "failed" });
    if (!failed) this.#run(this.cards.get(request.id));
  }

  #run(card) {
    const outcome = this.outcomeOf(card);
    card.status = outcome ? "held" : "refused";
    card.heldIn = outcome?.place.fight;
    if (outcome) card.asked = { combat: outcome.place.fight, round: outcome.place.round };
    if (!outcome || (this.holds && card.kind === "attack" && !card.approved)) return;
    const { states, place, seconds } = outcome;
    const pairs = new Map(states.map(([figure, state]) => [figure, [this.present(figure).state, state]]));
    this.history.record(Object.assign(card, place), pairs, { seconds });
    for (const figure of card.changes.keys()) figure.joined &&= Math.min(figure.joined, this.clockOf(figure).round);
    if (card.kind === "time") this.#moveClockWith(states, (card.seconds = seconds));
    else for (const [figure, state] of states) this.set(figure, state);
    if (!card.delayed) return;
    const fight = this.fightAt(card.fight);
    for (const { seat, to } of card.delayed.scores) seat.score = to;
    this.#sort(fight);
    fight.turn = card.delayed.to;
  }

  #sort({ order, seats }) {
    const [scoreOf, idOf] = [(id) => seats.get(id).score, (id) => seats.get(id).id];
    order.sort((a, b) => scoreOf(b) - scoreOf(a) || (idOf(a) > idOf(b) ? 1 : -1));
  }

  /** Puts back the initiative that a Delay changed, unless it has changed again. The turn keeps its place. */
  restoreOrder({ fight: id, delayed }) {
    for (const { seat, from, to } of delayed.scores) if (seat.score === to) seat.score = from;
    if (this.fightAt(id)) this.#sort(this.fightAt(id));
  }

  /** The turn comes back if it has not moved on. Otherwise it stays with whoever has it. */
  #undoDelay(card) {
    const [fight, { from, to }] = [this.fightAt(card.fight), card.delayed];
    const [comesBack, current] = [fight?.round === card.round && fight.turn === to, fight?.order[fight.turn]];
    this.history.undo(card);
    if (comesBack) fight.turn = Math.min(from, fight.order.length - 1);
    else if (current) fight.turn = fight.order.indexOf(current);
  }

  /** Takes a Play turn as the table played it. */
  adopt({ card, place, states }) {
    const fight = this.fightAt(card.fight);
    this.cards.set(card.id, card);
    this.history.record(card, new Map(states.map(([figure, state]) => [figure, [this.present(figure).state, state]])));
    for (const [figure, state] of states) {
      figure.joined &&= Math.min(figure.joined, this.clockOf(figure).round);
      this.set(figure, state);
    }
    for (const { uuid, to } of card.steps) Object.assign(this.at(uuid).token, to);
    if (place.round > card.round || place.turn !== fight.turn) card.moved = { from: fight.turn, to: place };
  }

  /** Moves the tracker on after a Play turn. If that ends a round, the close is a second entry of the same card. */
  endPlay({ card, place }) {
    card.reaches = card.everReached = place.round;
    this.move(this.fightAt(card.fight), place);
    this.time += card.seconds;
    const last = this.history.entries.at(-1);
    if (last !== card) card.close = Object.assign(last, { partOf: card, time: this.time });
  }

  /** The turn that a Play turn ended comes back, unless the tracker has moved on or its new round has been played in. */
  #undoPlay(card) {
    const [fight, { moved, round, close }] = [this.fightAt(card.fight), card];
    const parts = close?.status === "applied" ? [card, close] : [card];
    const isPlayedIn = this.history
      .since(card.fight, round)
      .some((each) => !parts.includes(each) && each.status === "applied");
    if (!moved || fight?.round !== moved.to.round || fight.turn !== moved.to.turn || isPlayedIn) {
      for (const part of parts.toReversed()) this.history.undo(part);
      return;
    }
    const [fighters, open] = [this.#keepingTimeBy(fight), fight.round];
    Object.assign(fight, { round, turn: moved.from });
    this.#goBack(fight, fighters, open, parts);
    this.time -= card.seconds;
  }

  /** A Play turn whose close has been gone back over now ends where the tracker stands. */
  #shortenPlays({ id, round, turn }) {
    for (const card of this.cards.values()) {
      if (card.fight !== id || !card.moved || card.reaches <= round) continue;
      Object.assign(card, { reaches: card.round, seconds: (round - card.round) * roundSeconds(this.rules) });
      card.moved.to = { round, turn };
    }
  }

  /** Moves the clock, and these figures with it. */
  #moveClockWith(states, seconds) {
    this.time += seconds;
    for (const [figure, state] of states) this.set(Object.assign(figure, { at: null }), state);
  }

  ask(card, wanted) {
    const isWaiting = card.status === "failed" || card.status === "held";
    if (wanted === "apply" && isWaiting) this.#run(Object.assign(card, { approved: true }));
    if (wanted === "dismiss" && isWaiting) card.status = "dismissed";
    if (wanted !== "undo" || card.status !== "applied") return;
    if (card.kind === "autoplay") return this.#undoPlay(card);
    if (card.delayed) return this.#undoDelay(card);
    if (!(card.changes.size > 0 || card.seconds)) return;
    const states = this.everyone.map((figure) => [figure, this.present(figure).state]);
    if (card.seconds) this.#moveClockWith(states, -card.seconds);
    this.history.undo(card);
  }

  /** Runs rules one after another, each on its figures all at once, as one entry. @param passes `[figures, rule]`. */
  #pass(entry, passes) {
    const states = new Map();
    const battle = this.battle();
    for (const [figures, rule] of passes) {
      const subjects = battle.combatants.filter((each) => figures.includes(each.figure) && hasDues(this.rules, each));
      const before = subjects.map(({ state }) => state);
      forAll(battle, subjects, rule).forEach(({ state, events }, index) => {
        const { figure } = subjects[index];
        states.set(figure, [states.get(figure)?.[0] ?? before[index], state]);
        entry.told ||= events.length > 0;
      });
    }
    for (const [figure, [, state]] of states) this.set(figure, state);
    if (entry.told) this.history.record(entry, states, { closesRound: true });
    // What ended with a fight stays ended.
    if (entry.told && !entry.fight)
      for (const record of entry.changes.values()) record.before = { ...record.before, timers: record.after.timers };
  }

  /** Gives the round that each fighter is left at. A card that closed several rounds is undone whole. */
  #goBack({ id, round }, fighters, open, entries = this.history.since(id, round)) {
    const target = Math.max(1, round);
    const rounds = new Map();
    for (const figure of fighters) {
      const own = entries.filter(({ changes, status }) => changes.has(figure) && status === "applied");
      rounds.set(figure, ownRound(figure, Math.min(target, ...own.map((entry) => entry.round))));
      const counted = hasDues(this.rules, figure.creature) ? ownRound(figure, open) - rounds.get(figure) : 0;
      figure.creature = withState(figure.creature, rewound(this.rules, figure.creature, counted));
    }
    const times = this.everyone.map((figure) => [figure, figure.at]);
    const roundOf = (fight, figure) => (fight === id ? (rounds.get(figure) ?? target) : undefined);
    // Ruling: whoever has left since, or has left and come back, keeps what a round cost it.
    const hasLeft = (figure, closed) => !fighters.includes(figure) || figure.joined > closed;
    for (const entry of entries.toReversed())
      this.history.undo(entry, roundOf, (figure) => entry.told && hasLeft(figure, entry.round));
    // Going back is one step, so a figure that is whole only between two of its undos keeps its time.
    for (const [figure, at] of times) if (figure.at !== null && at > this.time && at - this.time <= DAY) figure.at = at;
    return rounds;
  }

  #keepingTimeBy(fight) {
    return this.everyone.filter((figure) => this.clockOf(figure) === fight);
  }

  move(fight, { round = fight.round, turn = fight.turn }) {
    const fighters = this.#keepingTimeBy(fight);
    const open = fight.round;
    Object.assign(fight, { round, turn });
    const rounds =
      round < open ? this.#goBack(fight, fighters, open) : new Map(fighters.map((one) => [one, ownRound(one, open)]));
    if (round < open) this.#shortenPlays(fight);
    const from = Math.min(round, ...rounds.values());
    const passes = Array.from({ length: round - from }, (_, index) => [
      fighters.filter((figure) => rounds.get(figure) <= from + index),
      closeRound,
    ]);
    if (passes.length > 0) this.#pass({ kind: "close", fight: fight.id, round: from, opened: round }, passes);
  }

  /** It does not end for those who are in another. */
  end(fight) {
    const fighters = this.#keepingTimeBy(fight);
    this.fights = this.fights.filter((other) => other !== fight);
    this.#pass({ kind: "end" }, [[fighters.filter((figure) => !this.clockOf(figure)), endFight]]);
  }

  /** Notes the round in which each came to the fight that it keeps time by, if rounds had anything to charge it. */
  #noteClocks() {
    for (const figure of this.everyone) {
      const clock = this.clockOf(figure);
      if (clock === figure.clock) continue;
      figure.joined = clock?.round > 1 && hasDues(this.rules, this.present(figure)) ? clock.round : 0;
      figure.clock = clock;
      figure.clockChanges = (figure.clockChanges ?? 0) + 1;
    }
  }

  /** What follows by itself from any change. */
  settle() {
    this.#noteClocks();
    const outside = this.everyone.filter((figure) => !this.fighters.includes(figure));
    const isSeated = (figure) => this.isSeated(figure);
    const waits = ({ creature: { state } }, kind) =>
      state.queued !== null || state.timers.some((timer) => timer.kind === kind);
    const passes = [
      [outside.filter((figure) => isSeated(figure) && waits(figure)), raiseQueued],
      [outside.filter((figure) => !isSeated(figure) && waits(figure, "lingering")), leaveFight],
    ];
    if (passes.some(([figures]) => figures.length > 0)) this.#pass({ kind: "leave" }, passes);
    for (const figure of this.everyone) {
      const { at, creature } = figure;
      const isDue = at === null || at + secondsUntilDue(this.rules, creature) <= this.time || at - this.time > DAY;
      if (isDue || !outside.includes(figure)) this.set(figure, settle(this.rules, this.present(figure)));
      figure.hasHadTime ||= ["hp", "nl", "pools"].some((key) => figure.creature.state[key] !== creature.state[key]);
    }
  }

  /** A change by hand, which no entry records. */
  edit(figure, { traits: typed, state: set }) {
    const traits = { ...figure.creature.traits, ...typed };
    const profile = this.rules.profile(traits);
    const state = { ...figure.creature.state, ...set };
    const pools = Object.entries(profile.maxima).map(([id, { total }]) => [id, Math.min(state.pools[id], total)]);
    figure.creature = { traits, profile, state: { ...state, pools: Object.fromEntries(pools) } };
    this.set(figure, settle(this.rules, figure.creature), figure.at ?? this.time);
    figure.isEdited = true;
  }

  clear(entry) {
    const parts = entry.close ? [entry, entry.close] : [entry];
    for (const part of parts) part.deleted = true;
    const fight =
      entry.status === "applied" && parts.some(({ changes }) => changes.size > 0) && this.fightAt(entry.fight);
    if (fight) fight.earliest = Math.max(fight.earliest, lastRoundOf(entry), entry.reaches ?? 0);
  }

  /** The turn stays with whoever has it, or passes to the next. */
  leaveFight(fight, id) {
    const { order, turn } = fight;
    const place = order.indexOf(id);
    if (place < 0) return;
    order.splice(place, 1);
    if (turn !== null) fight.turn = place < turn ? turn - 1 : turn < order.length ? turn : 0;
  }
}
