import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { openTable } from "../../sandbox/node/table.ts";
import { openWorld, plain, textOf, VERSIONS, warnings, World } from "../support/world.js";

/** An item's open sheet. */
async function sheetOf(world, item) {
  const { element } = await world.after(item.sheet.render({ force: true }));
  const field = (path) => element.querySelector(`[name="system.${path}"]`);
  return {
    item,
    element,
    field,
    sentence: () => textOf(element.querySelector(".psi-sentence")),
    shown: () => [...element.querySelectorAll(".psi-field [name]")].map(({ name }) => name.replace("system.", "")),
    press: (action, index = 0) => world.click(element.querySelectorAll(`[data-action=${action}]`)[index]),
    async enter(entries) {
      for (const [path, value] of Object.entries(entries)) await world.type(field(path), value);
    },
    drop({ uuid }) {
      const event = new element.ownerDocument.defaultView.Event("drop", { bubbles: true, cancelable: true });
      event.dataTransfer = { getData: () => JSON.stringify({ type: "Item", uuid }) };
      element.querySelector(".psi-effect-editor").dispatchEvent(event);
      return world.settle();
    },
  };
}

const open = (options) => openWorld({ users: ["gm"], ...options });
const create = async (world, type, system) =>
  sheetOf(world, await world.gm.window.Item.create({ name: "Thing", type, system }));
const packed = (world, pack) => world.gm.game.packs.get(`psionic-combat.${pack}`).getDocuments();
const shipped = async (world, pack, called) => (await packed(world, pack)).find(({ name }) => name === called);

async function sentencesIn(world, ...packs) {
  const sentences = {};
  for (const item of (await Promise.all(packs.map((pack) => packed(world, pack)))).flat()) {
    const { element } = await item.sheet.render({ force: true });
    sentences[item.name] = element.querySelector(".psi-sentence")?.textContent;
    await item.sheet.close();
  }
  return sentences;
}

describe("the sentence on a sheet", () => {
  test("reads back the shipped powers, gear and wounds", async () => {
    expect(await sentencesIn(await open(), "powers", "gear", "wounds")).toMatchObject({
      Mend: "Its user or one adjacent creature heals 1d8+1 damage; this takes the normal action and 2 Energy.",
      Daze: "One creature within 30 ft gets “Dazed” (Stunned) for 1 turn, unless it makes a Mental save; this takes one psionic attack and 2 Energy.",
      Bolster:
        "Its user or one creature within 30 ft gets “Bolstered” (MDEF +10) for 6 rounds; this takes one psionic attack and 1 Energy.",
      Probe:
        "One creature within 30 ft gets “Probed” (Numbers revealed) for the fight, unless it makes a Mental save; this takes one psionic attack and 1 Energy.",
      "Healing Draught":
        "Its user or one adjacent creature heals 2d4+2 damage; this takes the normal action and 1 × Healing Draught.",
      Coin: undefined,
      Nosebleed: "The creature takes 1 real damage.",
      Stroke: "The creature takes 2d6 real damage and gets “Stroke” (Unconscious) for 1d6 hours.",
    });
  });

  test.each([
    ["de", "Der Anwender oder eine Kreatur im Umkreis von 30 ft erhält für 6 Runden „Bolstered“ (MDEF +2)"],
    ["fr", "Son utilisateur ou une créature dans un rayon de 30 ft reçoit « Bolstered » (MDEF +2) pendant 6 rounds"],
    ["es", "Su usuario o una criatura a 30 pies o menos recibe «Bolstered» (MDEF +2) durante 6 asaltos"],
  ])("is in the user's language (%s) and in Sojenka's terms", async (lang, begins) => {
    const sentences = await sentencesIn(await open({ lang, ruleset: "sojenka" }), "powers");
    expect(sentences.Bolster.replace(/\s/g, " ")).toContain(begins);
    expect(sentences.Bolster).toMatch(/1 (AP|PA)\.$/);
    expect(Object.values(sentences).filter((text) => !/^[^{}]+\.$/.test(text))).toEqual([]);
  });

  test("counts the rank in the range, the amount, each change and the length, and keeps markup as text", async () => {
    const sheet = await create(await open(), "power", {
      ...{ rank: 3, whom: "cone", range: { base: 10, perRank: 5 }, width: { base: 5, perRank: 1 }, test: "strike" },
      ...{ does: "nl", amount: { count: 2, faces: 6, bonus: -1 }, amountPerRank: 2, uses: 3 },
      price: { amount: 4, from: "nl" },
      effect: { name: "<b>Numb</b>", span: "minutes", changes: [{ number: "def", amount: -5 }] },
      effectPerRank: { change: 2, lasts: 1 },
    });
    expect(sheet.sentence()).toBe(
      "Each creature in a cone 25 ft long and 8 ft wide takes 2d6+5 NL damage and gets “<b>Numb</b>” (DEF −11) for 4 " +
        "minutes, if a psionic strike hits it; this takes one psionic attack, 4 NL, and one of its 3 uses before a night’s sleep.",
    );
  });
});

