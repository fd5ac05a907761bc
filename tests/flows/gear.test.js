import { describe, expect, test } from "vitest";
import { isCommit, isCommitTo, seat, VERSIONS, warnings } from "../promises/support.js";

const DRAUGHT = "healing-draught";

const isItemWrite = ({ documentName }) => documentName === "Item";

/** Alice's Ilse and the GM's unlinked Foe each carry draughts and are 20 hit points down. Bob's Brand carries nothing. */
async function party(version, { quantity = 2, ...options } = {}) {
  const table = await seat(version, options);
  const { world, gm, agreed } = table;
  const shipped = await gm.game.packs.get("psionic-combat.gear").getDocuments();
  const draught = shipped.find(({ system }) => system.key === DRAUGHT);
  const data = draught.toObject();
  const bearer = { rank: 0, system: { hp: { value: 20 } }, items: [{ ...data, system: { ...data.system, quantity } }] };
  return {
    ...table,
    draught,
    ilse: await world.add("Ilse", { owner: "alice", ...bearer }),
    brand: await world.add("Brand", { owner: "bob", rank: 0, at: [1, 0] }),
    foe: await world.add("Foe", { at: [4, 0], ...bearer }),
    /** The quantity of each of a creature's items, as every client has them. */
    carried: (figure) => agreed((client) => figure.actor(client).items.map(({ system }) => system.quantity)),
    /** Heals 1 + 2 + 2. */
    drink(client, figure) {
      client.dice.script({ 4: [1, 2] });
      return world.after(world.api(client).usePower(figure.uuid, DRAUGHT));
    },
  };
}

