import { areFriends, type Battle, type Combatant, fightFor, type Seat } from "../rules/combat/battle.ts";
import { type Area, areasIn, areasOver } from "../rules/combat/cover.ts";
import { currentDefense } from "../rules/combat/defense.ts";
import { hasLeft } from "../rules/combat/turns.ts";
import { canAct, canMove, isSenseless, poolOf, type State } from "../rules/model/creature.ts";
import type { Guard } from "../rules/model/profile.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { Floor } from "./floor.ts";
import { Playbook, type Stance, type Table } from "./playbook.ts";
import { canPay } from "./tactic.ts";
import { isStanding, Unit } from "./unit.ts";
import { type View, Views } from "./views.ts";

const NO_COVER: readonly Guard[] = [];

/** The odds under more areas than this are estimated from the best of them, or a crowd would have too many to keep. */
export const MOST_AREAS = 2;

function strongest(cover: readonly Guard[]): readonly Guard[] {
  if (cover.length <= MOST_AREAS) return cover;
  const strength = ({ evasion, protection }: Guard): number => evasion.total + 10 * protection.total;
  return [cover.reduce((best, guard) => (strength(guard) > strength(best) ? guard : best))];
}

/** Whether two states differ in nothing that decides what a creature can do or hold, its pools aside. */
const isAsAble = (one: State, other: State): boolean =>
  one.hp > 0 === other.hp > 0 &&
  one.timers === other.timers &&
  one.defense === other.defense &&
  one.asleep === other.asleep;

/** Keeps up with a battle as it is played, and remembers the rules' answers for as long as they hold. */
export class Survey {
  readonly rules: Ruleset;
  readonly units: readonly Unit[];
  readonly floor: Floor;
  readonly playbook: Playbook;
  /** Those who hold an area defense. */
  holders: readonly Unit[] = [];
  /** Counts the changes in who stands. */
  musters = 0;
  /** Counts the changes in anybody's state, and in the order of turns. */
  changes = 0;
  /** The areas of the holders who are not hidden. Null until they are asked for. */
  private areas: Area[] | null = null;
  private order: readonly Seat[] = [];
  private readonly views: Views;
  private readonly byCombatant: Map<Combatant, Unit>;

  constructor(readonly battle: Battle) {
    this.rules = battle.rules;
    this.floor = new Floor(battle.board);
    this.playbook = new Playbook(battle.rules);
    this.units = battle.combatants.map(
      (combatant, index) => new Unit(combatant, index, this.playbook.atRest(combatant)),
    );
    this.views = new Views(battle, this.units);
    this.byCombatant = new Map(this.units.map((unit) => [unit.combatant, unit]));
  }

  /** Takes in whatever has changed in the battle. */
  refresh(): void {
    const order = this.battle.fight?.order ?? this.battle.combatants;
    if (order !== this.order) this.readOrder(order);
    for (const unit of this.units) {
      const { state, mark, side, position } = unit.combatant;
      if (mark !== unit.mark || side !== unit.side) this.readAbilities(unit);
      if (state !== unit.state) this.readState(unit);
      if (position !== unit.position) this.readPosition(unit);
    }
  }

  unitOf(combatant: Combatant): Unit {
    const unit = this.byCombatant.get(combatant);
    if (!unit) throw new Error("The combatant is not in the tactician's battle.");
    return unit;
  }

  viewOf(unit: Unit): View {
    if (unit.view) return unit.view;
    const view = this.views.of(unit);
    for (const friend of this.units) if (areFriends(friend.combatant, unit.combatant)) friend.view = view;
    return view;
  }

  /** The area defenses over a creature, except those of hidden holders. */
  coverOf(unit: Unit): readonly Guard[] {
    if (unit.cover) return unit.cover;
    if (this.holders.length === 0) return (unit.cover = NO_COVER);
    const { battle } = this;
    this.areas ??= areasIn(
      battle,
      this.holders.filter(({ hidden }) => !hidden).map(({ combatant }) => combatant),
    );
    return (unit.cover = areasOver(battle, unit.combatant, unit.position, this.areas));
  }

