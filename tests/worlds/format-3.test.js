import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { openTable } from "../../sandbox/node/table.ts";
import { plain, textOf, VERSIONS } from "../support/world.js";

/*
 * Saved before long lists were compressed. Never make it again: it stands for the worlds that users have. Five Reds and
 * five Blues, of 40 hit points each, began 24 squares apart. One card played their fight into round 8, and Red won.
 */
const SAVED = readFileSync(new URL("format-3-autoplay.json", import.meta.url), "utf8");

async function open(version, world = JSON.parse(SAVED)) {
  const table = await openTable({ version, world });
  onTestFinished(() => table.close());
  const { game, document } = await table.connect("gm");
  await table.settle();
  const after = (doing) => doing.then(() => table.settle());
  const tokens = () => plain(game.scenes.active.tokens.map(({ actor, x }) => [actor.system.hp.value, x]));
  return { table, game, document, after, tokens, card: game.messages.find(({ type }) => type === "account") };
}

const AT_THE_START = [...Array(5).fill([40, 0]), ...Array(5).fill([40, 2400])];

describe.each(VERSIONS)("a whole fight on an uncompressed card of format 3, on Foundry %i,", (version) => {
  test("reads, and is undone whole", async () => {
    const { game, after, tokens, card } = await open(version);
    expect(textOf(await card.renderHTML())).toMatch(/Red 1.* on Blue/);
    expect(tokens().map(([hp]) => hp)).toEqual([-4, -11, 10, -5, 8, -6, -6, -4, -3, 0]);
    await after(game.system.api.undo(card));
    expect(tokens()).toEqual(AT_THE_START);
  });

  test("goes back a round, and the rest is undone after a reload", async () => {
    const { table, game, document, tokens } = await open(version);
    const atTheEnd = tokens();
    void game.combats.contents[0].previousRound();
    await table.settle();
    document.querySelector('dialog button[data-action="yes"]').click();
    await table.settle();
    expect(tokens()).not.toEqual(atTheEnd);
    const again = await open(version, table.save());
    await again.after(again.game.system.api.undo(again.card));
    expect(again.tokens()).toEqual(AT_THE_START);
  });
});
