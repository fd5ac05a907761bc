import { describe, expect, it } from "vitest";
import { followTimers } from "../../src/rules/combat/control.ts";
import { planAttack } from "../../src/rules/combat/plan.ts";
import { OPEN_GROUND, placeAt, rangeBetween } from "../../src/rules/geometry/board.ts";
import { withTimers } from "../../src/rules/model/creature.ts";
import { dice, flat } from "../../src/rules/model/dice.ts";
import { BLANK_ATTACK } from "../../src/rules/model/modes.ts";
import { playTurn } from "../../src/tactics/loop.ts";
import { Tactician } from "../../src/tactics/tactician.ts";
import { SideView } from "../../src/tactics/view.ts";
import { classic, creature, effect, psionic, sojenka, standard, weapon } from "../rules/builders.js";
import { among, wall } from "../rules/geometry-builders.js";

const [OURS, NEUTRAL, THEIRS] = [1, 0, -1];

/** A battle in which the first of `[creature, side, column, row, more]` is up. */
function battleOf(cast, { rules = standard, board = OPEN_GROUND, round = 1, tactic = "expert" } = {}) {
  const combatants = cast.map(([one, side, column, row, { hidden = false, ...more } = {}], index) => ({
    ...one,
    traits: { ...one.traits, id: String(index) },
    side,
    position: { token: "", place: placeAt(column, row), hidden },
    ...{ otherPositions: [], fights: ["fight"], inTracker: true, mark: "", acts: {}, ...more },
  }));
  const battle = { rules, board, combatants, fight: { id: "fight", round, turn: 0, order: combatants } };
  const tactician = new Tactician(
    battle,
    () => 1,
    () => tactic,
  );
  const [self] = combatants;
  const attack = () => tactician.attack(self);
  const hits = () =>
    attack() && planAttack(battle, self, attack()).targets.map(({ creature }) => Number(creature.traits.id));
  const feetTo = (index) =>
    rangeBetween(board, tactician.move(self)?.to ?? self.position.place, combatants[index].position.place);
  return { battle, tactician, self, attack, hits, feetTo, defense: () => tactician.defense(self) };
}

const adept = (given) => psionic(standard, { rank: 8, int: 22, ...given });
const guard = (given) => creature(standard, { weapons: [weapon()], ...given });

