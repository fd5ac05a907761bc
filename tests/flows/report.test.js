import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { HIT, MISS, NON_PSIONIC, plain, textOf, VERSIONS, warnings } from "../promises/support.js";
import { openWorld, World } from "../support/world.js";

/* As in promises/support.js, an Ego Whip with `HIT` costs 1 MP and takes 5 NL. */

const THREATS = JSON.parse(readFileSync("packs/figures.json", "utf8"));
const NAMED = { displayName: 50 };

/** Ilse and Tomas against a foe with 10 hit points, which two hits fell. */
async function skirmish(version, options = {}) {
  const world = await openWorld({ version, canvas: false, ...options });
  const ilse = await world.add("Ilse", { owner: "alice" });
  const tomas = await world.add("Tomas", { owner: "bob", at: [0, 1] });
  const foe = await world.add("Foe", { hp: 10, at: [2, 0], token: NAMED });
  const combat = await world.fight(ilse, tomas, foe);
  const strike = (attacker, target, dice = HIT, key = "ego-whip") =>
    world.attack(world.gm, attacker, key, target, dice, { override: true });
  return { ...world, ...toolsFor(world), world, ilse, tomas, foe, combat, strike };
}

function toolsFor(world) {
  const report = async (client = world.gm, combat) => plain(await world.api(client).report(combat));
  return {
    report,
    banner: (client) => textOf(client.document.querySelector(".psi-verdict")),
    /** Each creature's `[dealt, taken, fell]`. */
    async figures(creatures, client) {
      const found = (await report(client)).creatures;
      return creatures.map((figure) => {
        const own = found.find(({ uuid }) => uuid === figure.actor().uuid);
        return own && [own.dealt, own.taken, own.fell];
      });
    },
    async end(combat) {
      const ending = combat.endCombat();
      await world.answer(world.gm, "yes");
      await world.after(ending);
      return world.gm.game.messages.get(combat.id);
    },
  };
}

const chartOn = (element) => element.querySelector("svg")?.getAttribute("aria-label");
const earned = (figure) => figure.actor().system.awards.map(({ amount }) => amount);
const shipped = async ({ gm }, pack, name) =>
  (await gm.game.packs.get(`psionic-combat.${pack}`).getDocuments()).find((each) => each.name === name);

