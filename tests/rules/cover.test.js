import { describe, expect, test } from "vitest";
import { areasIn, areasOver } from "../../src/rules/combat/cover.ts";
import { attack, battleOf, combatant, creature, matchupOf, projected, psionic, standard, thrown } from "./builders.js";

const holder = (defense, given) => psionic(standard, { id: "holder", rank: 8, state: { defense }, ...given });

describe("an area defense", () => {
  const at = (squares, side) => combatant(psionic(standard), squares, { side });
  const covers = (defense, side, other) =>
    areasOver(battleOf(standard, [combatant(holder(defense), 0, { side }), other]), other).length > 0;

  test("reaches 5 + rank for the Fortress, and 5 for the Tower", () => {
    expect([3, 4].map((squares) => covers("intellect-fortress", 1, at(squares, 1)))).toEqual([true, false]);
    expect([1, 2].map((squares) => covers("tower-of-iron-will", 1, at(squares, 1)))).toEqual([true, false]);
  });

  test.each([
    [1, [true, true, false]],
    [0, [true, true, true]],
    [-1, [false, true, true]],
  ])("held by side %i covers all who are not opposed", (holderSide, covered) => {
    expect([1, 0, -1].map((side) => covers("tower-of-iron-will", holderSide, at(1, side)))).toEqual(covered);
  });

  test("is gone when its holder is, and other defenses have none", () => {
    const areasOf = (creature) => areasIn(battleOf(standard, [combatant(creature, 0)]));
    expect(areasOf(holder("tower-of-iron-will"))).toHaveLength(1);
    expect(areasOf(holder("tower-of-iron-will", { defeated: true }))).toEqual([]);
    expect(areasOf(holder("mental-barrier"))).toEqual([]);
  });

  test("covers nobody against its holder's own attack", () => {
    const [attacker, friend] = [combatant(holder("tower-of-iron-will"), 0, { side: 1 }), at(1, 1)];
    const areas = areasOver(battleOf(standard, [attacker, friend]), friend);
    expect(areas).toHaveLength(1);
    expect(matchupOf(standard, attacker, "ego-whip", psionic(standard), { areas }).guard.key).toBe("mind-blank");
  });
});

describe("of several defenses", () => {
  const chosen = (attacker, target, areas, modifier = 0) =>
    matchupOf(standard, attacker, "ego-whip", target, { areas, modifier }).guard;
  const fortress = (id, given) => projected(holder("", { id, ...given }), "intellect-fortress");

  test("the best depends on the attack", () => {
    // Mind Blank has MDEF 62 and MPROT 4, and the Tower 38 and 9.
    const target = psionic(standard, { rank: 8 });
    const areas = [projected(holder(""), "tower-of-iron-will")];
    expect(chosen(psionic(standard), target, areas).key).toBe("mind-blank");
    expect(chosen(psionic(standard, { rank: 12 }), target, areas).key).toBe("tower-of-iron-will");
  });

  test("a tie goes to one's own", () => {
    expect(chosen(psionic(standard), psionic(standard), [fortress("ally")], -100).holder).toBeNull();
  });

  test("a tie between others goes to the higher MDEF, and then to the first", () => {
    // PSC 60 cannot hit MDEF 60 or 66 at all.
    const areas = [fortress("weaker", { wp: 22 }), fortress("first", { wp: 25 }), fortress("second", { wp: 25 })];
    expect(chosen(psionic(standard), psionic(standard), areas).holder).toBe("first");
  });

  test("none makes a non-psionic psionic", () => {
    const [attacker, target, areas] = [psionic(standard, { int: 25 }), creature(standard), [fortress("ally")]];
    expect(matchupOf(standard, attacker, "ego-whip", target, { areas }).futile).toBe("noMind");
    const outcome = attack(standard, attacker, "psychic-crush", target, thrown(30, [6, 6]), {
      areas,
      unseen: { save: [1] },
    });
    // 12, less the Fortress's MPROT 7, halved.
    expect(outcome.targets[0].hp).toBe(48);
  });
});
