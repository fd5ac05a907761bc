import { catalogues } from "virtual:shipped-modes";
import { attackByKey, boostById, PLAIN_CHOICE, resolveAttack } from "../../src/rules/combat/attack.ts";
import { changeBetween } from "../../src/rules/time/change.ts";
import { GRADES } from "../../src/rules/combat/matchup.ts";
import { createRuleset, isRulesetId } from "../../src/rules/rulesets/registry.ts";
import { creature, matchupOf, ORIGIN, projected, psionic, scripted, thrown } from "./builders.js";

const ILLEGAL = { result: "illegal" };

function requireKnown(what, key, options) {
  if (key !== undefined && !options.some((option) => option.key === key)) throw new Error(`Unknown ${what} ${key}.`);
}

function mindOf(rules, id, { defense, ...mind }) {
  requireKnown("defense", defense, catalogues[rules.id].defenses);
  const made = (mind.rank === 0 ? creature : psionic)(rules, { ...mind, id, state: { defense: defense ?? "" } });
  requireKnown("specialization", mind.specialization, rules.specializations(catalogues[rules.id]));
  // The cases leave payment out, so every mind is given the MP for it.
  made.state.pools.mp = 10;
  return made;
}

/** Null where the rules allow no such attack. */
function aimed(rules, given) {
  requireKnown("attack", given.attack ?? null, catalogues[rules.id].attacks);
  const attacker = mindOf(rules, "attacker", given.attacker);
  const target = mindOf(rules, "target", given.target);
  const attack = attackByKey(attacker, given.attack);
  if (!attack) return null;
  const { boost = "", modifier = 0, covers = [] } = given;
  if (boost && !boostById(attack, boost)) throw new Error(`Unknown boost ${boost}.`);
  const areas = covers.map((mind, index) => projected(mindOf(rules, `cover${index}`, mind), mind.defense));
  const matchup = matchupOf(rules, attacker, given.attack, target, { areas, boost, modifier });
  if (matchup.futile) return null;
  const choice = { ...PLAIN_CHOICE, boost, modifier };
  return { attacker, attack, target, matchup, choice, cover: areas.indexOf(matchup.guard) + 1 };
}

function profile(rules, { mind }) {
  const { attacks, defenses, initiative, shortfalls, maxima } = mindOf(rules, "mind", mind).profile;
  return {
    initiative: initiative.bonus.total,
    attacksPerRound: attacks[0]?.perRound,
    psc: attacks.map(({ accuracy }) => accuracy.total),
    range: attacks.map(({ range }) => range.total),
    mdef: defenses.map(({ guard }) => guard.evasion.total),
    mprot: defenses.map(({ guard }) => guard.protection.total),
    eligible: shortfalls.length === 0,
    mentalPoints: maxima.mp.total,
  };
}

function strike(rules, given) {
  const aim = aimed(rules, given);
  if (!aim) return ILLEGAL;
  const { attacker, attack, target, matchup, choice, cover } = aim;
  const { hit, damage, boost = [], wound, save } = given.dice;
  const targets = [{ creature: target, matchup }];
  const assault = { attacker, attack, choice, targets, throws: [thrown(hit, damage, { boost })], origin: ORIGIN };
  // A case covers the first blow only, so a lingering hit lasts one round.
  const outcome = resolveAttack(rules, assault, scripted({ wound: [wound], save: [save], duration: [1] }));
  const [{ blow }] = outcome.strikes;
  const { nl = 0, real = 0 } = changeBetween(target.state, outcome.targets[0]);
  return {
    cover,
    psc: attack.accuracy.total,
    mdef: matchup.guard.evasion.total,
    chance: matchup.needed.total,
    result: blow.grade,
    wound: blow.wounded,
    saved: blow.save?.saved ?? false,
    nl,
    real,
  };
}

function odds(rules, given) {
  const aim = aimed(rules, given);
  if (!aim) return ILLEGAL;
  const found = aim.matchup.odds(aim.target.state);
  const rolls = Object.fromEntries(GRADES.map((grade) => [grade, Math.round(found[grade] * 100)]));
  return { cover: aim.cover, ...rolls, meanDamage: found.meanDamage };
}

function strength(rules, { mind }) {
  const { shortfalls, figures, maxima } = psionic(rules, mind).profile;
  return {
    eligible: shortfalls.length === 0,
    strength: figures.find(({ label }) => label === "strength")?.total,
    attackPoints: maxima.attackPoints.total,
    defensePoints: maxima.defensePoints.total,
  };
}

const D100_KINDS = { profile, strike, odds };
const KINDS = { standard: D100_KINDS, classic: D100_KINDS, sojenka: { strength } };

/** What the rules make of a case, under the names that its `expect` uses. */
export function runCase(given) {
  const { kind, ruleset } = given;
  if (!isRulesetId(ruleset) || !Object.hasOwn(KINDS[ruleset], kind))
    throw new Error(`Unknown case ${ruleset} ${kind}.`);
  return KINDS[ruleset][kind](createRuleset(ruleset), given);
}
