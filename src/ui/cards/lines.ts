import type { CardLine, Who } from "../../data/cards.ts";
import { knownEvents } from "../../world/card-secrets.ts";
import { knowledgeOf, nameOf } from "../../world/secrets.ts";
import { describeDistance, say } from "../../data/system.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { amountOf } from "../shared/views/sums.ts";
import { describeSeconds } from "../shared/views/timers.ts";

export interface LineView {
  name: string;
  events: { kind: string; text: string }[];
}

function describeEvent({ kind, name = "", amount = 0, unit, figure = 0 }: GameEvent, who: Who): string {
  const details = { name, figure, amount: unit ? amountOf(amount, unit) : amount };
  if (kind === "woundLasts") return say("Event.woundLasts", { name, time: describeSeconds(figure) });
  if (kind === "moved" || kind === "sensed") return say(`Event.${kind}`, { figure, amount: describeDistance(amount) });
  // Defend is the only effect that has no name of its own.
  if ((kind === "expired" || kind === "dismissed") && !name) return say("Event.defendEnded");
  if (kind === "queued" && !name) return say("Event.queuedNone");
  // What a save was rolled against would give away the creature's WP, and the damage that it took its MPROT.
  if ((kind === "saved" || kind === "failedSave") && !knowledgeOf(who).all) return say(`Event.${kind}Unseen`, details);
  return say(kind === "lingering" && !knowledgeOf(who).results ? "Event.lingeringUnseen" : `Event.${kind}`, details);
}

/** What a wound takes would give away whether the victim had MP. */
const isForObservers = ({ kind }: GameEvent): boolean => kind === "woundLoss" || kind === "woundLasts";

export const lineViews = (lines: CardLine[]): LineView[] =>
  lines.flatMap(({ who, events }) => {
    const known = knownEvents({ who, events })
      // A check has a row of its own.
      .filter((event) => !event.check && (!isForObservers(event) || knowledgeOf(who).all));
    const told = known.map((event) => ({ kind: event.kind, text: describeEvent(event, who) }));
    return told.length > 0 ? { name: nameOf(who), events: told } : [];
  });
