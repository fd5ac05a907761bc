import { describe, expect, test } from "vitest";
import { openWorld, plain, textOf, VERSIONS } from "../support/world.js";

const SWORD = { type: "weapon", name: "Sword", system: { key: "sword", chance: 70, damage: { count: 0, bonus: 6 } } };

async function swordFight(options, system) {
  const world = await openWorld({ users: ["gm", "alice"], ...options });
  const wick = await world.add("Wick", { owner: "alice", rank: 0, items: [SWORD] });
  const foe = await world.add("Foe", { rank: 0, system, at: [1, 0] });
  const combat = await world.fight(wick, foe);
  await world.target(world.alice, foe);
  wick.token(world.alice).object.control();
  const bar = await world.opened(world.alice, ".psi-bar:has(.psi-bar-panel)");
  return {
    ...{ world, foe, combat },
    strike: (dice) => world.attack(world.alice, wick, "sword", foe, dice),
    chance: () => textOf(bar.querySelector('[data-key="sword"] .psi-bar-chance')),
    odds: () => plain(world.api(world.alice).odds(wick.uuid, "sword", { target: foe.uuid })),
  };
}

describe.each(VERSIONS)("cards teach a weapon's odds (Foundry %i)", (version) => {
  test("a DEF gives the chance, and a PROT the damage", async () => {
    const { world, foe, strike, chance, odds } = await swordFight({ version }, { def: 20, prot: 2 });
    expect(chance()).toBe("?");
    const miss = await strike({ 100: [90] });
    expect([chance(), odds()]).toEqual(["50%", null]);
    await world.undo(miss);
    expect(chance()).toBe("?");
    await strike({ 100: [30] });
    await world.after(foe.actor().update({ system: { def: 60, prot: 5 } }));
    // As shown: 42 plain hits of 6 - 2, and 8 critical ones of twice 6.
    expect([chance(), odds().meanDamage]).toEqual(["50%", expect.closeTo(0.42 * 4 + 0.08 * 12)]);
  });
});

test("a DEF that was shown during Defend counts only while it defends", async () => {
  const { world, foe, combat, strike, chance } = await swordFight({}, { def: 10 });
  const nextTurn = () => world.after(combat().nextTurn());
  const defend = () => world.after(world.api().takeAction(foe.uuid, "defend"));
  const seen = [];
  await strike({ 100: [99] });
  seen.push(chance());
  await nextTurn();
  await defend();
  await nextTurn();
  seen.push(chance());
  await strike({ 100: [99] });
  seen.push(chance());
  await nextTurn();
  seen.push(chance());
  expect(seen).toEqual(["60%", "?", "40%", "60%"]);
});

test("a blow on one who cannot dodge says nothing of its DEF", async () => {
  const { world, foe, strike, chance } = await swordFight({}, { def: 20 });
  await world.after(foe.actor().toggleStatusEffect("restrain"));
  await strike({ 100: [99] });
  expect(chance()).not.toBe("?");
  await world.after(foe.actor().toggleStatusEffect("restrain"));
  expect(chance()).toBe("?");
});

test("under the d20 rules an AC gives the chance and the damage", async () => {
  const { strike, chance, odds } = await swordFight({ ruleset: "sojenka" }, { ac: 5 });
  expect(chance()).toBe("?");
  await strike({ 20: [1] });
  // 19 to hit AC 0, so 14 or more hits AC 5.
  expect([chance(), odds().meanDamage]).toEqual(["35%", expect.closeTo(0.35 * 6)]);
});

test("a mode says what sets it apart from the creature's others, homebrew too", async () => {
  const world = await openWorld({ users: ["gm", "alice"] });
  const lance = {
    key: "lance",
    rank: 6,
    damage: { count: 9, faces: 6 },
    range: { base: 5 },
    harm: "real",
    halvesMprot: true,
  };
  const dome = { key: "dome", rank: 1, mprot: 30, radius: { base: 15 }, upkeep: { amount: 1 }, stopsDoubling: true };
  const items = [
    { type: "attack", name: "Lance", system: lance },
    { type: "defense", name: "Dome", system: dome },
    SWORD,
  ];
  const ilse = await world.add("Ilse", { owner: "alice", items });
  const sheet = await ilse.sheet(world.alice);
  ilse.token(world.alice).object.control();
  const bar = await world.opened(world.alice, ".psi-bar:has(.psi-bar-panel)");
  const expected = {
    lance: "Hits hardest; deals real damage; halves MPROT.",
    dome: "Stops the most damage; covers friends within 15 ft; no hit does double damage.",
    sword: "A plain attack on one target within 5 ft.",
  };
  for (const [key, line] of Object.entries(expected)) {
    expect(textOf(sheet.querySelector(`[data-key="${key}"] .psi-summary`))).toBe(line);
    expect(bar.querySelector(`[data-key="${key}"] button`).dataset.tooltipText).toContain(line);
  }
});
