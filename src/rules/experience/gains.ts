import type { Term } from "../model/sum.ts";
import { checkChance, lacksStat } from "../checks/check.ts";
import { perceptionReach } from "../combat/perception.ts";
import type { Traits } from "../model/creature.ts";
import { dealsDamage, effectOfPower } from "../model/powers.ts";
import type { Attack } from "../model/profile.ts";
import type { Ruleset } from "../model/ruleset.ts";
import { type Offer, raised } from "./offers.ts";

/** A number that a rank would change. `from` is null for one that the creature does not have yet. */
export interface Gain {
  label: Term;
  from: number | null;
  to: number;
}

type Figures = [Term, number[]][];

/** The numbers of a power that can grow with its rank. */
function powerFigures({ power, bonus, accuracy, range, coneWidth }: Attack): Figures {
  if (!power) return [];
  const effect = effectOfPower(power);
  const amount = power.amount.bonus + bonus.total;
  return [
    ["healingBonus", power.does === "healing" ? [amount] : []],
    ["damageBonus", dealsDamage(power) ? [amount] : []],
    ["psc", power.test === "strike" ? [accuracy.total] : []],
    ["range", power.whom === "self" ? [] : [range.total]],
    ["coneWidth", [coneWidth]],
    ["effectSize", effect?.changes.map((change) => Math.abs(change.amount)) ?? []],
    ["effectLength", effect && power.effectPerRank.lasts > 0 ? [effect.lasts.bonus] : []],
  ];
}

/** Of several modes, the best counts. */
function measure(rules: Ruleset, traits: Traits, { raises }: Offer): Map<Term, number> {
  const profile = rules.profile(traits);
  const skills = traits.skills.filter(({ key }) => raises.includes(key));
  const isRaised = ({ mode }: { mode: { key: string } }): boolean =>
    raises.includes(mode.key) || skills.some(({ use }) => use === "combat");
  const attacks = profile.attacks.filter(({ kind }) => kind === "psionic").filter(isRaised);
  const defenses = profile.defenses.filter(isRaised);
  const reaches = skills
    .filter(({ use, rank }) => use === "perception" && rank > 0)
    .map(({ rank }) => perceptionReach(rank));
  const chances = skills
    .map((skill) => ({ stat: skill.stat, skill }))
    .filter((subject) => subject.skill.use === "none" && !subject.skill.formula && !lacksStat(rules, subject))
    .map((subject) => checkChance(rules, traits, subject).total);
  const figures: Figures = [
    ["chance", chances],
    ...profile.powers.filter(({ mode }) => raises.includes(mode.key)).flatMap(powerFigures),
    ["attacksPerRound", attacks.map(({ perRound }) => perRound)],
    ["psc", attacks.map(({ accuracy }) => accuracy.total)],
    ["damageBonus", attacks.map(({ bonus }) => bonus.total)],
    ["range", attacks.map(({ range }) => range.total)],
    ["mdef", defenses.map(({ guard }) => guard.evasion.total)],
    ["mprot", defenses.map(({ guard }) => guard.protection.total)],
    ["senseFeet", reaches.map(({ feet }) => feet)],
    ["senseMinutes", reaches.map(({ minutes }) => minutes)],
    ...Object.values(profile.maxima).map(({ label, total }): [Term, number[]] => [label, [total]]),
  ];
  const known = figures.filter(([, values]) => values.length > 0);
  return new Map(known.map(([label, values]) => [label, Math.max(...values)]));
}

export function gainsOf(rules: Ruleset, traits: Traits, offer: Offer): Gain[] {
  // A passing effect is no part of what a rank gains.
  const own = { ...traits, modifiers: [] };
  const before = measure(rules, own, offer);
  return [...measure(rules, raised(own, offer), offer)]
    .map(([label, to]) => ({ label, from: before.get(label) ?? null, to }))
    .filter(({ from, to }) => to !== (from ?? 0));
}
