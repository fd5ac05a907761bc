import type { Combatant, Position } from "../rules/combat/battle.ts";
import { hasLeft } from "../rules/combat/turns.ts";
import { hasFallen, isSenseless, type State } from "../rules/model/creature.ts";
import type { Attack, Defense, Guard } from "../rules/model/profile.ts";
import type { Spot } from "./spot.ts";
import type { Stance } from "./playbook.ts";
import type { View } from "./views.ts";

/** Whether it still counts for its side. */
export const isStanding = (combatant: Combatant): boolean =>
  !hasLeft(combatant) && !isSenseless(combatant) && !hasFallen(combatant.state);

/** A combatant, with what the survey has worked out about it as it is now. */
export class Unit {
  /** What the rest was worked out from. */
  state: State | null = null;
  position: Position | null = null;
  mark: Combatant["mark"] = "";
  side = 0;

  /** Its place in the order of turns. */
  seat = 0;
  spot: Spot | null = null;
  /** Of its further tokens. */
  otherSpots: Spot[] = [];
  hidden = false;
  /** In the battle's fight, and not yet out of it. */
  standing = false;
  /** In the way of a walk, as a bystander is too. One who is down or has given up lets others by. */
  upright = false;
  /** Whether it can pay for any of its modes, and whether it can also act. */
  hasFunds = false;
  canUseMind = false;
  /** What is left of the pool that pays for defenses, where that is not hit points. */
  points = 0;
  /** Whether the rules bar some of its attacks, though it can act. */
  isHampered = false;
  /** Whether it may still use a mode in this round, and a weapon, as `readLimits` last found. */
  mayThink = false;
  maySwing = false;
  view: View | null = null;
  defense: Defense | undefined = undefined;
  /** That defense, if it forbids some of its holder's modes. */
  restraint: Defense | null = null;
  /** Its cover and its three stances are null until they are asked for. */
  cover: readonly Guard[] | null = null;
  asAttacker: Stance | null = null;
  uncovered: Stance | null = null;
  covered: Stance | null = null;
  /** Whom it is keeping at, for a tactic that remembers. */
  target: Unit | null = null;

  /** Orders creatures for a sample, whatever the order of their list, and keeps the same ones first while they stand. */
  readonly lot: number;
  readonly modes: readonly Attack[];
  /** Whether a weapon's attacks come on top of its mind's. */
  readonly weaponIsExtra: boolean;
  /** Its attacks that have a cone, each with its place among all of them. */
  readonly cones: readonly { attack: Attack; index: number }[];
  readonly widestCone: number;
  readonly longestRange: number;
  readonly hasFallback: boolean;
  readonly widestArea: number;
  /** Its mode and its weapon with the most attacks a round. When those have none left, nothing has. */
  readonly longestMode: Attack | undefined;
  readonly longestWeapon: Attack | undefined;
  readonly weaponRange: number;

  constructor(
    readonly combatant: Combatant,
    readonly index: number,
    readonly atRest: Stance,
  ) {
    const { attacks } = combatant.profile;
    this.lot = (combatant.traits.maxHp * 0.618) % 1;
    this.modes = attacks.filter(({ kind }) => kind === "psionic");
    this.weaponIsExtra = attacks.some(({ tally }) => tally === "weapon");
    const longestFirst = attacks.toSorted((a, b) => b.perRound - a.perRound);
    const weapons = longestFirst.filter(({ kind }) => kind === "weapon");
    this.longestMode = longestFirst.find(({ kind }) => kind === "psionic");
    this.longestWeapon = weapons[0];
    this.weaponRange = Math.max(0, ...weapons.map(({ range }) => range.total));
    this.longestRange = Math.max(0, ...attacks.map(({ range }) => range.total));
    this.hasFallback = combatant.profile.defenses.some(({ mode }) => mode.fallback);
    this.widestArea = Math.max(0, ...combatant.profile.defenses.map(({ radius }) => radius));
    this.cones = attacks.flatMap((attack, index) => (attack.coneWidth > 0 ? { attack, index } : []));
    this.widestCone = Math.max(0, ...attacks.map(({ coneWidth }) => coneWidth));
  }
}