describe("the expert's attack", () => {
  it("goes for the wounded of two equals, and for the more dangerous of two as hurt", () => {
    const targetOf = (north, south) =>
      battleOf([
        [adept(), OURS, 0, 0],
        [north, THEIRS, 0, -6],
        [south, THEIRS, 0, 6],
      ]).hits();
    const brute = guard({ weapons: [weapon({ damage: dice(4, 8) })] });
    expect([targetOf(guard(), guard({ state: { hp: 15 } })), targetOf(brute, guard())]).toEqual([[2], [1]]);
  });

  const rank = [-1, 0, 1].map((row) => [guard(), THEIRS, 6, row]);

  it("sweeps a rank with a cone, and boosts it", () => {
    const { hits, attack } = battleOf([[adept(), OURS, 0, 0], ...rank]);
    expect(hits()).toEqual([1, 2, 3]);
    expect(attack()).toMatchObject({ choice: { boost: "mp" }, why: { reason: "cone", details: { count: 3 } } });
  });

  it.each([
    ["a friend", OURS, {}],
    ["a hidden friend", OURS, { hidden: true }],
    ["a neutral", NEUTRAL, {}],
    ["a foe who has yielded", THEIRS, { mark: "yielded" }],
    ["a foe who is not in the fight", THEIRS, { fights: [] }],
  ])("spares %s in the way", (_, side, more) => {
    expect(battleOf([[adept(), OURS, 0, 0], ...rank, [guard(), side, 4, 0, more]]).hits()).not.toContain(4);
  });

  it("does not pay with its last hit points", () => {
    const spent = (hp) =>
      battleOf([
        [adept({ typedMaxima: {}, state: { hp } }), OURS, 0, 0],
        [guard({ maxHp: 3 }), THEIRS, 6, 0],
      ]);
    expect([spent(30).attack()?.choice.payment, spent(2).attack()]).toEqual(["nl", null]);
  });

  it("does not pay its way down to where it would flee", () => {
    const morale = { retreat: "flees", percent: 60 };
    const spent = (hp) =>
      battleOf([
        [adept({ typedMaxima: {}, morale, state: { hp } }), OURS, 0, 0],
        [guard({ maxHp: 3 }), THEIRS, 6, 0],
      ]);
    // It flees at 30 of its 50, and an attack costs 2.
    expect([spent(50).attack()?.choice.payment, spent(32).attack()]).toEqual(["nl", null]);
  });

  it("takes no boost whose dice could make it flee", () => {
    const boostAt = (hp) =>
      battleOf(
        [
          [
            creature(classic, {
              weapons: [weapon({ chance: 90, damage: flat(1) })],
              morale: { retreat: "flees", percent: 50 },
              state: { hp },
            }),
            OURS,
            0,
            0,
          ],
          [creature(classic, { maxHp: 4, weapons: [weapon()] }), THEIRS, 1, 0],
        ],
        { rules: classic },
      ).attack().choice.boost;
    // Only 3d2 fells the foe. It flees at 25, and 3d2 may cost 6.
    expect([boostAt(50), boostAt(31) === "3d2"]).toEqual(["3d2", false]);
  });

  it("passes over a weaker foe who will yield on its turn", () => {
    const targetWhen = (retreat) =>
      battleOf([
        [adept(), OURS, 0, 0],
        [guard({ state: { hp: 15 } }), THEIRS, 0, -6],
        [guard({ state: { hp: 10 }, morale: { retreat, percent: 25 } }), THEIRS, 0, 6],
      ]).hits();
    expect([targetWhen("never"), targetWhen("yields")]).toEqual([[2], [1]]);
  });

  it("guards its hit points against a master, while a minion is first to be felled", () => {
    const master = (state) => psionic(classic, { rank: 12, wp: 26, maxHp: 90, weapons: [weapon()], state });
    const { attack } = battleOf(
      [
        [master({ hp: 40 }), OURS, 0, 0],
        [master(), THEIRS, 0, -6],
        [guard({ state: { hp: 1 }, weapons: [weapon({ chance: 20, damage: flat(4) })] }), THEIRS, 0, 200],
      ],
      { rules: classic },
    );
    expect(attack().choice.boost).toBe("");
  });

  it("pays no 4.5 NL for 3 damage in an even race", () => {
    const twin = () => psionic(classic, { rank: 8, maxHp: 40 });
    const { attack } = battleOf(
      [
        [twin(), OURS, 0, 0],
        [twin(), THEIRS, 6, 0],
      ],
      { rules: classic },
    );
    expect(attack().choice.boost).toBe("");
  });

  // A sword has 20 more against the prone, and 40 less against the invisible.
  it.each([
    [{}, {}, [1]],
    [{}, { statuses: ["prone"] }, [2]],
    [{ statuses: ["invisible"] }, {}, [2]],
  ])("of two equals, strikes the easier to hit: %j, %j", (first, second, hit) => {
    const harmless = (traits) => guard({ weapons: [], ...traits });
    const swordsman = guard({ weapons: [weapon({ chance: 60 })] });
    const battle = battleOf([
      [swordsman, OURS, 0, 0],
      [harmless(first), THEIRS, 1, 0],
      [harmless(second), THEIRS, 0, 1],
    ]);
    expect(battle.hits()).toEqual(hit);
  });

  it("boosts a blow that the boost would make a knockout, and not one that fells anyway", () => {
    const boostAgainst = (hp) =>
      battleOf([
        [adept({ cha: 30 }), OURS, 0, 0],
        [psionic(standard, { rank: 1, wp: 5, state: { hp } }), THEIRS, 6, 0],
      ]).attack().choice.boost;
    // Its weakest blow is 2 + 2 + 9, and Mind Blank stops 2 of that.
    expect([boostAgainst(2), boostAgainst(20)]).toEqual(["", "mp"]);
  });

  it("plays a homebrew mode by its fields", () => {
    const lance = { ...BLANK_ATTACK, key: "lance", damage: dice(6, 6), hitsNonPsionics: true };
    const armed = adept({ attacks: [...adept().traits.attacks, lance] });
    const keyAt = (column) =>
      battleOf([
        [armed, OURS, 0, 0],
        [guard(), THEIRS, column, 0],
      ]).attack().key;
    expect([keyAt(6), keyAt(7)]).toEqual(["lance", "psionic-blast"]);
  });

  it("fells an open mind in Sojenka, in place of hindering it", () => {
    const { attack } = battleOf(
      [
        [psionic(sojenka), OURS, 0, 0],
        [creature(sojenka), THEIRS, 2, 0],
      ],
      { rules: sojenka },
    );
    expect(attack().attack.mode.effect.status).not.toBe("none");
  });

  const knowing = (...keys) => psionic(sojenka).traits.attacks.filter(({ key }) => keys.includes(key));

  it("drains a mind only while it has a mode to fell it with, and the points for that", () => {
    const kindWith = (keys, attackPoints) =>
      battleOf(
        [
          [
            psionic(sojenka, { attacks: knowing(...keys), weapons: [weapon()], state: { pools: { attackPoints } } }),
            OURS,
            0,
            0,
          ],
          [psionic(sojenka), THEIRS, 1, 0],
        ],
        { rules: sojenka },
      ).attack().attack.kind;
    const both = ["sensory-wave", "psychic-overload"];
    // Psychic Overload costs 3, and Sensory Wave only dazzles.
    expect([kindWith(both, 30), kindWith(both, 2), kindWith(["sensory-wave"], 30)]).toEqual([
      "psionic",
      "weapon",
      "weapon",
    ]);
  });

  it("does not dazzle a foe who is dazzled already", () => {
    const keyAgainst = (timers) =>
      battleOf(
        [
          [psionic(sojenka, { attacks: knowing("sensory-wave") }), OURS, 0, 0],
          [creature(sojenka, { weapons: [weapon()], state: { timers } }), THEIRS, 4, 0],
        ],
        { rules: sojenka },
      ).attack()?.key;
    expect([
      keyAgainst([]),
      keyAgainst([effect({ name: "Dazzled", changes: [{ number: "attacks", amount: -10 }], rounds: 3 })]),
    ]).toEqual(["sensory-wave", undefined]);
  });
});

