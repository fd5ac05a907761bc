import { describe, expect, test } from "vitest";
import { openWorld, textOf, warnings } from "../support/world.js";

const SWORD = { name: "Sword", type: "weapon", system: { key: "sword", range: 5, chance: 60 } };
const open = (grid, options) => openWorld({ users: ["gm", "alice"], ui: true, canvas: true, grid, ...options });

describe("distances are told in the scene's units", () => {
  test("on a map of 1.5 m squares: ranges, the target, a refusal, a cone and a walk", async () => {
    const world = await open({ distance: 1.5, units: "m" });
    const ilse = await world.add("Ilse", { owner: "alice" });
    const near = await world.add("Thug", { rank: 0, at: [5, 0], items: [SWORD] });
    const far = await world.add("Far", { at: [13, 0] });

    // At rank 6 Psionic Blast reaches 60 ft, which is 18.288 m, and is 11 ft wide, which is 3.353 m.
    await world.target(world.alice, near);
    const sheet = textOf(await ilse.sheet(world.alice));
    expect(sheet).toMatch(/7\.5 m.*Psionic Blast.*18\.3 m/);
    expect(sheet).not.toMatch(/\d ft/);
    expect(textOf(world.alice.document.querySelector(".psi-bar-target"))).toContain("7.5 m");

    await world.attack(world.alice, ilse, "psionic-blast", far);
    expect(warnings(world.alice)).toEqual(["The target is 19.5 m away, and Psionic Blast reaches 18.29 m."]);
    const cone = await world.attack(world.alice, ilse, "psionic-blast", near, { 100: [99, 99] }, { cone: true });
    expect(await world.text(cone)).toContain("Cone, 18.3 m by 3.4 m");

    await world.fight(near, ilse);
    await world.after(world.api().autoplay({ turns: 1 }));
    expect(await world.text(world.cards().at(-1))).toContain("Moves 6 m.");
  });

  test.each([
    ["yards", { distance: 2, units: "yd" }, "en", "20 yd"],
    ["metres, with a German comma", { distance: 1.5, units: "m" }, "de", "18,3 m"],
    ["feet on an overland map", { distance: 1, units: "mi" }, "en", "60 ft"],
  ])("%s", async (_, grid, lang, range) => {
    const world = await open(grid, { lang });
    const ilse = await world.add("Ilse", { owner: "alice" });
    expect(textOf(await ilse.sheet())).toContain(range);
  });
});
