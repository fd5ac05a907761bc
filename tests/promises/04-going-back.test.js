import { describe, expect, test } from "vitest";
import { duel, EVERY_RULESET, NON_PSIONIC, warnings } from "./support.js";

describe.each(EVERY_RULESET)(
  "going back a round gives it back, and going on charges once (Foundry %i, %s)",
  (version, ruleset) => {
    const open = () => duel(version, { ruleset });
    const isD100 = ruleset !== "sojenka";

    /** Plants something that lasts three rounds: an insinuation, or in Sojenka a condition on an open mind. */
    async function plant({ world, kit, edit, hit }, attacker, target) {
      if (!isD100) await edit(target, { [kit.health]: 0 });
      world.gm.dice.script(isD100 ? kit.later : { 4: [3] });
      await (isD100
        ? world.attack(world.alice, attacker, "id-insinuation", target, kit.insinuation)
        : hit(world.alice, attacker, target));
    }

    test("back and forth three times over upkeep, a tick, a countdown and a change of defense", async () => {
      const table = await open();
      const { world, kit, gm2, alice, bob, ilse, foe, state, icons, lost } = table;
      const tomas = await world.add("Tomas", { owner: "bob", at: [0, 8] });
      if (isD100) await world.after(world.api(bob).lend(tomas.uuid, "thought-shield", ilse.uuid, 2));
      const combat = await world.fight(ilse, foe, tomas);
      await world.raise(alice, ilse, kit.dear);
      await plant(table, ilse, foe);
      await world.after(combat().nextRound());
      await world.after(combat(alice).nextTurn());
      await world.raise(alice, ilse, kit.cheap);
      const everyone = () => [ilse, foe, tomas].map((figure) => [state(figure), icons(figure)]);
      const before = everyone();
      expect([state(ilse), lost(ilse)]).toMatchObject([{ defense: kit.dear, queued: kit.cheap }, 2]);

      for (const client of [world.gm, gm2, world.gm]) {
        await world.after(combat(client).nextRound());
        expect([state(ilse), lost(ilse)]).toMatchObject([{ defense: kit.cheap, queued: null, timers: [] }, 4]);
        expect([state(foe).timers[0].rounds, lost(foe)]).toEqual(isD100 ? [1, 10] : [2, 34]);
        await world.after(combat(client).previousRound());
        expect(everyone()).toEqual(before);
      }
    });

    test("what ran out at a close comes back with it, unless its own card has been undone", async () => {
      const table = await open();
      const { world, ilse, foe, state } = table;
      const combat = await world.fight(ilse, foe);
      await plant(table, ilse, foe);
      const [card] = world.cards("attack");
      const after = async (move) => world.after(combat()[move]()).then(() => state(foe).timers.length);
      for (let close = 0; close < (isD100 ? 2 : 3); close++) await after("nextRound");
      expect([await after("nextRound"), await after("previousRound"), await after("nextRound")]).toEqual([0, 1, 0]);
      await world.undo(card);
      expect(await after("previousRound")).toBe(0);
    });

    test("what was done since is undone only if the GM agrees, and can then be done again", async () => {
      const { world, kit, gm, alice, ilse, foe, hit, lost, spent, status } = await open();
      const combat = await world.fight(ilse, foe);
      await world.raise(alice, ilse, kit.dear);
      const kept = await hit(alice, ilse, foe);
      await world.after(combat().nextRound());
      const card = await hit(alice, ilse, foe);
      const now = () => [combat().round, lost(ilse), lost(foe), spent(ilse)];

      void combat().previousRound();
      await world.answer(gm, "no");
      expect(now()).toEqual([2, 2, 10, 2]);
      void combat().previousTurn();
      await world.answer(gm, "yes");
      expect([now(), status(kept), status(card)]).toEqual([[1, 0, 5, 1], "applied", "undone"]);
      await world.after(combat().nextTurn());
      await hit(alice, ilse, foe);
      expect(now()).toEqual([2, 2, 10, 2]);
    });

    test("a Defend that ran out at a close comes back with it", async () => {
      const { world, alice, ilse, foe, state } = await open();
      const combat = await world.fight(ilse, foe);
      await world.after(world.api(alice).takeAction(ilse.uuid, "defend"));
      // It lasts into the first round of the next normal round.
      for (let close = 0; close < (isD100 ? 3 : 2); close++) await world.after(combat().nextRound());
      expect(state(ilse).timers).toEqual([]);
      await world.after(combat().previousRound());
      expect(state(ilse).timers).toMatchObject([{ until: "turn", rounds: 1 }]);
    });

    test("a yes that comes after the fight has moved on changes nothing", async () => {
      const { world, gm, gm2, alice, ilse, foe, hit, status } = await open();
      const combat = await world.fight(ilse, foe);
      await world.after(combat().nextRound());
      const card = await hit(alice, ilse, foe);
      void combat().previousRound();
      await world.settle();
      await world.after(combat(gm2).nextRound());

      await world.answer(gm, "yes");
      expect([combat().round, status(card)]).toEqual([3, "applied"]);
      expect(warnings(gm)).toEqual([expect.stringContaining("The turn had passed")]);
    });

    test("back across a second round that passed by itself gives back both", async () => {
      const { world, gm, alice, ilse, hit, state, agreed } = await open();
      const guard = await world.add("Guard", { ...NON_PSIONIC, at: [1, 0] });
      gm.dice.script({ 4: [4] });
      // Sojenka has no second round to skip, so its condition runs down by one.
      await (isD100
        ? world.after(world.api(alice).lend(ilse.uuid, "thought-shield", guard.uuid, 4))
        : hit(alice, ilse, guard));
      const combat = await world.fight(guard);
      const start = combat().round;
      const now = () => [agreed((client) => combat(client).round) - start, state(guard).timers[0].rounds];

      for (let again = 0; again < 2; again++) {
        await world.after(combat().nextTurn());
        expect(now()).toEqual(isD100 ? [2, 2] : [1, 3]);
        await world.after(combat().previousTurn());
        expect(now()).toEqual([0, 4]);
      }
    });

    /** Ilse fights alone until the fourth round, which Foe joins behind a defense that costs 2 a round. */
    async function joinLate() {
      const table = await open();
      const { world, kit, gm, ilse, foe } = table;
      await world.raise(gm, foe, kit.dear);
      const combat = await world.fight(ilse);
      const goTo = (round) => world.after(combat().update({ round, turn: 0 })).then(() => table.lost(foe));
      await goTo(4);
      const seat = { tokenId: foe.id, sceneId: world.sceneId, initiative: 1 };
      await world.after(combat().createEmbeddedDocuments("Combatant", [seat]));
      const lostAt = async (...rounds) => {
        const lost = [];
        for (const round of rounds) lost.push(await goTo(round));
        return lost;
      };
      return { ...table, combat, lostAt };
    }

    test("one who joined later pays for no round before that, step by step or in a jump", async () => {
      const { reload, lostAt } = await joinLate();
      expect(await lostAt(5, 4, 3, 2)).toEqual([2, 0, 0, 0]);
      await reload();
      expect(await lostAt(3, 4, 5, 6, 1, 6)).toEqual([0, 0, 2, 4, 0, 4]);
    });

    test("that holds when going back returns a defense that it had let go", async () => {
      const { world, kit, gm, foe, combat, state, lostAt } = await joinLate();
      await lostAt(5);
      await world.raise(gm, foe, isD100 ? "mind-blank" : "", { now: true });
      await lostAt(6);
      void combat().update({ round: 2 });
      await world.answer(gm, "yes");
      expect([state(foe).defense, await lostAt(3, 4, 5)]).toEqual([kit.dear, [0, 0, 2]]);
    });

    test("it is in the fight from an earlier round once a card changes it there, or the fight begins anew", async () => {
      const { world, kit, gm, foe, combat, lostAt } = await joinLate();
      await lostAt(2);
      await world.raise(gm, foe, kit.cheap, { now: true });
      expect(await lostAt(3, 4, 2)).toEqual([1, 2, 0]);
      void combat().update({ round: 0, turn: null });
      await world.answer(gm, "yes");
      await world.after(combat().startCombat());
      expect(await lostAt(2)).toEqual([2]);
    });

    test("it works after a reload, all the way back to the start", async () => {
      const { world, kit, alice, ilse, foe, reload, lost } = await open();
      await world.raise(alice, ilse, kit.dear);
      const combat = await world.fight(ilse, foe);
      for (let close = 0; close < 3; close++) await world.after(combat().nextRound());
      const seen = [lost(ilse)];
      for (const step of [
        "previousRound",
        "previousRound",
        "previousRound",
        "previousRound",
        "startCombat",
        "nextRound",
      ]) {
        await reload();
        await world.after(combat()[step]());
        seen.push(lost(ilse));
      }
      expect(seen).toEqual([6, 4, 2, 0, 0, 0, 2]);
    });

    test("past a card that has been cleared from the chat, going back refuses and changes nothing", async () => {
      const { world, kit, gm, alice, ilse, foe, lost } = await open();
      const combat = await world.fight(ilse, foe);
      await world.raise(alice, ilse, kit.dear);
      await world.after(combat().nextRound());
      await world.after(gm.window.ChatMessage.deleteDocuments([], { deleteAll: true }));
      void combat().previousRound();
      await world.settle();
      expect([combat().round, lost(ilse)]).toEqual([2, 2]);
      expect(warnings(gm)).toEqual([expect.stringContaining("cleared from the chat")]);

      await world.after(combat().nextRound());
      await world.after(combat().previousRound());
      expect([combat().round, lost(ilse)]).toEqual([2, 2]);
    });
  },
);
