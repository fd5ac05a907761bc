import type { Creature } from "../rules/model/creature.ts";
import { aimThrough } from "../rules/combat/attack.ts";
import { armorOf, currentDefense } from "../rules/combat/defense.ts";
import type { Futility } from "../rules/combat/matchup.ts";
import type { Attack, Guard } from "../rules/model/profile.ts";
import type { Ruleset } from "../rules/model/ruleset.ts";
import { luckiestBlow } from "../tactics/outcome.ts";

export interface MatchupCell {
  /** A defense's key and name. Both are blank for a bare mind and for armor. */
  guard: { key: string; name: string };
  /** Whether the defender is guarded this way now. */
  current: boolean;
  futile: Futility | null;
  /** From 0 to 1. */
  hitChance: number;
  /** Of the first blow, misses included. */
  meanDamage: number;
  /** "nl", "real", or the pool that it drains. Blank against a mind with no defense points, which takes only the effect. */
  harm: string;
  /** The name of the effect that the best hit leaves. */
  effect: string | undefined;
}

export interface MatchupRow {
  attack: { key: string; name: string; kind: Attack["kind"] };
  /** Every mode has the same guards in the same order. A weapon meets only armor. */
  cells: MatchupCell[];
}

/** A creature's defenses, after its bare mind unless a fallback defense always covers that. */
function mentalGuards({ profile: { defenses, bareMind } }: Creature): Guard[] {
  const guards = defenses.map(({ guard }) => guard);
  return defenses.some(({ mode }) => mode.fallback) ? guards : [bareMind, ...guards];
}

/** Every attack of one creature against every defense of another, each taken alone, with no boost and no cover. */
export function matchupTable(rules: Ruleset, attacker: Creature, defender: Creature): MatchupRow[] {
  const { state, profile } = defender;
  const up = currentDefense(rules, defender)?.guard ?? profile.bareMind;
  const armor = armorOf(defender);
  const cellOf = (attack: Attack, guard: Guard): MatchupCell => {
    const matchup = aimThrough(rules, attacker, attack, defender, [guard], { boost: null, modifier: 0 });
    const { hit, critical, grievous, meanDamage } = matchup.odds(state);
    const { harm, effect } = luckiestBlow(attack, matchup, state);
    return {
      guard: { key: guard.key, name: guard.name },
      current: guard === up || guard === armor,
      futile: matchup.futile,
      hitChance: hit + critical + grievous,
      meanDamage,
      harm,
      effect: effect?.name,
    };
  };
  return attacker.profile.attacks.map((attack) => ({
    attack: { key: attack.mode.key, name: attack.mode.name, kind: attack.kind },
    cells: (attack.kind === "weapon" ? [armor] : mentalGuards(defender)).map((guard) => cellOf(attack, guard)),
  }));
}
