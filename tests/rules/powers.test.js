import { describe, expect, test } from "vitest";
import { PLAIN_CHOICE, throwFor } from "../../src/rules/combat/attack.ts";
import { performAttack } from "../../src/rules/combat/perform.ts";
import { planAttack } from "../../src/rules/combat/plan.ts";
import { takesTurn } from "../../src/rules/combat/turns.ts";
import { dice, flat } from "../../src/rules/model/dice.ts";
import { changeBetween } from "../../src/rules/time/change.ts";
import { ONE_NIGHT, wait } from "../../src/rules/time/rest.ts";
import { closeRound, forAll } from "../../src/rules/time/round.ts";
import { undo } from "../../src/rules/time/undo.ts";
import {
  battleOf,
  classic,
  combatant,
  creature,
  effect,
  having,
  ORIGIN,
  power,
  psionic,
  refusalOf,
  scripted,
  sojenka,
  standard,
  weapon,
} from "./builders.js";

const MEND = {
  does: "healing",
  amount: dice(1, 8),
  amountPerRank: 1,
  rank: 3,
  takes: "action",
  range: { base: 5, perRank: 0 },
  price: { amount: 2, from: "points" },
};
const DAZE = { test: "save", effect: { status: "stunned", span: "turns" } };
const LANCE = { test: "strike", baseChance: 10, rank: 4, does: "real", amount: dice(1, 6), amountPerRank: 1 };

/** A user of rank 6 with 10 Energy, a friend beside it and a foe beyond. All have stats of 15 and 50 hit points. */
function table(given, { rules = standard, fight = {}, state, friend = { hp: 30 }, foe } = {}) {
  const typedMaxima = { mp: 10, energy: 10, end: 10 };
  const traits = { id: "user", rank: 6, typedMaxima, powers: [power(given)], weapons: [weapon()], state };
  const inFight = fight ? {} : { fights: [], inTracker: false };
  const cast = {
    user: combatant(psionic(rules, traits), 0, inFight),
    friend: combatant(creature(rules, { id: "friend", state: friend }), 1, inFight),
    foe: combatant(psionic(rules, { id: "foe", rank: 6, state: foe }), 3, { side: -1, ...inFight }),
  };
  const battle = battleOf(rules, Object.values(cast), fight);
  const plan = (target = null, key = "power") =>
    planAttack(battle, cast.user, { key, choice: PLAIN_CHOICE, target, cone: null });
  const use = (target, faces, key) => {
    const [planned, roll] = [plan(target, key), scripted(faces)];
    return performAttack(battle, planned, [throwFor(planned.attack, null, planned.targets.length, roll)], ORIGIN, roll);
  };
  const odds = (target) => plan(target).targets[0].matchup.odds(target.state);
  const limits = (target, key) => plan(target, key).broken.map(({ reason }) => reason);
  return { ...cast, battle, plan, use, odds, limits };
}

describe("healing", () => {
  test.each([
    ["standard", standard, "energy"],
    ["classic", classic, "energy"],
    ["Sojenka", sojenka, "attackPoints"],
  ])("in %s heals its dice and its rank, for its price", (_, rules, pool) => {
    const { user, friend, use } = table(MEND, { rules });
    const before = user.state.pools;
    use(friend, { damage: [5] });
    expect([friend.state.hp, user.state.pools]).toEqual([38, { ...before, [pool]: before[pool] - 2 }]);
  });

  test("falls on its user when it names nobody, who still pays", () => {
    const { user, use } = table(MEND, { state: { hp: 40 } });
    use(null, { damage: [5] });
    expect(user.state).toMatchObject({ hp: 48, pools: { energy: 8 } });
  });

  test("is never paid for in MP", () => {
    const { friend, plan } = table(MEND, { state: { pools: { energy: 1 } } });
    expect(refusalOf(() => plan(friend))).toBe("cannotPay");
  });

  test("has a mean that stops at the maximum", () => {
    const { friend, odds } = table(MEND, { friend: { hp: 44 } });
    // 4, 5, and six times the 6 that are missing.
    expect(odds(friend)).toMatchObject({ miss: 0, meanDamage: 0, meanHealing: 45 / 8 });
  });

  test("brings one round who has fallen, and can do nothing for the unhurt or the dead", () => {
    const { friend, use } = table(MEND, { friend: { hp: -2, nl: 52 } });
    expect(use(friend, { damage: [1] }).events[0].map(({ kind }) => kind)).toEqual(["healed", "cameTo"]);
    const futilityAt = (hp) => {
      const cast = table(MEND, { friend: { hp } });
      return cast.plan(cast.friend).targets[0].matchup.futile;
    };
    expect([50, 49, -50].map(futilityAt)).toEqual(["unhurt", null, "dead"]);
  });
});

