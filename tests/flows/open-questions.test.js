import { describe, expect, test } from "vitest";
import { blast, duel, HIT, textOf, VERSIONS, warnings } from "../promises/support.js";

const questionOn = (client) => textOf(client.document.querySelector("dialog"));

describe.each(VERSIONS)("play goes on while a question is open (Foundry %i)", (version) => {
  test("a friend who steps into a cone meanwhile is asked about too", async () => {
    const { world, alice, ilse, foe, move, lost } = await duel(version);
    const bran = await world.add("Bran", { owner: "bob", at: [2, 0] });
    const cora = await world.add("Cora", { owner: "bob", at: [3, 6] });
    const attack = world.api(alice).attack(ilse.uuid, "psionic-blast", { target: foe.uuid, cone: true });
    await world.settle();
    await move(cora, { x: 300, y: 0 });
    await world.answer(alice, "yes");
    expect(questionOn(alice)).toContain("This also catches Bran and Cora.");
    await world.answer(alice, "no");
    expect([await attack, [bran, cora, foe].map(lost)]).toEqual([null, [0, 0, 0]]);
  });

  test("a foe who steps into a cone meanwhile gets its die in the open", async () => {
    const { world, alice, ilse, foe, move } = await duel(version);
    await world.add("Bran", { owner: "bob", at: [2, 0] });
    const thug = await world.add("Thug", { at: [3, 6] });
    const attack = world.api(alice).attack(ilse.uuid, "psionic-blast", { target: foe.uuid, cone: true });
    await world.settle();
    await move(thug, { x: 300, y: 0 });
    alice.dice.script(blast(3));
    await world.answer(alice, "yes");
    expect(await world.text(await attack, alice)).toContain("Thug");
  });

  test("an attack that the GM allows after the round has changed is made in the new round", async () => {
    const { world, gm, gm2, ilse, foe, lost } = await duel(version);
    const combat = await world.fight(ilse, foe);
    const attack = world.api().attack(foe.uuid, "ego-whip", { target: ilse.uuid });
    await world.settle();
    await world.after(combat(gm2).nextRound());
    gm.dice.script(HIT);
    await world.answer(gm, "yes");
    expect([(await attack).system.round, lost(ilse), warnings(gm)]).toEqual([2, 5, []]);
  });

  test("a friend who steps into the cones of several attackers meanwhile is asked about too", async () => {
    const { world, gm, ilse, foe, move } = await duel(version, { screens: ["gm"] });
    const second = await world.add("Second", { at: [0, 4] });
    await world.add("Guard", { at: [2, 0] });
    const runner = await world.add("Runner", { at: [6, 6] });
    for (const each of [foe, second]) each.token().object.control({ releaseOthers: false });
    await world.target(gm, ilse);
    await world.click(await world.opened(gm, '#psionic-combat-bar [data-key="psionic-blast"] [data-action="cone"]'));
    await move(runner, { x: 0, y: 200 });
    await world.answer(gm, "yes");
    expect([questionOn(gm), world.cards().length]).toEqual([expect.stringContaining("Guard and Runner"), 0]);
  });

  test("an item that another user deletes meanwhile is not deleted again", async () => {
    const { world, alice, ilse } = await duel(version);
    const { id } = ilse.item("ego-whip");
    const sheet = await ilse.sheet(alice);
    await world.click(sheet.querySelector(`[data-item-id="${id}"] [data-action="deleteItem"]`));
    await world.after(ilse.item("ego-whip").delete());
    await world.answer(alice, "yes");
    expect(warnings(alice)).toEqual([]);
  });

  test("an award reaches the rest of the party if one of it is deleted meanwhile", async () => {
    const { world, gm, ilse } = await duel(version, { screens: ["gm"] });
    const bran = await world.add("Bran", { owner: "bob" });
    await world.click(gm.document.querySelector('.psi-directory [data-psi-tool="award"]'));
    await world.type(await world.opened(gm, 'dialog [name="amount"]'), 500);
    await world.after(bran.actor().delete());
    await world.answer(gm, "ok");
    expect((await world.api().experience(ilse.uuid)).balance).toBe(500);
  });
});
