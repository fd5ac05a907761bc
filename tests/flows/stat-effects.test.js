import { expect, test } from "vitest";
import { openWorld, plain, textOf, VERSIONS } from "../support/world.js";

const lasting = (name, changes) => ({ name, type: "effect", system: { span: "hours", changes } });

test.each(VERSIONS)("an effect that is written on its sheet changes a further stat (Foundry %i)", async (version) => {
  const world = await openWorld({ version, users: ["gm"], settings: { otherStats: "STR, LUCK" } });
  const ilse = await world.add("Ilse", { system: { otherStats: { str: 14, luck: 9 } } });
  const curse = await world.after(
    world.gm.window.Item.create(lasting("Curse", [{ number: "stat:str", amount: -4 }, { amount: -20 }])),
  );
  const { element } = await curse.sheet.render({ force: true });
  await world.type(element.querySelector('[name="system.changes.1.number"]'), "stat:luck");
  expect(textOf(element.querySelector(".psi-sentence"))).toContain("STR −4, LUCK −20");

  const card = await world.after(world.api().wound(ilse.uuid, curse));
  const stats = () => plain([ilse.actor().getRollData().str, ilse.actor().getRollData().luck]);
  // No effect takes a stat below 0.
  expect(stats()).toEqual([10, 0]);
  world.gm.dice.script({ 100: [31] });
  const check = await world.after(world.api().check(ilse.uuid, "str"));
  // A stat's check is 3 × the stat.
  expect(plain(check.system.lines[0].events[0].check)).toMatchObject({ chance: { total: 30 }, grade: "miss" });
  await world.undo(card);
  expect(stats()).toEqual([14, 9]);
});

test("a stat that is named like another number is not changed along with it", async () => {
  const world = await openWorld({ users: ["gm"], settings: { otherStats: "DAMAGE" } });
  const ilse = await world.add("Ilse");
  const rage = await world.after(world.gm.window.Item.create(lasting("Rage", [{ number: "damage", amount: 5 }])));
  await world.after(world.api().wound(ilse.uuid, rage));
  const check = await world.after(world.api().check(ilse.uuid, "damage"));
  expect(check.system.lines[0].events[0].check.chance.total).toBe(3 * 12);
});