describe.each(VERSIONS)("on Foundry %i", (version) => {
  test("a power shows only the fields that apply, and says when it does nothing", async () => {
    const sheet = await create(await open({ version }), "power");
    const addedBy = async (entries) => {
      const before = sheet.shown();
      await sheet.enter(entries);
      return sheet.shown().filter((path) => !before.includes(path));
    };
    expect([sheet.item.img, sheet.field("exp").value]).toEqual(["systems/psionic-combat/icons/power.svg", "200"]);
    expect(sheet.sentence()).toContain("does nothing yet");
    expect(await addedBy({ whom: "cone" })).toEqual(["width.base", "width.perRank"]);
    expect(await addedBy({ test: "strike" })).toEqual(["baseChance"]);
    expect(await addedBy({ ends: "named" })).toEqual(["endsName"]);
    expect(sheet.sentence()).toContain("does nothing yet");
    expect(await addedBy({ does: "real" })).toEqual(["amount.count", "amount.faces", "amount.bonus", "amountPerRank"]);
    expect(sheet.sentence()).toContain("takes 1d6 real damage, if");
    await sheet.enter({ "amount.count": 0 });
    expect(sheet.sentence()).toContain("does nothing yet");
    expect(await addedBy({ "effect.span": "night" })).toEqual(
      ["name", "text", "status", "bleed"].map((field) => `effect.${field}`),
    );
    expect(await addedBy({ "effect.span": "hours" })).toEqual([
      "effect.lasts.count",
      "effect.lasts.faces",
      "effect.lasts.bonus",
      "effectPerRank.lasts",
    ]);
    await sheet.enter({ test: "none", whom: "self" });
    expect(sheet.shown().filter((path) => /^(range|width|test|baseChance)/.test(path))).toEqual([]);
  });

  test("gear has a quantity, and once it is usable a power's fields without rank or price", async () => {
    const sheet = await create(await open({ version }), "gear");
    expect(sheet.shown()).toEqual(["quantity", "usable", "key"]);
    await sheet.enter({ quantity: 12000, usable: true, does: "healing", "effect.span": "rounds" });
    expect(sheet.shown()).toEqual(expect.arrayContaining(["range.base", "amount.count", "effect.status"]));
    expect(sheet.shown().filter((path) => /rank|price|uses|exp/i.test(path))).toEqual([]);
    expect(sheet.item.system).toMatchObject({ quantity: 12000, takes: "action" });
  });

  test("one editor serves every item that holds an effect", async () => {
    const world = await open({ version });
    for (const type of ["wound", "effect", "power", "gear", "attack", "weapon"]) {
      const sheet = await create(world, type, type === "gear" ? { usable: true } : {});
      const at = type === "wound" || type === "effect" ? "" : "effect.";
      await sheet.enter({ [`${at}span`]: "days", [`${at}status`]: "prone", [`${at}bleed`]: 2 });
      for (let added = 0; added < 3; added++) await sheet.press("addChange");
      await sheet.enter({ [`${at}changes.0.amount`]: -5, [`${at}changes.2.number`]: "save" });
      await sheet.enter({ [`${at}changes.2.amount`]: 15 });
      await sheet.press("removeChange", 1);
      expect(sheet.sentence(), type).toContain(
        "gets “Thing” (Prone, All attacks −5, Mental save +15, bleeds 2 a minute) for 1 day",
      );
    }
  });

  test("a dropped wound fills the effect in, and anything else is refused", async () => {
    const world = await open({ version });
    const sheet = await create(world, "weapon");
    await sheet.drop(await shipped(world, "wounds", "Tremor"));
    await sheet.drop(await shipped(world, "wounds", "Nosebleed"));
    await sheet.drop(await shipped(world, "powers", "Daze"));
    expect(sheet.sentence()).toBe("The creature gets “Tremor” (Weapon attacks −15) for 1d4 days.");
    expect(warnings(world.gm)).toEqual([
      "Nothing of Nosebleed lasts, so it has no effect to copy.",
      "Only a wound or an effect item can be dropped here.",
    ]);
  });

  test("a wound and a Sojenka mode of format 2 stay whole when they are edited in part and reloaded", async () => {
    async function reload(saved, find) {
      const world = new World(await openTable({ version, world: saved }));
      onTestFinished(() => world.table.close());
      world.gm = await world.table.connect("gm");
      return { ...(await sheetOf(world, find(world.gm.game))), save: () => world.table.save() };
    }
    const saved = (name) => JSON.parse(readFileSync(`tests/worlds/format-2-${name}.json`, "utf8"));

    const gash = (game) => game.items.getName("Gash");
    let sheet = await reload(saved("wounds"), gash);
    await sheet.enter({ bleed: 3 });
    sheet = await reload(sheet.save(), gash);
    expect(sheet.sentence()).toBe("The creature gets “Gash” (MDEF −7, bleeds 3 a minute) until healed.");
    await sheet.press("removeChange");
    expect((await reload(sheet.save(), gash)).sentence()).toContain("“Gash” (bleeds 3 a minute)");

    const terror = (game) => game.actors.getName("Ilse").items.getName("Id Penetration");
    sheet = await reload(saved("conditions"), terror);
    await sheet.enter({ "effect.lasts.bonus": 2, "effect.status": "frightened" });
    sheet = await reload(sheet.save(), terror);
    expect(sheet.sentence()).toBe("The creature gets “Terrified” (Frightened, All attacks −4) for 1d6+2 rounds.");
    await sheet.enter({ "effect.changes.0.amount": -30, "effect.name": "" });
    sheet = await reload(sheet.save(), terror);
    expect(sheet.sentence()).toBe("The creature gets “Id Penetration” (Frightened, All attacks −6) for 1d6+2 rounds.");
    await sheet.enter({ "effect.span": "none" });
    expect((await reload(sheet.save(), terror)).item.system.effect.span).toBe("none");
  });
});