describe.each(["expert", "careless"])("what the %s tactic knows", (tactic) => {
  const weakling = guard({ state: { hp: 1 } });

  it("leaves a hidden foe alone, and does not go looking for it", () => {
    const { hits } = battleOf(
      [
        [adept(), OURS, 0, 0],
        [weakling, THEIRS, 0, 6, { hidden: true }],
        [guard(), THEIRS, 6, 0],
      ],
      { tactic },
    );
    expect(hits()).toEqual([2]);
    const alone = battleOf(
      [
        [guard(), OURS, 0, 0],
        [weakling, THEIRS, 0, 6, { hidden: true }],
      ],
      { tactic },
    );
    expect([alone.attack(), alone.tactician.move(alone.self)]).toEqual([null, null]);
  });

  it("prefers a foe in sight to a weaker one that nobody of its side sees", () => {
    const cast = [
      [guard(), OURS, 0, 0],
      [weakling, THEIRS, 0, 2],
      [guard(), THEIRS, 6, 0],
    ];
    expect(battleOf(cast, { tactic, board: among(wall(-1, 2, 2, 2)) }).feetTo(2)).toBe(5);
  });

  it("walks round a wall to find a foe, within its speed and only in the first psionic round", () => {
    const cast = (given) => [
      [guard(given), OURS, 0, 0],
      [guard(), THEIRS, 2, 0],
    ];
    const stepsOf = (given, round) => {
      const { tactician, self } = battleOf(cast(given), { tactic, round, board: among(wall(1, -9, 1, 3)) });
      return tactician.move(self)?.path.length;
    };
    expect([stepsOf(), stepsOf({ speed: 10 }), stepsOf({}, 2), stepsOf({ statuses: ["paralyzed"] })]).toEqual([
      6,
      2,
      undefined,
      undefined,
    ]);
  });
});