describe.each(VERSIONS)("the end of a fight on Foundry %i", (version) => {
  test("everyone sees who won until an Undo, and the GM's button ends it once", async () => {
    const { world, gm, alice, ilse, foe, combat, strike, banner } = await skirmish(version);
    const { id } = combat();
    await strike(ilse, foe);
    expect([banner(gm), banner(alice)]).toEqual(["", ""]);
    await world.undo(await strike(ilse, foe));
    expect(banner(alice)).toBe("");

    await strike(ilse, foe);
    const verdict = "The party wins" + "Still standing: Ilse and Tomas";
    expect([banner(gm), banner(alice)]).toEqual([`${verdict} End the fight`, verdict]);
    expect(textOf(alice.document.querySelector(".psi-tracker"))).toContain("The party wins");
    expect(gm.document.querySelector("[data-psi=playNpcs]")).toBeNull();
    expect(foe.actor().effects.map((effect) => effect.getFlag("core", "overlay"))).toEqual([true]);

    gm.document.querySelector(".psi-verdict button").click();
    gm.document.querySelector("[data-psi=endFight]").click();
    await vi.waitUntil(() => world.settle().then(() => !combat()), { timeout: 60_000 });
    await world.settle();
    expect([world.cards("report").map((card) => card.id), banner(gm), warnings(gm)]).toEqual([[id], "", []]);
  });

  test("the figures leave out undone cards and rounds that were taken back", async () => {
    const { world, gm, ilse, tomas, foe, combat, strike, report, figures, end } = await skirmish(version);
    await strike(foe, ilse);
    await strike(ilse, foe, MISS);
    await world.undo(await strike(foe, tomas));
    await world.after(combat().update({ round: 3 }));
    await strike(tomas, foe);
    await world.after(world.api().adjust(ilse.uuid, "healing", 3));
    await world.after(combat().nextRound());
    await strike(foe, tomas);
    const back = combat().previousRound();
    await world.answer(gm, "yes");
    await world.after(back);

    expect(await report()).toMatchObject({ decided: false, rounds: 2, exp: 0 });
    expect(await figures([ilse, tomas, foe])).toEqual([
      [0, 5, false],
      [5, 0, false],
      [5, 5, false],
    ]);
    const element = await world.render(await end(combat()));
    expect(chartOn(element)).toBe("Party: 80, 75, 78. Foes: 10, 10, 5");
    expect(textOf(element)).toContain("The fight is broken off Hall · 2 rounds");
    expect(textOf(element)).toContain("Ilse 0 5 3 Spent 1 MP.");
    expect(textOf(element)).not.toContain("partial");
  });

  test("lingering damage is its maker's, and what the end itself deals and costs is counted", async () => {
    const { world, ilse, tomas, foe, combat, strike, figures, end } = await skirmish(version);
    await world.raise(world.alice, ilse, "tower-of-iron-will");
    await world.after(foe.actor().update({ "system.hp": { value: 40, max: 40 } }));
    // Each has +1 and meets MPROT 3. Ilse's lasts three rounds, and Tomas's two.
    await strike(ilse, foe, { 100: [30], 6: [4, 3, 4, 3, 3, 2], 4: [3] }, "id-insinuation");
    await strike(tomas, foe, { 100: [30], 6: [4, 3, 6, 6], 4: [2] }, "id-insinuation");
    const card = await end(combat());
    expect([foe.hp, ilse.hp]).toEqual([40 - 28, 38]);
    expect(await figures([ilse, tomas, foe])).toEqual([
      [5 + 5 + 3, 0, false],
      [5 + 10, 0, false],
      [0, 28, false],
    ]);
    expect(await world.text(card)).toContain("Spent 1 MP + 2 NL.");
  });

  test("a player reads only what the cards showed, and the journal only what all players may know", async () => {
    const table = await skirmish(version, { settings: { secrets: "never" } });
    const { world, gm, alice, ilse, tomas, foe, combat, strike, report, figures, end } = table;
    const lurker = await world.add("Lurker", { at: [3, 0], token: { hidden: true, ...NAMED } });
    await world.after(combat().createEmbeddedDocuments("Combatant", [{ tokenId: lurker.id, sceneId: world.sceneId }]));
    await world.after(tomas.token().update({ name: "<b>Tomas</b>" }));
    await strike(ilse, foe);
    await strike(lurker, ilse);
    const [setting, ...modes] = version === 13 ? ["rollMode", "gmroll", "publicroll"] : ["messageMode", "gm", "public"];
    await gm.game.settings.set("core", setting, modes[0]);
    await strike(foe, ilse);
    await gm.game.settings.set("core", setting, modes[1]);

    const everyone = [ilse, foe, lurker];
    expect(await figures(everyone)).toEqual([
      [5, 10, false],
      [5, 5, false],
      [5, 0, false],
    ]);
    expect(await figures(everyone, alice)).toEqual([[null, 5, false], [0, null, false], undefined]);
    expect((await report(alice)).exp).toBeNull();

    const card = await end(combat());
    const shown = await world.render(card, alice);
    expect([chartOn(shown), shown.querySelector(".psi-report button, .psi-report b")]).toEqual(["Ilse: 40, 30", null]);
    expect(textOf(shown)).not.toMatch(/Lurker|EXP/);

    const save = (await world.render(card)).querySelector("[data-report=save]");
    save.click();
    await world.click(save);
    const [journal, ...others] = alice.game.journal.contents;
    expect([others, journal.pages.size, journal.testUserPermission(alice.game.user, "OBSERVER")]).toEqual([
      [],
      1,
      true,
    ]);
    const { content } = journal.pages.contents[0].text;
    expect(content).toContain("<td>Ilse</td> <td>?</td> <td>?</td>");
    expect(content).not.toMatch(/Lurker|Hit points|<b>/);
  });

  test("the wounds that remain are listed, and one who fell and was healed counts as having fallen", async () => {
    const { world, ilse, combat, figures, end } = await skirmish(version);
    await world.after(world.api().adjust(ilse.uuid, "nl", 40));
    await world.after(world.api().adjust(ilse.uuid, "healing", 30));
    await world.after(world.api().wound(ilse.uuid, "Double vision"));
    const text = await world.text(await end(combat()), world.alice);
    expect(text).toMatch(/Ilse 0 \d+ 30 Fell, and got up Wounds: Double vision\./);
    expect((await figures([ilse]))[0][2]).toBe(true);
  });

  test("a foe that is deleted while it stands keeps its side and its figures, and is not beaten", async () => {
    const { world, ilse, foe, combat, strike, report, banner, end } = await skirmish(version);
    const club = { name: "Club", type: "weapon", system: { key: "club", damage: { count: 1, faces: 6, bonus: 0 } } };
    const thug = await world.add("Thug", { at: [1, 0], token: NAMED });
    const mistake = await world.add("Mistake", { at: [3, 1], token: NAMED });
    await world.after(thug.actor().createEmbeddedDocuments("Item", [club]));
    const seats = [thug, mistake].map(({ id }) => ({ tokenId: id, sceneId: world.sceneId }));
    await world.after(combat().createEmbeddedDocuments("Combatant", seats));
    await strike(ilse, foe);
    // A weapon costs nothing, so the cards have the thug only as one who dealt damage.
    await strike(thug, ilse, { 100: [30], 6: [4] }, "club");
    const dealt = 40 - ilse.hp;
    for (const each of [foe, thug, mistake]) await world.after(each.token().delete());

    expect([dealt > 0, banner(world.gm), (await report()).exp]).toEqual([true, "", 0]);
    const card = await end(combat());
    for (const client of [world.gm, world.alice]) {
      const text = await world.text(card, client);
      expect(text).toMatch(new RegExp(`Foes.* Foe 0 5 0 Thug ${dealt} 0 0`));
      expect(text).not.toMatch(/Others|Mistake/);
    }
  });

  test("an amount that the GM has typed stays while another award is made", async () => {
    const { world, gm, ilse, tomas, combat, end } = await skirmish(version);
    await end(combat());
    await world.type(await world.opened(gm, "#chat [data-reward] input"), 777);
    await world.after(world.api().award([tomas.actor()], 5));
    await world.click(gm.document.querySelector("#chat [data-report=award]"));
    expect([earned(ilse), earned(tomas)]).toEqual([[777], [5, 777]]);
  });

  test("deleted cards make the figures partial", async () => {
    const { world, ilse, foe, combat, strike, end } = await skirmish(version);
    await world.after((await strike(ilse, foe)).delete());
    expect(await world.text(await end(combat()))).toContain("these figures are partial");
  });

  test("shipped foes give their threat even if cleared away, and the award is paid once and taken back", async () => {
    const world = await openWorld({ version, users: ["gm", "gm2", "alice", "bob"], settings: { expPerThreat: 700 } });
    const { report, end, banner } = toolsFor(world);
    const party = [await world.add("Ilse", { owner: "alice" }), await world.add("Tomas", { owner: "bob", at: [0, 1] })];
    const place = async (name, count) =>
      world.after(world.api().placeOpponent((await shipped(world, "opponents", name)).uuid, { count }));
    const [adept, ...guards] = [...(await place("Cult Adept", 1)), ...(await place("Gate Guard", 2))];
    const combat = await world.fight(...party, ...[adept, ...guards].map((token) => ({ token: () => token })));
    for (const token of [adept, guards[0]]) await world.after(world.api().adjust(token, "nl", 99));
    await world.after(adept.delete());
    const seat = combat().combatants.find(({ tokenId }) => tokenId === guards[1].id);
    await world.after(seat.setFlag("psionic-combat", "mark", "fled"));
    expect(banner(world.bob)).toContain("The party wins");

    const threat = THREATS["Cult Adept"].standard + 2 * THREATS["Gate Guard"].standard;
    const exp = Math.floor(Math.round(threat * 700) / 2);
    const summary = await report();
    expect([summary.decided, summary.exp, summary.creatures.filter(({ fell }) => fell).length]).toEqual([true, exp, 2]);
    const ended = combat();
    await end(ended);
    expect(await report(world.gm, ended)).toEqual(summary);

    const button = (client, name) => client.document.querySelector(`#chat [data-report=${name}]`);
    for (const each of [world.gm, world.gm, world.gm2].map((client) => button(client, "award"))) each.click();
    await world.settle();
    expect([party.map(earned), button(world.gm2, "award")]).toEqual([[[exp], [exp]], null]);
    await world.click(button(world.gm2, "takeBack"));
    expect(party.map(earned)).toEqual([[], []]);

    const amount = world.gm.document.querySelector(".psi-report input");
    await world.type(amount, "");
    await world.click(button(world.gm, "award"));
    expect([party.map(earned), warnings(world.gm).length]).toEqual([[[], []], 1]);
    await world.type(amount, 50);
    await world.click(button(world.gm, "award"));
    expect(party.map(earned)).toEqual([[50], [50]]);
  });
});