describe("what a power takes", () => {
  test("the normal action leaves the psionic attacks, and no weapon attack", () => {
    const { friend, foe, use, limits } = table(MEND);
    use(friend, { damage: [1] });
    expect([limits(friend), limits(friend, "sword"), limits(foe, "ego-whip")]).toEqual([
      ["actionSpent"],
      ["actionSpent"],
      [],
    ]);
  });

  test("a weapon attack leaves no normal action, and the second psionic round has none", () => {
    const { friend, use, limits } = table(MEND);
    use(friend, { hit: [100], damage: [1] }, "sword");
    expect(limits(friend)).toEqual(["actionSpent"]);
    const second = table(MEND, { fight: { round: 2 } });
    expect(second.limits(second.friend)).toEqual(["psionicActsOnly"]);
  });

  test("in Sojenka the normal action is the round's one attack", () => {
    const { friend, foe, use, limits } = table(MEND, { rules: sojenka });
    use(friend, { damage: [1] });
    expect(limits(foe, "sensory-wave")).toEqual(["noAttacksLeft"]);
  });

  test("an attack is one of the round's two", () => {
    const { foe, use, limits } = table(DAZE);
    use(foe, { save: [1] });
    expect(limits(foe, "ego-whip")).toEqual([]);
    use(foe, { save: [1] });
    expect([limits(foe), limits(foe, "ego-whip")]).toEqual([["noAttacksLeft"], ["noAttacksLeft"]]);
  });

  test("time is only to be had outside a fight", () => {
    const limitsIn = (fight) => table({ ...MEND, takes: "time" }, { fight, state: { hp: 1 } }).limits(null);
    expect([limitsIn({}), limitsIn(null)]).toEqual([["takesTime"], []]);
  });
});

describe("a Mental save", () => {
  test.each([
    ["standard", standard, 35, 0.65],
    ["Sojenka", sojenka, 15, 0.25],
  ])("in %s avoids the power, and one that fails costs exactly one turn", (_, rules, save, chance) => {
    const saved = table(DAZE, { rules });
    saved.use(saved.foe, { save: [save] });
    expect(saved.foe.state.timers).toEqual([]);

    const { foe, battle, use, odds } = table(DAZE, { rules });
    expect(odds(foe).effect).toBeCloseTo(chance);
    use(foe, { save: [save + 1] });
    expect(takesTurn(rules, 1, foe)).toBe(false);
    forAll(battle, [foe], closeRound);
    expect(takesTurn(rules, 2, foe)).toBe(true);
  });

  test("that fails lets all the damage past MPROT", () => {
    const { foe, use, odds } = table({ test: "save", does: "nl", amount: dice(2, 6) });
    expect(odds(foe).meanDamage).toBeCloseTo(0.65 * 7);
    use(foe, { damage: [3, 4], save: [99] });
    expect(foe.state).toMatchObject({ hp: 43, nl: 7 });
  });
});

describe("a strike", () => {
  test("has the PSC of a mode at the power's rank, and meets MDEF and MPROT", () => {
    const { foe, plan, use } = table(LANCE);
    // 10 + 3 x 15 + 5 x 4, against 2 x 15 + 4 x 6.
    expect(plan(foe).targets[0].matchup.needed.total).toBe(75 - 54);
    use(foe, { hit: [21], damage: [6] });
    expect(foe.state).toMatchObject({ hp: 50 - (6 + 4 - 3), nl: 0 });
  });

  test("in Sojenka takes hit points, not defense points", () => {
    const { foe, use } = table(LANCE, { rules: sojenka });
    const { pools } = foe.state;
    use(foe, { hit: [10], damage: [6] });
    expect(foe.state).toMatchObject({ hp: 40, pools });
  });

  test("cannot be aimed at its user, or at nobody", () => {
    const { user, plan } = table(LANCE);
    expect([user, null].map((target) => refusalOf(() => plan(target)))).toEqual(["selfTarget", "noTarget"]);
  });
});

