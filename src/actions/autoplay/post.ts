import { rollAudience } from "../../compat.ts";
import { AccountCardData, allCards, type Card } from "../../data/cards.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { tab } from "../../writer/tab.ts";
import { outbox } from "../cards/outbox.ts";
import { postCard } from "../cards/post.ts";

/** Whether an autoplay card for this turn is already waiting. A second one would roll the turn's dice again. */
function isPlanned({ id, round, turn }: Combat.Implementation): boolean {
  const isForNow = ({ system }: Card): boolean =>
    system instanceof AccountCardData &&
    system.kind === "autoplay" &&
    system.combat === id &&
    system.round === round &&
    system.turn === (turn ?? -1);
  return allCards().some((card) => ["pending", "held"].includes(card.system.status) && isForNow(card));
}

async function checkAndPost(
  combat: Combat.Implementation,
  turns: number,
  autopilotOnly: boolean,
): Promise<Card | null> {
  // Autoplay brings the tactician with it, so it loads on first use.
  const { checkAutoplay } = await import("./run.ts");
  // What this GM has just done comes first, and a second click finds the tracker as the first one left it.
  await tab.drained;
  if (isPlanned(combat)) throw new Refusal("planWaits");
  const system = {
    kind: "autoplay",
    combat: combat.id ?? "",
    round: combat.round,
    turn: combat.turn ?? -1,
    turns,
    autopilotOnly,
  };
  checkAutoplay(system);
  const mode = { key: "", name: "", img: "" };
  // Until it has been played, even an empty card would tell the players that there are NPCs to play.
  const awaitsReaders = rollAudience() === "public";
  const request = { source: null, targets: [], mode, system: { ...system, awaitsReaders }, rolls: [] };
  return postCard({ type: "account", ...request, quiet: awaitsReaders });
}

/**
 * @param turns How many turns to play, or 0 to play until a player is up.
 * @param autopilotOnly Whether to stop at the GM's NPCs too.
 */
export const postAutoplay = (
  combat: Combat.Implementation,
  turns: number,
  autopilotOnly = false,
): Promise<Card | null> => outbox.addLast(() => checkAndPost(combat, turns, autopilotOnly));
