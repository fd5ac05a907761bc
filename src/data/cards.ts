import type { Reason } from "../rules/model/refusal.ts";
import type { Strike } from "../rules/combat/attack.ts";
import type { Cone } from "../rules/geometry/shapes.ts";
import type { Dice } from "../rules/model/dice.ts";
import type { Symptoms } from "../rules/model/effects.ts";
import type { GameEvent } from "../rules/model/events.ts";
import type { Blow, Futility } from "../rules/combat/matchup.ts";
import type { Power } from "../rules/model/powers.ts";
import type { EffectEnd } from "../rules/model/timers.ts";
import type { Price } from "../rules/model/profile.ts";
import type { Named } from "../rules/model/modes.ts";
import { RULESET_IDS } from "../rules/rulesets/registry.ts";
import type { Sum } from "../rules/model/sum.ts";
import type { Limit } from "../rules/combat/legality.ts";
import type { Commit, CreatureChange, Edit } from "./commit.ts";
import { compressed, type Deflated, itemsOf } from "./compressed.ts";
import { flag, formatVersion, group, list, maybePlain, oneOf, plain, text, unchecked } from "./fields.ts";
import { type PackedList, unpackList } from "./packed-list.ts";
import { upgradeCard } from "./format-2.ts";
import { worldRulesetId } from "./world-rules.ts";

const STATUSES = ["pending", "held", "applied", "refused", "failed", "undone", "dismissed"] as const;

const GM_COMMANDS = ["", "apply", "undo", "dismiss"] as const;
/** What a GM can tell the writer to do with a card. */
export type GmCommand = (typeof GM_COMMANDS)[number];

const ACT_KINDS = [
  "raise",
  "shield",
  "dismiss",
  "rest",
  "restore",
  "save",
  "check",
  "perceive",
  "adjust",
  "wound",
  "time",
  "give",
  "defend",
  "delay",
  "finish",
] as const;
export type ActKind = (typeof ACT_KINDS)[number];

/** A creature as a card remembers it, so that the card stands alone. */
export interface Who {
  actor: string;
  token: string;
  name: string;
  /** The players could not see it. */
  hidden: boolean;
  /** The players could see it, but not its name. */
  nameless: boolean;
}

/** What happened to one creature. */
export interface CardLine {
  who: Who;
  events: GameEvent[];
}

/** An effect that a strike left. A card of format 2 has no `seconds` and no `symptoms`. */
export interface LeftEffect {
  name: string;
  rounds: number;
  until: EffectEnd;
  /** What those rounds came to under the card's ruleset. */
  seconds?: number;
  symptoms?: Omit<Symptoms, "text">;
}

/** One target of an attack, with each roll made against it. */
export interface Row {
  who: Who;
  futile: Futility | null;
  guard: { name: string; holder: Who | null; evasion: Sum; protection: Sum; audience?: readonly string[] };
  needed: Sum;
  rollHigh: boolean;
  strikes: (Omit<Blow & Strike, "blow" | "lasting" | "effect"> & {
    effect?: LeftEffect;
    lasting: { kind: "lingering" | "condition"; name: string; rounds: number } | null;
    wound: string;
  })[];
}

export interface AttackResult {
  /** Present for a power. Only a strike rolls the die, meets a guard and has an accuracy. */
  test?: Power["test"];
  /** In feet, for a power that fell on those around its user. */
  radius?: number;
  /** How many uses or pieces were left afterwards, for a power with a limit or for gear. */
  usesLeft?: number;
  die: number;
  /** The lowest roll that a house rule makes a miss whatever the chance. */
  missesFrom?: number;
  dice: Dice;
  accuracy: Sum;
  bonus: Sum;
  /** The totals of the damage dice and of the boost, for each throw. */
  rolled: { damage: number; boost: number }[];
  paid: Price[];
  overridden: Limit[];
  rows: Row[];
}

/** One attack that was made. */
export interface ShownAttack {
  source: Who;
  mode: Named;
  cone: Cone | null;
  result: AttackResult;
}

/** One line of an account: an attack, what else happened to a creature, or the start of a round. */
export type AccountEntry = { blow: ShownAttack } | { line: CardLine } | { round: number };