describe.each(["expert", "careless"])("the %s tactic in a corridor", (tactic) => {
  const board = { ...OPEN_GROUND, bounds: { left: 0, top: 0, right: 50, bottom: 5 } };
  const fallen = guard({ state: { hp: 0 } });
  const feetFromFoe = (...others) =>
    battleOf([[guard(), OURS, 0, 0], [guard(), THEIRS, 5, 0], ...others], { board, tactic }).feetTo(1);

  it("passes a foe who has yielded, and a friend", () => {
    expect([feetFromFoe([guard(), THEIRS, 2, 0, { mark: "yielded" }]), feetFromFoe([guard(), OURS, 2, 0])]).toEqual([
      5, 5,
    ]);
  });

  it("does not pass a bystander, nor share a friend's space", () => {
    expect([feetFromFoe([guard(), NEUTRAL, 2, 0]), feetFromFoe([guard(), OURS, 4, 0])]).toEqual([20, 10]);
  });

  it("stands over the fallen only where there is no other place", () => {
    const waiting = [
      [guard(), OURS, 3, 0],
      [guard(), THEIRS, 5, 0],
      [fallen, THEIRS, 4, 0],
    ];
    expect([feetFromFoe([fallen, THEIRS, 4, 0]), battleOf(waiting, { board, tactic }).feetTo(1)]).toEqual([5, 5]);
    const { tactician, self } = battleOf(
      [
        [guard(), OURS, 0, 0],
        [guard(), THEIRS, 5, 0],
        [fallen, THEIRS, 4, 0],
      ],
      { tactic },
    );
    expect(rangeBetween(OPEN_GROUND, tactician.move(self).to, placeAt(4, 0))).toBe(5);
  });

  it("takes on the foe in front of the one that it wants", () => {
    const cast = [
      [guard(), OURS, 2, 0],
      [guard({ state: { hp: 1 } }), THEIRS, 5, 0],
      [guard(), THEIRS, 4, 0],
      [fallen, OURS, 3, 0],
    ];
    expect(battleOf(cast, { board, tactic }).feetTo(2)).toBe(5);
  });
});

