import { catalogues } from "virtual:shipped-modes";
import { describe, expect, test } from "vitest";
import { attackByKey, throwFor } from "../../src/rules/combat/attack.ts";
import { overcomes } from "../../src/rules/model/effects.ts";
import { changeDefense } from "../../src/rules/combat/defense.ts";
import { closeRound } from "../../src/rules/time/round.ts";
import { barTo } from "../../src/rules/combat/legality.ts";
import { attack, having, matchupOf, NO_AREAS, psionic, sojenka } from "../rules/builders.js";
import { tableUnder } from "./manual.js";

const { attacks, defenses } = catalogues.sojenka;
const best = (options, score) => options.toSorted((a, b) => score(b) - score(a))[0];

/** Against a mind with points to spare. No defense is the undefended mind. */
function drain(mode, defense) {
  const target = psionic(sojenka, { state: { defense: defense?.key ?? "" } });
  return matchupOf(sojenka, psionic(sojenka), mode.key, target).odds(target.state).meanDamage;
}

const lossBehind = (defense, mode) => drain(mode, defense) + defense.upkeep.amount;

/** Pairs in which the first is at least as good as the second by every measure. */
const dominated = (modes, measures) =>
  modes.flatMap((a) =>
    modes
      .filter((b) => a !== b && measures(a).every((value, index) => value >= measures(b)[index]))
      .map((b) => [a.key, b.key]),
  );

test("the table is five by five, with every cell filled in", () => {
  expect([attacks.length, defenses.length]).toEqual([5, 5]);
  for (const { modifiers } of attacks)
    expect(modifiers.map(({ defense }) => defense)).toEqual(defenses.map(({ key }) => key));
});

test("no mode is beaten by another in every respect", () => {
  expect(
    dominated(attacks, (mode) => [-mode.cost, mode.range.base, ...defenses.map((defense) => drain(mode, defense))]),
  ).toEqual([]);
  expect(dominated(defenses, (mode) => attacks.map((against) => -lossBehind(mode, against)))).toEqual([]);
});

test("each attack drains the most against one defense, and each defense loses the least to one attack", () => {
  const weakness = (defense) => best(attacks, (mode) => drain(mode, defense)).name;
  const answers = attacks.map((mode) => best(defenses, (defense) => -lossBehind(defense, mode)));
  expect(new Set(defenses.map(weakness)).size).toBe(5);
  expect(new Set(answers).size).toBe(5);

  const advice = defenses.map((defense) => [attacks[answers.indexOf(defense)].name, weakness(defense)]);
  expect(tableUnder("Sojenka defense modes").rows.map((row) => row.slice(-2))).toEqual(advice);
});

test.each(defenses)("$name is worth more than none, even against the best reply", (defense) => {
  const worst = (loss) => Math.max(...attacks.map(loss));
  expect(worst((mode) => lossBehind(defense, mode))).toBeLessThan(worst((mode) => drain(mode)));
});

describe("a duel between equals", () => {
  const DUELS = 200;

  function seededDie(seed) {
    return (faces) => 1 + Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * faces);
  }

  /** The hardest drain while the foe has defense points, and then a mode that ends the fight. */
  function chooseMode(me, foe) {
    const usable = me.profile.attacks
      .filter((known) => known.mode.cost <= me.state.pools.attackPoints && !barTo(sojenka, me, known))
      .map(({ mode }) => ({ mode, odds: matchupOf(sojenka, me, mode.key, foe).odds(foe.state) }));
    return best(usable, ({ odds }) => odds.meanDamage + odds.knockout)?.mode;
  }

  function isDecided(stats, roll) {
    const fresh = psionic(sojenka, stats);
    const guarded = () => having(fresh, changeDefense(sojenka, fresh, defenses[roll(5) - 1].key, true).state);
    let sides = [guarded(), guarded()];
    for (;;) {
      for (const side of [0, 1]) {
        const [me, foe] = [sides[side], sides[1 - side]];
        const mode = chooseMode(me, foe);
        if (!mode) return false;
        const dice = throwFor(attackByKey(me, mode.key), null, 1, roll);
        const outcome = attack(sojenka, me, mode.key, foe, dice);
        if (overcomes(outcome.strikes[0].blow.effect?.status)) return true;
        [sides[side], sides[1 - side]] = [having(me, outcome.attacker), having(foe, outcome.targets[0])];
      }
      sides = sides.map((who) => having(who, closeRound(sojenka, who, NO_AREAS).state));
    }
  }

  test.each([11, 14, 17])("with stats of %i is mostly decided before either runs out of attack points", (score) => {
    const roll = seededDie(2024);
    const decided = Array.from({ length: DUELS }, () => isDecided({ int: score, wis: score, cha: score }, roll));
    expect(decided.filter(Boolean).length / DUELS).toBeGreaterThan(0.6);
  });
});
