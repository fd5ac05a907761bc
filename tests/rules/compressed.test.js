import { expect, it } from "vitest";
import { compressed, itemsOf } from "../../src/data/compressed.ts";
import { SeededDice } from "../../src/tactics/random.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));

it("a short list is stored as it is", () => {
  const list = [{ name: "Ilse Varn" }];
  expect([compressed(list), itemsOf(list), itemsOf([])]).toEqual([list, list, []]);
});

it("a long list shrinks, and comes back whole in any script", () => {
  const list = Array.from({ length: 500 }, (_, index) => ({ name: `Jäger "侍" 🐺 \ud800 ${index}`, nl: index / 3 }));
  const small = stored(compressed(list));
  expect(JSON.stringify(small).length).toBeLessThan(JSON.stringify(list).length / 3);
  expect(itemsOf(small)).toEqual(list);
});

it("a list that is still long when compressed is not compressed twice", () => {
  const { roll } = new SeededDice().start(1, 0);
  const list = Array.from({ length: 10_000 }, () => roll(1000));
  const once = compressed(list);
  expect(JSON.stringify(once).length).toBeGreaterThan(10_000);
  expect(itemsOf(stored(compressed(once)))).toEqual(list);
});
