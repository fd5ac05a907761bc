import { rollAudience } from "../../compat.ts";
import type { Purpose, Roller } from "../../rules/model/dice.ts";

/**
 * Rolls in the open, as one Foundry Roll, so that manual dice and Dice So Nice work.
 * `use` runs twice: once to learn which dice it asks for, and once with their faces.
 */
export async function rollOpenly<Result>(use: (roll: Roller) => Result): Promise<{ result: Result; rolls: Roll[] }> {
  const terms: { count: number; faces: number; purpose: Purpose }[] = [];
  const unrolled = use((faces, purpose) => {
    const last = terms.at(-1);
    if (last?.faces === faces && last.purpose === purpose) last.count++;
    else terms.push({ count: 1, faces, purpose });
    return 1;
  });
  if (terms.length === 0) return { result: unrolled, rolls: [] };

  const roll = new Roll(terms.map(({ count, faces }) => `${count}d${faces}`).join(" + "));
  await roll.evaluate({ allowInteractive: rollAudience() !== "blind" });
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  return { result: use(() => faces.shift() ?? 0), rolls: [roll] };
}