/** Where a part of an autoplay card begins, after the first. See `card-parts.ts`. */
export interface PartStart {
  round: number;
  /** For a round's close, the round that it opened. Otherwise 0. */
  opened: number;
  /** The index of the first entry of the account that tells of it. */
  firstEntry: number;
}

const cardSchema = () => ({
  version: formatVersion(),
  ruleset: oneOf(RULESET_IDS, worldRulesetId),
  combat: text(),
  round: unchecked(),
  /**
   * The round that it opened, if it closed any. An undone card that still lists timers has the round of its undoing here
   * instead, so that going back from that round visits the card.
   */
  opened: unchecked(),
  status: oneOf(STATUSES, "pending"),
  /** A GM's command that the writer has not carried out yet. */
  ask: oneOf(GM_COMMANDS, ""),
  refusal: maybePlain<Reason>(),
  lines: list(plain<CardLine>()),
  /** Whoever asked for it. The GM who answers a player's card becomes its author, so that only GMs can edit it. */
  requester: text(),
  /** Its place in the history, and the world time then. */
  number: unchecked(),
  time: unchecked(),
  /** What its undo takes back. Read these through `changesOn` and `editsOn`, since long ones are compressed. */
  changes: list(plain<CreatureChange | Deflated>()),
  edits: list(plain<Edit | Deflated>()),
  seconds: unchecked(),
  /** Its latest commit, alone. A list, since Foundry would merge an object with the one before. */
  commit: list(plain<Commit | Deflated>()),
  /** On a card of format 1: the actors that it changed. */
  touched: list(text()),
});

/** A request holds choices and dice, never a result. */
const requestSchema = () => ({
  ...cardSchema(),
  source: group({ actor: text(), token: text(), name: text(), hidden: flag(), nameless: flag() }),
  mode: group({ key: text(), name: text(), img: text() }),
  targets: list(text()),
  override: flag(),
  /** The dice that the writer has rolled for it, so that Apply does what a preview showed. */
  unseen: list(plain<{ kind: string; faces: number[] }>()),
});

const orderSchema = () => ({
  choice: group({ payment: text(), boost: text(), boostPayment: text(), modifier: unchecked(), reckless: flag() }),
  /** A length of 0 is no cone. */
  cone: group({ direction: unchecked(), pitch: unchecked(), length: unchecked(), width: unchecked() }),
  throws: list(
    group({ hits: list(unchecked()), damage: list(unchecked()), boost: list(unchecked()), cost: list(unchecked()) }),
  ),
});

const attackSchema = () => ({ ...requestSchema(), ...orderSchema(), result: maybePlain<AttackResult>() });

/** Many creatures' actions on one card: NPCs that play themselves, or several tokens that do the same. */
const accountSchema = () => ({
  ...requestSchema(),
  kind: oneOf(["autoplay", "attacks", "defenses"], "autoplay"),
  /** For autoplay: the turn that it starts from, and how many to play. 0 is as many as there are. */
  turn: unchecked(),
  turns: unchecked(),
  /** It plays the characters on autopilot, and leaves the NPCs to the GM. */
  autopilotOnly: flag(),
  /** Whom each careless NPC is keeping at, by UUID. */
  keepsAt: list(plain<{ actor: string; target: string }>()),
  orders: list(group({ actor: text(), token: text(), targets: list(text()), override: flag(), ...orderSchema() })),
  /** What happened, in order. Read it through `account`. */
  packedEntries: maybePlain<PackedList>(),
  /** The same on a card of format 2, which did not pack it. */
  entries: list(plain<AccountEntry>()),
  laterParts: list(plain<PartStart>()),
  /** It is whispered only because nobody knows yet what is on it. The writer then gives it its readers. */
  awaitsReaders: flag(),
  roundsPerNormal: unchecked(),
});

const actSchema = () => ({
  ...requestSchema(),
  kind: oneOf(ACT_KINDS, "raise"),
  /** Rounds, minutes, hit points or a modifier, by kind. */
  amount: unchecked(),
  /** A timer's id, "night", or the kind of damage or healing. */
  detail: text(),
  /** It is whispered to spare the log, and not to keep a secret. */
  quiet: flag(),
  /** What its open dice showed. */
  dice: list(unchecked()),
});

const roundSchema = () => ({
  ...cardSchema(),
  kind: oneOf(["close", "back", "end", "leave", "time"], "close"),
  /** Psionic rounds to each normal one, kept so that the card reads the same under another ruleset. */
  roundsPerNormal: unchecked(),
});

