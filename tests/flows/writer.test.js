import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { openWorld, VERSIONS, warnings } from "../support/world.js";

const TOWER = "tower-of-iron-will";
const HIT = { 100: [50], 6: [6, 6] };

const isWrite = (action, documentName) => (write) => write.action === action && write.documentName === documentName;
const isActorWrite = isWrite("update", "Actor");
const isAnswer = (write) => isWrite("update", "ChatMessage")(write) && write.data[0].system.status;

describe.each(VERSIONS)("the writer on Foundry %i", (version) => {
  async function setUp() {
    const world = await openWorld({ version, users: ["gm", "gm2", "alice"], ui: false, canvas: false });
    for (const client of world.table.clients) client.window.console.warn = () => {};
    const hero = await world.add("Hero", { owner: "alice" });
    const foe = await world.add("Foe", { at: [20, 0] });
    const strike = (dice = HIT) => world.attack(world.alice, hero, "ego-whip", foe, dice, { modifier: 50 });
    const statusOf = ({ id }) => world.gm2.game.messages.get(id).system.status;
    const hpOf = (...figures) => figures.map((figure) => figure.state(world.gm2).hp);
    const standingRoundCards = () =>
      world.cards("round", world.gm2).filter((card) => statusOf(card) === "applied" && card.system.kind !== "back");
    /** The writer's tab closes as soon as such a write is stored. */
    const leaveAt = (matches) => world.store.onWrite((write) => matches(write) && void world.gm.disconnect());
    const stallAt = (matches) => world.store.onWrite((write) => matches(write) && void world.gm.pause());
    /** The writer hears nothing while a second tab of its GM takes over. */
    async function replaceWriter() {
      world.gm.pause();
      return world.after(world.table.connect("gm"));
    }
    return { world, hero, foe, strike, statusOf, hpOf, standingRoundCards, leaveAt, stallAt, replaceWriter };
  }

  test("a card whose result cannot be written is taken back", async () => {
    const { world, foe, strike, statusOf, hpOf } = await setUp();
    world.store.failWhen(isAnswer, 3);
    expect([statusOf(await strike()), hpOf(foe)]).toEqual(["failed", [40]]);
  });

  test("an undo whose result cannot be written can be asked for again", async () => {
    const { world, foe, strike, statusOf, hpOf } = await setUp();
    const card = await strike();
    world.store.failWhen(isAnswer, 3);
    await world.undo(card);
    await world.undo(card);
    expect([statusOf(card), hpOf(foe)]).toEqual(["undone", [40]]);
  });

  test("an update that a module cancels is noticed, and nothing of its card stays", async () => {
    const { world, hero, foe, strike, statusOf, hpOf } = await setUp();
    world.gm.window.Hooks.on("preUpdateActor", ({ isToken }) => !isToken);
    expect([statusOf(await strike()), hpOf(foe), hero.state().pools.mp]).toEqual(["failed", [40], 10]);
  });

  test("a sleeper sleeps on if the damage that woke it cannot be written", async () => {
    const { world, foe, strike, statusOf, hpOf } = await setUp();
    await world.after(foe.actor().toggleStatusEffect("sleep"));
    world.gm.window.Hooks.on("preUpdateActor", ({ isToken }) => !isToken);
    expect([statusOf(await strike()), hpOf(foe), foe.state().asleep]).toEqual(["failed", [40], true]);
  });

  test("a sleeper that is deleted as it wakes is no failure", async () => {
    const { world, foe, strike, statusOf } = await setUp();
    await world.after(foe.actor().toggleStatusEffect("sleep"));
    world.store.onWrite(({ documentName, action }) => {
      if (documentName === "ChatMessage" && action === "update") void foe.token(world.gm2)?.delete();
    });
    expect(statusOf(await strike())).toBe("applied");
    expect(JSON.stringify(world.gm.notifications)).not.toContain("could not save");
  });

  test("typed damage that the writer never saw still wakes a sleeper, and only once", async () => {
    const { world, hero } = await setUp();
    const sleep = () => world.after(hero.actor(world.gm2).toggleStatusEffect("sleep"));
    await sleep();
    world.gm.pause();
    await world.after(hero.actor(world.gm2).update({ "system.hp.value": 30 }));
    await world.after(world.gm.disconnect());
    expect(hero.state(world.gm2)).toMatchObject({ hp: 30, asleep: false });
    await sleep();
    expect(hero.state(world.gm2).asleep).toBe(true);
  });

  test("damage typed on a base actor wakes no token that has its own hit points", async () => {
    const { world, hero } = await setUp();
    const copy = await world.place(hero.token().baseActor, [5, 5], { actorLink: false });
    for (const { uuid } of [copy, hero]) await world.after(world.api().adjust(uuid, "nl", 20));
    await world.after(copy.actor().toggleStatusEffect("sleep"));
    await world.after(hero.actor().update({ "system.hp.value": 10 }));
    expect(copy.state()).toMatchObject({ hp: 20, asleep: true });
  });

  test("a replaced writer's late move of the clock is taken back, though a calendar ticks on it", async () => {
    const { world, hero, statusOf, stallAt } = await setUp();
    const callOff = stallAt(isAnswer);
    const card = await world.after(world.api(world.gm2).passTime(1));
    callOff();
    const writer = await world.after(world.table.connect("gm"));
    expect(world.gm2.game.time.worldTime).toBe(60);
    await world.undo(card, world.gm2);
    writer.pause();
    await world.after(world.api(world.gm2).adjust(hero.uuid, "nl", 1));
    await world.after(world.gm.resume());
    await world.after(world.gm2.game.time.advance(1));
    await world.after(writer.resume());
    expect([statusOf(card), world.gm2.game.time.worldTime]).toEqual(["undone", 0]);
  });

  /** A guard walks up to the hero and ends the round, and the writer stalls with that stored and nothing sent. */
  async function stallInAutoplay() {
    const scene = await setUp();
    const { world, hero, stallAt } = scene;
    const sword = { type: "weapon", name: "Sword", system: { key: "sword", chance: 60 } };
    const guard = await world.add("Guard", { rank: 0, items: [sword], at: [4, 0] });
    const combat = await world.fight(hero, guard);
    await world.raise(world.alice, hero, TOWER);
    await world.after(combat().nextTurn());
    const callOff = stallAt(isAnswer);
    const card = await world.after(world.api(world.gm2).autoplay());
    callOff();
    const writer = await world.after(world.table.connect("gm"));
    const seen = () => [guard.token(world.gm2).x, combat(world.gm2).round, combat(world.gm2).turn];
    return { ...scene, guard, combat, card, writer, seen };
  }

  test("the next writer finishes an autoplay that ended a round, and does not take it back", async () => {
    const { card, writer, seen, statusOf, standingRoundCards } = await stallInAutoplay();
    expect([seen(), statusOf(card), standingRoundCards(), warnings(writer)]).toEqual([[100, 2, 0], "applied", [], []]);
  });

  test("a replaced writer's late moves of a token and the turn do not outlast an undo", async () => {
    const { world, hero, card, seen, hpOf, standingRoundCards } = await stallInAutoplay();
    await world.undo(card, world.gm2);
    await world.after(world.gm.resume());
    expect([seen(), hpOf(hero), standingRoundCards()]).toEqual([[400, 1, 1], [40], []]);
  });

  test("a replaced writer's late moves take back nothing that was played since", async () => {
    const { world, hero, guard, combat, seen, statusOf, standingRoundCards } = await stallInAutoplay();
    await world.after(guard.token(world.gm2).update({ x: 700 }));
    await world.after(combat(world.gm2).nextRound());
    const card = await world.after(world.api(world.alice).adjust(hero.uuid, "nl", 1));
    await world.after(world.gm.resume());
    expect([seen(), statusOf(card), standingRoundCards().length]).toEqual([[700, 3, 0], "applied", 1]);
  });

  test("a move by hand that follows a late one stands", async () => {
    const { world, hero, guard, card, writer, seen } = await stallInAutoplay();
    await world.undo(card, world.gm2);
    writer.pause();
    await world.after(world.api(world.gm2).adjust(hero.uuid, "nl", 1));
    await world.after(world.gm.resume());
    await world.after(guard.token(world.gm2).update({ x: 700 }));
    await world.after(writer.resume());
    expect(seen()).toEqual([700, 1, 1]);
  });

  test.each([
    ["counts if the attacker's turn has passed", 0, { turn: 1 }, "applied"],
    ["counts if its round has passed", 1, { round: 2, turn: 0 }, "applied"],
    ["is refused if the attacker's turn has not come", 2, { turn: 1 }, "refused"],
    ["is refused if it came after the attacker's turn", 0, null, "refused"],
  ])("an attack that no writer saw %s", async (_what, seat, move, status) => {
    const { world, hero, foe, strike, statusOf } = await setUp();
    const others = [foe, await world.add("Other", { at: [9, 9] })];
    const combat = await world.fight(...others.toSpliced(seat, 0, hero));
    const place = async (changes) => (await setTimeout(2), world.after(combat(world.gm2).update(changes)));
    await place({ turn: seat });
    world.gm.pause();
    // With no move after it, the card comes from a tab that has not yet heard that its turn is over.
    if (!move) await place((world.alice.pause(), { turn: 1 })).then(() => setTimeout(2));
    const sending = strike();
    await world.settle();
    world.alice.resume();
    const card = await sending;
    if (move) await place(move);
    await world.after(world.gm.disconnect());
    expect(statusOf(card)).toBe(status);
  });

  test("of two asks in a row, the first is answered first", async () => {
    const { world, strike, statusOf } = await setUp();
    world.store.failWhen(isActorWrite, 6);
    const card = await strike();
    world.gm.pause();
    await world.after(world.api(world.gm2).save(world.gm2.game.actors.contents[0]));
    for (const ask of ["dismiss", "apply"]) await world.api(world.gm2)[ask](world.gm2.game.messages.get(card.id));
    await world.after(world.gm.resume());
    expect(statusOf(card)).toBe("dismissed");
  });

  test("a step back that fails for one creature is made for none", async () => {
    const { world, hero, foe, hpOf } = await setUp();
    for (const figure of [hero, foe]) await world.raise(world.gm, figure, TOWER);
    const combat = await world.fight(hero, foe);
    await world.after(combat().nextRound());
    const callOff = world.store.failWhen((write) => isActorWrite(write) && write.parentUuid, Infinity);
    await world.after(combat().previousRound());
    callOff();
    await world.after(combat().nextRound());
    expect(hpOf(hero, foe)).toEqual([38, 38]);
  });

  test("the next writer strikes out the cards of a step back that was cut short", async () => {
    const { world, hero, foe, standingRoundCards, leaveAt } = await setUp();
    await world.raise(world.alice, hero, TOWER);
    const combat = await world.fight(hero, foe);
    await world.after(combat().nextRound());
    leaveAt(isActorWrite);
    await world.after(combat(world.gm2).previousRound());
    expect(standingRoundCards()).toEqual([]);
  });

  test("an undo that is cut short is not charged for the quiet rounds before it", async () => {
    const { world, hero, foe, hpOf, leaveAt } = await setUp();
    await world.raise(world.alice, hero, TOWER);
    const combat = await world.fight(hero, foe);
    const lowering = await world.raise(world.alice, hero, "mind-blank");
    for (let round = 1; round < 4; round++) await world.after(combat().nextRound());
    leaveAt(isActorWrite);
    await world.undo(lowering, world.gm2);
    expect([hero.state(world.gm2).defense, hpOf(hero)]).toEqual([TOWER, [40]]);
  });

  const MOMENTS = [
    ["before", (write) => write.user === "gm2"],
    ["after", isActorWrite],
  ];

  test.each(MOMENTS)("a fight ends once if the writer leaves %s it writes", async (_when, moment) => {
    const { world, hero, foe, hpOf, standingRoundCards, leaveAt } = await setUp();
    await world.raise(world.alice, hero, TOWER);
    const combat = await world.fight(hero, foe);
    leaveAt(moment);
    await world.after(combat(world.gm2).delete());
    expect([hero.state(world.gm2).defense, hpOf(hero), standingRoundCards().length]).toEqual(["", [38], 1]);
  });

  test("a step back into rounds that closed together keeps its card if the writer leaves", async () => {
    const { world, hero, foe, hpOf, standingRoundCards, leaveAt } = await setUp();
    await world.raise(world.alice, hero, TOWER);
    const combat = await world.fight(hero, foe);
    await world.after(combat().update({ round: 4 }));
    leaveAt(isActorWrite);
    await world.after(combat(world.gm2).previousRound());
    expect([hpOf(hero), standingRoundCards().length]).toEqual([[36], 1]);
  });

  test("a tracker that goes back and on while the writer stalls closes each round once", async () => {
    const { world, hero, foe, hpOf, stallAt } = await setUp();
    await world.raise(world.alice, hero, TOWER);
    const combat = await world.fight(hero, foe);
    await world.after(combat().update({ round: 4 }));
    stallAt(isActorWrite);
    for (const round of [3, 4]) await world.after(combat(world.gm2).update({ round }));
    await world.after(world.gm.disconnect());
    expect(hpOf(hero, foe)).toEqual([40 - 3 * 2, 40]);
    await world.after(combat(world.gm2).update({ turn: 1 }));
    await world.raise(world.gm2, foe, TOWER);
    await world.after(combat(world.gm2).update({ round: 5, turn: 0 }));
    expect(hpOf(hero, foe)).toEqual([40 - 4 * 2, 40]);
  });

  test("a whole round, taken back by a stalling writer, passes again", async () => {
    const { world, hero, foe, hpOf, stallAt, standingRoundCards } = await setUp();
    await world.raise(world.alice, hero, TOWER);
    const combat = await world.fight(hero, foe);
    const move = (rounds) => combat(world.gm2).update({ round: combat(world.gm2).round + rounds });
    for (const rounds of [1, 1]) await world.after(move(rounds));
    stallAt(isActorWrite);
    for (const rounds of [-1, 1]) await world.after(move(rounds));
    await world.after(world.gm.disconnect());
    expect([hpOf(hero), standingRoundCards().length]).toEqual([[40 - 2 * 2], 2]);
  });

  test.each([1, 60])("going back by %i rounds at a time undoes all of sixty", async (step) => {
    const { world, hero, foe, hpOf, standingRoundCards } = await setUp();
    await world.after(hero.actor().update({ "system.hp": { value: 200, max: 200 } }));
    await world.raise(world.alice, hero, TOWER);
    const combat = await world.fight(hero, foe);
    for (let round = 2; round <= 61; round++) await world.after(combat().update({ round }));
    expect(hpOf(hero)).toEqual([200 - 60 * 2]);
    for (let round = 61 - step; round >= 1; round -= step) await world.after(combat().update({ round }));
    expect([combat().round, hpOf(hero), standingRoundCards()]).toEqual([1, [200], []]);
  });

  test("having gone back to a second psionic round does not make it one that was played", async () => {
    const { world, hero } = await setUp();
    const guard = await world.add("Guard", { at: [3, 0], rank: 0 });
    const combat = await world.fight(hero, guard);
    await world.after(combat().update({ round: 3, turn: 0 }));
    await world.attack(world.gm, hero, "psionic-blast", guard, { 100: [30], 8: [6, 6], 20: [20] });
    expect(guard.state().hp).toBeLessThan(40);
    void combat().previousRound();
    await world.answer(world.gm, "yes");
    expect(combat().round).toBe(2);
    await world.after(
      combat()
        .combatants.find(({ tokenId }) => tokenId === hero.id)
        .delete(),
    );
    expect(combat().round).toBe(3);
    await world.after(combat().previousRound());
    expect(combat().round).toBe(1);
  });

  test("a slow tab's late result and icons do not outlast an undo", async () => {
    const { world, hero, statusOf, replaceWriter } = await setUp();
    // Its write is stored and answered before the other tab arrives, but it hears so only afterwards.
    const callOff = world.store.onWrite((write) => isActorWrite(write) && world.gm.pause());
    const card = await world.raise(world.alice, hero, TOWER);
    callOff();
    await world.undo(card, await replaceWriter());
    await world.after(world.gm.resume());
    expect([statusOf(card), hero.icons(world.gm2)]).toEqual(["undone", []]);
  });

  test("a slow tab's late round card is struck out", async () => {
    const { world, hero, foe, hpOf, standingRoundCards, replaceWriter } = await setUp();
    await world.raise(world.alice, hero, TOWER);
    const combat = await world.fight(hero, foe);
    const callOff = world.store.onWrite((write) => isActorWrite(write) && world.gm.pause());
    await world.after(combat(world.gm2).nextRound());
    callOff();
    await replaceWriter();
    await world.after(world.gm.resume());
    expect([hpOf(hero), standingRoundCards().length]).toEqual([[38], 1]);
  });

  test("the next writer takes cards in order of arrival, whatever their authors' clocks say", async () => {
    const { world, hero, hpOf } = await setUp();
    world.gm.pause();
    for (const [kind, now] of [
      ["real", 2000],
      ["healing", 1000],
    ]) {
      world.alice.window.Date.now = () => now;
      await world.after(world.api(world.alice).adjust(hero.uuid, kind, 5));
    }
    await world.after(world.gm.disconnect());
    expect(hpOf(hero)).toEqual([40]);
  });

  test.each([
    ["icons", ({ world, hero }) => world.raise(world.alice, hero, TOWER), ["Tower of Iron Will"]],
    ["an edit", ({ world, hero }) => hero.actor(world.alice).update({ "system.hp.value": 0 }), ["Unconscious"]],
  ])("a GM's older tab sees to %s that a closed tab left", async (_what, change, icons) => {
    const scene = await setUp();
    const { world, hero } = scene;
    const writer = await world.after(world.table.connect("gm"));
    const patience = [];
    world.gm.window.setTimeout = (task) => patience.push(task);
    world.store.failWhen(({ tab, documentName }) => tab === writer.tab && documentName === "ActiveEffect", Infinity);
    await world.after(change(scene));
    await writer.disconnect();
    await world.after(patience.forEach((task) => task()));
    expect(hero.icons()).toEqual(icons);
  });

  test("a tab whose claim fails once still becomes the writer", async () => {
    const { world, strike, statusOf } = await setUp();
    await world.after(world.gm.disconnect());
    world.store.failWhen(isWrite("update", "User"));
    await world.after(world.table.connect("gm"));
    expect(statusOf(await strike())).toBe("applied");
  });
});
