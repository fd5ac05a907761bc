import { answered } from "../../actions/cards/answered.ts";
import { type Card, isCard, isTrusted } from "../../data/cards.ts";
import { detailsOf } from "../../data/system.ts";
import { notify } from "../shared/messages.ts";
import { drawCard } from "./card.ts";
import { isRequester } from "./view.ts";

/** How long Foundry takes to slide a new message into view beside a collapsed chat log. */
const SLIDE_MS = 600;
const REDRAW_MS = 100;

/** How far from its end a log still counts as scrolled to the bottom, in pixels. */
const NEAR_BOTTOM = 16;

/**
 * A card grows when its result arrives, and Foundry scrolls only for a new message. Call it before the card is redrawn.
 * A log that its reader has scrolled back stays put.
 */
function followLogs(): void {
  for (const log of [ui.chat, ui.chat.popout]) {
    const scroll = log?.rendered ? log.element.querySelector(".chat-scroll") : null;
    if (!scroll || scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight > NEAR_BOTTOM) continue;
    setTimeout(() => (scroll.scrollTop = scroll.scrollHeight), REDRAW_MS);
  }
}

/** A card is updated while it slides in, which can leave that copy invisible or out of date (foundryvtt#13257). */
function redrawFloating(card: Card): void {
  const floating = document.querySelector("#chat-notifications");
  if (!floating) return;
  setTimeout(() => {
    const element = floating.querySelector<HTMLElement>(`[data-message-id="${card.id}"]`);
    const content = element?.querySelector<HTMLElement>(".message-content");
    element?.style.removeProperty("opacity");
    if (content) void drawCard(card, content);
  }, SLIDE_MS);
}

/** Tells whoever asked for a card what they might miss in the log, and tells modules of each result. */
async function announce(card: Card): Promise<void> {
  const { status, refusal, lines } = card.system;
  if (isRequester(card) && status === "refused" && refusal)
    notify("warn", `Refusal.${refusal.reason}`, detailsOf(refusal));
  if (status !== "applied") return;
  const { number } = card.system;
  await answered(card);
  if (card.system.status === "failed" || card.system.number !== number) return;
  if (isRequester(card) && lines[0]?.events[0]?.kind === "queued") notify("info", "Notice.queued");
  Hooks.callAll("psionic-combat.applied", card);
}

export function announceResults(): void {
  Hooks.on("createChatMessage", (card) => {
    if (isCard(card) && isTrusted(card)) void announce(card);
  });
  Hooks.on("updateChatMessage", (card, changes) => {
    if (!isCard(card) || !foundry.utils.hasProperty(changes, "system.status")) return;
    redrawFloating(card);
    followLogs();
    // An undo that fails leaves its card applied, which is no new result.
    if (card.system.status !== "applied" || foundry.utils.hasProperty(changes, "system.number")) void announce(card);
  });
}
