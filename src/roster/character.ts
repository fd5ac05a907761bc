import type { Traits } from "../rules/model/creature.ts";
import type { Catalogue, Weapon } from "../rules/model/modes.ts";
import { Refusal, requireWhole } from "../rules/model/refusal.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { isStat } from "../rules/model/stats.ts";
import {
  BLANK_ENTRY,
  HIT_POINT_BOUNDS,
  maximaOf,
  modesAt,
  RANK_BOUNDS,
  type RosterEntry,
  STAT_BOUNDS,
  USUAL_RANK,
} from "./entry.ts";

/** Whatever is left out is as the actor has it, or as a roster's blank cell would be. */
export interface CharacterChoices {
  name?: string;
  /** By key, any of the world's stats. */
  stats?: Partial<Record<string, number>>;
  hp?: number;
  rank?: number;
  specialization?: string;
  /** The key of a shipped weapon. */
  weapon?: string;
}

export type CharacterCatalogue = Catalogue & { weapons: Weapon[] };

/** The character that some choices make of a blank one. */
export function characterOf(
  rules: Ruleset,
  catalogue: CharacterCatalogue,
  name: string,
  blank: Traits,
  choices: CharacterChoices,
): RosterEntry {
  const named = (choices.name ?? name).trim();
  if (!named) throw new Refusal("nameless");
  const rank = requireWhole(choices.rank ?? USUAL_RANK, ...RANK_BOUNDS);
  const [stats, otherStats] = [{ ...blank.stats }, { ...blank.otherStats }];
  for (const stat of rules.uses.stats) stats[stat] = requireWhole(choices.stats?.[stat] ?? stats[stat], ...STAT_BOUNDS);
  for (const key of rules.house.otherStats) {
    const chosen = choices.stats?.[key];
    if (chosen !== undefined)
      Object.assign(isStat(key) ? stats : otherStats, { [key]: requireWhole(chosen, ...STAT_BOUNDS) });
  }
  const weapons = catalogue.weapons.filter(({ key }) => key === choices.weapon);
  if (choices.weapon && weapons.length === 0) throw new Refusal("unknownWeapon");

  const traits = {
    ...blank,
    ...modesAt(rules, catalogue, rank),
    stats,
    otherStats,
    weapons,
    maxHp: requireWhole(choices.hp ?? blank.maxHp, ...HIT_POINT_BOUNDS),
    typedMaxima: maximaOf(rules, stats, rank, (pool) => blank.typedMaxima[pool] || null),
    specialization: rank > 0 ? (choices.specialization ?? blank.specialization) : "",
  };
  if (
    rank > 0 &&
    choices.specialization &&
    !rules.specializations(traits).some(({ key }) => key === choices.specialization)
  ) {
    throw new Refusal("unknownSpecialization");
  }
  return { ...BLANK_ENTRY, name: named, type: "character", rank, traits };
}
