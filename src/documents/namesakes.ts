import { Queue } from "../data/queue.ts";
import { groupBy } from "../rules/model/lists.ts";
import { Trackers } from "../world/fights.ts";
import { asCreature } from "../world/figures.ts";
import { isConcealed } from "../world/secrets.ts";

type Token = TokenDocument.Implementation;

const NUMBERED = /^(.+) (\d{1,6})$/;

/** "Gate Guard 2" is the second guard, but the number in an actor's own name is part of it. */
const stemOf = ({ name, baseActor }: Token): string =>
  name === baseActor?.prototypeToken.name ? name : name.replace(NUMBERED, "$1");

const numberOf = (token: Token): number => Number(token.name.slice(stemOf(token).length)) || 1;

/** Tokens swap numbers only within one kind: the same actor, under the same name. */
const kindOf = (token: Token): string => `${token.actorId ?? ""} ${stemOf(token)}`;

const isCopy = ({ baseActor, actorLink }: Token): boolean => Boolean(baseActor) && !actorLink;

/** Gives each new unlinked token whose name is taken on its scene the next number: "Gate Guard 2". */
export function numberNamesakes(added: Token[]): void {
  const taken = new Set(added[0]?.parent?.tokens.map(({ name }) => name));
  const highest = new Map<string, number>();
  const note = (name: string): void => {
    const [, stem = name, number = 1] = NUMBERED.exec(name) ?? [];
    highest.set(stem, Math.max(highest.get(stem) ?? 1, Number(number)));
    taken.add(name);
  };
  taken.forEach(note);
  for (const token of added) {
    if (isCopy(token) && taken.has(token.name)) {
      const stem = stemOf(token);
      token.updateSource({ name: `${stem} ${(highest.get(stem) ?? 1) + 1}` });
    }
    note(token.name);
  }
}

function isFighting(token: Token, trackers: Trackers): boolean {
  const actor = asCreature(token.actor);
  return actor !== null && trackers.clockOf(actor) !== undefined;
}

/** The renamings that give the visible ones the lowest numbers. One that the players are fighting keeps its own. */
function swapsAmong(namesakes: Token[], changed: Token[], trackers: Trackers): { _id: string | null; name: string }[] {
  const ordered = namesakes.toSorted((a, b) => numberOf(a) - numberOf(b));
  const concealed = ordered.filter(isConcealed);
  const shown = ordered.filter(
    (token) => !isConcealed(token) && (changed.includes(token) || !isFighting(token, trackers)),
  );
  return concealed.flatMap((low, place) => {
    const high = shown.at(-1 - place);
    if (!high || numberOf(high) <= numberOf(low)) return [];
    return [
      { _id: low.id, name: high.name },
      { _id: high.id, name: low.name },
    ];
  });
}

/** A visible "Gate Guard 2" would give a hidden first guard away. @param changed Just placed, hidden or shown. */
async function numberHiddenLast(changed: Token[]): Promise<void> {
  for (const [scene, tokens] of groupBy(changed.filter(isCopy), ({ parent }) => parent)) {
    const copies = scene?.tokens.filter(isCopy) ?? [];
    const namesakes = groupBy(copies, kindOf);
    const trackers = new Trackers();
    const updates = [...new Set(tokens.map(kindOf))].flatMap((kind) =>
      swapsAmong(namesakes.get(kind) ?? [], tokens, trackers),
    );
    if (updates.length > 0) await scene?.updateEmbeddedDocuments("Token", updates);
  }
}

/** The GM who places, hides or shows tokens puts their numbers in order, once for the whole batch. */
export function keepHiddenNumberedLast(): void {
  const changed: Token[] = [];
  const wasConcealed = new WeakMap<Token, boolean>();
  const numbering = new Queue();
  const note = (token: Token, userId: string): void => {
    if (userId !== game.user.id || !game.user.isGM || changed.push(token) > 1) return;
    // Queued, because swaps that were worked out before the last ones were stored could give two tokens one number.
    numbering.add(() => numberHiddenLast(changed.splice(0))).catch(console.error);
  };
  Hooks.on("createToken", (token, _options, userId) => note(token, userId));
  Hooks.on("preUpdateToken", (token) => void wasConcealed.set(token, isConcealed(token)));
  Hooks.on("updateToken", (token, _changes, _options, userId) => {
    if (wasConcealed.get(token) === !isConcealed(token)) note(token, userId);
  });
}
