import { describe, expect, test } from "vitest";
import { openWorld, textOf, VERSIONS, warnings } from "../support/world.js";

/*
 * Ilse: INT 20, WP 15, CHA 18, rank 6. Ego Whip's PSC is 10 + 60 + 30 = 100, for 2d6 + 1 (rank) + 1 (CHA).
 * The adept: WP 20, rank 4. Mind Blank's MDEF is 40 + 16 = 56, and its MPROT 2 + 1 (rank) + 1 (WP) = 4.
 * The guard: INT 10, WP 12, so its bare mind has MDEF 22 and it saves on 32.
 */
async function duel(version, options) {
  const world = await openWorld({ version, settings: { secrets: "always" }, ...options });
  const ilse = await world.add("Ilse", { owner: "alice", cha: 18, mp: 5, energy: 2, end: 6 });
  const adept = await world.add("Adept", { wp: 20, rank: 4, hp: 30, at: [4, 0] });
  const guard = await world.add("Guard", { rank: 0, int: 10, wp: 12, hp: 20, at: [4, 1] });
  return { world, ilse, adept, guard, ...world };
}

const row = (sheet, key) => sheet.querySelector(`.psi-combat tr[data-key="${key}"]`);
const control = (sheet, key, action) => row(sheet, key).querySelector(`[data-action="${action}"]`);
const cells = (sheet, key) => [...row(sheet, key).querySelectorAll("td")].map(textOf);
const tips = (sheet, key) => [...row(sheet, key).querySelectorAll(".psi-sum")].map((sum) => sum.dataset.tooltipText);

