import type { AccountCardData, ShownAttack } from "../../data/cards.ts";
import { say } from "../../data/system.ts";
import { isKnown } from "../../world/card-secrets.ts";
import { knowledgeOf, nameOf } from "../../world/secrets.ts";
import { describeRound } from "../shared/views/rounds.ts";
import { describeCone } from "./cone.ts";
import { describeAttackCost } from "./cost.ts";
import { type LineView, lineViews } from "./lines.ts";
import { type LossesView, lossesView } from "./losses.ts";
import { type RowView, rowViews } from "./rows.ts";

interface BlowView extends Partial<RowView["strikes"][number]> {
  text: string;
  notes: string[];
  guard?: string;
}

interface AccountAttack {
  source: string;
  /** For a cone or a volley, whose blows then give only their victims or their numbers. A single blow needs no heading. */
  heading?: { title: string; shape: string };
  cost: string;
  blows: BlowView[];
}

/** One line of an account: a heading, a line or an attack. */
export interface EntryView {
  heading?: string;
  line?: LineView;
  attack?: AccountAttack;
  /** Whether the line above is another's, so that the attack has to name its maker. */
  namesSource?: boolean;
}

export interface AccountView {
  entries: EntryView[];
  /** Present if the entries are folded beneath it. */
  summary?: LossesView & { label: string; isOpen: boolean };
}

/** An account of no more blows and lines than this is as short as its summary would be. */
const MOST_LINES_UNFOLDED = 4;

function attackView({ source, mode, cone, result }: ShownAttack): AccountAttack {
  const rows = rowViews(result, source);
  const strikes = rows.flatMap(({ name, guard, strikes }) =>
    strikes.map((strike) => ({ ...strike, guard, text: name })),
  );
  const [first, second] = strikes;
  const nobody = { grade: "miss", verdict: say("Account.strikesNobody"), notes: [], text: mode.name };
  const title = first && rows.length === 1 ? say("Account.blow", { mode: mode.name, target: first.text }) : mode.name;
  const numbered = strikes.map((strike, index) => ({ ...strike, text: say("Account.nth", { number: index + 1 }) }));
  const blows: BlowView[] = second
    ? rows.length > 1
      ? strikes
      : numbered
    : [first ? { ...first, text: title } : nobody];
  blows.at(-1)?.notes.push(...result.overridden.map((limit) => say(`Overridden.${limit}`)));
  const shape = cone ? describeCone(cone) : "";
  const cost = knowledgeOf(source).presence ? describeAttackCost(result, mode.name) : "";
  return { source: nameOf(source), heading: second && { title, shape }, cost, blows };
}

/** Entries are grouped by the name that this user is shown. Grouping by actor would tell how many are unseen. */
const subjectOf = ({ line, attack }: EntryView = {}): string | undefined => line?.name ?? attack?.source;

/**
 * A user who may read of a round's close, but of nothing that an NPC did on its turn, is shown the title of a round's
 * card. "Played automatically" would tell them that something unseen has acted.
 */
export function autoplayTitle({ account, laterParts, round, roundsPerNormal }: AccountCardData): string {
  const isOfClose = (index: number): boolean => !!laterParts.findLast((part) => part.firstEntry <= index)?.opened;
  const showsOnlyCloses = laterParts.length > 0 && account.every((entry, index) => isOfClose(index) || !isKnown(entry));
  if (game.user.isGM || !showsOnlyCloses) return say("Account.autoplay");
  return say("Card.close", { round: describeRound(roundsPerNormal, round) });
}

/** An account as this user may read it, line by line. */
function entryViews({ account, roundsPerNormal }: AccountCardData): EntryView[] {
  const views = account.flatMap((entry): EntryView[] => {
    if ("round" in entry) return [{ heading: describeRound(roundsPerNormal, entry.round) }];
    if ("line" in entry) return lineViews([entry.line]).map((line) => ({ line }));
    return isKnown(entry) ? [{ attack: attackView(entry.blow) }] : [];
  });
  return views.map((view, index) => ({ ...view, namesSource: subjectOf(view) !== subjectOf(views[index - 1]) }));
}

/** A long account opens with who lost what. A GM who has to approve it is shown all of it at once. */
export function accountView(data: AccountCardData): AccountView {
  const entries = entryViews(data);
  const lines = entries.reduce((total, { line, attack }) => total + (attack?.blows.length ?? (line ? 1 : 0)), 0);
  if (lines <= MOST_LINES_UNFOLDED || !entries.some(({ attack }) => attack)) return { entries };
  const summary = { ...lossesView(data.account), label: say("Account.unfold"), isOpen: data.status === "held" };
  return { entries, summary };
}
