import type { Side } from "../rules/combat/battle.ts";
import type { Creature } from "../rules/model/creature.ts";
import type { RulesetId } from "../rules/rulesets/registry.ts";
import type { Who } from "./cards.ts";
import { formatVersion, plain } from "./fields.ts";
import { type PackedList, unpackList } from "./packed-list.ts";

/** Who has won a decided fight. "party" is the friendly side. */
export type Winner = "party" | "foes" | "nobody";

/** Why a creature no longer stands. Blank for one that does. */
export type Fate = "" | "dead" | "down" | "possessed" | "yielded" | "fled";

/** One thing on a card that a summary adds up, with what decides who may know of it. */
export interface LedgerEntry {
  kind: "damage" | "woundLoss" | "healing" | "cost" | "fall";
  /** The creature that it happened to. */
  who: Who;
  /** For damage: the creature that dealt it, if any did. */
  by?: Pick<Who, "actor" | "hidden">;
  amount: number;
  /** "nl", "real" or a pool. For a fall, its `Fate`. */
  unit: string;
  /** A user must be in each of these lists to know of it. */
  audiences: (readonly string[])[];
}

/** A creature that took part in a fight, as it was when the report was made or when it was removed. */
export interface Participant {
  who: Who;
  side: Side;
  isCharacter: boolean;
  fate: Fate;
  /** 0 if it has been deleted, and only the cards remember it. */
  maxHp: number;
  hp: number;
  wounds: { name: string; audience: readonly string[] }[];
}

/** What a foe's threat is worked out from. */
export interface ThreatBasis {
  /** The UUID of the compendium actor that it was imported from, or blank. */
  source: string;
  /** Unhurt and rested. */
  creature: Pick<Creature, "traits" | "state">;
}

/** What a combat remembers of a creature that was removed from it. */
export interface RemovedFighter {
  participant: Participant;
  /** Only a beaten foe has one. */
  basis: ThreatBasis | null;
}

/** The EXP that a fight suggests, and its parts. */
export interface Reward {
  threat: number;
  perThreat: number;
  /** The UUIDs of the characters who share it. */
  party: string[];
  each: number;
  /** Beaten foes whose threat has yet to be played out. `threat` and `each` leave them out until then. */
  unrated?: { ruleset: RulesetId; foes: ThreatBasis[] };
  /** How many beaten foes could not be rated, and so stay out of `threat` and `each`. */
  leftOut?: number;
}

/** A fight's figures with every secret in them. Each user is shown what that user may know. */
export interface FightReport {
  /** The scene's name as players see it, or blank. */
  place: string;
  winner: Winner | null;
  /** Normal rounds. */
  rounds: number;
  /** Some of the fight's cards were deleted. */
  isPartial: boolean;
  /** `hpByRound` begins with the fight's start, and then has the end of each round. */
  creatures: (Participant & { hpByRound: number[] })[];
  ledger: LedgerEntry[];
  /** Null under a ruleset with no experience, and in a report that a player has made. */
  reward: Reward | null;
}

const schema = () => ({
  version: formatVersion(),
  /** A list of one `FightReport`, which repeats each creature many times. */
  packed: plain<PackedList>(),
});

type Message = ChatMessage.Implementation;

/** The card that ends a fight. Its id is its combat's, and is also the id of its award and of its journal page. */
export class ReportCardData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Message> {
  static override defineSchema = schema;

  get report(): FightReport {
    // As with any plain field, what a GM's tab packed is not checked again.
    return (unpackList(this.packed) as [FightReport])[0];
  }
}

export type ReportCard = Message & { id: string; system: ReportCardData };

/** A player can make such a message by hand with anything on it, so only a GM's counts. */
export const isReportCard = (message: Message | undefined): message is ReportCard =>
  message?.system instanceof ReportCardData && (message.author?.isGM ?? false);