test.each([
  ["friends", 30, MEND, ["user", "friend"]],
  ["everyone", 30, MEND, ["user", "friend", "foe"]],
  ["everyone", 30, DAZE, ["friend", "foe"]],
  ["foes", 30, DAZE, ["foe"]],
  ["foes", 10, DAZE, []],
  ["self", 0, MEND, ["user"]],
])("a power for %s within %i ft catches the right ones", (whom, base, given, caught) => {
  const { foe, plan } = table({ ...given, whom, range: { base, perRank: 0 } });
  expect(plan(foe).targets.map(({ creature }) => creature.traits.id)).toEqual(caught);
});

test("an effect grows with the power's rank", () => {
  const bolster = { changes: [{ number: "mdef", amount: 10 }], span: "rounds", lasts: flat(6) };
  const { user, use } = table({ rank: 3, effect: bolster, effectPerRank: { change: 2, lasts: 1 } });
  use(user);
  expect([user.profile.defenses[0].guard.evasion.total, user.state.timers[0].rounds]).toEqual([54 + 16, 9]);
});

test.each([
  [{ ends: "named", endsName: " daze " }, ["Gash", "Blessed", "Fear"]],
  [{ ends: "wound" }, ["Daze", "Blessed", "Fear"]],
  [{ ends: "harmful" }, ["Daze", "Gash", "Blessed"]],
])("a power that ends %j ends that alone, and can do nothing where it is gone", (given, left) => {
  const timers = [
    effect({ id: "a", name: "Daze", status: "stunned" }),
    effect({ id: "b", name: "Gash", wound: true }),
    effect({ id: "c", name: "Blessed", changes: [{ number: "def", amount: 5 }] }),
    effect({ id: "d", name: "Fear", status: "frightened" }),
  ];
  const { user, friend, use, plan } = table(given, { friend: { timers } });
  use(friend);
  expect(friend.state.timers.map(({ name }) => name)).toEqual(left);
  expect(plan(user).targets[0].matchup.futile).toBe("nothingToEnd");
});

test("a power that names no effect to end does not end Defend, which has no name", () => {
  const timers = [effect({ id: "a", name: "", until: "turn" })];
  const { friend, use } = table(
    { does: "healing", amount: flat(2), ends: "named", endsName: " " },
    { friend: { timers, hp: 1 } },
  );
  use(friend);
  expect(friend.state.timers).toHaveLength(1);
});

test("a power that does nothing is refused", () => {
  const { friend, plan } = table({});
  expect(refusalOf(() => plan(friend))).toBe("doesNothing");
});

describe("limits on use", () => {
  const FREE = { ...MEND, price: { amount: 0, from: "points" } };
  const past = (before, after) => ({
    card: "card",
    change: changeBetween(before, after),
    ago: { rounds: 0, seconds: 0 },
  });

  test("last until a night's sleep, and Undo gives one back only if the night has not", () => {
    const { user, friend, use, plan } = table({ ...FREE, uses: 2 }, { fight: null });
    const cardOf = (change) => {
      const before = user.state;
      change();
      return past(before, user.state);
    };
    const mend = () => cardOf(() => use(friend, { damage: [1] }));
    const [first, second] = [mend(), mend()];
    expect(refusalOf(() => plan(friend))).toBe("noUsesLeft");
    expect(undo(standard, user, first, [second]).state.used).toEqual({ power: 1 });

    const night = cardOf(() => (user.state = wait(standard, user, ONE_NIGHT).state));
    expect(undo(standard, user, night, []).state.used).toEqual({ power: 2 });
    const third = mend();
    expect(undo(standard, user, first, [second, night, third]).state.used).toEqual({ power: 1 });
  });

  test("gear spends one, which Undo returns whatever has been found since", () => {
    const { user, friend, use, plan } = table({ ...FREE, gear: true, rank: 0 }, { state: { gear: { power: 1 } } });
    const before = user.state;
    use(friend, { damage: [4] });
    expect([friend.state.hp, user.state.gear, refusalOf(() => plan(friend))]).toEqual([34, { power: 0 }, "noneLeft"]);
    expect(undo(standard, having(user, { gear: { power: 5 } }), past(before, user.state), []).state.gear).toEqual({
      power: 6,
    });
  });
});