test("a homebrew foe's threat is played out: a copy of Tomas Reed is worth about 1, and a harmless foe the least", async () => {
  const world = await openWorld({ users: ["gm", "alice"], ui: false, canvas: false });
  const { report } = toolsFor(world);
  const ilse = await world.add("Ilse", { owner: "alice" });
  const { system, items } = (await shipped(world, "heroes", "Tomas Reed")).toObject();
  const copy = await world.gm.window.Actor.create({ name: "Double", type: "npc", system, items });
  const foes = [
    await world.add("Sheep", { ...NON_PSIONIC, hp: 1 }),
    await world.place(copy, [2, 0], { disposition: -1 }),
  ];
  await world.fight(ilse, ...foes);
  const expAfterFelling = (foe) =>
    world.after(world.api().adjust(foe.uuid, "nl", 99)).then(async () => (await report()).exp);
  expect(await expAfterFelling(foes[0])).toBe(100);
  const more = (await expAfterFelling(foes[1])) - 100;
  expect(more).toBeGreaterThanOrEqual(700);
  expect(more).toBeLessThanOrEqual(1500);
});

test.each(VERSIONS)(
  "on Foundry %i, a fight ends before a homebrew foe is rated, and any GM rates it",
  async (version) => {
    const world = await openWorld({ version, users: ["gm", "gm2", "alice"], canvas: false });
    const { gm, gm2 } = world;
    const ilse = await world.add("Ilse", { owner: "alice" });
    const sheep = await world.add("Sheep", { ...NON_PSIONIC, hp: 1 });
    const [guard] = await world.after(
      world.api().placeOpponent((await shipped(world, "opponents", "Gate Guard")).uuid),
    );
    const combat = await world.fight(ilse, sheep, { token: () => guard });
    for (const foe of [sheep.uuid, guard]) await world.after(world.api().adjust(foe, "nl", 99));
    // The search needs the hero that threats are counted in. The tab that ends the fight never gets him.
    const { fromUuid } = gm.window;
    gm.window.fromUuid = (uuid) => (uuid.includes(".heroes.") ? new Promise(() => {}) : fromUuid(uuid));
    let resume;
    const paused = new Promise((resolve) => (resume = resolve));
    const { fromUuid: read } = gm2.window;
    gm2.window.fromUuid = (uuid) => paused.then(() => read(uuid));

    const card = await toolsFor(world).end(combat());
    const reward = (client) => client.document.querySelector("#chat [data-reward]");
    expect([combat(), reward(gm).querySelector("[data-report=award]").disabled]).toEqual([undefined, true]);
    expect(textOf(reward(gm))).toContain("Working out the EXP");
    expect(await world.text(card, world.alice)).not.toContain("EXP");

    resume();
    await vi.waitUntil(() => world.settle().then(() => reward(gm).querySelector("input").value), { timeout: 60_000 });
    await world.click(reward(gm).querySelector("[data-report=award]"));
    expect(earned(ilse)).toEqual([100 + Math.round(1000 * THREATS["Gate Guard"].standard)]);
  },
);