describe.each(VERSIONS)("a duel on Foundry %i", (version) => {
  test("the sheet shows each mode's numbers, with their sums", async () => {
    const { ilse, alice } = await duel(version);
    const sheet = await ilse.sheet(alice);
    expect(sheet.querySelectorAll(".psi-attacks tbody tr")).toHaveLength(5);
    expect(sheet.querySelectorAll(".psi-defenses tbody tr")).toHaveLength(5);
    expect(cells(sheet, "ego-whip").slice(0, 3)).toEqual(["100", "300 ft", "2d6+2 NL"]);
    expect(tips(sheet, "ego-whip")).toEqual([
      "PSC: base chance 10 + 3 × INT 20 + 5 × rank 6 = 100",
      "Range: 50 × rank 6 = 300 ft",
      "Damage: 2d6 + rank bonus 1 + CHA bonus 1 = 2d6+2",
    ]);
    expect(cells(sheet, "tower-of-iron-will").slice(0, 3)).toEqual(["36", "8", "2 NL / round"]);
    expect(cells(sheet, "mind-blank").at(-1)).toBe("Up");
  });

  test("the combat skill brings all ten modes, and the sheet sets rank and specialization", async () => {
    const { world, gm } = await duel(version);
    const novice = await world.add("Novice", { rank: 0, int: 21, wp: 15, at: [1, 1] });
    const sheet = await novice.sheet();
    const items = await gm.game.packs.get("psionic-combat.standard").getDocuments();
    const skill = items.find(({ system }) => system.key === "psionic-combat");
    await world.after(novice.actor().sheet._onDropItem({}, skill));
    expect(novice.actor().items.size).toBe(11);
    expect(textOf(sheet.querySelector(".psi-minimums"))).toBe(
      "Below the stat minimums. Needs INT 22, WP 20, or CHA 24 and WP 18.",
    );

    await world.type(sheet.querySelector("[data-rank-of]"), 4);
    await world.type(sheet.querySelector('[name="system.standard.specialization"]'), "mind-thrust");
    await world.type(sheet.querySelector('[name="system.stats.int"]'), 22);
    expect(cells(sheet, "mind-thrust")[0]).toBe(String(-5 + 66 + 20 + 8));
    expect(textOf(sheet.querySelector(".psi-minimums"))).toBe("Meets the stat minimums.");

    await world.after(novice.actor().sheet._onDropItem({}, skill));
    expect(warnings(gm)).toEqual([expect.stringContaining("already has Psionic Combat")]);
    expect(novice.actor().items.size).toBe(11);
  });

  test("the sheet keeps the chance against the target current", async () => {
    const { world, ilse, adept, alice, gm } = await duel(version);
    const sheet = await ilse.sheet(alice);
    await world.target(alice, adept);
    expect(cells(sheet, "ego-whip")[3]).toBe("44%");
    await world.raise(gm, adept, "tower-of-iron-will");
    expect(cells(sheet, "ego-whip")[3]).toBe("56%");
    await world.after(adept.token().update({ x: 1300 }));
    expect(cells(sheet, "psionic-blast")[3]).toBe("Too far");
  });

  test("one click pays, hits the GM's creature and tells it all on one card; Undo takes it back", async () => {
    const { world, ilse, adept, alice } = await duel(version);
    const sheet = await ilse.sheet(alice);
    await world.target(alice, adept);
    alice.dice.script({ 100: [44], 6: [3, 4] });
    const { waits } = await world.table.measure(() => control(sheet, "ego-whip", "attack").click());

    expect(waits).toBe(3);
    expect(adept.state(alice)).toMatchObject({ hp: 25, nl: 5 });
    expect(ilse.state().pools).toEqual({ mp: 4, energy: 2, end: 6 });
    const [card, ...others] = world.cards();
    expect(others).toEqual([]);
    const text = await world.text(card, alice);
    for (const words of [
      "Paid 1 MP",
      "Hit",
      "44 against 44",
      "PSC 100 − MDEF 56 = 44",
      "2d6 (7)",
      "= 9",
      "MPROT4",
      "5 NL",
    ]) {
      expect(text).toContain(words);
    }
    expect((await world.render(card, alice)).querySelector("[data-ask]")).toBeNull();

    await world.click((await world.render(card)).querySelector('[data-ask="undo"]'));
    expect([adept.hp, ilse.state().pools.mp, card.system.status]).toEqual([30, 5, "undone"]);
  });

  test("a click pays from MP, then Energy, END and NL, and asks before a knockout", async () => {
    const { world, adept, alice } = await duel(version);
    const spent = await world.add("Spent", { owner: "alice", hp: 4, mp: 1, energy: 1, end: 3, at: [0, 2] });
    const left = [];
    for (let attack = 0; attack < 4; attack++) {
      await world.attack(alice, spent, "ego-whip", adept, { 100: [100] });
      left.push([...Object.values(spent.state().pools), spent.hp]);
    }
    expect(left).toEqual([
      [0, 1, 3, 4],
      [0, 0, 3, 4],
      [0, 0, 1, 4],
      [0, 0, 1, 2],
    ]);

    void world.api(alice).attack(spent.uuid, "ego-whip", { target: adept.uuid });
    await world.answer(alice, "no");
    expect([spent.hp, world.cards().length]).toEqual([2, 4]);
    alice.dice.script({ 100: [30], 6: [3, 3] });
    void world.api(alice).attack(spent.uuid, "ego-whip", { target: adept.uuid });
    await world.answer(alice, "yes");
    expect([spent.hp, spent.icons(), adept.hp]).toEqual([0, ["Unconscious"], 30 - (6 + 1 - 4)]);
  });

  test("a character can prefer another pool", async () => {
    const { world, ilse, adept, alice } = await duel(version);
    await world.type((await ilse.sheet(alice)).querySelector('[name="system.payment"]'), "end");
    await world.attack(alice, ilse, "ego-whip", adept, { 100: [100] });
    expect(ilse.state().pools).toEqual({ mp: 5, energy: 2, end: 4 });
  });

  test("the dialog shows live odds and attacks with no canvas", async () => {
    const { world, ilse, guard, alice, gm } = await duel(version, { canvas: false });
    await world.after(guard.actor().update({ ownership: { [alice.game.user.id]: 2 }, "system.hp.value": 2 }));
    await world.after(gm.game.actors.get(guard.token().actorId).update({ ownership: { [alice.game.user.id]: 2 } }));
    await world.click(control(await ilse.sheet(alice), "psychic-crush", "attackOptions"));
    const dialog = alice.document.querySelector(".psi-attack-dialog");
    await world.type(dialog.querySelector('[name="target"]'), guard.uuid);
    await world.type(dialog.querySelector('[name="modifier"]'), 22);
    await world.type(dialog.querySelector('[name="payment"]'), "energy");
    await world.type(dialog.querySelector('[name="boost"]'), "1");

    // 90 - 22 + 22 = 90: critical at 14 and grievous at 5. Even halved, the least damage of 5 fells the guard.
    const shown = [...dialog.querySelectorAll("[data-grade] dd, [data-figure='knockout'] dd")].map(textOf);
    expect(shown).toEqual(["5%", "9%", "76%", "10%", "90%"]);

    alice.dice.script({ 100: [50], 6: [1, 2] });
    gm.dice.script({ 100: [32] });
    await world.click(dialog.querySelector('button[type="submit"]'));
    expect(guard.state()).toMatchObject({ hp: 2 - 3, nl: 0 });
    expect(ilse.state().pools).toEqual({ mp: 5, energy: 1, end: 5 });
    expect(alice.document.querySelector(".psi-attack-dialog")).toBeNull();
  });

  test("with nobody targeted, the dialog starts on a foe and not on a friend", async () => {
    const world = await openWorld({ version });
    await world.add("Tomas", { owner: "bob", at: [1, 0] });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [4, 0] });
    await world.click(control(await ilse.sheet(world.alice), "ego-whip", "attackOptions"));
    expect(world.alice.document.querySelector('.psi-attack-dialog [name="target"]').value).toBe(foe.uuid);
  });

  test("a held card changes nothing until the GM applies it, and then does what its preview showed", async () => {
    const { world, ilse, guard, alice, gm } = await duel(version, { settings: { holdCards: true } });
    const combat = await world.fight(ilse, guard);
    gm.dice.script({ 100: [32, 99] });
    const card = await world.attack(alice, ilse, "psionic-blast", guard, { 100: [50], 8: [4, 4] });
    expect([guard.hp, ilse.state().pools.mp]).toEqual([20, 5]);
    expect(await world.text(card)).toMatch(/5 NL.*A preview/);

    await world.after(combat().nextRound());
    expect([combat().round, warnings(gm)]).toEqual([1, [expect.stringContaining("apply or dismiss")]]);
    await world.click((await world.render(card)).querySelector('[data-ask="apply"]'));
    expect([guard.hp, ilse.state().pools.mp]).toEqual([15, 4]);
  });

  test("a defense dropped on one's token is raised, and mid-round it is queued", async () => {
    const { world, ilse, adept, alice } = await duel(version);
    const items = await alice.game.packs.get("psionic-combat.standard").getDocuments();
    const barrier = items.find(({ system }) => system.key === "mental-barrier");
    await world.after(alice.dropOnCanvas(barrier.toDragData(), { x: 50, y: 50 }));
    expect(ilse.icons()).toEqual(["Mental Barrier"]);

    const combat = await world.fight(ilse, adept);
    await world.attack(alice, ilse, "ego-whip", adept, { 100: [100] });
    await world.after(alice.dropOnCanvas(ilse.item("tower-of-iron-will", alice).toDragData(), { x: 50, y: 50 }));
    expect(ilse.state()).toMatchObject({ defense: "mental-barrier", queued: "tower-of-iron-will" });
    expect(alice.notifications.at(-1).message).toContain("queued");
    expect(cells(await ilse.sheet(alice), "tower-of-iron-will").at(-1)).toBe("Queued");

    await world.after(combat().nextRound());
    expect([ilse.icons(), ilse.hp]).toEqual([["Tower of Iron Will"], 40]);
  });

  test("the GM can raise a queued defense at once", async () => {
    const { world, ilse, adept, alice } = await duel(version);
    const combat = await world.fight(adept, ilse);
    await world.after(combat().nextTurn());
    await world.raise(alice, ilse, "mental-barrier", { now: true });
    expect(ilse.state().defense).toBe("");
    await world.click(control(await ilse.sheet(), "mental-barrier", "raiseNow"));
    expect(ilse.state()).toMatchObject({ defense: "mental-barrier", queued: null });
  });

  test("the tracker runs two psionic rounds to a normal one", async () => {
    const { world, ilse, adept, guard, alice, gm } = await duel(version);
    const combat = await world.fight(guard, ilse, adept);
    const banner = () => textOf(alice.document.querySelector(".psi-tracker-round"));
    const details = (client) => [...client.document.querySelectorAll(".psi-tracker-details")].map(textOf);
    expect(banner()).toBe("Round 1, psionic round 1 of 2");
    expect([details(gm), details(alice)]).toEqual([
      ["Mind Blank · 2 left", "Mind Blank · 1 left"],
      ["Mind Blank · 2 left"],
    ]);

    const { waits } = await world.table.measure(() => combat().nextRound());
    expect([waits, world.cards(), gm.game.time.worldTime]).toEqual([1, [], 5]);
    expect([banner(), combat().combatant.name]).toEqual([expect.stringContaining("psionic round 2 of 2"), "Ilse"]);

    await world.raise(alice, ilse, "tower-of-iron-will");
    await world.raise(gm, adept, "intellect-fortress");
    await world.after(combat(alice).nextTurn());
    await world.after(combat().nextTurn());
    expect([banner(), combat().combatant.name]).toEqual(["Round 2, psionic round 1 of 2", "Guard"]);
    expect([ilse.hp, adept.hp, gm.game.time.worldTime]).toEqual([38, 29, 10]);
    const [card, ...others] = world.cards("round");
    expect(others).toEqual([]);
    expect(await world.text(card, alice)).toMatch(/Pays 2 NL for Tower of Iron Will.*Pays 1 NL for Intellect Fortress/);
  });

  test("a psionic adds the INT bonus to initiative, and a non-psionic does not", async () => {
    const { world, gm } = await duel(version);
    const system = { initiative: 2 };
    const sage = await world.add("Sage", { int: 23, system, at: [1, 1] });
    const scholar = await world.add("Scholar", { int: 23, system, rank: 0, at: [2, 2] });
    const combat = await world.fight(sage, scholar);
    gm.dice.script({ 10: [4, 4] });
    await world.after(combat().rollInitiative(combat().turns.map(({ id }) => id)));
    expect([...combat().turns.map(({ initiative }) => initiative)]).toEqual([9, 6]);
  });

  test("a knockout shows on the token and drops the defense", async () => {
    const { world, ilse, adept, alice, gm } = await duel(version);
    await world.raise(gm, adept, "intellect-fortress");
    await world.after(adept.actor().update({ "system.hp.value": 20 }));
    // Against MDEF 48 the chance is 52, so 8 is critical: (8 + 2) x 2, with no MPROT.
    const card = await world.attack(alice, ilse, "ego-whip", adept, { 100: [8], 6: [4, 4] });
    expect(adept.state()).toMatchObject({ hp: 0, defense: "" });
    expect([adept.icons(), adept.actor().statuses.has("unconscious")]).toEqual([["Unconscious"], true]);
    expect(await world.text(card, alice)).toContain("Knocked out!");
  });

  test("an illegal act gets a clear message, and spends nothing", async () => {
    const { world, ilse, adept, guard, alice, bob } = await duel(version);
    const far = await world.add("Far", { at: [13, 0] });
    const combat = await world.fight(ilse, adept);
    const refused = async (doing, words, client = alice) => {
      const { writes } = await world.table.measure(doing);
      expect([writes, warnings(client)]).toEqual([0, [expect.stringContaining(words)]]);
    };
    const attack = (key, target, options) => () => world.attack(alice, ilse, key, target, {}, options);
    const drop = (client, uuid, x) => () => client.dropOnCanvas({ type: "Item", uuid }, { x, y: 50 });

    await world.after(ilse.actor().update({ "system.standard.pools.energy.value": 1 }));

    await refused(attack("ego-whip"), "Target a token");
    await refused(attack("psionic-blast", far), "65 ft away, and Psionic Blast reaches 60 ft");
    await refused(attack("ego-whip", guard), "cannot touch a non-psionic");
    await refused(
      attack("ego-whip", adept, { payment: "energy", boost: "mp", boostPayment: "energy" }),
      "not enough left",
    );
    await refused(drop(alice, `${ilse.actor().uuid}.Item.0123456789abcdef`, 50), "no longer exists");
    await refused(drop(alice, ilse.item("mental-barrier").uuid, 450), "cannot be put on another");
    await refused(drop(bob, ilse.item("mental-barrier").uuid, 50), "Only a creature's owner", bob);

    await world.attack(alice, ilse, "ego-whip", adept, { 100: [100, 100] }, { volley: true });
    await refused(attack("ego-whip", adept), "No attacks are left");
    await world.after(
      combat()
        .nextRound()
        .then(() => combat().nextTurn()),
    );
    await refused(attack("ego-whip", adept), "not this creature's turn");
  });

  test("the GM may override range, turn and the attack limit, and the card says so", async () => {
    const { world, ilse, gm, alice } = await duel(version);
    const far = await world.add("Far", { rank: 1, at: [13, 0] });
    await world.fight(ilse, far);
    await world.attack(gm, far, "ego-whip", ilse, { 100: [100] }, { override: true });
    void world.api().attack(far.uuid, "psionic-blast", { target: ilse.uuid });
    await world.answer(gm, "yes");
    expect(far.state().pools.mp).toBe(8);
    expect(await world.text(world.cards().at(-1), alice)).toMatch(/out of turn.*attack limit.*out of range/);
  });

  test("items are opened, edited and deleted from the sheet", async () => {
    const { world, ilse, alice } = await duel(version);
    const sheet = await ilse.sheet(alice);
    const listed = () => sheet.querySelector('.psi-list-row[data-key="ego-whip"]');
    await world.click(listed().querySelector('[data-action="openItem"]'));
    await world.type(alice.document.querySelector('.psi-item [name="system.baseChance"]'), 15);
    expect(cells(sheet, "ego-whip")[0]).toBe("105");
    listed().querySelector('[data-action="deleteItem"]').click();
    await world.answer(alice, "yes");
    expect(row(sheet, "ego-whip")).toBeNull();
  });
});