describe("the expert's defense and place", () => {
  it("pays no upkeep against swords", () => {
    const tower = adept({ state: { defense: "tower-of-iron-will" } });
    const { defense, self } = battleOf([
      [tower, OURS, 0, 0],
      [guard(), THEIRS, 6, 0],
    ]);
    expect(self.profile.defenses.find(({ mode }) => mode.key === defense()).mode.upkeep.amount).toBe(0);
  });

  it("takes MPROT against a foe that cannot miss, and MDEF against one that can barely hit", () => {
    const against = (foe) =>
      battleOf([
        [adept(), OURS, 0, 0],
        [foe, THEIRS, 6, 0],
      ]).defense();
    // Ego Whip's PSC is 10 + 3 x 14 + 10 = 62, which is Mind Blank's MDEF of 30 + 4 x 8. It is up already.
    expect(against(psionic(standard, { rank: 2, int: 14 }))).toBeNull();
    expect(["mental-barrier", "tower-of-iron-will"]).toContain(against(adept({ int: 60 })));
  });

  const duelInSojenka = (own, foe) =>
    battleOf(
      [
        [psionic(sojenka, { toHit: 17, state: own }), OURS, 0, 0],
        [psionic(sojenka, { toHit: 17, state: foe }), THEIRS, 6, 0],
      ],
      { rules: sojenka },
    ).defense();

  it("does not guard against a mode that the foe's own defense forbids", () => {
    // Endless Litany is weakest against Id Penetration, which nobody can use from behind a Thought Shield.
    expect(duelInSojenka({}, { defense: "thought-shield" })).toBe("endless-litany");
    expect(duelInSojenka({}, {})).not.toBe("endless-litany");
  });

  it("takes the defense that is hardest to hit when any hit would drain it", () => {
    // The surest attack hits Sealed Vault 8 times in 20, and every other defense at least 11 times.
    expect(duelInSojenka({ pools: { attackPoints: 20, defensePoints: 3 } }, {})).toBe("sealed-vault");
    expect(duelInSojenka({}, {})).not.toBe("sealed-vault");
  });

  it("raises an area over friends with bare minds, if they do as much harm as it does", () => {
    const defenseBeside = (friend) =>
      battleOf([
        [adept(), OURS, 0, 0],
        ...[-1, 1].map((row) => [friend, OURS, 0, row]),
        [adept(), THEIRS, 6, 0],
      ]).defense();
    const brute = guard({ weapons: [weapon({ chance: 90, damage: dice(8, 8) })] });
    expect(["intellect-fortress", "tower-of-iron-will"]).toContain(defenseBeside(brute));
    expect(defenseBeside(guard({ weapons: [] }))).toBe("mental-barrier");
  });

  it("steps aside for a cone that a friend is in the way of", () => {
    const { battle, tactician, self, hits } = battleOf([
      [adept(), OURS, 0, 0],
      [guard(), OURS, 2, 0],
      [guard(), THEIRS, 6, 0],
      [guard(), THEIRS, 7, 0],
    ]);
    expect(hits()).toHaveLength(1);
    const { to } = tactician.move(self);
    expect(rangeBetween(battle.board, self.position.place, to)).toBeLessThanOrEqual(15);
    self.position = { ...self.position, place: to };
    expect(hits()).toEqual([2, 3]);
  });

  it("steps under a friend's area to shoot from there", () => {
    const archer = guard({ weapons: [weapon({ range: 100 })] });
    const crusher = adept({ attacks: adept().traits.attacks.filter(({ key }) => key === "psychic-crush") });
    const holder = adept({ state: { defense: "tower-of-iron-will" } });
    expect(
      battleOf([
        [archer, OURS, 0, 0],
        [holder, OURS, 0, 4],
        [crusher, THEIRS, 9, 0],
      ]).feetTo(1),
    ).toBe(5);
  });

  it("judges a wounded holder's area by its wounded numbers, whatever it was asked before", () => {
    const chanceUnderArea = (isAskedBefore) => {
      const { tactician, battle, self } = battleOf([
        [adept(), THEIRS, 9, 0],
        [adept({ wp: 5, maxHp: 8 }), OURS, 0, 1],
        [adept({ wp: 25, state: { defense: "tower-of-iron-will" } }), OURS, 0, 0],
      ]);
      const [, friend, holder] = battle.combatants;
      const chance = () => {
        const view = new SideView(tactician.survey, self);
        const appraisals = view.appraise(view.foes.find(({ combatant }) => combatant === friend));
        return appraisals.find(({ attack }) => attack.mode.key === "psychic-crush").outcome.chance;
      };
      if (isAskedBefore) chance();
      const change = { number: "mdef", amount: -10 };
      holder.state = withTimers(holder.state, [effect({ wound: true, changes: [change] })]);
      followTimers(battle, holder);
      return chance();
    };
    // A PSC of 3 x 22 + 5 x 8 meets the Tower's MDEF of 2 x 25 + 8, less 10 for the wound.
    expect([chanceUnderArea(false), chanceUnderArea(true)]).toEqual([expect.closeTo(0.58), expect.closeTo(0.58)]);
  });

  it("walks toward a foe for a far better weapon, while a feeble mode reaches already", () => {
    const attacks = psionic(sojenka).traits.attacks.filter(({ key }) => key === "sensory-wave");
    const { feetTo } = battleOf(
      [
        [psionic(sojenka, { attacks, weapons: [weapon()] }), OURS, 0, 0],
        [psionic(sojenka), THEIRS, 20, 0],
      ],
      { rules: sojenka },
    );
    expect(feetTo(1)).toBe(70);
  });

  it("keeps out of a friend's cone, and walks up once the friend can make none", () => {
    const rank = [0, 1].map((row) => [guard(), THEIRS, 6, row]);
    const apart = (friend) => battleOf([[guard(), OURS, 0, 0], [friend, OURS, 0, 1], ...rank]).feetTo(2);
    const [stunned, spent] = [adept({ statuses: ["stunned"] }), adept({ typedMaxima: {} })];
    expect([apart(adept()), apart(stunned) <= 10, apart(spent) <= 10]).toEqual([30, true, true]);
  });

  it("moves away from a friend when the foes have a strong cone, and not otherwise", () => {
    const apart = (foe) =>
      battleOf([
        [adept(), OURS, 0, 0],
        [adept(), OURS, 0, 1],
        [foe, THEIRS, 6, 0],
      ]).feetTo(1);
    expect([apart(adept({ int: 32, cha: 28 })) > 10, apart(guard({ weapons: [weapon({ range: 150 })] }))]).toEqual([
      true,
      5,
    ]);
  });
});