test("a bad entry is refused with the reason, and the stored one stays", async () => {
  const world = await open();
  const changes = [{ number: "mdef", amount: 10 }];
  const sheet = await create(world, "gear", { usable: true, does: "nl", effect: { span: "rounds", changes } });
  const before = plain(sheet.item.system);
  await sheet.enter({ quantity: -1, "amount.faces": 1, "effect.bleed": "", "effect.changes.0.amount": 2.5 });
  expect(warnings(world.gm)).toEqual(
    ["0 to 999999999", "2 to 100", "0 to 999", "-999 to 999"].map(
      (limits) => `That must be a whole number from ${limits}.`,
    ),
  );
  expect([plain(sheet.item.system), sheet.field("effect.changes.0.amount").value]).toEqual([before, "10"]);
});

test("a second removal before the sheet is redrawn never takes the wrong change", async () => {
  const world = await open();
  const changes = ["int", "wp", "cha"].map((number) => ({ number, amount: 1 }));
  const sheet = await create(world, "effect", { changes });
  const [int, wp] = sheet.element.querySelectorAll("[data-action=removeChange]");
  int.click();
  await world.click(wp);
  expect(plain(sheet.item.system.changes)).toEqual(changes.slice(1));
  expect(warnings(world.gm)).toEqual([expect.stringContaining("A change was removed a moment ago")]);
});

test("a right click removes no change, and a double click adds one", async () => {
  const world = await open();
  const { item, element } = await create(world, "effect", { changes: [{ number: "int", amount: 1 }] });
  const send = (action, type, details) => {
    const event = new element.ownerDocument.defaultView.MouseEvent(type, { bubbles: true, ...details });
    element.querySelector(`[data-action=${action}]`).dispatchEvent(event);
    return world.settle();
  };
  await send("removeChange", "auxclick", { button: 2 });
  for (const detail of [1, 2]) await send("addChange", "click", { detail });
  expect(plain(item.system.changes).map(({ number }) => number)).toEqual(["int", "attacks"]);
});

test("a sheet speaks only of its item's ruleset, and says what a change comes to on a d20", async () => {
  const world = await open();
  const effect = { span: "rounds", changes: ["attacks", "damage", "mprot"].map((number) => ({ number, amount: -13 })) };
  const [standard, sojenka] = [{}, {}];
  for (const [ruleset, sheets] of Object.entries({ standard, sojenka })) {
    sheets.attack = await create(world, "attack", { ruleset, effect });
    sheets.defense = await create(world, "defense", { ruleset });
  }
  const hints = (sheets) =>
    Object.values(sheets)
      .flatMap(({ element }) => [...element.querySelectorAll(".psi-hint")].map(textOf))
      .join(" ");
  const notes = ({ attack }) => [...attack.element.querySelectorAll(".psi-change small")].map(textOf);
  expect(hints(standard)).not.toMatch(/Sojenka|(attack|defense) points|d20|condition/);
  expect(hints(sojenka)).not.toMatch(/PSC|NL|critical|bonuses/);
  expect([notes(standard), notes(sojenka)]).toEqual([
    ["", "", ""],
    ["−3 on a d20", "", "not used by these rules"],
  ]);
});

test("an item that cannot be edited offers no change to its effect", async () => {
  const world = await open();
  const sheet = await sheetOf(world, await shipped(world, "powers", "Bolster"));
  expect(sheet.element.querySelectorAll("[data-action$=Change]")).toHaveLength(0);
  const { writes } = await world.table.measure(async () => sheet.drop(await shipped(world, "wounds", "Tremor")));
  expect([writes, sheet.field("effect.changes.0.amount").disabled]).toEqual([0, true]);
});

test("a new power and new gear are made from the actor's sheet, which then lists them", async () => {
  const world = await openWorld();
  const maker = await world.add("Maker", { owner: "alice", rank: 0 });
  const sheet = await maker.sheet(world.alice);
  for (const type of ["power", "gear"]) {
    await world.click(sheet.querySelector(`[data-action="createItem"][data-type="${type}"]`));
    const item = maker.actor(world.alice).items.contents.at(-1);
    expect([item.type, item.sheet.rendered]).toEqual([type, true]);
    expect(sheet.querySelector(`[data-tab="character"] [data-item-id="${item.id}"]`)).not.toBeNull();
  }
});