describe.each(VERSIONS)("using gear (Foundry %i)", (version) => {
  test("a use spends one, the last too, and Undo returns each", async () => {
    const { world, gm, alice, ilse, foe, drink, carried, hp } = await party(version);
    for (const [client, figure] of [
      [alice, ilse],
      [gm, foe],
    ]) {
      const cards = [await drink(client, figure), await drink(client, figure)];
      expect([carried(figure), hp(figure)]).toEqual([[0], [30]]);
      expect([await drink(client, figure), warnings(client).length]).toEqual([null, 1]);
      expect(gm.game.actors.getName("Foe").items.contents[0].system.quantity).toBe(2);
      await world.undo(cards[1]);
      expect(carried(figure)).toEqual([1]);
      await world.undo(cards[0]);
      expect([carried(figure), hp(figure)]).toEqual([[2], [20]]);
    }
  });

  test("Undo returns gear that was used up, though its empty row was deleted, in either order", async () => {
    const { world, alice, ilse, drink, carried } = await party(version);
    const [first, last] = [await drink(alice, ilse), await drink(alice, ilse)];
    await world.after(ilse.item(DRAUGHT, alice).delete());
    await world.undo(first);
    expect([carried(ilse), ilse.item(DRAUGHT).name, ilse.item(DRAUGHT).system.usable]).toEqual([
      [1],
      "Healing Draught",
      true,
    ]);
    await world.undo(last);
    expect(carried(ilse)).toEqual([2]);
    expect(await world.text(first)).not.toContain("deleted");
  });

  test("Undo says that it could not return gear whose row was thrown away with some left, and takes back the rest", async () => {
    const { world, alice, ilse, drink, carried, hp } = await party(version);
    const card = await drink(alice, ilse);
    await world.after(ilse.item(DRAUGHT, alice).delete());
    await world.undo(card);
    expect([carried(ilse), hp(ilse)]).toEqual([[], [20]]);
    expect(await world.text(card, alice)).toContain(
      "Undone, but gear that was deleted from its sheet was not returned.",
    );
  });

  test("a key with a dot, under which Undo could not find the gear, is refused", async () => {
    const { world, alice, ilse, drink, carried } = await party(version);
    await world.after(ilse.item(DRAUGHT, alice).update({ "system.key": "no. 5" }));
    const power = { type: "power", name: "Heal", system: { key: "heal.self" } };
    await world.after(ilse.actor(alice).createEmbeddedDocuments("Item", [power]));
    expect(warnings(alice)).toEqual(Array(2).fill("The key of a power or of gear cannot contain a dot."));
    await world.undo(await drink(alice, ilse));
    expect(carried(ilse)).toEqual([2]);
  });

  test("it takes three waits, and a quantity typed afterwards survives a reload and Undo", async () => {
    const { world, table, alice, ilse, drink, carried, reload } = await party(version);
    expect((await table.measure(() => drink(alice, ilse))).waits).toBe(3);
    await world.after(ilse.item(DRAUGHT, alice).update({ "system.quantity": 2 }));
    await reload();
    expect(carried(ilse)).toEqual([2]);
    await world.undo(world.cards("attack")[0]);
    expect(carried(ilse)).toEqual([3]);
  });

  test("a failed write is tried again, and one that keeps failing leaves nothing until Apply", async () => {
    const { world, store, gm2, foe, drink, carried, hp, status, button } = await party(version, { quantity: 3 });
    store.failWhen(isItemWrite);
    await drink(gm2, foe);
    expect([carried(foe), hp(foe)]).toEqual([[2], [25]]);
    for (const fails of [isItemWrite, isCommitTo(foe)]) {
      const mend = store.failWhen(fails, Infinity);
      const card = await drink(gm2, foe);
      expect([status(card), carried(foe), hp(foe)]).toEqual(["failed", [2], [25]]);
      mend();
      await world.click(await button(card, "apply"));
      expect([status(card), carried(foe), hp(foe)]).toEqual(["applied", [1], [30]]);
      await world.undo(card);
    }
  });

  test("the next writer spends it if the tab closed with only the actor written", async () => {
    const { store, gm, gm2, alice, ilse, drink, carried, hp, connect } = await party(version);
    await gm2.disconnect();
    const mend = store.failWhen(isItemWrite, Infinity);
    const stop = store.onWrite((write) => isCommit(write) && void gm.disconnect());
    await drink(alice, ilse);
    expect([carried(ilse), hp(ilse)]).toEqual([[2], [25]]);
    [mend, stop].forEach((end) => end());
    await connect("gm");
    expect([carried(ilse), hp(ilse)]).toEqual([[1], [25]]);
  });

  test("a former writer's late write to the item is put right", async () => {
    const { world, gm2, alice, ilse, drink, carried } = await party(version);
    await drink(alice, ilse);
    await drink(alice, ilse);
    await world.after(ilse.item(DRAUGHT, gm2).update({ "system.quantity": 1 }, { psionicWriter: "a slow tab" }));
    expect(carried(ilse)).toEqual([0]);
  });
});

