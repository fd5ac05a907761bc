import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { openTable } from "../../sandbox/node/table.ts";
import { plain, textOf, VERSIONS } from "../support/world.js";

/* Worlds that version 0.3.0 saved. Never make them again: they stand for the worlds that users have. */
const saved = (name) => JSON.parse(readFileSync(new URL(`format-2-${name}.json`, import.meta.url), "utf8"));

async function open(version, world) {
  const table = await openTable({ version, world });
  onTestFinished(() => table.close());
  const { game } = await table.connect("gm");
  await table.settle();
  const actor = (name) => game.scenes.active.tokens.getName(name).actor;
  const after = (doing) => doing.then(() => table.settle());
  const effectsOn = (name) => plain(actor(name).system.creature.state.timers.map((timer) => timer.name));
  const hitChance = (name, key, target) => 1 - game.system.api.odds(actor(name), key, { target: actor(target) }).miss;
  return { table, game, actor, after, effectsOn, hitChance, combat: game.combats.contents[0] };
}

describe.each(VERSIONS)("a world of format 2, on Foundry %i,", (version) => {
  /*
   * In round 2 of a standard fight, where Ego Whip's PSC is 100 and Mind Blank's MDEF 54. Ilse has Double vision (-10)
   * and a Slow bleed. The foe is blind, and the last card healed it by 2, which ended a homebrew Gash (MDEF -7).
   */
  test("keeps its wounds running, and its cards can still be undone", async () => {
    const { table, game, actor, after, effectsOn, hitChance, combat } = await open(version, saved("wounds"));
    expect([effectsOn("Ilse"), effectsOn("Foe")]).toEqual([["Double vision", "Slow bleed"], ["Darkness"]]);
    expect(hitChance("Ilse", "ego-whip", "Foe")).toBeCloseTo(0.36);
    expect(hitChance("Foe", "ego-whip", "Ilse")).toBeCloseTo(0.26);
    expect(plain(game.items.getName("Gash").system.changes)).toEqual([{ number: "mdef", amount: -7 }]);

    const [doubleVision, , , , , healing] = game.messages.contents;
    for (const card of [healing, doubleVision]) await after(game.system.api.undo(card));
    expect([actor("Foe").system.hp.value, effectsOn("Foe")]).toEqual([35, ["Darkness", "Gash"]]);
    expect(hitChance("Ilse", "ego-whip", "Foe")).toBeCloseTo(0.53);

    // The twelfth round to close is the first minute's end.
    await after(combat.update({ round: 13 }));
    expect([actor("Ilse").system.hp.value, actor("Foe").system.hp.value]).toEqual([39, 33]);
    const again = await open(version, table.save());
    expect(again.hitChance("Ilse", "ego-whip", "Foe")).toBeCloseTo(0.53);
  });

  test("keeps the effects of its items on a server that drops the fields which no schema has", async () => {
    async function reopened(name, itemIn) {
      const { game } = await open(version, saved(name));
      const { _id, system } = itemIn(game).toObject();
      const keepKnown = (_key, value) =>
        value?._id === _id && value.system
          ? { ...value, system: Object.fromEntries(Object.entries(value.system).filter(([field]) => field in system)) }
          : value;
      return itemIn((await open(version, JSON.parse(JSON.stringify(saved(name)), keepKnown))).game).system;
    }
    const gash = await reopened("wounds", ({ items }) => items.getName("Gash"));
    expect(plain(gash.changes)).toEqual([{ number: "mdef", amount: -7 }]);
    const mode = await reopened("conditions", ({ actors }) => actors.getName("Ilse").items.getName("Id Penetration"));
    expect(mode.effect.name).toBe("Terrified");
  });

  /* In round 4 of a Sojenka fight. The foe is Terrified (-4) for 4 rounds more, and was Overloaded until round 3 closed. */
  test("keeps its conditions running, and going back brings one back", async () => {
    const { game, actor, after, effectsOn, hitChance, combat } = await open(version, saved("conditions"));
    // The club needs 19 less AC 9, and 4 more.
    expect([effectsOn("Foe"), hitChance("Foe", "club", "Ilse")]).toEqual([["Terrified"], expect.closeTo(7 / 20)]);
    const [terror] = game.messages.contents;
    expect(textOf(await terror.renderHTML())).toContain("Terrified. Rounds: 6");
    const { effect } = actor("Ilse").items.getName("Id Penetration").system;
    expect(plain(effect)).toMatchObject({
      name: "Terrified",
      changes: [{ number: "attacks", amount: -20 }],
      lasts: { count: 1, faces: 6 },
      span: "rounds",
    });

    await after(combat.update({ round: 3 }));
    expect(plain(actor("Foe").system.creature.state.timers)).toMatchObject([{ rounds: 5 }, { status: "unconscious" }]);
    await after(game.system.api.undo(terror));
    expect(effectsOn("Foe")).toEqual(["Overloaded"]);
  });
});
