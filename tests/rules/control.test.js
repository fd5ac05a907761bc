import { expect, test } from "vitest";
import { PLAIN_CHOICE } from "../../src/rules/combat/attack.ts";
import { takeSides } from "../../src/rules/combat/control.ts";
import { performAttack } from "../../src/rules/combat/perform.ts";
import { planAttack } from "../../src/rules/combat/plan.ts";
import { closeRound, forAll } from "../../src/rules/time/round.ts";
import { Tactician } from "../../src/tactics/tactician.ts";
import {
  battleOf,
  combatant,
  effect,
  creature,
  ORIGIN,
  psionic,
  scripted,
  sojenka,
  thrown,
  weapon,
} from "./builders.js";

const possessed = (id, side, ...makers) => {
  const timers = makers.map((maker) => effect({ status: "controlled", maker }));
  return combatant(creature(sojenka, { id, state: { timers } }), null, { side });
};

test.each([
  ["the latest possessor", [possessed("a", 1), possessed("b", 2), possessed("c", 3, "a", "b")], [1, 2, 2]],
  ["a possessor's possessor", [possessed("c", 3, "b"), possessed("b", 2, "a"), possessed("a", 1)], [1, 1, 1]],
  ["nobody, when two possess each other", [possessed("a", 1, "b"), possessed("b", 2, "a")], [1, 2]],
  ["nobody, when the possessor is gone", [possessed("a", 1, "gone")], [1]],
])("a victim takes the side of %s", (_, combatants, sides) => {
  takeSides(combatants);
  expect(combatants.map(({ side }) => side)).toEqual(sides);
});

test.each(["expert", "careless"])("an %s victim turns on its friend until the possession ends", (tactic) => {
  const guard = (id, at) => combatant(creature(sojenka, { id, tactic, weapons: [weapon()] }), at, { side: 2 });
  const [attacker, victim, friend] = [
    combatant(psionic(sojenka, { id: ORIGIN.maker }), 0),
    guard("victim", 1),
    guard("friend", 2),
  ];
  const battle = battleOf(sojenka, [attacker, victim, friend], {});
  const tactician = new Tactician(battle, () => 1);
  const plan = planAttack(battle, attacker, { key: "possession", choice: PLAIN_CHOICE, target: victim, cone: null });
  performAttack(battle, plan, [thrown(20, [1, 1])], ORIGIN, scripted({ duration: [1, 1] }));

  battle.fight.turn = 1;
  const marks = [1, 2, 3, 4].map(() => {
    const { chiefTarget } = tactician.attack(victim);
    forAll(battle, [victim], closeRound);
    return chiefTarget.traits.id;
  });
  // The rest of the round, and the two that were rolled.
  expect(marks).toEqual(["friend", "friend", "friend", "attacker"]);
});
