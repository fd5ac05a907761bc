import type { Act } from "./actions/acts/act.ts";
import type { AttackOrder } from "./actions/attack/plan.ts";
import type { AwardNoticeData } from "./data/award-notice.ts";
import type { AccountCardData, ActCardData, AttackCardData, RoundCardData } from "./data/cards.ts";
import type { CreatureData } from "./data/creature.ts";
import type { Encounter } from "./data/encounter.ts";
import type { InitiativeData } from "./data/initiative.ts";
import type {
  AttackData,
  DefenseData,
  EffectData,
  GearData,
  PowerData,
  SkillData,
  WeaponData,
  WoundData,
} from "./data/items.ts";
import type { RemovedFighter, ReportCardData } from "./data/report.ts";
import type { Secrecy } from "./data/settings.ts";
import type { Bookmark, StoredTimetable } from "./data/timetable.ts";
import type { PsionicActor } from "./documents/actor.ts";
import type { PsionicItem } from "./documents/item.ts";
import type { Mark } from "./rules/combat/battle.ts";
import type { TableCell } from "./rules/model/house.ts";
import type { RulesetId } from "./rules/rulesets/registry.ts";
import type { Assignment } from "./self-check/tasks.ts";
import type { Preset } from "./ui/action-bar/presets.ts";
import type { FightOrders } from "./world/fights.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof PsionicActor;
    Item: typeof PsionicItem;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: PsionicActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: PsionicItem<SubType>;
  }

  interface DataModelConfig {
    Actor: { character: typeof CreatureData; npc: typeof CreatureData };
    Item: {
      skill: typeof SkillData;
      attack: typeof AttackData;
      defense: typeof DefenseData;
      weapon: typeof WeaponData;
      power: typeof PowerData;
      gear: typeof GearData;
      effect: typeof EffectData;
      wound: typeof WoundData;
    };
    ChatMessage: {
      initiative: typeof InitiativeData;
      award: typeof AwardNoticeData;
      report: typeof ReportCardData;
      attack: typeof AttackCardData;
      act: typeof ActCardData;
      account: typeof AccountCardData;
      round: typeof RoundCardData;
    };
  }

  interface FlagConfig {
    /**
     * `threat` is on shipped opponents, and holds while they are unchanged. `keptDefenseIn` is the id of the last
     * combat whose opening it answered by keeping its defense.
     */
    Actor: {
      "psionic-combat": {
        threat?: Record<RulesetId, number>;
        side?: string;
        autopilot?: boolean;
        keptDefenseIn?: string;
      };
    };
    /** `earliest` is the earliest round that the fight can go back to. */
    Combat: {
      "psionic-combat": {
        earliest?: number;
        startingHp?: [actor: string, hp: number][];
        removed?: Record<string, RemovedFighter>;
        selfCheck?: boolean;
      };
    };
    Combatant: { "psionic-combat": { mark?: Mark; orders?: FightOrders } };
    JournalEntryPage: { "psionic-combat": { encounter?: Encounter } };
    /** `foes` are the ids of the tokens that ready encounters have placed against the heroes. */
    Scene: { "psionic-combat": { foes?: string[]; selfCheck?: Assignment | null } };
    User: { "psionic-combat": { tab: string } };
  }

  interface SettingConfig {
    "core.tourProgress": Record<string, Record<string, number>>;
    "psionic-combat.ruleset": string;
    "psionic-combat.secrets": Secrecy;
    "psionic-combat.autoplay": boolean;
    "psionic-combat.hints": boolean;
    "psionic-combat.holdCards": boolean;
    "psionic-combat.criticalPercent": number;
    "psionic-combat.grievousPercent": number;
    "psionic-combat.automaticMisses": number;
    "psionic-combat.initiativeDice": string;
    "psionic-combat.woundTable": string;
    "psionic-combat.otherStats": string;
    "psionic-combat.combatMultiple": number;
    "psionic-combat.expPerThreat": number;
    "psionic-combat.psionicsPassWalls": boolean;
    "psionic-combat.deathAt": number;
    "psionic-combat.nightHealing": number;
    "psionic-combat.lesserBonusCha": number;
    "psionic-combat.greaterBonusCha": number;
    "psionic-combat.plainStrength": boolean;
    "psionic-combat.table": TableCell[];
    "psionic-combat.greeted": boolean;
    "psionic-combat.actionBar": boolean;
    "psionic-combat.presets": [string, Partial<Preset>][];
    "psionic-combat.timetable": StoredTimetable;
    "psionic-combat.bookmark": Bookmark;
  }

  namespace Hooks {
    interface HookConfig {
      /** Foundry's own, which the types lack. */
      getChatMessageContextOptions: (log: unknown, entries: object[]) => void;

      "psionic-combat.preAttack": (actor: Actor.Implementation, order: AttackOrder) => boolean | undefined;
      "psionic-combat.preAct": (actor: Actor.Implementation, act: Act) => boolean | undefined;
      "psionic-combat.preApply": (card: ChatMessage.Implementation) => boolean | undefined;
      "psionic-combat.applied": (card: ChatMessage.Implementation) => void;
    }
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "psionic-combat.selfCheck": (sceneId: string) => Promise<unknown>;
    }
  }
}