type Message = ChatMessage.Implementation;

export class AttackCardData extends foundry.abstract.TypeDataModel<ReturnType<typeof attackSchema>, Message> {
  static override defineSchema = attackSchema;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    upgradeCard(source);
    return super.migrateData(source);
  }
}

export class ActCardData extends foundry.abstract.TypeDataModel<ReturnType<typeof actSchema>, Message> {
  static override defineSchema = actSchema;

  /** Up to 0.3.0 only a save had a die, which was stored as `roll`. */
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    if (source["kind"] === "save" && "roll" in source) source["dice"] ??= [source["roll"]];
    delete source["roll"];
    upgradeCard(source);
    return super.migrateData(source);
  }
}

export class AccountCardData extends foundry.abstract.TypeDataModel<ReturnType<typeof accountSchema>, Message> {
  static override defineSchema = accountSchema;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    upgradeCard(source);
    return super.migrateData(source);
  }

  /** The first part that going back has taken back, on a card whose earlier parts are still in effect. */
  get firstPartTakenBack(): PartStart | undefined {
    const lastRound = Math.max(this.round, this.opened);
    return this.status === "applied" ? this.laterParts.find(({ opened }) => opened > lastRound) : undefined;
  }

  /** What happened, in order, without what going back has taken back. */
  get account(): readonly AccountEntry[] {
    // As with any plain field, what the writer packed is not checked again.
    const entries = this.packedEntries ? (unpackList(this.packedEntries) as AccountEntry[]) : this.entries;
    return entries.slice(0, this.firstPartTakenBack?.firstEntry);
  }
}

export class RoundCardData extends foundry.abstract.TypeDataModel<ReturnType<typeof roundSchema>, Message> {
  static override defineSchema = roundSchema;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    upgradeCard(source);
    return super.migrateData(source);
  }
}

export type CardData = AttackCardData | ActCardData | AccountCardData | RoundCardData;
export type Card<Data extends CardData = CardData> = Message & { id: string; system: Data };

export const isCard = (message: Message | undefined): message is Card =>
  [AttackCardData, ActCardData, AccountCardData, RoundCardData].some((model) => message?.system instanceof model);

export const allCards = (): Card[] =>
  game.messages.contents.flatMap((message: Message) => (isCard(message) ? [message] : []));

export const isWaiting = ({ system: { status } }: Card): boolean =>
  status === "pending" || status === "held" || status === "failed";

export type RequestCard = Card<AttackCardData | ActCardData | AccountCardData>;

export const isRequest = (card: Card): card is RequestCard => !(card.system instanceof RoundCardData);

/** Only a GM can edit a GM's card. What any other says is a claim. */
export const isTrusted = ({ author }: Card): boolean => author?.isGM ?? false;

export const requesterOf = (card: Card): User.Implementation | null =>
  isTrusted(card) && card.system.requester ? (game.users.get(card.system.requester) ?? null) : card.author;

export const commitOn = ({ system }: Card): Commit | undefined => itemsOf<Commit>(system.commit)[0];

export const changesOn = ({ system }: Card): readonly CreatureChange[] => itemsOf<CreatureChange>(system.changes);

export const editsOn = ({ system }: Card): readonly Edit[] => itemsOf<Edit>(system.edits);

/** The fields that grow with the number of creatures that a card changes. */
const LONG_LISTS = ["changes", "edits", "commit"];

/** Fields of a card, in the form in which they are stored. */
export const withListsCompressed = (system: object): object =>
  Object.fromEntries(
    Object.entries(system).map(([field, value]: [string, unknown]) => [
      field,
      LONG_LISTS.includes(field) && Array.isArray(value) ? compressed(value) : value,
    ]),
  );

/** The latest round of its fight that a card belongs to. */
export const lastRoundOf = ({ system }: Card): number => Math.max(system.round, system.opened);

/** Every attack on a card, in the order made. */
export function blowsOn({ system }: Card): ShownAttack[] {
  if (system instanceof AccountCardData) return system.account.flatMap((entry) => ("blow" in entry ? entry.blow : []));
  if (!(system instanceof AttackCardData) || !system.result) return [];
  const { source, mode, cone, result } = system;
  return [{ source, mode, cone: cone.length > 0 ? cone : null, result }];
}
