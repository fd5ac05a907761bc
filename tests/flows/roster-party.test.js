import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { openWorld, plain, RULESETS, VERSIONS, warnings, World } from "../support/world.js";

const ADA = { name: "Ada", int: 22, wp: 15, wis: 15, cha: 18, hp: 40, rank: 6 };
const PARTY = [
  {
    ...{ ...ADA, player: "alice", side: "", str: 17, speed: 25, exp: 900, weapon: "Crossbow" },
    ...{ skills: "Stealth 4", powers: "Mend 3; Daze", gear: "Healing Draught x2" },
    ...{ Class: "<b>Thief</b> & co", Notes: "Owes Tomas.\nLimps." },
  },
  { ...ADA, name: "Oaf", rank: 0, gear: "Rope" },
];

async function open(options) {
  const world = await openWorld(options);
  await world.after(world.gm.window.Item.create({ type: "skill", name: "Stealth", system: { key: "stealth" } }));
  const importing = (rows) =>
    world.after(world.api().importRoster(typeof rows === "string" ? rows : Papa.unparse(rows), { update: true }));
  return { world, importing, named: (name, client = world.gm) => client.game.actors.getName(name) };
}

const countsOn = (actor, keys) =>
  keys.map((key) => actor.items.find(({ system }) => system.key === key)?.system).map((s) => s?.quantity ?? s?.rank);
const balanceOf = async (world, actor) => (await world.api().experience(actor)).balance;

describe.each(VERSIONS)("on Foundry %i,", (version) => {
  test("an imported character is linked, friendly and its player's, with all that its row lists", async () => {
    const { world, importing, named } = await open({ version });
    await importing(PARTY);
    const [ada, oaf] = [named("Ada"), named("Oaf")];
    const kindOf = ({ type, prototypeToken }) => [type, prototypeToken.actorLink, prototypeToken.disposition];
    expect([kindOf(ada), kindOf(oaf)]).toEqual([
      ["character", true, 1],
      ["npc", false, -1],
    ]);
    expect(
      [named("Ada", world.alice), named("Ada", world.bob), named("Oaf", world.alice)].map((a) => a.isOwner),
    ).toEqual([true, false, false]);
    expect(plain(ada.system.creature.traits)).toMatchObject({
      speed: 25,
      otherStats: { str: 17 },
      weapons: [{ range: 150 }],
    });
    expect(countsOn(ada, ["stealth", "mend", "daze", "healing-draught"])).toEqual([4, 3, 1, 2]);
    expect(await balanceOf(world, ada)).toBe(900);
    expect(ada.system.notes).toBe(
      "<p><strong>wis:</strong> 15</p><p><strong>Class:</strong> &lt;b&gt;Thief&lt;/b&gt; &amp; co</p><p>Owes Tomas.</p><p>Limps.</p>",
    );
  });

  test("an edited roster changes the new columns and takes nothing away, and Undo takes it all back", async () => {
    const { world, importing, named } = await open({ version });
    await importing(PARTY);
    const ada = named("Ada");
    const notes = `${ada.system.notes}<ul><li><em>Hates</em> bells</li></ul><section class="secret"><p>A spy</p></section>`;
    await world.after(ada.update({ system: { notes } }));
    const before = await world.api().exportRoster();
    expect([before.includes("Hates bells"), before.includes("A spy")]).toEqual([true, false]);

    const edits = { player: "bob", con: 7, speed: 40, exp: 300, "weapon range": 90, Class: "Rogue", Notes: "Sings." };
    await importing([{ ...ADA, ...edits, weapon: "Crossbow", powers: "Mend; Probe 2", gear: "Healing Draught x5" }]);
    expect([named("Ada", world.alice).isOwner, named("Ada", world.bob).isOwner]).toEqual([false, true]);
    expect(plain(ada.system.creature.traits)).toMatchObject({
      speed: 40,
      otherStats: { str: 17, con: 7 },
      weapons: [{ range: 90 }],
    });
    expect(countsOn(ada, ["stealth", "mend", "daze", "probe", "healing-draught"])).toEqual([4, 3, 1, 2, 5]);
    expect(await balanceOf(world, ada)).toBe(300);
    expect(ada.system.notes).toBe(`${notes.replace(/&lt;b.*co/, "Rogue")}<p>Sings.</p>`);

    await world.after(world.api().undoImport());
    expect([await world.api().exportRoster(), ada.system.notes, named("Ada", world.bob).isOwner]).toEqual([
      before,
      notes,
      false,
    ]);
  });

  test("a lower maximum of hit points wakes no hurt, sleeping token, and nor does its Undo", async () => {
    const { world, importing, named } = await open({ version, users: ["gm"] });
    await importing([ADA]);
    const token = await world.place(named("Ada"));
    await world.after(world.api().adjust(token.uuid, "nl", 10));
    await world.after(token.actor().toggleStatusEffect("sleep"));
    await importing([{ ...ADA, hp: 25 }]);
    expect(token.state()).toMatchObject({ hp: 15, nl: 10, asleep: true });
    await importing([{ ...ADA, hp: 60 }]);
    await world.after(world.api().undoImport());
    expect(token.state()).toMatchObject({ hp: 15, nl: 10, asleep: true });
  });
});