describe("the careless tactic", () => {
  const careless = (own, foe, rules = standard) =>
    battleOf(
      [
        [own, OURS, 0, 0],
        [foe, THEIRS, 1, 0],
      ],
      { rules, tactic: "careless" },
    );

  it("makes a plain volley of all its attacks", () => {
    expect(careless(adept({ rank: 10 }), guard()).attack()).toMatchObject({
      count: 3,
      cone: null,
      choice: { boost: "", payment: "mp" },
    });
  });

  it("pays in hit points only when the target would fall first", () => {
    const attacks = (maxHp, foeHp) =>
      careless(psionic(standard, { rank: 5, maxHp, typedMaxima: {} }), guard({ maxHp: foeHp })).attack() !== null;
    expect([attacks(50, 10), attacks(50, 999), attacks(2, 1)]).toEqual([true, false, false]);
  });

  it("keeps its defense until the upkeep would reach its last quarter, or no psionic foe stands", () => {
    const tower = (hp) => psionic(standard, { maxHp: 40, state: { defense: "tower-of-iron-will", hp } });
    const changes = [careless(tower(12), adept()), careless(tower(11), adept()), careless(tower(40), guard())];
    expect(changes.map(({ defense }) => defense())).toEqual([null, "", ""]);
    expect(careless(psionic(sojenka), psionic(sojenka), sojenka).defense()).toBeTruthy();
  });

  it("keeps at the target that an earlier tactician chose", () => {
    const { tactician, hits } = battleOf(
      [
        [adept(), OURS, 0, 0],
        [guard(), THEIRS, 6, 0],
        [guard(), THEIRS, 0, 6],
      ],
      { tactic: "careless" },
    );
    tactician.targets = { 0: "2" };
    expect([hits(), tactician.targets]).toEqual([[2], { 0: "2" }]);
  });
});

it.each([
  ["never", 1, ["attack"]],
  ["yields", 26, ["attack"]],
  ["yields", 25, ["yielded"]],
  ["flees", 25, [35, "fled"]],
])("one that %s at a quarter, with %i hit points of 100, does %j", (retreat, hp, expected) => {
  const coward = guard({
    maxHp: 100,
    morale: { retreat, percent: 25 },
    state: { hp },
    weapons: [weapon({ damage: flat(1) })],
  });
  const { tactician, self } = battleOf([
    [coward, OURS, 0, 0],
    [guard(), THEIRS, 1, 0],
  ]);
  const done = [];
  playTurn(tactician, self, {
    move: (_, { to }) => done.push(rangeBetween(OPEN_GROUND, to, placeAt(1, 0))),
    attack: () => done.push("attack"),
    retreat: (_, mark) => done.push(mark),
  });
  expect(done).toEqual(expected);
});
