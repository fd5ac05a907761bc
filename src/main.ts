import "../styles/main.scss";
import { startAutoplayOnTurnChanges } from "./actions/autoplay/unasked.ts";
import { perform } from "./actions/perform.ts";
import { rememberRemovedFighters } from "./actions/report/removed.ts";
import { api } from "./api.ts";
import { aimCone } from "./canvas/aim.ts";
import { showAreas } from "./canvas/areas.ts";
import { showBadges } from "./canvas/badges.ts";
import { showBlows } from "./canvas/blows.ts";
import { acceptDrops } from "./canvas/drops.ts";
import { joinDroppedActors } from "./canvas/reinforcements.ts";
import { showNlOnBars } from "./canvas/token.ts";
import { followNewFights } from "./canvas/view.ts";
import { AwardNoticeData } from "./data/award-notice.ts";
import { AccountCardData, ActCardData, AttackCardData, RoundCardData } from "./data/cards.ts";
import { CreatureData } from "./data/creature.ts";
import { InitiativeData } from "./data/initiative.ts";
import {
  AttackData,
  DefenseData,
  EffectData,
  GearData,
  PowerData,
  SkillData,
  WeaponData,
  WoundData,
} from "./data/items.ts";
import { optional, reportFailure } from "./data/optional.ts";
import { ReportCardData } from "./data/report.ts";
import { registerSettings } from "./data/settings.ts";
import { SYSTEM_ID, templatePath } from "./data/system.ts";
import { registerTimetable } from "./data/timetable.ts";
import { poolPath, worldRules } from "./data/world-rules.ts";
import { keepWoundTableRead } from "./data/wound-table.ts";
import { PsionicActor } from "./documents/actor.ts";
import { PsionicChatMessage } from "./documents/chat-message.ts";
import { PsionicCombat } from "./documents/combat.ts";
import { keepCombatantsMasked, PsionicCombatant } from "./documents/combatant.ts";
import { PsionicItem } from "./documents/item.ts";
import { keepHiddenNumberedLast } from "./documents/namesakes.ts";
import { applyHouseRules, guardSettings } from "./documents/settings.ts";
import { PsionicToken } from "./documents/token.ts";
import { roundSeconds } from "./rules/model/ruleset.ts";
import { registerSelfCheck, selfCheck } from "./self-check/register.ts";
import { registerActionBar } from "./ui/action-bar/register.ts";
import { announceResults } from "./ui/cards/results.ts";
import { offerRollsAsDamage } from "./ui/cards/roll-menu.ts";
import { acceptHotbarDrops } from "./ui/hotbar/macros.ts";
import { addEncounterButtons } from "./ui/journal/encounter-buttons.ts";
import { registerEnricher } from "./ui/journal/enricher.ts";
import { registerKeys } from "./ui/keys/press.ts";
import { VerdictBanner } from "./ui/report/verdict.ts";
import { aiming } from "./ui/shared/aiming.ts";
import { keepWindowsCurrent } from "./ui/shared/live.ts";
import { CharacterSheet, NpcSheet } from "./ui/sheets/actor-sheet.ts";
import { PsionicItemSheet } from "./ui/sheets/item-sheet.ts";
import { addDirectoryTools } from "./ui/tools/directory.ts";
import { registerAttackTableMenu } from "./ui/tools/menus.ts";
import { keepTrackersCurrent } from "./ui/tracker/refresh.ts";
import { PsionicTracker } from "./ui/tracker/tracker.ts";
import { greet } from "./ui/welcome/greeting.ts";
import { registerTours } from "./ui/welcome/tours.ts";
import { keepWallsCurrent } from "./world/walls.ts";
import { listenAsWriter } from "./writer/listeners.ts";

const PARTIALS = [
  "check",
  "sum",
  "input",
  "input-row",
  "gauge",
  "odds-bar",
  "item-row",
  "portrait",
  "minimums",
  "exp-totals",
];

function registerDocuments(): void {
  CONFIG.Actor.documentClass = PsionicActor;
  CONFIG.Item.documentClass = PsionicItem;
  CONFIG.ChatMessage.documentClass = PsionicChatMessage;
  CONFIG.Combat.documentClass = PsionicCombat;
  CONFIG.Combatant.documentClass = PsionicCombatant;
  CONFIG.Token.documentClass = PsionicToken;

  Object.assign(CONFIG.Actor.dataModels, { character: CreatureData, npc: CreatureData });
  Object.assign(CONFIG.Item.dataModels, {
    skill: SkillData,
    attack: AttackData,
    defense: DefenseData,
    weapon: WeaponData,
    power: PowerData,
    gear: GearData,
    effect: EffectData,
    wound: WoundData,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, {
    attack: AttackCardData,
    act: ActCardData,
    account: AccountCardData,
    initiative: InitiativeData,
    award: AwardNoticeData,
    report: ReportCardData,
    round: RoundCardData,
  });

  const pools = worldRules().pools.map(({ id }) => poolPath(id));
  const tracked = { bar: ["hp", ...pools], value: ["hp.nl"] };
  CONFIG.Actor.trackableAttributes = { character: tracked, npc: tracked };
  CONFIG.time.roundTime = roundSeconds(worldRules());
  // For a combatant with no actor. Any other rolls by its ruleset.
  CONFIG.Combat.initiative = { formula: "1d10", decimals: 0 };
}

function registerApplications(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = (label: string) => ({ makeDefault: true, label: `PSI.SheetName.${label}` });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...sheet("character"), types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...sheet("npc"), types: ["npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, PsionicItemSheet, {
    ...sheet("item"),
    types: ["skill", "attack", "defense", "weapon", "power", "gear", "effect", "wound"],
  });
  CONFIG.ui.combat = PsionicTracker;
  registerAttackTableMenu();

  // The card is fetched now so that the first attack does not wait for it.
  const partials = PARTIALS.map((name) => [`psi-${name}`, templatePath(`partials/${name}`)] as const);
  void foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
  void foundry.applications.handlebars.loadTemplates([templatePath("card")]);
}

Hooks.once("init", () => {
  registerSettings(applyHouseRules);
  registerTimetable();
  registerDocuments();
  registerApplications();
  Object.assign(game.system, { api: Object.assign(api, { selfCheck }) });
  aiming.tool = (...cone) => aimCone(...cone).catch((error: unknown) => reportFailure("map", error));

  keepWallsCurrent();
  guardSettings();
  offerRollsAsDamage();
  registerEnricher();
  addDirectoryTools();
  addEncounterButtons();
  acceptHotbarDrops();
  registerActionBar();
  registerSelfCheck();
  optional("keys", registerKeys);
  for (const register of [
    showNlOnBars,
    acceptDrops,
    joinDroppedActors,
    showAreas,
    showBadges,
    showBlows,
    followNewFights,
  ])
    optional("map", register);
});

Hooks.once("ready", () => {
  keepWoundTableRead();
  listenAsWriter(perform);
  startAutoplayOnTurnChanges();
  announceResults();
  keepWindowsCurrent();
  keepTrackersCurrent();
  rememberRemovedFighters();
  void new VerdictBanner().render({ force: true });
  keepCombatantsMasked();
  keepHiddenNumberedLast();
  optional("tours", registerTours);
  void greet();
});
