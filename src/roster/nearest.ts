import { folded } from "./text.ts";

/** Each pair of neighboring letters, with the start and the end of the text counted as letters. */
function pairsIn(text: string): Set<string> {
  const padded = ` ${folded(text)} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, index) => padded.slice(index, index + 2)));
}

/** Below this likeness, a name is no help as a suggestion. */
const LEAST_ALIKE = 0.3;

/** The name that is spelled most like the text, by the share of letter pairs that they have in common (Dice). */
export function nearestName(text: string, names: string[]): string | undefined {
  const typed = pairsIn(text);
  const scored = names.map((name) => {
    const pairs = [...pairsIn(name)];
    return { name, score: (2 * pairs.filter((pair) => typed.has(pair)).length) / (pairs.length + typed.size) };
  });
  return scored.filter(({ score }) => score >= LEAST_ALIKE).sort((a, b) => b.score - a.score)[0]?.name;
}
