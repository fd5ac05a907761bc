import type { CardLine, RoundCardData } from "../data/cards.ts";
import { say } from "../data/system.ts";
import { worldRules } from "../data/world-rules.ts";
import { groupBy } from "../rules/model/lists.ts";
import type { Cause } from "../rules/time/change.ts";
import { closeRound, forAll, hasDues } from "../rules/time/round.ts";
import { Snapshot } from "../world/battle.ts";
import { knownEvents } from "../world/card-secrets.ts";
import type { Tracker, Trackers } from "../world/fights.ts";
import { type CreatureActor, type Figure, figureAnywhere, idOf } from "../world/figures.ts";
import { recipientsFor } from "../world/secrets.ts";
import { commitDraft, writeDraft } from "./commit.ts";
import { Draft } from "./draft.ts";
import { NoLongerWriter, signed, writeWithRetry } from "./election.ts";
import { Rewind } from "./going-back.ts";
import type { Writer } from "./writer.ts";

/** A creature that a rule is run on, and whether its tracker hides it from the players. */
export type Subject = Figure & { hidden: boolean };

/** Shown only where the system is not there to draw the card. */
export const placeholderContent = (): string => `<p>${say("Card.placeholder")}</p>`;

/**
 * These actors as their trackers last showed them. An actor that this writer never saw in a tracker counts as hidden,
 * to be safe.
 */
export const subjectsFor = ({ lastTrackers }: Writer, actors: CreatureActor[]): Subject[] =>
  actors.map(
    (actor) => lastTrackers?.of(actor)[0]?.fighters.get(idOf(actor)) ?? { ...figureAnywhere(actor), hidden: true },
  );

/**
 * Runs a rule on many creatures at once. They are grouped by scene, because area defenses cover only their own scene.
 */
export function applyRule(draft: Draft, subjects: Subject[], rule: typeof closeRound): void {
  for (const [scene, figures] of groupBy(subjects, ({ token }) => token?.parent ?? null)) {
    const snapshot = new Snapshot({ figures, scene }, draft);
    const steps = forAll(
      snapshot.battle,
      figures.map((figure) => snapshot.combatantOf(figure)),
      rule,
    );
    figures.forEach((figure, index) => {
      const { state, events } = steps[index] ?? { ...draft.creature(figure.actor), events: [] };
      draft.set(figure.actor, state);
      draft.tell(figure, events, figure.hidden);
    });
  }
}

/**
 * The users who may know of something on a round's card. An empty card would tell the others that a hidden creature is
 * there.
 */
const readersOf = (lines: CardLine[]): string[] =>
  recipientsFor((user) => lines.some((line) => knownEvents(line, user).length > 0));

/** The fields that say what a round card is about. */
type RoundHeading = Pick<RoundCardData, "kind"> &
  Partial<Pick<RoundCardData, "combat" | "round" | "opened" | "changes">>;

/** Commits a round's changes on a new card. If there is nothing to show or to undo, they are written with no card. */
export async function commitRound(
  writer: Writer,
  draft: Draft,
  heading: RoundHeading,
  cause: Cause = {},
): Promise<void> {
  const { lines, trackers } = draft;
  if (lines.length === 0 && draft.cards.length === 0) return writeDraft(writer, draft);
  const id = foundry.utils.randomID();
  const whisper = lines.length > 0 ? readersOf(lines) : [];
  const data = {
    type: "round" as const,
    speaker: { alias: game.system.title },
    content: placeholderContent(),
    whisper,
  };
  const system = { changes: draft.changes(cause), ...heading, roundsPerNormal: worldRules().roundsPerNormal, lines };
  try {
    await commitDraft(
      writer,
      draft,
      { id, data },
      {
        done: (number) => ({ ...system, status: "applied", number, time: trackers.time }),
        failed: { status: "failed", changes: [] },
      },
    );
  } catch (error) {
    // The stamps still say what is owed, so the next job tries again on a new card.
    const card = game.messages.get(id);
    if (card && !writer.unfinished && !(error instanceof NoLongerWriter))
      await writeWithRetry(() => card.delete(signed()));
    throw error;
  }
}

/**
 * Closes a fight's rounds in a draft, from round `from` until `until` is open. Every round is closed by this function,
 * whether someone moved the tracker or autoplay did.
 * @param roundOf The round that a fighter's state is true for. No earlier round closes for that fighter.
 */
export function closeRounds(
  draft: Draft,
  { fighters }: Tracker,
  from: number,
  until: number,
  roundOf: (actor: CreatureActor) => number,
): void {
  for (let closing = from; closing < until; closing++) {
    const owes = ({ actor }: Figure): boolean =>
      roundOf(actor) <= closing && hasDues(worldRules(), draft.creature(actor));
    applyRule(draft, [...fighters.values()].filter(owes), closeRound);
  }
}

/**
 * Brings each fighter from the round on its stamp to the round that the tracker shows, in one commit. Going forward
 * closes the rounds between. Going back undoes the later cards.
 */
export async function catchUpFight(writer: Writer, tracker: Tracker, trackers: Trackers): Promise<void> {
  const { id, round } = tracker;
  const draft = new Draft(trackers, id);
  const hasGoneBack = (writer.rounds.get(id) ?? 0) > round;
  const rewind = new Rewind(draft, tracker);
  if (hasGoneBack) rewind.undoLaterRounds();
  // A round that only counted timers down leaves no card. Going back over it shows only in the fighters' stamps.
  else rewind.turnAllBack();

  const from = Math.min(round, ...rewind.rounds.values());
  closeRounds(draft, tracker, from, round, (actor) => rewind.rounds.get(actor) ?? round);

  const closes = draft.lines.length > 0;
  const heading = closes ? { kind: "close" as const, round: from, opened: round } : { kind: "back" as const, round };
  await commitRound(writer, draft, { ...heading, combat: id }, { closesRound: true });
  if (closes || hasGoneBack) writer.rounds.set(id, round);
}
