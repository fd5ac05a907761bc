import { describe, expect, test } from "vitest";
import { openWorld, plain, textOf, VERSIONS, warnings, World } from "../support/world.js";

const skill = (name, system) => ({ name, type: "skill", system });
const STEALTH = skill("Stealth", { base: 20, stat: "dex", rank: 3, exp: 150 });
const THIEF = { owner: "alice", rank: 0, mp: 0, dex: 18, items: [STEALTH] };

function check(world, client, figure, key, dice, options) {
  client.dice.script(dice);
  return world.after(world.api(client).check(figure.uuid, key, options));
}

const button = (sheet, name) => sheet.querySelector(`[data-action="check"][aria-label^="Roll ${name} "]`);
const itemNamed = (figure, name) => figure.actor().items.find((item) => item.name === name);

describe.each(VERSIONS)("on Foundry %i", (version) => {
  test("a stat or a skill shows its chance, and a click rolls it", async () => {
    const world = await openWorld({ version });
    const { alice, bob } = world;
    const thief = await world.add("Thief", THIEF);
    const sheet = await thief.sheet(alice);
    await world.type(sheet.querySelector('[name="system.otherStats.str"]'), 9);
    const shown = ["INT", "STR", "CON", "DEX", "Stealth"].map((name) => textOf(button(sheet, name)));
    expect(shown).toEqual(["INT 60%", "STR 27%", "CON 36%", "DEX 54%", "Stealth 53%"]);
    expect(thief.actor(bob).getRollData()).toMatchObject({ str: 9, con: 12, dex: 18 });

    alice.dice.script({ 100: [8, 28] });
    await world.click(button(sheet, "Stealth"));
    await world.click(button(sheet, "STR"));
    const [stealth, str] = world.cards("act");
    expect(await world.text(stealth, alice)).toBe(
      "Stealth check Thief Critical success 8 against 53 Chancebase 20 + DEX 18 + 5 × rank 3 = 53",
    );
    expect(await world.text(str, alice)).toBe("STR check Thief Failure 28 against 27 Chance3 × STR 9 = 27");
    expect(await world.text(str, bob)).not.toContain("27");
  });

  test("the user's roll mode is kept, for a check and for a formula", async () => {
    const world = await openWorld({ version });
    const { alice, bob, gm } = world;
    const climb = skill("<b>Climb</b>", { key: "climb", rank: 2, formula: "1d100 + @STR + 5 * @rank" });
    const thief = await world.add("Thief", { ...THIEF, items: [STEALTH, climb] });
    await alice.game.settings.set("core", ...(version === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"]));
    const cards = [
      await check(world, alice, thief, "stealth", { 100: [43] }, { modifier: -10 }),
      await check(world, alice, thief, "climb", { 100: [50] }, { modifier: -10 }),
    ];
    const readers = ({ id }) => [gm, alice, bob].map(({ game }) => game.messages.get(id).isContentVisible);
    expect(cards.map(readers)).toEqual(Array(2).fill([true, false, false]));
    expect(await world.text(cards[0])).toContain("Success 43 against 43");
    expect(cards[1].rolls[0].total).toBe(50 + 12 + 10 - 10);
    expect(textOf(await world.render(cards[1]))).toContain("<b>Climb</b>");
  });
});

test("a hidden creature's formula leaves the players no sign of a roll", async () => {
  const world = await openWorld();
  const items = [skill("Lurk", { formula: "1d100 + @dex" })];
  const spy = await world.add("Spy", { rank: 0, items, token: { hidden: true } });
  const message = await check(world, world.gm, spy, "lurk", { 100: [50] });
  expect(world.alice.game.messages.get(message.id).visible).toBe(false);
  expect(await world.text(message)).toContain("62");
});

test("a status shows at once in every chance on the sheet", async () => {
  const world = await openWorld();
  const thief = await world.add("Thief", THIEF);
  const sheet = await thief.sheet(world.alice);
  await world.after(thief.actor().toggleStatusEffect("fear"));
  const chances = [...sheet.querySelectorAll('[aria-label^="Roll Stealth "] small')].map(textOf);
  expect([...chances, textOf(button(sheet, "INT"))]).toEqual(["43%", "43%", "INT 50%"]);
});

test("what cannot be checked is refused, and leaves no card", async () => {
  const world = await openWorld();
  const { alice, bob, gm } = world;
  const thief = await world.add("Thief", THIEF);
  const refusal = async (client, key, options) => [
    await check(world, client, thief, key, {}, options),
    ...warnings(client),
  ];
  expect(await refusal(alice, "juggle")).toEqual([null, expect.stringContaining("no stat or skill called “juggle”")]);
  expect(await refusal(alice, "wis")).toEqual([null, expect.stringContaining("“wis”")]);
  expect(await refusal(alice, "int", { modifier: 1.5 })).toEqual([null, expect.stringContaining("whole number")]);
  expect(await refusal(bob, "int")).toEqual([null, expect.stringContaining("own")]);
  await world.after(gm.game.settings.set("psionic-combat", "otherStats", "Luck"));
  expect(await refusal(alice, "stealth")).toEqual([null, expect.stringContaining("no stat called DEX")]);
  expect(world.cards()).toEqual([]);
});

test("a bad formula is refused as it is typed, and stays in its field with the reason", async () => {
  const world = await openWorld();
  const stealth = itemNamed(await world.add("Thief", THIEF), "Stealth");
  const { element } = await stealth.sheet.render({ force: true });
  const field = element.querySelector('[name="system.formula"]');
  await world.type(field, "1d100 + @dex-2");
  for (const [formula, why] of [
    ["1d100 +", "not a roll formula"],
    ["12", "not a roll formula"],
    ["5000d6", "not a roll formula"],
    ["1d100 + @luck", "cannot name @luck"],
    ["1d6" + "+1".repeat(100), "at most 200"],
  ]) {
    await world.type(field, formula);
    await world.after(stealth.update({ "system.rank": stealth.system.rank + 1 }));
    expect([warnings(world.gm), field.value]).toEqual([[expect.stringContaining(why)], formula]);
    expect(field.closest(".psi-field").querySelector(".psi-warning").textContent).toContain(why);
  }
  expect(stealth.system.formula).toBe("1d100 + @dex-2");
  await world.type(field, "1d6 + 1");
  expect([stealth.system.formula, element.querySelector(".psi-field .psi-warning")]).toEqual(["1d6 + 1", null]);
});

test("a key that is refused stays in its field until the sheet is closed", async () => {
  const world = await openWorld();
  const whip = (await world.add("Ilse")).item("ego-whip");
  const keyField = async () => (await whip.sheet.render({ force: true })).element.querySelector('[name="system.key"]');
  await world.type(await keyField(), "mental-barrier");
  expect(warnings(world.gm)).toEqual([expect.stringContaining("Mental Barrier")]);
  const field = await keyField();
  expect([whip.system.key, field.value, field.getAttribute("aria-invalid")]).toEqual([
    "ego-whip",
    "mental-barrier",
    "true",
  ]);
  await whip.sheet.close();
  expect((await keyField()).value).toBe("ego-whip");
});

test("refused text can be entered again once its reason has gone", async () => {
  const world = await openWorld();
  const thief = await world.add("Thief", THIEF);
  const stealth = itemNamed(thief, "Stealth");
  const { element } = await stealth.sheet.render({ force: true });
  const [formula, key] = ["formula", "key"].map((name) => element.querySelector(`[name="system.${name}"]`));
  const { Event, KeyboardEvent } = element.ownerDocument.defaultView;
  const sneak = { name: "Sneak", type: "skill", system: { key: "sneak" } };
  const [other] = await world.after(thief.actor().createEmbeddedDocuments("Item", [sneak]));
  await world.type(formula, "1d100 + @luck");
  await world.type(key, "sneak");
  expect(warnings(world.gm)).toHaveLength(2);
  await world.after(world.gm.game.settings.set("psionic-combat", "otherStats", "DEX, LUCK"));
  await world.after(other.delete());

  formula.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  await world.settle();
  // A browser sends no change for the same text typed again.
  for (const type of ["input", "focusout"]) key.dispatchEvent(new Event(type, { bubbles: true }));
  await world.settle();
  expect([stealth.system.formula, stealth.system.key]).toEqual(["1d100 + @luck", "sneak"]);

  await world.type(key, "sneak ");
  expect([stealth.system.key, warnings(world.gm)]).toEqual(["sneak", []]);
  expect(element.querySelector(".psi-field .psi-warning")).toBeNull();
});

test("a stat that the world stops listing keeps its number, and a bad list is refused", async () => {
  const world = await openWorld();
  const list = (names) => world.after(world.gm.game.settings.set("psionic-combat", "otherStats", names));
  const thief = await world.add("Thief", { ...THIEF, system: { otherStats: { str: 17 } } });
  const sheet = await thief.sheet(world.alice);
  const stats = () =>
    [...sheet.querySelectorAll(".psi-stat input")].map((input) => `${input.getAttribute("aria-label")} ${input.value}`);
  await list("");
  expect(stats()).toEqual(["INT 20", "WP 15", "CHA 15"]);
  await list("luck, Str");
  expect(stats().slice(3)).toEqual(["LUCK 12", "STR 17"]);
  await expect(list("STR, END")).rejects.toThrow("already in use");
});

test("making a character sets the other stats, and undoing that puts them back", async () => {
  const world = await openWorld();
  const thief = await world.add("Thief", THIEF);
  const api = world.api(world.alice);
  await world.after(api.makeCharacter({ rank: 0, stats: { str: 16, dex: 9 } }, thief.uuid));
  expect(thief.actor().getRollData()).toMatchObject({ str: 16, con: 12, dex: 9 });
  await world.after(api.unmakeCharacter(thief.uuid));
  expect(thief.actor().getRollData()).toMatchObject({ str: 12, con: 12, dex: 18 });
});

test("an Active Effect on another stat counts, and is not what the sheet would save", async () => {
  const world = await openWorld();
  const thief = await world.add("Thief", THIEF);
  const changes = [{ key: "system.otherStats.str", mode: 2, value: "4" }];
  await world.after(thief.actor().createEmbeddedDocuments("ActiveEffect", [{ name: "Belt", changes }]));
  const sheet = await thief.sheet(world.alice);
  const { value } = sheet.querySelector('[name="system.otherStats.str"]');
  expect([value, textOf(button(sheet, "STR"))]).toEqual(["12", "STR 48%"]);
});

test("text makes buttons of checks", async () => {
  const world = await openWorld();
  const { alice } = world;
  const notes = "[[/check int]] [[/check Sleight of Hand -10]] [[/check stealth 5000]] [[/check]]";
  const items = [skill("Sleight of Hand", { base: 30, rank: 1 })];
  const thief = await world.add("Thief", { ...THIEF, items, system: { notes } });
  const buttons = [...(await thief.sheet(alice)).querySelectorAll(".psi-enriched")];
  expect(buttons.map(textOf)).toEqual(["INT check", "Sleight of hand check at −10"]);
  thief.token(alice).object.control();
  alice.dice.script({ 100: [45] });
  await world.click(buttons[1]);
  expect(await world.text(world.cards("act")[0])).toContain("Success 45 against 45");
});

test("in Sojenka the same skill, and the Mental save, are a d20", async () => {
  const before = await openWorld();
  const made = await before.add("Thief", { ...THIEF, dex: 11, wis: 13 });
  const world = await World.reopen(before, "sojenka");
  const thief = made.in(world);
  const sheet = await thief.sheet(world.alice);
  expect(["WIS", "Stealth"].map((name) => textOf(button(sheet, name)))).toEqual(["WIS 65%", "Stealth 70%"]);
  expect(await world.text(await check(world, world.alice, thief, "stealth", { 20: [1] }))).toContain(
    "Success 1 against 14",
  );

  const save = sheet.querySelector('[data-action="save"]');
  expect(save.nextElementSibling.dataset.tooltipText).toBe("Mental save: WIS 13 = 13");
  world.alice.dice.script({ 20: [13, 14] });
  await world.click(save);
  await world.click(save);
  const kinds = world.cards("act").map(({ system }) => system.lines[0].events[0].kind);
  expect(kinds.slice(1)).toEqual(["saved", "failedSave"]);
});

test("a thief's sheet leaves out what is psionic until it is asked for", async () => {
  const world = await openWorld();
  const items = [STEALTH, { name: "Possession", type: "attack", system: { ruleset: "sojenka" } }];
  const sheet = await (await world.add("Thief", { ...THIEF, items })).sheet(world.alice);
  const shown = () =>
    [".psi-pool", '[data-action="awaken"]', ".psi-inert li"].map((each) => sheet.querySelectorAll(each).length);
  expect(shown()).toEqual([0, 0, 0]);
  expect(textOf(sheet)).not.toMatch(/Not psionic|Psionicist|minimums/i);
  await world.click(sheet.querySelector('[data-action="showUnused"]'));
  expect(shown()).toEqual([3, 1, 1]);
  await world.type(sheet.querySelector('[name="system.standard.pools.end.max"]'), 10);
  await world.click(sheet.querySelector('[data-action="showUnused"]'));
  expect(shown()).toEqual([1, 0, 0]);
});

describe("EXP", () => {
  async function withExp(options) {
    const world = await openWorld();
    const figure = await world.add("Hero", { owner: "alice", ...options });
    await world.after(world.api().award(figure.uuid, 5000));
    const api = world.api(world.alice);
    const offers = async () => plain((await api.experience(figure.uuid)).offers);
    return {
      ...{ world, figure, offers },
      offer: async (name) => (await offers()).find((each) => each.name === name),
      buy: (key) => world.after(api.buy(figure.uuid, key)),
      takeBack: () => world.after(api.takeBack(figure.uuid)),
      balance: async () => (await api.experience(figure.uuid)).balance,
    };
  }

  test("a thief buys any skill with a multiple: its own, or one that it can read in the sidebar", async () => {
    const items = [STEALTH, skill("Luck", { exp: 0 }), { name: "Rope", type: "gear" }];
    const { world, figure, offer, offers, buy, takeBack, balance } = await withExp({ ...THIEF, items });
    const open = { ownership: { default: 2 } };
    const sidebar = [{ ...STEALTH, ...open }, { ...skill("Climb", { exp: 100, rank: 7 }), ...open }, skill("Secret")];
    await world.after(world.gm.window.Item.createDocuments(sidebar));
    const names = (await offers()).map(({ name }) => name);
    const asked = ["Stealth", "Climb", "Luck", "Secret", "Rope", "Mental Perception", "Mend"];
    expect(names.filter((name) => asked.includes(name))).toEqual(["Stealth", "Climb"]);
    expect(await offer("Stealth")).toMatchObject({
      rank: 4,
      price: 600,
      gains: [{ label: "chance", from: 53, to: 58 }],
    });

    await buy("stealth");
    await buy("climb");
    const ranks = () => ["Stealth", "Climb"].map((name) => itemNamed(figure, name)?.system.rank);
    expect([ranks(), await balance(), figure.state().pools]).toEqual([[4, 1], 4300, { mp: 0, energy: 0, end: 0 }]);
    await takeBack();
    await takeBack();
    expect([ranks(), await balance()]).toEqual([[3, undefined], 5000]);
  });

  test("a psionic learns a shipped power, raises it, and takes both back", async () => {
    const { figure, offer, buy, takeBack, balance } = await withExp({});
    const multiple = (await offer("Mend")).price;
    await buy("mend");
    expect(await offer("Mend")).toMatchObject({
      price: 2 * multiple,
      gains: [{ label: "healingBonus", from: 1, to: 2 }],
    });
    await buy("mend");
    expect([figure.item("mend").system.rank, await balance()]).toEqual([2, 5000 - 3 * multiple]);
    await takeBack();
    expect(figure.item("mend").system.rank).toBe(1);
    await takeBack();
    expect([figure.item("mend"), await balance()]).toEqual([undefined, 5000]);
  });
});
