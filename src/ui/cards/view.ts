import {
  AccountCardData,
  ActCardData,
  AttackCardData,
  type Card,
  type GmCommand,
  isWaiting,
  requesterOf,
  type RoundCardData,
} from "../../data/cards.ts";
import { statName } from "../../data/stats.ts";
import { describeDistance, listOf, say, sayWhy } from "../../data/system.ts";
import { DAY_MINUTES } from "../../rules/time/rest.ts";
import { knowledgeOf } from "../../world/secrets.ts";
import { isGmConnected } from "../../writer/election.ts";
import { hasUndo, isOutdated } from "../../writer/undo.ts";
import { describeMinutes, describeRound } from "../shared/views/rounds.ts";
import { type AccountView, accountView, autoplayTitle } from "./account.ts";
import { checkRows } from "./check.ts";
import { describeCone } from "./cone.ts";
import { describeAttackCost } from "./cost.ts";
import { type LineView, lineViews } from "./lines.ts";
import { type RowView, rowViews } from "./rows.ts";

interface Head {
  title: string;
  img?: string;
  quiet?: boolean;
  shape?: string;
  cost?: string;
  overridden?: string[];
  rows?: RowView[];
  nobody?: boolean;
  account?: AccountView;
}

/** A card as this user may read it. */
export interface CardView extends Head {
  status: string;
  state: string;
  note?: string;
  lines: LineView[];
  asks: { action: GmCommand; label: string }[];
}

/** A preview is for the GM. Its knockouts, and even the length of a volley, would give away hit points. */
const hasResult = (card: Card): boolean =>
  card.system.status === "held" ? game.user.isGM : ["applied", "undone"].includes(card.system.status);

function roundTitle({ kind, round, roundsPerNormal, seconds }: RoundCardData): string {
  if (kind === "back" && round === 0) return say("Card.backToStart");
  return say(`Card.${kind}`, { round: describeRound(roundsPerNormal, round), count: seconds });
}

function timePassed({ detail, amount }: ActCardData): string {
  if (detail === "days") return say("PassTime.withNights", { time: describeMinutes(amount * DAY_MINUTES) });
  return detail === "night" ? say("Card.night") : describeMinutes(amount);
}

function actHead(act: ActCardData): Head {
  // An effect is given by the same act as a wound.
  const title = say(act.lines[0]?.events[0]?.kind === "affected" ? "Act.effect" : `Act.${act.kind}`);
  return act.kind === "time"
    ? { title, shape: timePassed(act), quiet: true }
    : { title, img: act.mode.img, quiet: true };
}

function checkHead(card: Card, { mode, lines }: ActCardData): Head {
  const title = say("Check.title", { name: mode.name || statName(mode.key) });
  return { title, img: mode.img, rows: hasResult(card) ? checkRows(lines) : [] };
}

function headOf(card: Card): Head {
  const { system } = card;
  if (system instanceof ActCardData && system.kind === "check") return checkHead(card, system);
  if (system instanceof ActCardData) return actHead(system);
  if (system instanceof AccountCardData) {
    const { kind, mode } = system;
    const played = (): string => (system.autopilotOnly ? say("Autopilot.label") : autoplayTitle(system));
    const title = kind === "autoplay" ? played() : mode.name || say("Act.raise");
    return { title, img: mode.img, account: hasResult(card) ? accountView(system) : undefined };
  }
  if (!(system instanceof AttackCardData)) return { title: roundTitle(system), quiet: true };
  const { mode, cone, result, source, status } = system;
  const shape = cone.length > 0 ? describeCone(cone) : "";
  if (!result) return { title: mode.name, img: mode.img, shape };
  if (!hasResult(card)) {
    const dice = system.throws.flatMap(({ hits }) => hits.map((roll) => say("Card.roll", { die: result.die, roll })));
    return { title: mode.name, img: mode.img, shape: listOf(shape ? [shape, ...dice] : dice, "unit") };
  }
  const rows = rowViews(result, source);
  const paid = describeAttackCost(result, mode.name);
  const { radius, usesLeft: count, rolled } = result;
  const costs = [
    paid && say(status === "held" ? "Card.willCost" : "Card.cost", { cost: paid }),
    count !== undefined && knowledgeOf(source).all && say("Power.left", { count }),
  ];
  const volley = rolled.length > 1 ? say("Card.volley", { attacks: rolled.length }) : "";
  return {
    title: mode.name,
    img: mode.img,
    shape: radius === undefined ? shape || volley : say("Card.radius", { radius: describeDistance(radius) }),
    cost: costs.filter(Boolean).join(" · "),
    overridden: result.overridden.map((limit) => say(`Overridden.${limit}`)),
    rows,
    nobody: rows.length === 0,
  };
}

export const isRequester = (card: Card): boolean => requesterOf(card) === game.user;

function stateOf(card: Card): string {
  const { status, refusal } = card.system;
  if (status === "applied") return "";
  if (status === "pending" && !isGmConnected()) return say("CardStatus.waiting");
  if (status === "held" && !game.user.isGM) return say("CardStatus.heldUnseen");
  if (status === "undone" && refusal) return sayWhy(refusal);
  if (!refusal || !(game.user.isGM || isRequester(card))) return say(`CardStatus.${status}`);
  return say("CardStatus.refusedBecause", { reason: sayWhy(refusal) });
}

function noteOf(card: Card): string {
  if (card.system instanceof AccountCardData && card.system.firstPartTakenBack) return say("Account.restTakenBack");
  return game.user.isGM && isOutdated(card) ? say("Refusal.olderFormat") : "";
}

function commandsOn(card: Card): Exclude<GmCommand, "">[] {
  if (!game.user.isGM) return [];
  if (isWaiting(card)) return ["apply", "dismiss"];
  return hasUndo(card) ? ["undo"] : [];
}

/** A player can make a card by hand with anything on it, and that must not break the chat log. */
export function viewOf(card: Card): CardView {
  try {
    return {
      ...headOf(card),
      status: card.system.status,
      state: stateOf(card),
      note: noteOf(card),
      lines: hasResult(card) ? lineViews(card.system.lines) : [],
      asks: commandsOn(card).map((action) => ({ action, label: say(`Ask.${action}`) })),
    };
  } catch (error) {
    console.warn("Psionic Combat | A card could not be read.", error);
    return { title: say("Title"), status: "refused", state: say("CardStatus.unreadable"), lines: [], asks: [] };
  }
}
