import { type AccountEntry, type Card, type ShownAttack, blowsOn, isCard, isTrusted, type Row } from "../data/cards.ts";
import { hasAmount, healingRolled, meetsGuard } from "../data/strikes.ts";
import type { Guard } from "../rules/model/profile.ts";
import { part, sum, type Sum } from "../rules/model/sum.ts";
import { isInAudience, knowledgeOf } from "./secrets.ts";

/** One thing that a card has shown about a creature, which is named by its actor's UUID. */
type Fact = { creature: string } & (
  | { kind: "noMind" }
  | { kind: "lost"; hitPoints: number }
  | { kind: "immune"; guard: string; attack: string }
  | { kind: "evasion" | "protection"; guard: string; total: number; effects: string }
);

/**
 * A card keeps a defense's name and not its key. The label tells a bare mind from armor, as neither has a name. The DEF
 * of a creature that cannot dodge has no parts, and says nothing of its usual DEF.
 */
const guardId = ({ name, evasion }: { name: string; evasion: Sum }): string =>
  [evasion.label, name, evasion.parts.length > 0].join(" ");

/** The effects that go into a number, Defend among them. */
const effectsIn = ({ parts }: Sum): string =>
  parts.flatMap(({ label, name }) => (label === "effects" || label === "defending" ? (name ?? label) : [])).join();

const figuresOf = (number: Sum) => ({ total: number.total, effects: effectsIn(number) });

function factsInRow({ who, futile, guard, rollHigh, strikes }: Row, attack: string, user: User.Implementation): Fact[] {
  if (strikes.length === 0 || !knowledgeOf(who, user).presence) return [];
  const facts: Fact[] = [];
  // Only a non-psionic saves against a hit.
  if (futile === "noMind" || strikes.some(({ save }) => save)) facts.push({ creature: who.actor, kind: "noMind" });
  // The numbers of an area or a lent shield are those of its holder.
  const holder = guard.holder ?? who;
  if (!knowledgeOf(holder, user).presence || !isInAudience(guard.audience, user)) return facts;
  const about = { creature: holder.actor, guard: guardId(guard) };
  if (futile === "immune") facts.push({ ...about, kind: "immune", attack });
  if (futile || !knowledgeOf(who, user).results) return facts;
  facts.push({ ...about, kind: "evasion", ...figuresOf(guard.evasion) });
  // A d20 attack meets no MPROT, and a card shows it only with damage.
  if (!rollHigh && strikes.some(hasAmount))
    facts.push({ ...about, kind: "protection", ...figuresOf(guard.protection) });
  return facts;
}

/** Healing is a negative loss. Everyone sees what was rolled for it. */
function lossesInRow({ result }: ShownAttack, row: Row, user: User.Implementation): Fact[] {
  const { presence, results } = knowledgeOf(row.who, user);
  if (!presence) return [];
  return row.strikes.map((strike) => {
    const showsDamage = results && hasAmount(strike) && (strike.harm === "real" || strike.harm === "nl");
    const hitPoints = showsDamage ? strike.taken : -(healingRolled(result, row, strike) ?? 0);
    return { creature: row.who.actor, kind: "lost", hitPoints };
  });
}

const factsInBlow = (blow: ShownAttack, user: User.Implementation): Fact[] =>
  blow.result.rows.flatMap((row) => [
    ...(meetsGuard(blow.result) ? factsInRow(row, blow.mode.key, user) : []),
    ...lossesInRow(blow, row, user),
  ]);

/** Foundry's `isContentVisible` answers only for the present user, and autopilot asks on the GM's tab for a player. */
const isReadBy = ({ whisper, blind, author }: Card, user: User.Implementation): boolean =>
  whisper.length === 0 || whisper.includes(user.id) || (author === user && !blind);

/** By fight and then by card, oldest first. */
type FactIndex = Map<string, Map<string, Fact[]>>;

/** The chat is read once for a user, on first use, and hooks keep the index current. */
const indexes = new Map<User.Implementation, FactIndex>();

function indexFor(user: User.Implementation): FactIndex {
  const known = indexes.get(user);
  if (known) return known;
  const index: FactIndex = new Map();
  const indexCard = (card: ChatMessage.Implementation): void => {
    if (!isCard(card) || !game.combats.has(card.system.combat)) return;
    const { combat, status } = card.system;
    const cards = index.get(combat) ?? new Map<string, Fact[]>();
    index.set(combat, cards);
    const counts = status === "applied" && isTrusted(card) && isReadBy(card, user) && game.messages.has(card.id);
    if (counts)
      cards.set(
        card.id,
        blowsOn(card).flatMap((blow) => factsInBlow(blow, user)),
      );
    else cards.delete(card.id);
  };
  for (const message of game.messages) indexCard(message);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, indexCard);
  indexes.set(user, index);
  return index;
}

/** A user who learns from cards. */
export class Witness {
  readonly #unpostedFacts: Fact[][] = [];

  /** @param unposted The entries of a card that is still being played, and that this user will read. The list may grow. */
  constructor(
    readonly user: User.Implementation = game.user,
    private readonly unposted: readonly AccountEntry[] = [],
  ) {}

  /** @param fight The id of the combat. Outside a fight nothing is remembered. */
  shownOf(fight: string | undefined, creature: string): Shown {
    if (!fight) return new Shown([]);
    for (const entry of this.unposted.slice(this.#unpostedFacts.length))
      this.#unpostedFacts.push("blow" in entry ? factsInBlow(entry.blow, this.user) : []);
    const facts = [...(indexFor(this.user).get(fight)?.values() ?? []), ...this.#unpostedFacts].flat();
    return new Shown(facts.filter((fact) => fact.creature === creature));
  }
}

/** What the cards of one fight have shown a user about one creature. Ruling: it stays known for that fight. */
export class Shown {
  readonly #facts: Fact[];

  constructor(facts: Fact[]) {
    this.#facts = facts;
  }

  get hasNoMind(): boolean {
    return this.#facts.some(({ kind }) => kind === "noMind");
  }

  /** The damage that it was seen to take, less the healing since. */
  get hitPointsLost(): number {
    return this.#facts.reduce((lost, fact) => (fact.kind === "lost" ? Math.max(0, lost + fact.hitPoints) : lost), 0);
  }

  /** The keys of the attacks that one of its defenses has proved immune to. */
  immunities(guard: Guard): string[] {
    return this.#facts.flatMap((fact) => (fact.kind === "immune" && fact.guard === guardId(guard) ? fact.attack : []));
  }

  /** The MDEF or MPROT of one of its defenses, or the DEF or PROT of its armor, as it was last shown. */
  numberOf(guard: Guard, kind: "evasion" | "protection"): Sum | undefined {
    return lastShown(this.#facts, guard, kind);
  }

  /** The same, if it was shown under the effects that count now. A DEF that was seen during Defend ends with it. */
  currentNumberOf(guard: Guard, kind: "evasion" | "protection"): Sum | undefined {
    const effects = effectsIn(guard[kind]);
    const alike = this.#facts.filter((fact) => "effects" in fact && fact.effects === effects);
    return lastShown(alike, guard, kind);
  }
}

function lastShown(facts: Fact[], guard: Guard, kind: "evasion" | "protection"): Sum | undefined {
  const fact = facts.findLast((each) => each.kind === kind && each.guard === guardId(guard));
  const { label } = guard[kind];
  return fact && "total" in fact ? sum(label, part(label, fact.total)) : undefined;
}
