import { describe, expect, test } from "vitest";
import { power, use } from "../support/powers.js";
import { openWorld, plain, VERSIONS } from "../support/world.js";

describe.each(VERSIONS)("on Foundry %i, a changed key is followed by", (version) => {
  test("the specialization, the defense that is up or queued, and a macro", async () => {
    const world = await openWorld({ version });
    const { alice } = world;
    const rekey = (from, key) => world.after(ilse.item(from, alice).update({ system: { key } }));
    const ilse = await world.add("Ilse", { owner: "alice", system: { standard: { specialization: "ego-whip" } } });
    const foe = await world.add("Foe", { at: [2, 0] });
    await world.raise(alice, ilse, "mental-barrier");
    await world.after(alice.dropOnHotbar({ type: "Item", uuid: ilse.item("ego-whip").uuid }, 1));
    await world.fight(ilse, foe);
    await world.attack(alice, ilse, "ego-whip", foe, { 100: [100] });
    await world.raise(alice, ilse, "thought-shield");

    await rekey("ego-whip", "lash");
    await rekey("mental-barrier", "wall");
    await rekey("thought-shield", "veil");
    expect(ilse.state()).toMatchObject({ defense: "wall", queued: "veil" });
    const lash = ilse.actor().system.creature.profile.attacks.find(({ mode }) => mode.key === "lash");
    expect(lash.accuracy.total).toBe(10 + 3 * 20 + 5 * 6 + 2 * 6);
    expect(alice.game.macros.contents[0].command).toContain('use("lash"');
  });

  test("what a creature favors and the uses that it has spent, also on an unlinked token", async () => {
    const world = await openWorld({ version, users: ["gm"] });
    const shout = power("Shout", { price: { amount: 0 }, uses: 1, does: "nl", amount: { count: 1, faces: 4 } });
    const foe = await world.add("Foe", { items: [shout], system: { orders: { favors: ["ego-whip", "shout"] } } });
    const ilse = await world.add("Ilse", { at: [2, 0] });
    await use(world, world.gm, foe, "shout", ilse);
    const original = world.gm.game.actors.getName("Foe");
    await world.after(original.items.getName("Shout").update({ system: { key: "roar" } }));
    await world.after(original.items.getName("Ego Whip").update({ system: { key: "lash" } }));
    expect(plain([original.system.orders.favors, foe.state().used])).toEqual([["lash", "roar"], { roar: 1 }]);
    expect(await use(world, world.gm, foe, "roar", ilse)).toBeNull();
  });

  test("nothing, when a module forbids the change", async () => {
    const world = await openWorld({ version });
    const ilse = await world.add("Ilse", { owner: "alice" });
    await world.raise(world.gm, ilse, "mental-barrier");
    world.gm.window.Hooks.on("preUpdateItem", () => false);
    await world.after(ilse.item("mental-barrier").update({ system: { key: "wall" } }));
    expect([ilse.state().defense, ilse.icons()]).toEqual(["mental-barrier", ["Mental Barrier"]]);
  });

  test("an unlinked token that raised the defense by itself", async () => {
    const world = await openWorld({ version });
    const foe = await world.add("Foe");
    await world.raise(world.gm, foe, "mental-barrier");
    const inherited = world.gm.game.actors.getName("Foe").items.get(foe.item("mental-barrier").id);
    await world.after(inherited.update({ system: { key: "wall" } }));
    expect([inherited.system.key, foe.state().defense]).toEqual(["wall", "wall"]);
    await world.after(foe.item("wall").update({ system: { key: "fence" } }));
    expect([inherited.system.key, foe.state().defense]).toEqual(["wall", "fence"]);
  });

  test("other modes' lists and the attack table", async () => {
    const table = [{ attack: "possession", defense: "still-water", modifier: 8 }];
    const world = await openWorld({ version, ruleset: "sojenka", settings: { table } });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const foe = await world.add("Foe", { at: [2, 0] });
    const odds = (from, key, to) => world.api().odds(from.uuid, key, { target: to.uuid }).hit;
    const rekey = (from, key) => world.after(ilse.item(from).update({ system: { key } }));
    await world.raise(world.gm, foe, "still-water");
    await world.raise(world.gm, ilse, "thought-shield");
    await rekey("possession", "seize");
    await rekey("id-penetration", "pierce");
    // Her shield still allows the attack, and the GM's cell still counts.
    expect(odds(ilse, "seize", foe)).toBeCloseTo((21 - (19 - foe.item("still-water").system.ac - 8)) / 20);
    expect(plain(ilse.item("thought-shield").system.immuneTo)).toEqual(["id-penetration", "pierce"]);

    const { defense, modifier } = ilse.item("pierce").system.modifiers.find((cell) => cell.modifier !== 0);
    await rekey(defense, "mine");
    expect(plain(ilse.item("pierce").system.modifiers)).toEqual(
      expect.arrayContaining([
        { defense, modifier },
        { defense: "mine", modifier },
      ]),
    );
  });
});
