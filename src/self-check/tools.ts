import { entrantOf } from "../actions/forecast/cast.ts";
import { ENCOUNTERS_UUID } from "../data/encounter.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRulesetId } from "../data/world-rules.ts";
import { runForecast } from "../forecast/forecast.ts";
import { Workers } from "../ui/tools/forecast/workers.ts";
import { placeOf } from "../world/board.ts";
import { type Check, check } from "./check.ts";
import { expect, expectSoon, made, valueAt } from "./expect.ts";
import { whileOpen } from "./interface.ts";
import { CELL, NAME } from "./stage.ts";

async function firstEncounter() {
  const journal = made(await fromUuid<JournalEntry.Implementation>(ENCOUNTERS_UUID));
  const page = made(journal.pages.find((each) => each.getFlag(SYSTEM_ID, "encounter") !== undefined));
  return { journal, page, encounter: made(page.getFlag(SYSTEM_ID, "encounter")) };
}

/** What the forecast, the ready encounters and the making of characters rely on. */
export const TOOLS: Check[] = [
  check("The forecast's workers start, and agree with this page", async ({ hero, foe }) => {
    const entrants = [hero, foe].map((figure, side) => ({ ...entrantOf(figure), side: String(side) }));
    const [scenario, options] = [{ ruleset: worldRulesetId(), entrants }, { fights: 1 }];
    expect(await new Workers().run((pool) => pool.forecast(scenario, options)), runForecast(scenario, options));
  }),
  check("An encounter's button is alive in its compendium's journal", async () => {
    const { journal, page } = await firstEncounter();
    await whileOpen(journal.sheet, async (sheet) => {
      const options: object = { pageId: page.id };
      await sheet.render(options);
      await expectSoon(() => Boolean(sheet.element.querySelector<HTMLElement>("a[data-subject]")?.onclick), true);
    });
  }),
  check(
    "An imported opponent remembers its source, and its token can be measured before it is placed",
    async (stage) => {
      const { uuid } = made((await firstEncounter()).encounter.foes[0]);
      const data = game.actors.fromCompendium(made(await fromUuid<Actor.Stored>(uuid)));
      const actor = stage.keep(await Actor.implementation.create({ ...data, name: NAME }));
      const model = await actor.getTokenDocument({ x: 0, y: 0, width: 1, height: 1 }, { parent: stage.scene });
      const _id = foundry.utils.randomID();
      await stage.scene.createEmbeddedDocuments("Token", [{ ...model.toObject(), _id, x: 8 * CELL }], { keepId: true });
      await made(stage.scene.tokens.get(_id)).delete();
      expect([actor._stats.compendiumSource, placeOf(model).space.centre.x], [uuid, 2.5]);
    },
  ),
  check("A list on an item is replaced whole, and an object on an actor can be cleared", async ({ hero, foe }) => {
    for (const { actor } of [hero, foe]) {
      const item = made(actor.items.find(({ type }) => type === "attack"));
      for (const purchases of [[{ id: "first" }, { id: "second" }], [{ id: "third" }]]) {
        await actor.updateEmbeddedDocuments("Item", [{ _id: item.id, system: { purchases } }]);
      }
      for (const unmade of [{ typed: {}, ranks: [], items: [] }, null]) await actor.update({ system: { unmade } });
      expect([valueAt(item, "system.purchases.length"), actor.system._source.unmade], [1, null]);
    }
  }),
  check("A copy of an actor keeps its items' purchases, and a copy of an item does not", async (stage) => {
    const { type, name } = made(stage.hero.actor.items.find((item) => item.type === "attack"));
    const bought = (): Item.CreateData => ({ type, name, system: { purchases: [{ id: "first" }] } });
    const actor = stage.keep(await Actor.implementation.create({ name: NAME, type: "npc", items: [bought()] }));
    const [brought] = actor.items.contents;
    const [added] = await actor.createEmbeddedDocuments("Item", [bought()]);
    expect(
      [brought, added].map((item) => valueAt(item, "system.purchases.length")),
      [1, 0],
    );
  }),
];
