import { AccountCardData, allCards, blowsOn, type Card, changesOn, isTrusted, type Who } from "../../data/cards.ts";
import type { CreatureChange } from "../../data/commit.ts";
import type { FightReport, LedgerEntry, Participant, Reward, ThreatBasis } from "../../data/report.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { NEUTRAL } from "../../rules/combat/battle.ts";
import { phaseOf } from "../../rules/combat/turns.ts";
import { hasRanks } from "../../rules/experience/ranks.ts";
import { clamp } from "../../rules/model/sum.ts";
import { endFight } from "../../rules/time/round.ts";
import { HOSTILE } from "../../world/battle.ts";
import { fightersIn, Trackers } from "../../world/fights.ts";
import { figureAt } from "../../world/figures.ts";
import { Ledger } from "../../world/ledger.ts";
import { beatenRemovedFrom, participantOf, removedFrom, threatBasisOf } from "../../world/participants.ts";
import { winnerOf } from "../../world/verdict.ts";
import { Draft } from "../../writer/draft.ts";
import { earliestRoundOf } from "../../writer/going-back.ts";
import { applyRule } from "../../writer/rounds.ts";
import { startReward } from "./threats.ts";

const normalRound = (round: number): number => phaseOf(worldRules(), Math.max(1, round)).normal;

/** The hit points that each creature lost in each normal round, by its UUID. Healing is a negative loss. */
class Losses {
  readonly #byCreature = new Map<string, number[]>();

  add({ actor, change: { nl = 0, real = 0 } }: CreatureChange, round: number): void {
    const losses = this.#byCreature.get(actor) ?? [];
    losses[round] = (losses[round] ?? 0) + nl + real;
    this.#byCreature.set(actor, losses);
  }

  /**
   * Worked back from the hit points at the fight's end.
   * @param atStart Known for those who were there as it began. Hit points typed since then are on no card.
   */
  hpByRound({ who, hp, maxHp }: Participant, rounds: number, atStart?: number): number[] {
    const losses = this.#byCreature.get(who.actor) ?? [];
    const values = [hp];
    for (let round = rounds; round > 0; round--) values.unshift((hp += losses[round] ?? 0));
    values[0] = atStart ?? hp;
    return values.map((value) => clamp(value, 0, maxHp));
  }
}

function enterCard(card: Card, ledger: Ledger, losses: Losses): void {
  const { system } = card;
  const told = system instanceof AccountCardData ? system.account : blowsOn(card).map((blow) => ({ blow }));
  const recipients = card.whisper.flatMap((id) => id ?? []);
  ledger.add(told, recipients).add(
    system.lines.map((line) => ({ line })),
    recipients,
  );
  // Going back has removed the changes of the parts that it undid.
  const laterParts = system instanceof AccountCardData ? system.laterParts : [];
  for (const each of changesOn(card)) {
    const { round } = (each.part ? laterParts[each.part - 1] : undefined) ?? system;
    losses.add(each, normalRound(round));
  }
}

/** A creature that is on the fight's cards but not in its tracker: a bystander, or one that was removed. */
function outsider(who: Who, asRemoved?: Participant): Participant {
  const figure = figureAt(who.token) ?? figureAt(who.actor);
  if (!figure) return asRemoved ?? { who, side: NEUTRAL, isCharacter: false, fate: "", maxHp: 0, hp: 0, wounds: [] };
  return { ...participantOf({ ...figure, hidden: false, mark: "" }), who };
}

function participantsIn(combat: Combat.Implementation, draft: Draft, ledger: LedgerEntry[]): Participant[] {
  const fighters = [...fightersIn(combat).values()].map((each) => participantOf(each, draft.creature(each.actor)));
  const found = new Map<string, Participant>();
  for (const each of [...fighters, ...beatenRemovedFrom(combat).map(({ participant }) => participant)])
    if (!found.has(each.who.actor)) found.set(each.who.actor, each);
  // A creature that was removed while it stood may have been added by mistake, so it counts only if it is on the cards.
  const removed = new Map(removedFrom(combat).map(({ participant }) => [participant.who.actor, participant]));
  const dealers = ledger.flatMap(({ by }) => removed.get(by?.actor ?? "") ?? []);
  for (const { who } of [...ledger, ...dealers])
    if (!found.has(who.actor)) found.set(who.actor, outsider(who, removed.get(who.actor)));
  return [...found.values()];
}

/** What the end of the fight is about to do, such as dealing the last lingering damage. It rolls no dice. */
function trialEnd(id: string): Draft {
  const draft = new Draft(new Trackers());
  const fighters = [...(draft.trackers.get(id)?.fighters.values() ?? [])];
  applyRule(
    draft,
    fighters.filter(({ actor }) => draft.trackers.clockOf(actor)?.id === id),
    endFight,
  );
  return draft;
}

/** Ruling: a foe of the tracker's is beaten if it no longer stands, whichever side has won. */
function beatenFoes(combat: Combat.Implementation, creatures: Participant[]): ThreatBasis[] {
  const [fighters, removed] = [fightersIn(combat), beatenRemovedFrom(combat)];
  return creatures
    .filter(({ side, fate }) => side === HOSTILE && fate)
    .flatMap(({ who }) => {
      const actor = fighters.get(who.actor)?.actor;
      if (actor) return threatBasisOf(actor);
      return removed.find(({ participant }) => participant.who.actor === who.actor)?.basis ?? [];
    });
}

function rewardFor(combat: Combat.Implementation, creatures: Participant[], ledger: LedgerEntry[]): Promise<Reward> {
  // A character who was only caught in a cone did not take part.
  const tookPart = new Set([
    ...fightersIn(combat).keys(),
    ...beatenRemovedFrom(combat).map(({ participant }) => participant.who.actor),
    ...ledger.map(({ kind, who, by }) => (kind === "cost" ? who : by)?.actor),
  ]);
  const party = creatures.flatMap(({ who, side, isCharacter }) =>
    isCharacter && side !== HOSTILE && tookPart.has(who.actor) ? who.actor : [],
  );
  return startReward(beatenFoes(combat, creatures), { perThreat: worldRules().house.expPerThreat, party });
}

/**
 * Adds up the cards of a running fight that are in effect.
 * @param isEnding Whether to count what ending the fight will do.
 */
export async function buildReport(combat: Combat.Implementation, isEnding = false): Promise<FightReport> {
  const id = combat.id ?? "";
  const rounds = normalRound(combat.round);
  const [ledger, losses] = [new Ledger(), new Losses()];
  for (const card of allCards()) {
    if (card.system.combat === id && card.system.status === "applied" && isTrusted(card))
      enterCard(card, ledger, losses);
  }
  const draft = isEnding ? trialEnd(id) : new Draft(new Trackers());
  ledger.add(draft.lines.map((line) => ({ line })));
  for (const change of draft.changes()) losses.add(change, rounds);

  const { entries } = ledger;
  const startingHp = new Map(combat.getFlag(SYSTEM_ID, "startingHp"));
  const participants = participantsIn(combat, draft, entries);
  return {
    place: combat.scene ? combat.scene.navName || combat.scene.name : "",
    winner: winnerOf(combat),
    rounds,
    isPartial: earliestRoundOf(combat) > 0,
    creatures: participants.map((each) => ({
      ...each,
      hpByRound: losses.hpByRound(each, rounds, startingHp.get(each.who.actor)),
    })),
    ledger: entries,
    // The opponents' compendium, and so their threat, is the GM's.
    reward: game.user.isGM && hasRanks(worldRules()) ? await rewardFor(combat, participants, entries) : null,
  };
}
