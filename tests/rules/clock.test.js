import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/rules/model/ruleset.ts";
import { passTime, secondsUntilDue } from "../../src/rules/time/clock.ts";
import { NIGHT_MINUTES, wait } from "../../src/rules/time/rest.ts";
import { having, lingering, projected, psionic, shield, sojenka, standard } from "./builders.js";

const TOWER = "tower-of-iron-will";
const LENT = projected(psionic(standard, { id: "ally" }), "thought-shield");
const pass = (who, seconds, rules = standard) => passTime(rules, who, seconds).state;

describe("time outside a fight", () => {
  test("lets a character's defense with upkeep go after a minute, at no charge, and an NPC's wait", () => {
    const holding = (npc) => psionic(standard, { npc, state: { defense: TOWER } });
    expect([59, 60].map((seconds) => pass(holding(false), seconds))).toMatchObject([
      { defense: TOWER, nl: 0 },
      { defense: "", nl: 0 },
    ]);
    expect(pass(holding(true), DAY)).toMatchObject({ defense: TOWER, nl: 0 });
  });

  test("runs a shield down at five seconds a round, and leaves a lingering hit for its rounds", () => {
    const who = psionic(standard, { state: { timers: [shield(LENT, 30), lingering([9])] } });
    const rounds = (seconds) => pass(who, seconds).timers.map((timer) => timer.rounds);
    expect([10, 149, 150].map(rounds)).toEqual([[28, 1], [1, 1], [1]]);
  });

  test("heals 1 NL a minute after the first five, then END, and refills nothing else", () => {
    const who = psionic(standard, { state: { hp: 40, nl: 4, pools: { mp: 1, end: 2 } } });
    expect([359, 360, 11 * 60, DAY].map((seconds) => pass(who, seconds))).toMatchObject([
      { hp: 40 },
      { hp: 41 },
      { hp: 44, pools: { end: 4 } },
      { hp: 44, pools: { mp: 1, end: 10 } },
    ]);
  });

  test("charges a standing Thought Shield 5 a day until it cannot pay, and a night once", () => {
    // Psychic Strength 15 + 15 + 12 + 20 gives 31 defense points.
    const who = psionic(sojenka, { state: { defense: "thought-shield" } });
    const left = (state) => [state.defense, state.pools.defensePoints];
    expect([DAY - 1, 3 * DAY, 7 * DAY].map((seconds) => left(pass(who, seconds, sojenka)))).toEqual([
      ["thought-shield", 31],
      ["thought-shield", 16],
      ["", 1],
    ]);
    const evening = having(who, pass(who, 20 * 3600, sojenka));
    expect(left(wait(sojenka, evening, { minutes: NIGHT_MINUTES, nights: 1 }).state)).toEqual(["thought-shield", 26]);
  });

  const anyone = fc
    .record({
      rules: fc.constantFrom(standard, sojenka),
      npc: fc.boolean(),
      nl: fc.nat(30),
      end: fc.nat(10),
      rounds: fc.integer({ min: 1, max: 200 }),
      defense: fc.constantFrom("", "thought-shield"),
    })
    .map(({ rules, npc, nl, end, rounds, defense }) => {
      const state = {
        hp: 50 - nl,
        nl,
        defense,
        timers: [shield(LENT, rounds)],
        pools: rules === standard ? { end } : {},
      };
      return { rules, who: psionic(rules, { npc, state }) };
    });

  test("is the same however it is cut up", () => {
    const stretches = fc.array(fc.oneof(fc.nat(7), fc.nat(700), fc.nat(DAY)), { maxLength: 12 });
    const property = fc.property(anyone, stretches, ({ rules, who }, steps) => {
      const inSteps = steps.reduce((now, seconds) => having(now, pass(now, seconds, rules)), who);
      expect(inSteps.state).toEqual(
        pass(
          who,
          steps.reduce((a, b) => a + b, 0),
          rules,
        ),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("does nothing before a creature is due, and something when it is", () => {
    const property = fc.property(anyone, ({ rules, who }) => {
      const due = secondsUntilDue(rules, who);
      expect([due - 1, due].map((seconds) => passTime(rules, who, seconds).events.length > 0)).toEqual([false, true]);
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });
});