describe("a foe that cannot be rated is left out, and the rest can be awarded", () => {
  /** Ends a fight that was won against a Gate Guard and a homebrew foe. `heroAsRead` replaces the hero of the search. */
  async function endedWith(heroAsRead) {
    const world = await openWorld({ users: ["gm", "alice"], canvas: false });
    const [ilse, foe] = [await world.add("Ilse", { owner: "alice" }), await world.add("Foe", { at: [2, 0] })];
    const { uuid } = await shipped(world, "opponents", "Gate Guard");
    const [guard] = await world.after(world.api().placeOpponent(uuid));
    const combat = await world.fight(ilse, foe, { token: () => guard });
    for (const each of [foe.uuid, guard]) await world.after(world.api().adjust(each, "nl", 99));
    const { fromUuid } = world.gm.window;
    world.gm.window.fromUuid = (uuid) => (uuid.includes(".heroes.") ? heroAsRead : fromUuid(uuid));
    await toolsFor(world).end(combat());
    return { world, ilse };
  }

  async function expectGuardsExp(world, ilse) {
    const reward = () => world.gm.document.querySelector("#chat [data-reward]");
    await world.opened(world.gm, "#chat [data-report=award]:not([disabled])");
    expect(textOf(reward())).toContain("leaves out 1 foe whose threat");
    await world.click(reward().querySelector("[data-report=award]"));
    expect(earned(ilse)).toEqual([Math.round(1000 * THREATS["Gate Guard"].standard)]);
  }

  test("when the hero that threats are counted in is missing", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { world, ilse } = await endedWith(Promise.resolve(null));
    await expectGuardsExp(world, ilse);
    expect(warn).toHaveBeenCalledOnce();
  });

  test("when the ruleset is switched before the search is over", async () => {
    const { world, ilse } = await endedWith(new Promise(() => {}));
    const classic = await World.reopen(world, "classic");
    await expectGuardsExp(classic, ilse.in(classic));
  });
});

