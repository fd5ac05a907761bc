import { leavingEffect } from "../../combat/saves.ts";
import { rangeOf, wield } from "../../combat/wield.ts";
import { hasStatus, isSenseless, type Traits } from "../../model/creature.ts";
import { dice, flat } from "../../model/dice.ts";
import type { HouseRules } from "../../model/house.ts";
import { type AttackMode, type DefenseMode, scaledByRank, type Skill, type Weapon } from "../../model/modes.ts";
import { type Attack, type Boost, type Defense, plainGuard, type Price, type Profile } from "../../model/profile.ts";
import type { Ruleset, Uses } from "../../model/ruleset.ts";
import { atLeastZero, type Part, part, type Sum, sum, times } from "../../model/sum.ts";
import { wieldPowers } from "../../powers/wield.ts";
import { modifiedProfile } from "../modified.ts";
import { edgesOf, gradeOf } from "./blow.ts";
import { aimD100 } from "./procedure.ts";
import { attacksPerRound, initiativeBonus, rankBonus } from "./tables.ts";

/** What sets one d100 ruleset apart from the other. */
export interface Formulas extends Pick<Ruleset, "id" | "pools" | "hasMinimums" | "specializations"> {
  /** The item fields that it reads beyond the family's. */
  modeFields: string[];
  prices: Price[];
  boosts(traits: Traits): Boost[];
  /** 0 for a mode that the creature cannot use. */
  rankOf(traits: Traits, mode: AttackMode | DefenseMode): number;
  psc(traits: Traits, mode: AttackMode, rank: number): Part[];
  damageBonus(traits: Traits): Part;
  mdef(traits: Traits, mode: DefenseMode, rank: number): Part[];
  mprotBonuses(traits: Traits): Part[];
  rest(traits: Traits): Pick<Profile, "psionic" | "maxima" | "shortfalls" | "figures" | "nextRank">;
}

const DIE = 100;
const POWER_POOL = "energy";

const usesWith = (modeFields: string[]): Uses => ({
  stats: ["int", "wp", "cha"],
  actor: ["save", "def", "prot", "initiative", "psionicist", "payment"],
  attack: [
    ...modeFields,
    ...[
      "baseChance",
      "range",
      "damage",
      "harm",
      "duration",
      "cone",
      "hitsNonPsionics",
      "halvesMprot",
      "wounds",
      "effect",
      "effectSave",
    ],
  ],
  defense: [
    ...modeFields,
    ...["mdefPerRank", "mprot", "upkeep", "radius", "fallback", "shareable", "stopsDoubling", "keepsMprot"],
  ],
  weapon: ["chance", "damage", "harm", "range", "attacks", "effect", "effectSave"],
  house: [
    "criticalPercent",
    "grievousPercent",
    "automaticMisses",
    "initiativeDice",
    "woundTable",
    "psionicsPassWalls",
    "deathAt",
    "nightHealing",
    "expPerThreat",
    "otherStats",
    ...(modeFields.includes("exp") ? [] : ["combatMultiple" as const]),
  ],
});

function attackOf(formulas: Formulas, traits: Traits, mode: AttackMode, rank: number): Attack {
  const { psc, damage } = traits.bonuses;
  return {
    mode,
    kind: "psionic",
    countsAs: "psionic",
    perRound: attacksPerRound(rank),
    rank,
    die: DIE,
    accuracy: sum(
      "psc",
      part("baseChance", mode.baseChance),
      ...formulas.psc(traits, mode, rank),
      part("effects", psc),
    ),
    range: rangeOf(mode, rank),
    coneWidth: scaledByRank(mode.cone, rank),
    bonus: sum("damage", part("rankBonus", rankBonus(rank)), formulas.damageBonus(traits), part("effects", damage)),
    prices: formulas.prices,
    boosts: formulas.boosts(traits),
  };
}

function defenseOf(formulas: Formulas, traits: Traits, mode: DefenseMode, rank: number): Defense {
  const { key, name, stopsDoubling, keepsMprot } = mode;
  const { mdef, mprot } = traits.bonuses;
  const evasion = sum("mdef", ...formulas.mdef(traits, mode, rank), part("effects", mdef));
  const parts = [part("defense", mode.mprot), part("rankBonus", rankBonus(rank)), ...formulas.mprotBonuses(traits)];
  const protection = atLeastZero(sum("mprot", ...parts, part("effects", mprot)));
  const guard = { key, name, holder: null, evasion, protection, stopsDoubling, keepsMprot };
  return { mode, guard, radius: scaledByRank(mode.radius, rank) };
}

/** 1d2 NL for each point of damage. */
export const rolledBoost = (count: number, damage = count): Boost => ({
  id: `${count}d2`,
  cost: dice(count, 2),
  from: ["nl"],
  damage: flat(damage),
});

