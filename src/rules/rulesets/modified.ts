import type { Traits } from "../model/creature.ts";
import type { ChangedNumber, Modifier, NumberChange } from "../model/effects.ts";
import type { Attack, Guard, Profile } from "../model/profile.ts";
import { scaledTo } from "../model/ruleset.ts";
import { isStat } from "../model/stats.ts";
import { type Sum, sum } from "../model/sum.ts";

const CHANCES_AND_DEFENSES: ChangedNumber[] = ["attacks", "modes", "weapons", "mdef", "def", "save", "checks"];

/** What a change amounts to under a ruleset's die. Only a chance or a defense is scaled. */
export const changeUnder = (die: number, { number, amount }: NumberChange): number =>
  CHANCES_AND_DEFENSES.includes(number) ? scaledTo(die, amount) : amount;

/** Traits with one modifier added to them. @param die The ruleset's, to which a chance or a defense is scaled. */
function changedBy(traits: Traits, modifier: Modifier, die: number): Traits {
  const { stats, bonuses, added = { energy: 0, save: 0 } } = traits;
  const [{ number }, amount] = [modifier, changeUnder(die, modifier)];
  const adding = (more: Partial<Traits["bonuses"]>): Traits => ({ ...traits, bonuses: { ...bonuses, ...more } });
  switch (number) {
    case "attacks":
      return adding({ psc: bonuses.psc + amount, weapons: bonuses.weapons + amount });
    case "modes":
      return adding({ psc: bonuses.psc + amount });
    case "weapons":
    case "mdef":
    case "def":
    case "damage":
    case "weaponDamage":
    case "mprot":
    case "prot":
      return adding({ [number]: bonuses[number] + amount });
    case "save":
      return { ...traits, added: { ...added, save: added.save + amount } };
    default:
      // Checks, and a world's further stats, are no part of a profile.
      if (!isStat(number)) return traits;
      return { ...traits, stats: { ...stats, [number]: Math.max(0, stats[number] + amount) } };
  }
}

/** Brings each sum to the total that it has in another profile, by one more part. Ruling: no pool's maximum changes. */
function withPart(profile: Profile, after: Profile, { label, name }: Modifier): Profile {
  const to = (from: Sum, { total } = from): Sum =>
    sum(from.label, ...from.parts, { label, ...(name && { name }), value: total - from.total });
  const guarded = (from: Guard, { evasion, protection } = from): Guard => ({
    ...from,
    evasion: to(from.evasion, evasion),
    protection: to(from.protection, protection),
  });
  const aimed = (from: Attack, { accuracy, bonus } = from): Attack => ({
    ...from,
    accuracy: to(from.accuracy, accuracy),
    bonus: to(from.bonus, bonus),
  });
  const sameAs = ({ mode }: Attack, among: Attack[]) => among.find((each) => each.mode.key === mode.key);
  return {
    ...profile,
    attacks: profile.attacks.map((attack) => aimed(attack, sameAs(attack, after.attacks))),
    powers: profile.powers.map((power) => aimed(power, sameAs(power, after.powers))),
    defenses: profile.defenses.map((each, index) => ({
      ...each,
      guard: guarded(each.guard, after.defenses[index]?.guard),
    })),
    bareMind: guarded(profile.bareMind, after.bareMind),
    armor: guarded(profile.armor, after.armor),
    armorAlone: guarded(profile.armorAlone, after.armorAlone),
    initiative: { ...profile.initiative, bonus: to(profile.initiative.bonus, after.initiative.bonus) },
    save: to(profile.save, after.save),
  };
}

/** A profile in which all that each effect or status changes is a part under its name. */
export function modifiedProfile(traits: Traits, die: number, profileOf: (traits: Traits) => Profile): Profile {
  const unmodified = profileOf(traits);
  let [changed, profile] = [traits, unmodified];
  for (const modifier of traits.modifiers) {
    changed = changedBy(changed, modifier, die);
    profile = { ...withPart(profile, profileOf(changed), modifier), unmodified };
  }
  return profile;
}