test.each(RULESETS)("under %s, a second import and a round trip change nothing", async (ruleset) => {
  const { world, importing } = await open({ ruleset });
  await importing(PARTY);
  const exported = await world.api().exportRoster();
  for (const again of [PARTY, exported]) expect(plain(await importing(again))).toEqual({ created: [], updated: [] });

  const other = await open({ ruleset });
  await other.importing(exported);
  const withoutIds = (text) => text.replace(/Actor\.\w+/g, "");
  expect(withoutIds(await other.world.api().exportRoster())).toBe(withoutIds(exported));
  await other.world.after(other.world.api().undoImport());
  expect(other.world.gm.game.actors.size).toBe(0);
});

test.each([
  ["standard", "classic"],
  ["classic", "standard"],
])("a healer imported under %s has its Energy and its Mental Perception under %s", async (ruleset, other) => {
  const { world, importing } = await open({ ruleset, users: ["gm"] });
  const afterSwitch = async () => {
    const { traits, state } = plain((await World.reopen(world, other)).gm.game.actors.getName("Ada").system.creature);
    return [state.pools.energy, traits.skills.find(({ key }) => key === "mental-perception")?.rank];
  };
  // Energy holds 2 for each rank of its skill.
  await importing([{ ...ADA, skills: "Psionic Energy 3" }]);
  expect(await afterSwitch()).toEqual([6, undefined]);
  await importing([{ ...ADA, skills: "Psionic Energy 5; Mental Perception 2" }]);
  expect(await afterSwitch()).toEqual([10, 2]);
  await world.after(world.api().undoImport());
  expect(await afterSwitch()).toEqual([6, undefined]);
});

test("Undo leaves the EXP of an import once some of it has been spent", async () => {
  const { world, importing, named } = await open();
  await importing([{ ...ADA, type: "character" }]);
  await importing([{ ...ADA, exp: 90_000 }]);
  await world.after(world.api().buy(named("Ada"), "psionic-combat"));
  const left = await balanceOf(world, named("Ada"));
  await world.after(world.api().undoImport());
  expect([left < 90_000, await balanceOf(world, named("Ada"))]).toEqual([true, left]);
});

test("a row cannot change an actor's type, but a namesake of another type can be made", async () => {
  const { world, importing } = await open();
  await importing([ADA]);
  const character = Papa.unparse([{ ...ADA, type: "character" }]);
  expect([await importing(character), warnings(world.gm)]).toEqual([
    null,
    [expect.stringContaining("cannot change the type")],
  ]);
  const { created } = await world.after(world.api().importRoster(character));
  expect(plain(created.map(({ type }) => type))).toEqual(["character"]);
});
