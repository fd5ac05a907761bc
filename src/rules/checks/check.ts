import type { Grade } from "../combat/matchup.ts";
import type { Creature, Traits } from "../model/creature.ts";
import type { Modifier } from "../model/effects.ts";
import type { Step } from "../model/events.ts";
import type { Named, Skill } from "../model/modes.ts";
import { Refusal } from "../model/refusal.ts";
import { type Ruleset, scaledTo } from "../model/ruleset.ts";
import { type Part, part, type Sum, sum, times } from "../model/sum.ts";
import { statId, statKeysOf, statOf, statTerm } from "./stats.ts";

/** A name as it may be typed in a command: "Sleight of Hand" is `sleight-of-hand`. */
export const typedForm = (name: string): string =>
  name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");

/** Finds a skill or the like by its key, or else by its name. */
export const findSkill = <Found extends Pick<Named, "key" | "name">>(
  skills: readonly Found[],
  typed: string,
): Found | undefined =>
  skills.find(({ key }) => key === typed) ??
  skills.find(({ key, name }) => [key, name].map(typedForm).includes(typedForm(typed)));

/** What a check is made with: a stat alone, or a skill and its stat. */
export interface CheckSubject {
  /** Blank for a skill that has no stat. */
  stat: string;
  skill: Skill | null;
}

/** @throws A `Refusal` if the world has no such stat, and the creature no such skill. */
export function subjectOf(rules: Ruleset, { skills }: Traits, typed: string): CheckSubject {
  const stats = statKeysOf(rules);
  if (stats.includes(typedForm(typed))) return { stat: typedForm(typed), skill: null };
  const skill = findSkill(skills, typed);
  if (!skill) throw new Refusal("unknownCheck", { key: typed });
  return { stat: skill.stat, skill };
}

/** A skill keeps its stat when the world stops listing it, but cannot be rolled with it. */
export const lacksStat = (rules: Ruleset, { stat }: CheckSubject): boolean =>
  stat !== "" && !statKeysOf(rules).includes(stat);

const namedAfter = ({ name }: Modifier, unnamed: Part): Part => (name ? { ...unnamed, name } : unnamed);

/** The stat, and then what each effect does to it. No effect takes a stat below 0. */
function statParts(traits: Traits, key: string, factor: number): Part[] {
  let value = statOf(traits, key);
  const label = statTerm(key);
  const parts = [label ? times(factor, label, value) : { ...times(factor, "stat", value), name: key.toUpperCase() }];
  for (const modifier of traits.modifiers.filter(({ number }) => number === statId(key))) {
    const change = Math.max(-value, modifier.amount);
    value += change;
    parts.push(namedAfter(modifier, times(factor, modifier.label, change)));
  }
  return parts;
}

/** A stat as the creature's effects leave it. */
export const statInPlay = (traits: Traits, key: string): number => sum("stat", ...statParts(traits, key, 1)).total;

/** What effects and the situation add to any check. A typed modifier is in the terms of the ruleset's die. */
export function checkModifiers({ die }: Ruleset, { modifiers }: Traits, modifier: number): Sum {
  const effects = modifiers
    .filter(({ number }) => number === "checks")
    .map((each) => namedAfter(each, part(each.label, scaledTo(die, each.amount))));
  return sum("modifier", ...effects, part("modifier", modifier));
}

/** The number to roll at or under. */
export function checkChance(rules: Ruleset, traits: Traits, subject: CheckSubject, modifier = 0): Sum {
  const { stat, skill } = subject;
  if (lacksStat(rules, subject)) throw new Refusal("unknownStat", { stat: stat.toUpperCase() });
  const { perStat, perRank, countsBase } = rules.checks;
  const own = skill
    ? [
        part("base", countsBase ? skill.base : 0),
        ...(stat ? statParts(traits, stat, 1) : []),
        times(perRank, "rank", skill.rank),
      ]
    : statParts(traits, stat, perStat);
  return sum("chance", ...own, ...checkModifiers(rules, traits, modifier).parts);
}

/** The share of the die's faces that succeed, from 0 to 1. */
export function probabilityOf({ die, checks }: Ruleset, chance: number): number {
  const grades = Array.from({ length: die }, (_, index): Grade => checks.grade(chance, index + 1));
  return grades.filter((grade) => grade !== "miss").length / die;
}

/** A check changes nothing. It only tells how it went. */
export function makeCheck(rules: Ruleset, { traits, state }: Creature, key: string, roll: number, modifier = 0): Step {
  const subject = subjectOf(rules, traits, key);
  if (subject.skill?.formula) throw new Refusal("impossibleDice");
  const chance = checkChance(rules, traits, subject, modifier);
  const check = { die: rules.die, roll, chance, grade: rules.checks.grade(chance.total, roll) };
  return { state, events: [{ kind: "checked", check }] };
}
