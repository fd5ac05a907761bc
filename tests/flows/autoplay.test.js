import { describe, expect, test } from "vitest";
import { duel, HOLDING, NON_PSIONIC, plain, readable, textOf, VERSIONS, warnings } from "../promises/support.js";

const SWORD = { type: "weapon", name: "Sword", system: { key: "sword", chance: 60 } };

describe.each(VERSIONS)("autoplay on Foundry %i", (version) => {
  /** Ilse has 400 hit points, so that she stands through whatever is played. */
  async function ambush(count, options) {
    const table = await duel(version, options);
    const { world, ilse, foe, edit } = table;
    await edit(ilse, { "system.hp": { value: 400, max: 400 } });
    const foes = [foe];
    while (foes.length < count) foes.push(await world.place(foe.token().baseActor, [4, foes.length]));
    const play = (given) => world.after(world.api().autoplay(given));
    const place = (combat) => table.agreed((client) => [combat(client).round, combat(client).turn]);
    const everything = (combat, figures) => [
      place(combat),
      world.gm.game.time.worldTime,
      figures.map((figure) => [table.state(figure), figure.icons(), figure.token().x, figure.token().y]),
    ];
    return { ...table, foes, play, place, everything };
  }

  test("twelve NPCs are one input, one card and three waits, and it stops at the player's turn", async () => {
    const { world, table, ilse, foes, place, state } = await ambush(12);
    const combat = await world.fight(...foes, ilse);
    const { waits } = await table.measure(() => world.api().autoplay());
    const [card, another] = world.cards();
    const blows = card.system.account.flatMap(({ blow }) => blow ?? []);
    const strikes = blows
      .flatMap(({ result }) => result.rows)
      .filter(({ who }) => who.name === "Ilse")
      .flatMap((row) => row.strikes);
    // Each is rank 6, and so has two attacks.
    expect([waits, another, place(combat), strikes.length]).toEqual([3, undefined, [1, 12], 24]);
    const taken = strikes.reduce((total, strike) => total + strike.taken, 0);
    expect([state(ilse).hp, state(ilse).pools.mp]).toEqual([400 - taken, 10]);
    expect((await world.render(card)).querySelectorAll(".psi-blow").length).toBeGreaterThanOrEqual(24);
  });

  test("attacks made before its round closed do not count against the next, whatever is undone there", async () => {
    const { world, gm, ilse, foe, play, place, hit, send, status } = await ambush(1);
    const combat = await world.fight(ilse, foe);
    await world.after(combat().nextTurn());
    await play({ turns: 1 });
    await world.after(combat().nextTurn());
    expect(place(combat)).toEqual([2, 1]);
    await world.undo(await hit(gm, foe, ilse));
    // Rank 6 has two attacks a round.
    for (let attack = 0; attack < 2; attack++) await world.after(void send(gm, foe, ilse));
    expect(world.cards("attack").map(status)).toEqual(["undone", "applied", "applied"]);
  });

  test("Play turn on a stunned creature at a round's end closes the round, then plays the next one's first", async () => {
    const { world, alice, ilse, foes, play, place, everything, spent, state } = await ambush(2);
    const figures = [foes[0], ilse, foes[1]];
    const combat = await world.fight(...figures);
    await world.raise(alice, ilse, "tower-of-iron-will");
    await world.after(combat().update({ turn: 2 }));
    await world.after(foes[1].actor().toggleStatusEffect("stun", { active: true }));
    const before = everything(combat, figures);

    const card = await play({ turns: 1 });
    expect([place(combat), spent(foes[0]) > 0, spent(foes[1])]).toEqual([[2, 1], true, 0]);
    expect(await world.text(card)).toMatch(/Pays 2 NL for Tower.*psionic round 2.* on Ilse/);
    // Going back a round leaves nothing of the card: the close and the turn both came after round 1.
    void combat().previousRound();
    await world.answer(world.gm, "yes");
    expect(figures.map(state)).toEqual(before[2].map(([was]) => was));
  });

  test("it plays across a round's close, and one Undo takes back blows, moves, upkeep, the clock and the turn", async () => {
    const { world, alice, ilse, foes, play, place, everything } = await ambush(2);
    const guard = await world.add("Guard", { ...NON_PSIONIC, items: [SWORD], at: [0, 5] });
    const figures = [foes[0], ilse, guard, foes[1]];
    const combat = await world.fight(...figures);
    await world.raise(alice, ilse, "tower-of-iron-will");
    await world.after(combat().update({ turn: 2 }));
    const before = everything(combat, figures);

    const card = await play();
    expect([place(combat), world.gm.game.time.worldTime - before[1], world.cards("round")]).toEqual([[2, 1], 5, []]);
    expect(await world.text(card)).toMatch(/Guard: Moves 20 ft\. Sword on Ilse.*Pays 2 NL for Tower.*psionic round 2/);
    expect(Math.max(guard.token().x, guard.token().y)).toBe(100);
    await world.undo(card);
    expect(everything(combat, figures)).toEqual(before);
  });

  test("an End Turn straight after the first Play NPCs waits for it, and then finds its turn gone", async () => {
    const { world, gm, ilse, foes, place, spent } = await ambush(2);
    const combat = await world.fight(...foes, ilse);
    await world.after(Promise.all([world.api().autoplay(), combat().nextTurn()]));
    expect([place(combat), foes.map((foe) => spent(foe) > 0)]).toEqual([
      [1, 2],
      [true, true],
    ]);
    expect(warnings(gm)).toEqual([expect.stringContaining("turn had passed")]);
  });

  test("Play turn plays one, and nothing is ever played for a player's creature or by a player", async () => {
    const { world, gm, alice, ilse, foes, play, place, spent } = await ambush(2);
    const combat = await world.fight(...foes, ilse);
    await play({ turns: 1 });
    expect([place(combat), spent(foes[0]) > 0, spent(foes[1])]).toEqual([[1, 1], true, 0]);
    await world.after(foes[1].token().baseActor.update({ ownership: { [alice.game.user.id]: 3 } }));
    expect([await play(), await world.after(world.api(alice).autoplay()), await play({ turns: 0 })]).toEqual([
      null,
      null,
      null,
    ]);
    expect([warnings(gm), warnings(alice), spent(foes[1])]).toEqual([
      [expect.stringContaining("player’s creature is up"), expect.stringContaining("whole number")],
      [expect.stringContaining("Only a GM")],
      0,
    ]);
  });

  test("NPCs alone fight until it is decided, and those who cannot hurt each other stop by themselves", async () => {
    const { world, gm, foe, play, hp, place } = await ambush(1);
    const rival = await world.add("Rival", {
      at: [8, 0],
      token: { disposition: 1 },
      system: { bonuses: { damage: 9 } },
    });
    const first = await world.fight(foe, rival);
    await play();
    expect(hp(foe, rival).filter((left) => left > 0)).toHaveLength(1);
    expect([await play(), warnings(gm)]).toEqual([null, ["The fight is decided."]]);
    await world.after(first().delete());

    const unarmed = [-1, 1].map((disposition) => ({
      ...NON_PSIONIC,
      token: { disposition },
      at: [20 + disposition, 9],
    }));
    const second = await world.fight(await world.add("One", unarmed[0]), await world.add("Other", unarmed[1]));
    await play();
    expect(place(second)[0]).toBeLessThanOrEqual(5);
  });

  test("one who is down to its mark yields, and Undo brings it back into the fight", async () => {
    const { world, ilse, foes, play, edit, spent } = await ambush(2);
    await edit(foes[0], { "system.hp.value": 10, "system.morale": { retreat: "yields", percent: 25 } });
    const combat = await world.fight(...foes, ilse);
    const card = await play();
    const mark = () => combat().turns[0].getFlag("psionic-combat", "mark") ?? null;
    expect([mark(), spent(foes[0]), await world.text(card)]).toEqual(["yielded", 0, expect.stringContaining("Yields")]);
    await world.undo(card);
    expect(mark()).toBeNull();
  });

  test("one who flees raises no defense first, and lets its Tower go with the round", async () => {
    const { world, gm, ilse, foes, play, edit, state } = await ambush(3);
    for (const foe of foes.slice(0, 2)) await edit(foe, { "system.morale": { retreat: "flees", percent: 100 } });
    await world.raise(gm, foes[1], "tower-of-iron-will");
    const combat = await world.fight(ilse, ...foes);
    await world.after(combat().nextTurn());
    await play();
    expect(foes.slice(0, 2).map(state)).toMatchObject([
      { hp: 40, defense: "", queued: null },
      { hp: 38, defense: "", queued: null },
    ]);
  });

  test("a held plan changes nothing, and does what it showed even after a reload", async () => {
    const { world, ilse, foes, play, place, reload, hp, status } = await ambush(3, HOLDING);
    const combat = await world.fight(...foes, ilse);
    const card = await play();
    const shown = plain(card.system.account);
    expect([status(card), place(combat), hp(ilse)]).toEqual(["held", [1, 0], [400]]);
    await reload();
    const stored = world.gm.game.messages.get(card.id);
    await world.after(world.api().apply(stored));
    expect([status(card), place(combat), plain(stored.system.account)]).toEqual(["applied", [1, 3], shown]);
  });

  test("a held plan is the GM's alone to read, and a second click rolls no second one", async () => {
    const { world, gm, alice, ilse, foe, play } = await ambush(1, HOLDING);
    await world.fight(foe, ilse);
    const card = await play();
    expect([await play(), warnings(gm)]).toEqual([null, [expect.stringContaining("plan waits")]]);
    expect([await world.text(card), await world.text(card, alice)]).toEqual([
      expect.stringContaining("on Ilse"),
      "Played automatically Waiting for the GM to decide.",
    ]);
    await world.after(world.api().dismiss(card));
    const again = await play();
    await world.after(world.api().apply(again));
    expect(await world.text(again, alice)).toContain("on Ilse");
  });

  test("a creature is named once for its turn, and the names do not count the unseen", async () => {
    const { world, gm, alice, ilse, foes, play, move, edit } = await ambush(2);
    for (const foe of foes) await edit(foe, { "system.tactic": "careless" }).then(() => move(foe, { hidden: true }));
    await world.fight(...foes, ilse);
    const card = await play();
    const shown = async (client) => {
      const element = await world.render(card, client);
      return [
        [...element.querySelectorAll(".psi-line strong")].map(textOf),
        element.querySelectorAll(".psi-blow").length,
      ];
    };
    // Each is rank 6, and so has two attacks.
    expect([await shown(gm), await shown(alice)]).toEqual([
      [foes.map((foe) => `${foe.token().name}:`), 4],
      [["Something unseen:"], 4],
    ]);
  });

  test("a player reads no line of the hidden, and no card at all if there is no other", async () => {
    const { world, alice, ilse, foe, play, move } = await ambush(1, { settings: { secrets: "never" } });
    const lurker = await world.add("Lurker", { ...NON_PSIONIC, items: [SWORD], at: [30, 0], token: { hidden: true } });
    await move(foe, { displayName: 0 });
    await world.fight(lurker, foe, ilse);
    const [unseen, seen] = [await play({ turns: 1 }), await play()];
    expect([await world.text(unseen), alice.game.messages.get(unseen.id).visible]).toEqual([
      expect.stringContaining("Lurker"),
      false,
    ]);
    const text = readable(await world.render(seen, alice));
    expect(text).toMatch(/Unknown creature: .* on Ilse/);
    expect(text).not.toMatch(/Foe|Lurker|× INT/);
  });

  test("a hidden NPC's turn reaches no player, whichever GM asks, even as an empty card on its way", async () => {
    const { world, gm2, alice, ilse, foe, move } = await ambush(1);
    const lurker = await world.add("Lurker", { ...NON_PSIONIC, items: [SWORD], at: [30, 0], token: { hidden: true } });
    await world.fight(lurker, foe, ilse);
    const seen = [];
    for (const hook of ["createChatMessage", "updateChatMessage"])
      alice.window.Hooks.on(hook, (card) => seen.push(card.visible));
    await world.after(world.api(gm2).autoplay({ turns: 1 }));
    expect([seen.length > 1, seen.includes(true)]).toEqual([true, false]);

    await move(foe, { hidden: true });
    const card = await world.after(world.api(gm2).autoplay());
    const text = readable(await world.render(card, alice));
    expect([alice.game.messages.get(card.id).visible, text]).toEqual([true, expect.stringContaining("on Ilse")]);
    expect(text).not.toMatch(/Foe|Cost|MP\b/);
  });

  test("when only the hidden have played, a round's close reads as any other round's", async () => {
    const { world, alice, ilse, foe, play, move } = await ambush(1);
    const lurker = await world.add("Lurker", { ...NON_PSIONIC, items: [SWORD], at: [30, 0], token: { hidden: true } });
    await move(foe, { hidden: true });
    const combat = await world.fight(ilse, lurker);
    await world.raise(alice, ilse, "tower-of-iron-will");
    await world.after(combat().nextTurn());
    const card = await play();
    expect(await world.text(card)).toMatch(/^Played automatically .*Lurker: Moves/);
    expect(await world.text(card, alice)).toMatch(/^Round 1, psionic round 1 of 2 ends Ilse: Pays 2 NL/);
    expect(await world.text(card, alice)).not.toMatch(/NPC|Lurker|unseen|Moves/);
  });

  test("a card that format 2 stored, with no parts and its account unpacked, still reads and is undone whole", async () => {
    const { world, alice, ilse, foe, play, everything, reload } = await ambush(1);
    const combat = await world.fight(ilse, foe);
    await world.raise(alice, ilse, "tower-of-iron-will");
    await world.after(combat().nextTurn());
    const before = everything(combat, [ilse, foe]);
    const card = await play({ turns: 1 });
    const text = await world.text(card);
    // Format 2 kept one change for each creature, so Ilse's holds both the blows and her upkeep.
    const { hp, nl } = ilse.state();
    const changes = [
      { ...plain(card.system.changes).find(({ actor }) => actor === foe.actor().uuid), actedIn: 1 },
      { actor: ilse.actor().uuid, change: { nl, real: 400 - hp - nl } },
    ];
    const system = { changes, entries: plain(card.system.account), packedEntries: null, laterParts: [] };
    await world.after(card.update({ system }));
    await reload();
    expect(await world.text(card)).toBe(text);
    await world.undo(card);
    expect(everything(combat, [ilse, foe])).toEqual(before);
  });

  test("with the setting on it plays unasked when a turn is handed on, but not after an Undo", async () => {
    const { world, alice, ilse, foes, place } = await ambush(2, { settings: { autoplay: true } });
    const combat = await world.fight(ilse, ...foes);
    const turnsPlayed = () => world.cards("account").filter(({ system }) => system.account.some(({ blow }) => blow));
    await world.after(combat(alice).nextTurn());
    await expect.poll(() => world.settle().then(() => place(combat))).toEqual([2, 0]);
    await world.undo(turnsPlayed()[0]);
    expect([place(combat), turnsPlayed().length]).toEqual([[1, 1], 1]);
  });

  test.each([0, 2])("unasked, it plays on without one who is removed on its turn, in place %i", async (seat) => {
    const { world, gm, ilse, foes, hp } = await ambush(1);
    const bo = await world.add("Bo", { owner: "bob", at: [0, 1], hp: 4000 });
    const combat = await world.fight(...[...foes, bo].toSpliced(seat, 0, ilse));
    await world.after(combat().update({ turn: seat }));
    await world.after(gm.game.settings.set("psionic-combat", "autoplay", true));
    await world.after(combat().combatant.delete());
    await expect.poll(() => world.settle().then(() => combat().combatant.name)).toBe("Bo");
    expect(await world.text(world.cards("account").at(-1))).not.toContain("Ilse");
    expect(hp(ilse)).toEqual([ilse.actor().system.hp.max]);
  });

  test("a GM who is not the writer gets one plan for two clicks", async () => {
    const { world, gm2, ilse, foes } = await ambush(1, HOLDING);
    await world.fight(...foes, ilse);
    await world.api(gm2).autoplay();
    await world.after(world.api(gm2).autoplay());
    await expect
      .poll(() => world.settle().then(() => world.cards("account").map(({ system }) => system.status)))
      .toEqual(["held"]);
  });

  test("an attack that waits behind the Undo of a walk is still judged in its own round", async () => {
    const { world, gm, gm2, alice, ilse, foe, hit, status } = await duel(version);
    const club = { type: "weapon", name: "Club" };
    const walker = await world.add("Walker", { rank: 0, items: [club], at: [0, 15] });
    const combat = await world.fight(walker, foe, ilse);
    const walk = await world.after(world.api().autoplay({ turns: 1 }));
    await world.after(combat().nextTurn());
    gm.pause();
    await world.after(void world.api(gm2).undo(gm2.game.messages.get(walk.id)));
    const card = await hit(alice, ilse, foe);
    await world.after(combat(gm2).nextRound());
    await world.after(gm.resume());
    expect([status(walk), status(card)]).toEqual(["undone", "applied"]);
  });

  test("a volley's cost is told as that of all its blows", async () => {
    const { world, ilse, foe, play, edit, spent } = await ambush(1);
    await edit(foe, { "system.tactic": "careless" });
    await world.fight(foe, ilse);
    const costs = [...(await world.render(await play())).querySelectorAll(".psi-card-cost")].map(textOf);
    expect([spent(foe), costs]).toEqual([2, ["2 MP for 2 attacks"]]);
  });

  test("it waits for a wound table that is still being read", async () => {
    const { world, gm, ilse, foe, play } = await ambush(1);
    const others = foe.actor().items.filter(({ type, system }) => type === "attack" && system.key !== "psychic-crush");
    await world.after(Promise.all(others.map((item) => item.delete())));
    await world.fight(foe, ilse);
    const results = [{ name: "A split skull", range: [1, 1] }];
    const table = await world.after(gm.window.RollTable.create({ name: "Ours", formula: "1d1", results }));
    const pack = gm.game.packs.get("psionic-combat.wounds");
    pack.getDocuments = () => new Promise((resolve) => setTimeout(resolve, 500, []));
    await gm.game.settings.set("psionic-combat", "woundTable", table.uuid);
    gm.dice.script({ 100: [1, 1, 1, 1] });
    expect(await world.text(await play())).toContain("A split skull");
  });

  test("a module that cancels an attack cancels an NPC's too", async () => {
    const { world, gm, ilse, foes, play, hp, spent } = await ambush(2);
    await world.fight(...foes, ilse);
    gm.window.Hooks.on("psionic-combat.preAttack", (_actor, { target }) => target !== ilse.uuid);
    await play();
    expect([hp(ilse), foes.map(spent)]).toEqual([[400], [0, 0]]);
  });

  test("a suggested cone's card gives its length in whole feet", async () => {
    const { world, alice, ilse, foes } = await ambush(2);
    await world.fight(ilse, ...foes);
    const { key, options } = await world.api(alice).suggest(ilse.uuid);
    const card = await world.after(world.api(alice).attack(ilse.uuid, key, options));
    // The farther foe's centre is 20.6 ft away, and a cone at rank 6 is 11 ft wide.
    expect(await world.text(card)).toMatch(/Cone, 2\d ft by 11 ft/);
  });

  test("a suggestion is ready for attack, and is the same whatever the player may not know", async () => {
    const { world, gm, alice, ilse, foes, edit, status } = await ambush(2);
    await world.fight(ilse, ...foes);
    const suggest = (client) => world.api(client).suggest(ilse.uuid).then(plain);
    const first = await suggest(alice);
    const spared = foes.find(({ uuid }) => uuid !== first.options.target);
    await edit(spared, { "system.hp.value": 1, "system.stats.wp": 5 });
    await world.add("Lurker", { hp: 1, at: [1, 0], token: { hidden: true } });
    expect([await suggest(alice), (await suggest(gm)).options.target]).toEqual([first, spared.uuid]);
    expect(status(await world.after(world.api(alice).attack(ilse.uuid, first.key, first.options)))).toBe("applied");
    await world.after(gm.game.settings.set("psionic-combat", "hints", false));
    expect(await suggest(alice)).toBeNull();
  });
});