const HARD_SWINGS = [rolledBoost(1), rolledBoost(2), rolledBoost(3)];

interface Skilled {
  skills: Pick<Skill, "use" | "rank">[];
}

export const skillRank = ({ skills }: Skilled, wanted: Skill["use"]): number =>
  skills.reduce((highest, { use, rank }) => (use === wanted ? Math.max(highest, rank) : highest), 0);

/** Ruling: 2 for each rank of its skill, unless a maximum is typed. */
export function energyOf(traits: Skilled & Pick<Traits, "typedMaxima" | "added">): Sum {
  const typed = traits.typedMaxima["energy"];
  const own = typed ? part("typed", typed) : times(2, "rank", skillRank(traits, "energy"));
  return atLeastZero(sum("energy", own, part("effects", traits.added?.energy ?? 0)));
}

export function saveOf({ save, stats, added }: Pick<Traits, "save" | "stats" | "added">): Sum {
  const own = save === null ? [part("wp", stats.wp), part("base", 20)] : [part("typed", save)];
  return sum("save", ...own, part("effects", added?.save ?? 0));
}

const blowOf = ({ bonuses }: Traits, weapon: Weapon): Attack =>
  wield(weapon, {
    countsAs: "weapon",
    perRound: weapon.attacks,
    die: DIE,
    accuracy: sum("strikeChance", part("typed", weapon.chance), part("effects", bonuses.weapons)),
    bonus: sum("damage", part("effects", bonuses.weaponDamage)),
    boosts: HARD_SWINGS,
  });

function profileOf(formulas: Formulas, house: HouseRules, traits: Traits): Profile {
  const { stats, bonuses } = traits;
  const rest = formulas.rest(traits);
  const rankOf = (mode: AttackMode | DefenseMode): number => formulas.rankOf(traits, mode);
  const modes = traits.attacks.filter((mode) => rankOf(mode) > 0);
  const defenses = traits.defenses.filter((mode) => rankOf(mode) > 0 || (rest.psionic && mode.fallback));
  const prot = atLeastZero(sum("prot", part("typed", traits.prot), part("effects", bonuses.prot)));
  const intBonus = part("intBonus", rest.psionic ? initiativeBonus(stats.int) : 0);
  const strikeOf = (mode: AttackMode, rank: number): Attack => attackOf(formulas, traits, mode, rank);
  const attacks = modes.map((mode) => strikeOf(mode, rankOf(mode)));
  const psionicAttacks = Math.max(0, ...attacks.map(({ perRound }) => perRound));
  return {
    attacks: [...attacks, ...traits.weapons.map((weapon) => blowOf(traits, weapon))],
    powers: wieldPowers(traits, { pool: POWER_POOL, normalAction: "action", psionicAttacks, strikeOf }),
    defenses: defenses.map((mode) => defenseOf(formulas, traits, mode, rankOf(mode))),
    bareMind: plainGuard(
      sum("mdef", part("int", stats.int), part("wp", stats.wp), part("effects", bonuses.mdef)),
      atLeastZero(sum("mprot", part("effects", bonuses.mprot))),
    ),
    armor: plainGuard(sum("def", part("typed", traits.def), part("effects", bonuses.def)), prot),
    armorAlone: plainGuard(sum("def"), prot),
    initiative: { dice: house.initiativeDice, bonus: sum("initiative", part("modifier", traits.initiative), intBonus) },
    save: saveOf(traits),
    ...rest,
  };
}

/** Builds a ruleset from its formulas and the procedure that the family shares. */
export const d100Ruleset =
  (formulas: Formulas) =>
  (house: HouseRules): Ruleset => ({
    id: formulas.id,
    house,
    die: DIE,
    checks: {
      perStat: 3,
      perRank: 5,
      countsBase: true,
      grade: (chance, roll) => gradeOf(edgesOf(house, chance), roll),
    },
    normalAction: "action",
    roundsPerNormal: 2,
    pools: formulas.pools,
    powerPool: POWER_POOL,
    upkeepFrom: "nl",
    hasMinimums: formulas.hasMinimums,
    // Ruling: the d100 sources roll no stats. These dice span most of their tables, and average 18.
    statDice: dice(2, 8, 9),
    uses: usesWith(formulas.modeFields),
    specializations: (traits) => formulas.specializations(traits),
    profile: (traits) => modifiedProfile(traits, DIE, (changed) => profileOf(formulas, house, changed)),
    canHold: (creature, { mode }) => mode.fallback || !(isSenseless(creature) || hasStatus(creature, "exposed")),
    aim: (attack, target, guards, boost, modifiers) =>
      leavingEffect(DIE, aimD100(house, attack, target, guards, { boost, modifiers }), attack.mode, target),
  });
