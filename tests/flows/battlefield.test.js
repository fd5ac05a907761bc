import { describe, expect, test } from "vitest";
import { openWorld, textOf, VERSIONS, warnings } from "../support/world.js";

/* Unless a test says otherwise: INT 20, WP 15, CHA 15, rank 6, so +1 damage, and Mind Blank has MDEF 54 and MPROT 3. */
const NON_PSIONIC = { rank: 0, int: 10, wp: 10, system: { save: 0 } };
const SWORD = {
  type: "weapon",
  name: "Sword",
  system: { key: "sword", chance: 70, damage: { count: 1, faces: 8, bonus: 1 } },
};

const control = (sheet, key, action) =>
  sheet.querySelector(`.psi-combat [data-key="${key}"] [data-action="${action}"]`);
const statuses = (sheet) => [...sheet.querySelectorAll(".psi-statuses li > span")].map(textOf);

describe.each(VERSIONS)("the battlefield on Foundry %i", (version) => {
  test("one click sends a cone toward the target, for one cost and one damage roll", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice", at: [0, 2] });
    const near = await world.add("Near", { at: [3, 2] });
    const far = await world.add("Far", { at: [11, 3] });
    const aside = await world.add("Aside", { at: [3, 4] });
    await world.target(world.alice, near);
    world.alice.dice.script({ 100: [30, 20], 8: [4, 4] });
    const cone = control(await ilse.sheet(world.alice), "psionic-blast", "cone");
    expect((await world.table.measure(() => cone.click())).waits).toBe(3);
    expect([near.hp, far.hp, aside.hp, ilse.state().pools.mp]).toEqual([33, 33, 40, 9]);
    expect((await world.render(world.cards()[0], world.alice)).querySelectorAll(".psi-row")).toHaveLength(2);
  });

  test("a card gives a cone's size in whole feet", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    await world.add("Foe", { at: [2, 0] });
    const cone = { direction: 0, length: 15.607223079597286, width: 10 };
    const card = await world.after(world.api(world.alice).attack(ilse.uuid, "psionic-blast", { cone }));
    expect(await world.text(card)).toContain("Cone, 16 ft by 10 ft");
  });

  test("a cone asks first if a friend is caught", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    await world.add("Tomas", { owner: "bob", at: [2, 0] });
    const foe = await world.add("Foe", { at: [4, 0] });
    void world.api(world.alice).attack(ilse.uuid, "psionic-blast", { target: foe.uuid, cone: true });
    await world.settle();
    expect(textOf(world.alice.document.querySelector("dialog"))).toContain("also catches Tomas");
    await world.answer(world.alice, "no");
    expect(world.cards()).toEqual([]);
  });

  test("a cone is aimed on the canvas, at the size that the dialog gives", async () => {
    const world = await openWorld({ version });
    const { alice } = world;
    const ilse = await world.add("Ilse", { owner: "alice" });
    const near = await world.add("Near", { at: [0, 2] });
    const beyond = await world.add("Beyond", { at: [0, 5] });
    await world.click(control(await ilse.sheet(alice), "psionic-blast", "attackOptions"));
    await world.type(alice.document.querySelector('[name="coneLength"]'), 20);
    await world.click(alice.document.querySelector('[data-action="aim"]'));
    alice.dice.script({ 100: [30], 8: [4, 4] });
    alice.canvasPointer("pointermove", { x: 50, y: 900 });
    await world.after(alice.canvasPointer("pointerdown", { x: 50, y: 900, button: 0 }));
    expect([near.hp, beyond.hp]).toEqual([33, 40]);
  });

  test("a volley stops at a knockout, or when its pool is empty", async () => {
    const world = await openWorld({ version });
    const master = await world.add("Master", { owner: "alice", rank: 16, mp: 5, end: 20 });
    const foe = await world.add("Foe", { hp: 15, at: [2, 0] });
    const giant = await world.add("Giant", { hp: 99, at: [3, 0] });
    // Each hit is 8 + 3 - 3.
    const dice = { 100: [50, 50, 50, 50], 6: Array(8).fill(4) };
    await world.attack(world.alice, master, "ego-whip", foe, dice, { volley: true });
    expect([foe.hp, master.state().pools.mp]).toEqual([-1, 3]);
    await world.attack(world.alice, master, "ego-whip", giant, dice, { volley: true });
    expect([giant.hp, master.state().pools]).toEqual([75, { mp: 0, energy: 0, end: 20 }]);
  });

  test("an area defense covers a neighbour, and the sheet and the card say whose it is", async () => {
    const world = await openWorld({ version });
    const tomas = await world.add("Tomas", { owner: "bob" });
    const squire = await world.add("Squire", { owner: "alice", ...NON_PSIONIC, at: [1, 0] });
    const foe = await world.add("Foe", { at: [5, 0] });
    await world.raise(world.bob, tomas, "tower-of-iron-will");
    expect(statuses(await squire.sheet(world.alice))).toEqual(["Covered by Tomas's Tower of Iron Will"]);
    const card = await world.attack(world.gm, foe, "psychic-crush", squire, { 100: [54, 50], 6: [6, 6] });
    expect(squire.hp).toBe(40 - (13 - 8));
    expect(await world.text(card, world.alice)).toContain("Tomas's Tower of Iron Will");
  });

  test("Thought Shield is lent by a drop, takes the round, counts down and can be dismissed", async () => {
    const world = await openWorld({ version });
    const { alice, bob } = world;
    const ilse = await world.add("Ilse", { owner: "alice" });
    const squire = await world.add("Squire", { owner: "bob", ...NON_PSIONIC, at: [1, 0] });
    const foe = await world.add("Foe", { at: [5, 0] });
    const combat = await world.fight(ilse, foe, squire);

    await world.after(alice.dropOnCanvas(ilse.item("thought-shield", alice).toDragData(), { x: 150, y: 50 }));
    await world.type(alice.document.querySelector('dialog [name="rounds"]'), 10);
    expect(textOf(alice.document.querySelector(".psi-cost"))).toBe("Costs 4 NL now.");
    await world.answer(alice, "ok");
    expect([ilse.hp, squire.icons()]).toEqual([36, ["Thought Shield (lent)"]]);
    await world.attack(alice, ilse, "ego-whip", foe);
    expect(warnings(alice)).toEqual(["No attacks are left this round."]);

    await world.after(combat().nextRound());
    await world.after(combat().nextRound());
    expect(statuses(await squire.sheet(bob))).toEqual(["Thought Shield from Ilse. Rounds left: 9"]);
    await world.click((await ilse.sheet(alice)).querySelector('[data-action="dismiss"]'));
    expect([squire.state().timers, squire.icons()]).toEqual([[], []]);
  });

  test("Id Insinuation lingers, and ticks on the round card from the next round on", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    const combat = await world.fight(ilse, foe);
    world.gm.dice.script({ 4: [3], 6: [6, 6, 2, 2] });
    await world.attack(world.alice, ilse, "id-insinuation", foe, { 100: [30], 6: [3, 3] });
    expect(statuses(await foe.sheet())).toEqual(["Id Insinuation from Ilse lingers. Rounds left: 2"]);
    expect(foe.icons()).toEqual(["Id Insinuation (lingering)"]);
    const hp = [foe.hp];
    for (let round = 0; round < 4; round++) hp.push(await world.after(combat().nextRound()).then(() => foe.hp));
    expect([hp, foe.icons()]).toEqual([[36, 36, 26, 24, 24], []]);
    expect(await world.text(world.cards("round")[0])).toContain("Takes 10 NL from Id Insinuation.");
  });

  test("outside combat an insinuation resolves at once, and the end of a fight runs one out", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    const insinuate = () => {
      world.gm.dice.script({ 4: [2], 6: [6, 6] });
      return world.attack(world.alice, ilse, "id-insinuation", foe, { 100: [30], 6: [3, 3] });
    };
    expect(await world.text(await insinuate())).not.toContain("lingers");
    expect(foe.state()).toMatchObject({ hp: 26, timers: [] });

    const combat = await world.fight(ilse, foe);
    await world.raise(world.alice, ilse, "tower-of-iron-will");
    await insinuate();
    await world.after(combat().delete());
    expect([foe.state(), ilse.state()]).toMatchObject([
      { hp: 12, timers: [] },
      { hp: 38, defense: "" },
    ]);
  });

  test("a wound is drawn from the shipped table, or from the one that the setting names", async () => {
    const world = await openWorld({ version });
    const { gm } = world;
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { hp: 99, at: [2, 0] });
    const wound = async () => {
      gm.dice.script({ 100: [30], 20: [7] });
      return world.text(await world.attack(world.alice, ilse, "psychic-crush", foe, { 100: [1] }));
    };
    const shipped = await gm.window.fromUuid("Compendium.psionic-combat.tables.RollTable.psiWoundTable001");
    expect(await wound()).toContain(`Wound. ${shipped.getResultsForRoll(7)[0].name}`);

    const results = [{ type: "text", name: "Nosebleed", description: "<p>Messy.</p>", range: [1, 20] }];
    const own = await gm.window.RollTable.create({ name: "Own", formula: "1d20", results });
    await world.after(gm.game.settings.set("psionic-combat", "woundTable", own.uuid));
    expect(await wound()).toContain("Wound. Nosebleed: Messy.");
  });

  test("a weapon strikes against DEF and PROT, beside a psionic attack but not in the second round", async () => {
    const world = await openWorld({ version });
    const { alice } = world;
    const ilse = await world.add("Ilse", { owner: "alice", rank: 1, items: [SWORD] });
    const foe = await world.add("Foe", { system: { def: 10, prot: 2 }, at: [1, 1] });
    const combat = await world.fight(ilse, foe);
    const card = await world.attack(alice, ilse, "sword", foe, { 100: [60], 8: [5] });
    expect([foe.state(), ilse.state().pools.mp]).toMatchObject([{ hp: 36, nl: 0 }, 10]);
    await world.undo(card);
    await world.attack(alice, ilse, "sword", foe, { 100: [9], 8: [5] });
    await world.attack(alice, ilse, "ego-whip", foe, { 100: [100] });
    expect([foe.hp, warnings(alice)]).toEqual([28, []]);
    await world.after(combat().nextRound());
    await world.attack(alice, ilse, "sword", foe);
    expect(warnings(alice)).toEqual([expect.stringContaining("psionic acts only")]);
  });

  test("damage and healing from the sheet, a token bar or a chat roll keep the NL tally true", async () => {
    const world = await openWorld({ version });
    const { alice } = world;
    const ilse = await world.add("Ilse", { owner: "alice" });
    const sheet = await ilse.sheet(alice);
    const tally = () => [ilse.hp, ilse.state().nl];
    const adjust = async (harm, amount) => {
      await world.type(sheet.querySelector(".psi-adjust input"), amount);
      await world.click(sheet.querySelector(`[data-harm="${harm}"]`));
      return tally();
    };
    expect([await adjust("nl", 10), await adjust("real", 5), await adjust("healing", 8)]).toEqual([
      [30, 10],
      [25, 10],
      [33, 7],
    ]);

    await world.after(ilse.actor(alice).modifyTokenAttribute("hp", -35, true, true));
    expect([tally(), ilse.icons()]).toEqual([[-2, 7], ["Unconscious"]]);
    await world.type(sheet.querySelector('[name="system.hp.value"]'), 38);
    expect([tally(), ilse.icons()]).toEqual([[38, 2], []]);

    alice.dice.script({ 6: [4, 5] });
    const roll = await world.after(new alice.window.Roll("2d6").toMessage());
    const entries = [];
    alice.window.Hooks.callAll("getChatMessageContextOptions", alice.window.ui.chat, entries);
    const entry = entries.find(({ name, label }) => (name ?? label) === "PSI.RollMenu.nl");
    const element = await world.render(roll, alice);
    ilse.token(alice).object.control();
    await world.after(version === 13 ? entry.callback(element) : entry.onClick({}, element));
    expect(tally()).toEqual([29, 11]);
  });

  test("a day: a save, perception, sleep, and rest, and a night for everyone", async () => {
    const world = await openWorld({ version });
    const { alice, gm } = world;
    const ilse = await world.add("Ilse", { owner: "alice", rank: 12, hp: 66, system: { hp: { value: 52 } } });
    const tomas = await world.add("Tomas", { owner: "bob", at: [5, 5] });
    const sheet = await ilse.sheet(alice);
    const press = (action) => world.click(sheet.querySelector(`[data-action="${action}"]`));
    const lastCard = () => world.text(world.cards().at(-1), alice);

    alice.dice.script({ 100: [35] });
    await press("save");
    expect(await lastCard()).toContain("Saves: 35 against 35.");
    await press("perceive");
    expect([await lastCard(), ilse.state().pools.mp]).toEqual([expect.stringContaining("42 ft for 16 min"), 9]);

    await world.raise(alice, ilse, "mental-barrier");
    await press("sleep");
    expect([ilse.icons(), statuses(sheet)[0]]).toEqual([["Asleep", "Mental Perception"], "Asleep"]);
    await press("sleep");
    expect(ilse.icons()).toEqual(["Mental Barrier", "Mental Perception"]);

    await world.after(world.api(alice).adjust(ilse.uuid, "nl", 15));
    await press("rest");
    await world.answer(alice, "ok");
    expect(ilse.state()).toMatchObject({ hp: 52, nl: 0, pools: { mp: 9 } });

    await world.after(world.api().adjust(tomas.uuid, "nl", 30));
    await world.click(gm.document.querySelector('[data-psi-tool="time"]'));
    await world.type(gm.document.querySelector('dialog [name="unit"]'), "night");
    await world.answer(gm, "ok");
    expect([ilse.hp, ilse.state().pools.mp, tomas.hp]).toEqual([54, 10, 40]);
  });

  test("Active Effects show in the sums and count in play", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    const affect = (figure, bonuses) => {
      const changes = Object.entries(bonuses).map(([key, value]) => ({
        key: `system.${key}`,
        mode: 2,
        value: String(value),
      }));
      return world.after(figure.actor().createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", changes }]));
    };
    await affect(ilse, { "stats.int": 2, "bonuses.psc": 5, "bonuses.damage": 4 });
    await affect(foe, { "bonuses.mdef": 7, "bonuses.mprot": 2 });
    const card = await world.attack(world.alice, ilse, "ego-whip", foe, { 100: [50], 6: [3, 3] });
    expect(foe.hp).toBe(40 - (6 + 1 + 4 - 5));
    expect(await world.text(card)).toContain("3 × INT 22 + 5 × rank 6 + effects 5 = 111");
  });

  test("house rules are settings, and a bad value is refused with a reason", async () => {
    const world = await openWorld({ version });
    const set = (key, value) => world.after(world.gm.game.settings.set("psionic-combat", key, value));
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    for (const bad of [-1, 101, 2.5])
      await expect(set("criticalPercent", bad)).rejects.toThrow("whole number from 0 to 100");
    await expect(set("initiativeDice", "lots")).rejects.toThrow("dice such as 1d10");
    await expect(set("woundTable", "my table")).rejects.toThrow("RollTable's UUID");

    await set("criticalPercent", 50);
    await set("automaticMisses", 2);
    const odds = world.api().odds(ilse.uuid, "ego-whip", { target: foe.uuid, modifier: 54 });
    expect([odds.miss, odds.hit, odds.critical, odds.grievous]).toEqual([0.02, 0.48, 0.45, 0.05]);
  });
});
