import { hasStatus, isKnockedOut, poolOf, type Traits } from "../../model/creature.ts";
import { dice, NO_DICE } from "../../model/dice.ts";
import type { HouseRules } from "../../model/house.ts";
import type { AttackMode, DefenseMode } from "../../model/modes.ts";
import { type Attack, type Defense, plainGuard, type Profile, shortfallsOf } from "../../model/profile.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import { part, type Sum, sum } from "../../model/sum.ts";
import { rangeOf, wield } from "../../combat/wield.ts";
import { leavingEffect } from "../../combat/saves.ts";
import { wieldPowers } from "../../powers/wield.ts";
import { modifiedProfile } from "../modified.ts";
import { aimD20, DEFENSE_POINTS } from "./procedure.ts";

const ATTACK_POINTS = "attackPoints";
const PSYCHIC_STATS = ["int", "wis", "cha"] as const;
const LEAST_STAT = 11;
const UNDEFENDED_AC = 9;
/** The source's examples count CHA only this far once a bonus applies. */
const COUNTED_CHA = 12;

function psychicStrength(house: HouseRules, { int, wis, cha }: Traits["stats"]): Sum {
  const bonus = cha >= house.greaterBonusCha ? 40 : cha >= house.lesserBonusCha ? 20 : 0;
  const counted = bonus > 0 && !house.plainStrength ? Math.min(cha, COUNTED_CHA) : cha;
  return sum("strength", part("int", int), part("wis", wis), part("cha", counted), part("chaBonus", bonus));
}

/** Ruling: one attack a round, with a mode or a weapon. The normal action takes its place. */
const ONE_D20 = { countsAs: "psionic", perRound: 1, die: 20 } as const;

/** Lower is better here, so a bonus to hit or to defend is subtracted. */
const attackOf = ({ toHit, bonuses }: Traits, mode: AttackMode): Attack => ({
  mode,
  kind: "psionic",
  ...ONE_D20,
  rank: 0,
  accuracy: sum("toHit", part("typed", toHit), part("effects", -bonuses.psc)),
  range: rangeOf(mode, 0),
  coneWidth: 0,
  bonus: sum("damage", part("effects", bonuses.damage)),
  prices: [{ from: ATTACK_POINTS, amount: mode.cost }],
  boosts: [],
});

const mindAt = ({ bonuses }: Traits, ac: number): Defense["guard"] =>
  plainGuard(sum("psychicAc", part("base", ac), part("effects", -bonuses.mdef)), sum("none"));

const defenseOf = (traits: Traits, mode: DefenseMode): Defense => ({
  mode,
  guard: { ...mindAt(traits, mode.ac), key: mode.key, name: mode.name },
  radius: 0,
});

function profileOf(house: HouseRules, traits: Traits): Profile {
  const shortfalls = shortfallsOf(traits.stats, [PSYCHIC_STATS.map((stat) => ({ stat, needs: LEAST_STAT }))]);
  const psionic = shortfalls.length === 0 && traits.attacks.length + traits.defenses.length > 0;
  const strength = psychicStrength(house, traits.stats);
  const half = psionic ? strength.total / 2 : 0;
  const { ac, toHit, bonuses, stats, added } = traits;
  const accuracy = sum("toHit", part("typed", toHit), part("effects", -bonuses.weapons));
  const bonus = sum("damage", part("effects", bonuses.weaponDamage));
  const strikeOf = (mode: AttackMode): Attack => attackOf(traits, mode);
  return {
    psionic,
    attacks: [
      ...(psionic ? traits.attacks.map(strikeOf) : []),
      ...traits.weapons.map((weapon) => wield(weapon, { ...ONE_D20, accuracy, bonus, boosts: [] })),
    ],
    powers: wieldPowers(traits, { pool: ATTACK_POINTS, normalAction: ONE_D20.countsAs, psionicAttacks: 1, strikeOf }),
    defenses: psionic ? traits.defenses.map((mode) => defenseOf(traits, mode)) : [],
    bareMind: mindAt(traits, UNDEFENDED_AC),
    armor: plainGuard(sum("ac", part("typed", ac), part("effects", -bonuses.def)), sum("none")),
    armorAlone: plainGuard(sum("ac", part("typed", ac)), sum("none")),
    // Ruling: an odd point goes to defense.
    maxima: {
      [ATTACK_POINTS]: sum(ATTACK_POINTS, part("halfStrength", Math.floor(half))),
      [DEFENSE_POINTS]: sum(DEFENSE_POINTS, part("halfStrength", Math.ceil(half))),
    },
    initiative: { dice: NO_DICE, bonus: sum("initiative", part("dex", traits.stats.dex)) },
    // Ruling: a Mental save is a d20 at or under WIS.
    save: sum("save", part("wis", stats.wis), part("effects", added?.save ?? 0)),
    shortfalls,
    figures: shortfalls.length === 0 ? [strength] : [],
    nextRank: {},
  };
}

export const sojenka = (house: HouseRules): Ruleset => ({
  id: "sojenka",
  house,
  die: ONE_D20.die,
  checks: { perStat: 1, perRank: 1, countsBase: false, grade: (chance, roll) => (roll <= chance ? "hit" : "miss") },
  normalAction: ONE_D20.countsAs,
  roundsPerNormal: 1,
  pools: ([ATTACK_POINTS, DEFENSE_POINTS] as const).map((id) => ({ id, derived: true, recovers: "night" })),
  powerPool: ATTACK_POINTS,
  upkeepFrom: DEFENSE_POINTS,
  hasMinimums: true,
  statDice: dice(3, 6),
  uses: {
    stats: [...PSYCHIC_STATS, "dex"],
    actor: ["toHit", "ac"],
    attack: ["cost", "range.base", "damage", "effect", "modifiers"],
    defense: ["ac", "upkeep.amount", "dailyCost", "immuneTo", "allows"],
    weapon: ["damage", "harm", "range", "effect", "effectSave"],
    house: [
      "psionicsPassWalls",
      "deathAt",
      "nightHealing",
      "otherStats",
      "lesserBonusCha",
      "greaterBonusCha",
      "plainStrength",
      "table",
    ],
  },
  specializations: () => [],
  profile: (traits) => modifiedProfile(traits, ONE_D20.die, (changed) => profileOf(house, changed)),
  canHold: (creature, { mode }) =>
    poolOf(creature.state, DEFENSE_POINTS) > 0 &&
    !creature.traits.defeated &&
    !isKnockedOut(creature.state) &&
    !hasStatus(creature, "unconscious") &&
    !hasStatus(creature, "exposed") &&
    (!creature.state.asleep || mode.dailyCost > 0),
  aim(attack, target, [guard = target.profile.bareMind], _boost, modifiers) {
    const matchup = aimD20(house, attack, target, guard, modifiers);
    // A mode's effect is its condition, which falls only on an open mind.
    return attack.kind === "weapon" ? leavingEffect(ONE_D20.die, matchup, attack.mode, target) : matchup;
  },
});
