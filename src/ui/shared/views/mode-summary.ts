import { describeDistance, listOf, say } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { isFree } from "../../../rules/combat/defense.ts";
import { describeDice, highest } from "../../../rules/model/dice.ts";
import type { Attack, Defense, Profile } from "../../../rules/model/profile.ts";
import { describeChanges } from "./effects.ts";
import { term } from "./sums.ts";

/** Whether one of a creature's modes scores higher than each of the others. A lone mode has nothing to lead. */
const leads = <Mode>(own: Mode, all: readonly Mode[], score: (mode: Mode) => number): boolean =>
  all.length > 1 && all.every((other) => other === own || score(own) > score(other));

const meanDamage = ({ mode: { damage }, bonus }: Attack): number =>
  (damage.count * (damage.faces + 1)) / 2 + damage.bonus + bonus.total;

/** Joins the phrases that apply into one sentence. */
function sentenceOf(phrases: (string | false)[]): string {
  const line = phrases.filter(Boolean).join("; ");
  return line && `${line.charAt(0).toLocaleUpperCase(game.i18n.lang)}${line.slice(1)}.`;
}

function describeEffectOf({ mode: { effect, name } }: Attack): string {
  const changes = describeChanges(effect);
  const details = { name: effect.name || name, changes };
  return say(changes && changes !== details.name ? "Summary.effectWithChanges" : "Summary.effect", details);
}

/** What sets an attack apart from the creature's others, from the fields that the world's rules use. */
export function summarizeAttack(attack: Attack, { attacks }: Profile): string {
  const { mode, kind, range } = attack;
  const uses = (field: string): boolean => worldRules().uses[kind === "weapon" ? "weapon" : "attack"].includes(field);
  const alike = attacks.filter((other) => other.kind === kind);
  const best = (score: (each: Attack) => number): boolean => leads(attack, alike, score);
  const line = sentenceOf([
    best(({ accuracy }) => accuracy.total) && say("Summary.surest"),
    best(meanDamage) && say("Summary.hardest"),
    best((each) => each.range.total) && say("Summary.farthest"),
    uses("cost") && best((each) => -each.mode.cost) && say("Summary.cheapest"),
    uses("attacks") && attack.perRound > 1 && say("Summary.attacks", { attacks: attack.perRound }),
    uses("harm") && mode.harm === (kind === "weapon" ? "nl" : "real") && say(`Summary.harm.${mode.harm}`),
    uses("duration") && highest(mode.duration) > 1 && say("Summary.lingers", { rounds: describeDice(mode.duration) }),
    attack.coneWidth > 0 && say("Summary.cone"),
    uses("halvesMprot") && mode.halvesMprot && say("Summary.halvesMprot"),
    uses("wounds") && mode.wounds && say("Summary.wounds"),
    uses("hitsNonPsionics") && mode.hitsNonPsionics && say("Summary.hitsNonPsionics"),
    mode.effect.span !== "none" && describeEffectOf(attack),
  ]);
  return line || say("Summary.plainAttack", { range: describeDistance(range.total) });
}

/** What sets a defense apart from the creature's others. An attack that it names is one that the creature knows. */
export function summarizeDefense(defense: Defense, { defenses, attacks }: Profile): string {
  const { mode, guard, radius } = defense;
  const { uses } = worldRules();
  // A lower AC is better, and so is a higher MDEF.
  const direction = uses.defense.includes("ac") ? -1 : 1;
  const has = (field: "fallback" | "shareable" | "stopsDoubling" | "keepsMprot"): string | false =>
    uses.defense.includes(field) && mode[field] && say(`Summary.${field}`);
  const namesOf = (keys: string[]): string =>
    listOf(
      new Set(keys.map((key) => attacks.find((each) => each.mode.key === key)?.mode.name ?? say("Summary.unlearnt"))),
    );
  const naming = (field: "immuneTo" | "allows"): string | false =>
    uses.defense.includes(field) && mode[field].length > 0 && say(`Summary.${field}`, { names: namesOf(mode[field]) });
  const line = sentenceOf([
    leads(defense, defenses, (each) => each.guard.evasion.total * direction) && say("Summary.hardestToHit"),
    leads(defense, defenses, (each) => each.guard.protection.total) && say("Summary.stopsMost"),
    radius > 0 && say("Summary.area", { radius: describeDistance(radius) }),
    has("shareable"),
    has("stopsDoubling"),
    has("keepsMprot"),
    naming("immuneTo"),
    naming("allows"),
    uses.defense.includes("dailyCost") && mode.dailyCost > 0 && say("Summary.allDay"),
    has("fallback") || (isFree(defense) && say("Summary.free")),
  ]);
  return line || say("Summary.plainDefense", { name: term(guard.evasion.label), total: guard.evasion.total });
}