  /** A creature as a target, leaving out the areas that it stands in. */
  uncovered(unit: Unit): Stance {
    return (unit.uncovered ??= this.playbook.asTarget(unit.combatant, NO_COVER, unit.defense));
  }

  /** The same with them. */
  private covered(unit: Unit): Stance {
    const cover = this.coverOf(unit);
    return (unit.covered =
      cover.length === 0
        ? this.uncovered(unit)
        : this.playbook.asTarget(unit.combatant, strongest(cover), unit.defense));
  }

  table(attacker: Unit, target: Unit): Table {
    return this.playbook.table(
      (attacker.asAttacker ??= this.playbook.asAttacker(attacker.combatant)),
      target.covered ?? this.covered(target),
    );
  }

  private readOrder(order: readonly Seat[]): void {
    this.order = order;
    this.changes++;
    order.forEach((seat, index) => {
      const unit = seat.traits && this.byCombatant.get(seat);
      if (unit) unit.seat = index;
    });
  }

  /** Most changes are only of hit points or pools, and change nothing else that is known. */
  private readState(unit: Unit): void {
    const { combatant, state: before, hasFunds, points } = unit;
    const { state } = combatant;
    const { upkeepFrom } = this.rules;
    unit.state = state;
    this.changes++;
    if (state.pools !== before?.pools) {
      unit.hasFunds = false;
      for (const mode of unit.modes) if ((unit.hasFunds = canPay(combatant, mode))) break;
      unit.points = upkeepFrom === "nl" ? 0 : poolOf(state, upkeepFrom);
    }
    const hasOpened = (points === 0) !== (unit.points === 0);
    if (before && isAsAble(before, state) && hasFunds === unit.hasFunds && !hasOpened) return;
    if (state.timers !== before?.timers) unit.asAttacker = null;
    unit.uncovered = unit.covered = null;
    this.readAbilities(unit);
  }

  private readAbilities(unit: Unit): void {
    const { combatant, defense: held } = unit;
    const { rules, battle } = this;
    const { mark, side } = combatant;
    const standing = isStanding(combatant) && (!battle.fight || fightFor(battle, combatant) !== null);
    const canUseMind = unit.hasFunds && canAct(combatant);
    const defense = currentDefense(rules, combatant);
    const restraint = defense?.mode.allows.length ? defense : null;
    const isSame = standing === unit.standing && canUseMind === unit.canUseMind && restraint === unit.restraint;
    if (!isSame || mark !== unit.mark || side !== unit.side) this.forgetViews();
    const movesAreas = side !== unit.side || (defense !== held && Boolean(defense?.radius || held?.radius));
    this.changes++;
    unit.side = side;
    unit.mark = mark;
    unit.standing = standing;
    unit.upright = standing || !(isSenseless(combatant) || hasLeft(combatant));
    unit.canUseMind = canUseMind;
    unit.defense = defense;
    unit.restraint = restraint;
    unit.isHampered = restraint !== null || !canMove(combatant);
    if (defense?.radius) this.playbook.noteHolder(combatant);
    if (!movesAreas) return;
    this.holders = this.units.filter((each) => each.defense?.radius);
    this.forgetCover();
  }

  private readPosition(unit: Unit): void {
    const { position, otherPositions } = unit.combatant;
    const hidden = position?.hidden ?? false;
    if (this.battle.board.walls.length > 0 || hidden !== unit.hidden) this.forgetViews();
    unit.position = position;
    unit.hidden = hidden;
    unit.spot = position && this.floor.spotAt(position.place);
    if (otherPositions.length > 0) unit.otherSpots = otherPositions.map(({ place }) => this.floor.spotAt(place));
    unit.cover = unit.covered = null;
    if (unit.defense?.radius) this.forgetCover();
  }

  private forgetCover(): void {
    this.areas = null;
    for (const unit of this.units) unit.cover = unit.covered = null;
  }

  private forgetViews(): void {
    for (const unit of this.units) unit.view = null;
    this.musters++;
  }
}