test("a homebrew foe is rated from the report's card as it is from the running fight", async () => {
  const world = await openWorld({ users: ["gm", "gm2", "alice"], ui: false, canvas: false });
  const { report } = toolsFor(world);
  const { system, items } = (await shipped(world, "opponents", "Cult Adept")).toObject();
  const copy = await world.gm.window.Actor.create({ name: "Adept", type: "npc", system, items });
  const foe = await world.place(copy, [2, 0], { disposition: -1 });
  const combat = await world.fight(await world.add("Ilse", { owner: "alice" }), foe);
  await world.after(world.api().adjust(foe.uuid, "nl", 99));
  const { exp } = await report(world.gm2);
  await toolsFor(world).end(combat());
  expect([exp > 100, (await report()).exp]).toEqual([true, exp]);
});

test("under Sojenka a drain is damage, there is no EXP, and a player's hand-made report is not drawn", async () => {
  const { world, alice, ilse, foe, combat, strike, figures, end } = await skirmish(14, { ruleset: "sojenka" });
  await strike(ilse, foe, { 20: [20], 4: [2, 2] }, "sensory-wave");
  expect(await figures([ilse])).toEqual([[5, 0, false]]);
  const card = await end(combat());
  expect(await world.text(card)).not.toContain("EXP");
  const forged = await world.after(alice.window.ChatMessage.create({ type: "report", system: card.toObject().system }));
  expect((await world.render(forged)).querySelector(".psi-report")).toBeNull();
  expect([await world.api().report(foe.actor()), warnings(world.gm)]).toEqual([null, ["No fight is running."]]);
});

test.each(VERSIONS)(
  "on Foundry %i, the chart starts from the hit points that a foe had before any were typed",
  async (version) => {
    const { world, ilse, foe, combat, strike, end } = await skirmish(version);
    await strike(ilse, foe);
    await world.after(foe.actor().update({ "system.hp.value": 0 }));
    expect(chartOn(await world.render(await end(combat())))).toBe("Party: 80, 80. Foes: 10, 0");
  },
);