describe.each(VERSIONS)("handing gear over (Foundry %i)", (version) => {
  const drop = (client, item, figure) => {
    const { x, y } = figure.token(client);
    client.dropOnCanvas({ type: "Item", uuid: item.uuid }, { x: x + 50, y: y + 50 });
  };
  const give = ({ world }, client, giver, receiver, quantity) =>
    world.after(world.api(client).give(giver.uuid, DRAUGHT, receiver.uuid, quantity));

  test("a drop on another player's token asks how many, even if made twice, and Undo gives them back", async () => {
    const table = await party(version, { quantity: 5, screens: ["alice"] });
    const { world, alice, bob, ilse, brand, carried } = table;
    for (let drops = 0; drops < 2; drops++) await world.after(drop(alice, ilse.item(DRAUGHT, alice), brand));
    const fields = alice.document.querySelectorAll("dialog [name=quantity]");
    expect(fields).toHaveLength(1);
    await world.type(fields[0], 3);
    await world.answer(alice, "ok");
    expect([carried(ilse), carried(brand)]).toEqual([[2], [3]]);
    expect(await world.text(world.cards()[0], bob)).toContain("Receives 3 × Healing Draught.");
    await give(table, bob, brand, ilse, 1);
    expect([carried(ilse), carried(brand)]).toEqual([[3], [2]]);
    for (const card of world.cards().toReversed()) await world.undo(card);
    expect([carried(ilse), carried(brand)]).toEqual([[5], [0]]);
  });

  test("the last one goes without a question, once for two drops, and comes back though its row was deleted", async () => {
    const { world, alice, ilse, brand, carried } = await party(version, { quantity: 1, screens: ["alice"] });
    const item = ilse.item(DRAUGHT, alice);
    await world.after([drop(alice, item, brand), drop(alice, item, brand)]);
    expect([carried(ilse), carried(brand), warnings(alice)]).toEqual([[0], [1], ["There is no Healing Draught left."]]);
    await world.after(item.delete());
    await world.after(drop(alice, item, brand));
    expect(warnings(alice)).toEqual(["That item no longer exists."]);
    await world.undo(world.cards()[0]);
    expect([carried(ilse), carried(brand), world.cards()[0].system.refusal]).toEqual([[1], [0], null]);
  });

  test("the button on the sheet asks to whom", async () => {
    const { world, alice, ilse, brand, carried } = await party(version, { screens: ["alice"] });
    await world.click((await ilse.sheet(alice)).querySelector('[data-action="give"]'));
    await world.type(alice.document.querySelector("dialog [name=target]"), brand.uuid);
    await world.answer(alice, "ok");
    expect([carried(ilse), carried(brand)]).toEqual([[1], [1]]);
  });

  test("Undo returns only what the receiver has left", async () => {
    const table = await party(version);
    const { world, gm, bob, brand, foe, drink, carried, edit } = table;
    await edit(brand, { "system.hp.value": 1 });
    const card = await give(table, gm, foe, brand, 2);
    await drink(bob, brand);
    await world.undo(card);
    expect([carried(foe), carried(brand)]).toEqual([[1], [0]]);
  });

  test("a hand-made card can neither take another's gear nor make any", async () => {
    const { world, alice, ilse, brand, foe, carried, refusal } = await party(version);
    const forge = async (giver, receiver, amount, key = DRAUGHT) => {
      const system = {
        kind: "give",
        source: { actor: giver.actor().uuid },
        mode: { key },
        targets: [receiver.uuid],
        amount,
      };
      return refusal(await world.after(alice.window.ChatMessage.create({ type: "act", system })));
    };
    expect(await forge(foe, ilse, 1)).toBe("notOwner");
    for (const amount of [-1, 0, 0.5, 3]) expect(await forge(ilse, foe, amount)).toBe("badNumber");
    expect([await forge(ilse, ilse, 1), await forge(ilse, brand, 1, "coin")]).toEqual(["selfTarget", "staleDrop"]);
    expect([carried(ilse), carried(brand), carried(foe)]).toEqual([[2], [], [2]]);
  });

  test("the receiver's item is made once, by the next writer if the first could not", async () => {
    const table = await party(version);
    const { store, gm, gm2, alice, ilse, brand, carried, connect, reload } = table;
    await gm2.disconnect();
    const mend = store.failWhen((write) => isItemWrite(write) && write.action === "create", Infinity);
    const stop = store.onWrite((write) => isCommit(write) && void gm.disconnect());
    await give(table, alice, ilse, brand, 2);
    expect(carried(brand)).toEqual([]);
    [mend, stop].forEach((end) => end());
    await connect("gm");
    await reload();
    expect([carried(ilse), carried(brand)]).toEqual([[0], [2]]);
  });

  test("gear from the compendium stacks, and its quantity is typed on the sheet", async () => {
    const { world, bob, brand, draught, carried } = await party(version, { screens: ["bob"] });
    await world.after([drop(bob, draught, brand), drop(bob, draught, brand)]);
    expect(carried(brand)).toEqual([2]);
    const sheet = await brand.sheet(bob);
    for (const typed of [12, -1]) await world.type(sheet.querySelector("[data-quantity-of]"), typed);
    expect([carried(brand), warnings(bob).length]).toEqual([[12], 1]);
  });
});
