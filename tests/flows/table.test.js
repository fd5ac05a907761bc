import { describe, expect, test } from "vitest";
import { openWorld, plain, RULESETS, textOf, VERSIONS, warnings } from "../support/world.js";
import { giveWorkers } from "../support/workers.js";

const ROSTER = [
  "Name\tSide\tINT\tWP\tCHA\tHP\tRank\tDefense\tWeapon chance\tWeapon damage",
  "Mira\tHeroes\t22\t18\t15\t40\t8\tTower of Iron Will\t\t",
  "<b>Thug</b>\tGang\t10\t10\t10\t12\t0\t\t45\t1d6+1",
].join("\n");

describe.each(VERSIONS)("at the table on Foundry %i", (version) => {
  test("an attack or a defense dragged to the hotbar becomes a macro", async () => {
    const world = await openWorld({ version });
    const { alice } = world;
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    await world.after(alice.dropOnHotbar(ilse.item("ego-whip", alice).toDragData(), 1));
    await world.click((await ilse.sheet(alice)).querySelector('[data-key="mental-barrier"] [data-action="hotbar"]'));
    const macro = (slot) => alice.game.macros.get(alice.game.user.hotbar[slot]);

    await world.target(alice, foe);
    alice.dice.script({ 100: [30], 6: [3, 3] });
    await world.after(macro(1).execute());
    await world.after(macro(2).execute());
    expect([macro(1).name, foe.hp, ilse.state().defense]).toEqual(["Ego Whip", 36, "mental-barrier"]);
  });

  test("hooks can cancel an attack before it is rolled or applied, and hear of a result", async () => {
    const world = await openWorld({ version });
    const { alice, gm, bob } = world;
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    const attack = () => world.attack(alice, ilse, "ego-whip", foe, { 100: [30], 6: [3, 3] });
    const heard = [];
    bob.window.Hooks.on("psionic-combat.applied", (card) => heard.push(card.id));

    alice.window.Hooks.once("psionic-combat.preAttack", () => false);
    expect(await attack()).toBeNull();
    alice.window.Hooks.once("psionic-combat.preAct", () => false);
    expect(await world.raise(alice, ilse, "mental-barrier")).toBeNull();
    gm.window.Hooks.once("psionic-combat.preApply", () => false);
    expect([(await attack()).system.status, foe.hp, ilse.state().pools.mp]).toEqual(["refused", 40, 10]);

    const api = world.api(alice);
    const card = await api.answered(await api.attack(ilse.actor(alice), "ego-whip", { target: foe.token(alice) }));
    expect(card.system.status).toBe("applied");
    await world.settle();
    expect(heard).toEqual([card.id]);
  });

  test("the roller's dice are on the card as a Roll, for Dice So Nice", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    const card = await world.attack(world.alice, ilse, "ego-whip", foe, {}, { boost: "nl2" });
    expect(plain(card.rolls.map(({ formula }) => formula))).toEqual(["1d100 + 2d6 + 1d3"]);
  });

  test("an attack goes through where Dice So Nice cannot say when its dice stop", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    world.gm.game.dice3d = {};
    const card = await world.attack(world.alice, ilse, "ego-whip", foe);
    expect(card.system.status).toBe("applied");
  });

  test("a new world greets its GM and its players once, each with their own buttons", async () => {
    const world = await openWorld({ version, settings: { greeted: false } });
    await world.after(world.table.connect("gm"));
    const buttonsFor = async (client) => {
      const seen = world.cards(null, client).filter(({ visible }) => visible);
      const drawn = await Promise.all(seen.map((card) => world.render(card)));
      return drawn.map((card) => [...card.querySelectorAll("[data-subject]")].map(({ dataset }) => dataset.subject));
    };
    expect(plain(await buttonsFor(world.gm))).toEqual([["player"], ["duel", "gm"]]);
    expect(plain(await buttonsFor(world.alice))).toEqual([["player"]]);
  });

  test("new actors get token defaults that suit their type", async () => {
    const { gm } = await openWorld({ version });
    const tokenOf = async (type) => plain((await gm.window.Actor.create({ name: "New", type })).prototypeToken);
    const bars = { bar1: { attribute: "hp" }, bar2: { attribute: "standard.pools.mp" } };
    expect(await tokenOf("character")).toMatchObject({ actorLink: true, disposition: 1, ...bars });
    expect(await tokenOf("npc")).toMatchObject({ actorLink: false, disposition: -1, ...bars });
  });

  test("an observer's sheet changes nothing, and a limited one shows only a name and a portrait", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice", hp: 77 });
    const share = (level) => world.after(ilse.actor().update({ [`ownership.${world.bob.game.user.id}`]: level }));
    await share(1);
    expect(textOf((await ilse.sheet(world.bob)).querySelector(".window-content"))).toBe("Ilse");
    await share(2);
    const sheet = await ilse.sheet(world.bob);
    expect(sheet.querySelector('[name="system.hp.value"]').value).toBe("77");
    expect(
      [...sheet.querySelectorAll(".window-content :is(input, select, button)")].filter(({ disabled }) => !disabled),
    ).toEqual([]);
  });

  test.each(RULESETS)("every shipped actor is ready to fight under the %s rules", async (ruleset) => {
    const world = await openWorld({ version, ruleset, users: ["gm"] });
    const { game, window } = world.gm;
    for (const pack of ["heroes", "opponents"]) {
      for (const shipped of await game.packs.get(`psionic-combat.${pack}`).getDocuments()) {
        const actor = await window.Actor.create(shipped.toObject());
        await actor.sheet.render({ force: true });
        expect(actor.sheet.element.querySelectorAll('[data-action="attack"]').length, actor.name).toBeGreaterThan(0);
        await actor.sheet.close();
      }
    }
  });

  test("a pasted roster is previewed, and its actors are created in one write", async () => {
    const world = await openWorld({ version });
    const { gm } = world;
    await world.click(gm.document.querySelector('[data-psi-tool="import"]'));
    const form = await world.opened(gm, ".psi-roster");
    await world.type(form.querySelector("textarea"), ROSTER.replace("\t22\t", "\tmany\t"));
    expect(textOf(form.querySelector(".psi-warning"))).toContain("Row 2, column C");
    expect(form.querySelector('[type="submit"]').disabled).toBe(true);

    await world.type(form.querySelector("textarea"), ROSTER);
    expect([...form.querySelectorAll("tbody th")].map(textOf)).toEqual(["Mira", "<b>Thug</b>"]);
    const { writes } = await world.table.measure(() => form.querySelector('[type="submit"]').click());
    expect(writes).toBe(1);
    const [mira, thug] = gm.game.actors.contents.map(({ system }) => plain(system.creature));
    expect([mira.profile.attacks[0].accuracy.total, mira.state]).toMatchObject([
      66 + 40,
      { hp: 40, defense: "tower-of-iron-will" },
    ]);
    expect([thug.profile.psionic, thug.traits.weapons]).toMatchObject([
      false,
      [{ chance: 45, damage: { count: 1, faces: 6, bonus: 1 } }],
    ]);
  });

  test("the tracker's forecast gives each side's chance, and the matchups", async () => {
    const world = await openWorld({ version });
    giveWorkers(world.gm);
    const master = await world.add("Master", { owner: "alice", rank: 20, hp: 200, mp: 50 });
    await world.fight(master, await world.add("Novice", { rank: 1, hp: 5, at: [2, 0] }));
    expect(world.alice.document.querySelector("[data-psi-forecast]")).toBeNull();
    await world.click(world.gm.document.querySelector("[data-psi-forecast]"));
    const wins = await world.opened(world.gm, ".psi-forecast .psi-wins");
    expect(textOf(wins)).toMatch(/Friendly ?100% ?± 2% ?Hostile ?0%/);
    const form = wins.closest("form");
    expect(form.querySelectorAll(".psi-matchups tbody td")).toHaveLength(25);
    expect(warnings(world.gm)).toEqual([]);
  });

  test("in Sojenka, the matchups name the condition that a mind with no defense points takes", async () => {
    const world = await openWorld({ version, ruleset: "sojenka" });
    giveWorkers(world.gm);
    await world.fight(await world.add("Seer", { owner: "alice" }), await world.add("Thug", { rank: 0, at: [2, 0] }));
    await world.click(world.gm.document.querySelector("[data-psi-forecast]"));
    const form = (await world.opened(world.gm, ".psi-forecast .psi-wins")).closest("form");
    const results = [...form.querySelectorAll(".psi-matchups td small")].map(textOf);
    expect(results.sort()).toEqual(["Dazzled", "Haunted", "Overloaded", "Possessed", "Terrified"]);
  });

  test("the sidebar's forecast asks for two sides", async () => {
    const world = await openWorld({ version });
    await world.add("Ilse", { owner: "alice" });
    await world.add("Foe", { at: [2, 0] });
    giveWorkers(world.gm);
    await world.click(world.gm.document.querySelector('[data-psi-tool="forecast"]'));
    const form = await world.opened(world.gm, ".psi-forecast");
    await world.type(form.querySelector("[data-member]"), true);
    await world.click(form.querySelector('[type="submit"]'));
    expect(textOf(form.querySelector(".psi-warning"))).toContain("at least two sides");
    await world.type(form.querySelectorAll("[data-member]")[1], true);
    await world.click(form.querySelector('[type="submit"]'));
    expect(form.querySelectorAll(".psi-falls dt")).toHaveLength(2);
  });
});
