import { type ExpAccount, expAccountOf } from "../../actions/experience/account.ts";
import { LIMITS } from "../../data/fields.ts";
import type { GearItem } from "../../data/gear.ts";
import { MOST_GEAR } from "../../data/items.ts";
import { isInPlay, type OwnItem } from "../../data/modes.ts";
import { isIcon } from "../../data/statuses.ts";
import { describeNumber, listOf, say, sayNamed } from "../../data/system.ts";
import { worldRules, worldRulesetId } from "../../data/world-rules.ts";
import { hasRanks } from "../../rules/experience/ranks.ts";
import { type Traits, USUAL_SPEED } from "../../rules/model/creature.ts";
import type { Profile } from "../../rules/model/profile.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { checkView } from "../shared/views/checks.ts";
import { signedNumber, sumView, term } from "../shared/views/sums.ts";
import { inputFor, type InputRow, rowFor, type SelectOption } from "./inputs.ts";

const TYPE_ORDER = ["skill", "attack", "defense", "weapon"];

export const expTotalsView = ({ earned, spent, balance }: Omit<ExpAccount, "lines">): object => ({
  earned: describeNumber(earned),
  spent: describeNumber(spent),
  balance: describeNumber(balance),
});

export function minimumsView({ shortfalls }: Profile): { met: boolean; text: string } | null {
  if (!worldRules().hasMinimums) return null;
  if (shortfalls.length === 0) return { met: true, text: say("Sheet.minimumsMet") };
  const ways = shortfalls.map((way) => listOf(way.map(({ stat, needs }) => `${term(stat)} ${needs}`)));
  return { met: false, text: say("Sheet.minimumsUnmet", { missing: listOf(ways, "disjunction") }) };
}

/** Empty where the ruleset has none. */
export function specializationChoices(traits: Traits): SelectOption[] {
  const choices = worldRules()
    .specializations(traits)
    .map(({ key, name }) => ({
      value: key,
      label: name ? say("Specialization.mode", { name }) : sayNamed(`Specialization.${key}`),
    }));
  return choices.length > 0 ? [{ value: "", label: say("Specialization.none") }, ...choices] : [];
}

/** The fields that matter only to a psionic. */
const PSIONIC_FIELDS = ["psionicist", "payment"];

function rowsOf({ system }: CreatureActor, showsPsionics: boolean): InputRow[] {
  const rules = worldRules();
  const { traits, profile } = system.creature;
  const prices = profile.attacks[0]?.prices ?? [];
  const payments = ["", ...prices.map(({ from }) => from)].map((value) => ({
    value,
    label: sayNamed(`Term.${value || "firstThatCan"}`),
  }));
  const fields = rules.uses.actor.filter((path) => showsPsionics || !PSIONIC_FIELDS.includes(path));
  const rows = [...fields, "speed", ...(traits.npc ? ["tactic", "morale"] : [])].map((path) =>
    rowFor(system, path, path === "payment" ? payments : undefined),
  );
  for (const input of rows.flatMap(({ inputs }) => inputs)) {
    if (input.name === "system.save") input.placeholder = profile.save.total;
    if (input.name === "system.speed") input.placeholder = USUAL_SPEED;
  }

  const choices = specializationChoices(traits);
  if (choices.length === 0 || !profile.psionic) return rows;
  const label = say("Field.specialization.label");
  const input = inputFor(system, `${worldRulesetId()}.specialization`, label, choices);
  return [{ label, hint: say("Field.specialization.hint"), inputs: [input] }, ...rows];
}

function itemView(item: OwnItem, { nextRank }: Profile): object {
  const { uses } = worldRules();
  const isRanked = item.type === "skill" || (item.type === "attack" ? uses.attack : uses.defense).includes("rank");
  const cost = nextRank[item.system.key];
  return {
    ...{ id: item.id, name: item.name, img: item.img, key: item.system.key },
    type: item.type === "skill" ? "" : game.i18n.localize(`TYPES.Item.${item.type}`),
    rank: isRanked && !item.isOfType("weapon", "gear") ? { value: item.system._source.rank, max: LIMITS.rank } : null,
    nextRank: cost && sumView(cost, say("Sheet.nextRank", { exp: describeNumber(cost.total) })),
    isUsable: item.type !== "skill",
  };
}

const gearView = ({ id, name, img, system }: GearItem): object => ({
  ...{ id, name, img, key: system.key, isUsable: system.usable },
  quantity: { value: system._source.quantity, max: MOST_GEAR },
});

function skillCheckView(traits: Traits, { system }: OwnItem): object | undefined {
  const skill = traits.skills.find(({ key }) => key === system.key);
  return skill && { ...checkView(traits, { stat: skill.stat, skill }), isBare: true };
}

/** The second tab: what the creature is. */
export function characterView(actor: CreatureActor, showsUnused: boolean): object {
  const { traits, profile } = actor.system.creature;
  const showsPsionics = showsUnused || profile.psionic || traits.attacks.length > 0;
  const items = actor.items.contents.toSorted(
    (a, b) => TYPE_ORDER.indexOf(a.type) - TYPE_ORDER.indexOf(b.type) || a.sort - b.sort,
  );
  const account = expAccountOf(actor);
  const { bonus } = profile.initiative;
  const figures = [
    ...(profile.psionic
      ? []
      : [{ label: term(profile.bareMind.evasion.label), sum: sumView(profile.bareMind.evasion) }]),
    ...(showsPsionics ? profile.figures : []).map((figure) => ({ label: term(figure.label), sum: sumView(figure) })),
    { label: term(bonus.label), sum: sumView(bonus, signedNumber(bonus.total)) },
  ];
  return {
    showsUnused,
    minimums: showsPsionics && minimumsView(profile),
    experience:
      hasRanks(worldRules()) && (actor.type === "character" || account.lines.length > 0) && expTotalsView(account),
    canMake: !profile.psionic,
    canUnmake: actor.system.unmade !== null && account.spent === 0,
    figures,
    rows: rowsOf(actor, showsPsionics),
    skills: items
      .filter(isInPlay)
      .filter(({ type }) => type === "skill")
      .map((item) => ({ ...itemView(item, profile), check: skillCheckView(traits, item) })),
    items: items
      .filter(isInPlay)
      .filter(({ type }) => type !== "skill" && type !== "gear")
      .map((item) => itemView(item, profile)),
    gear: items.filter((item) => item.isOfType("gear")).map(gearView),
    inert: items
      .filter((item): boolean => showsUnused && !isInPlay(item))
      .map((item) => {
        const ruleset = item.isOfType("skill", "attack", "defense") ? say(`Choice.ruleset.${item.system.ruleset}`) : "";
        return { id: item.id, name: item.name, img: item.img, type: say("Sheet.inertItem", { ruleset }) };
      }),
  };
}

export const effectsView = (actor: CreatureActor): object[] =>
  [...actor.allApplicableEffects()]
    .filter((effect) => !isIcon(effect))
    .map(({ uuid, name, img, disabled }) => ({ uuid, name, img, disabled }));
