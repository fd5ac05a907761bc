import type { Acts } from "../rules/combat/battle.ts";
import { type Group, group, list, plain, text, unchecked, uncheckedOrNull } from "./fields.ts";

/** What a creature did in the last round in which it acted, in one fight. */
export interface Tally {
  combat: string;
  round: number;
  acts: Acts;
}

/** The moment that a creature's stored state is true for. */
export interface Moment {
  /** The fight that it keeps time by. Blank outside one, and while it has nothing to lose or heal. */
  combat: string;
  /** That fight's open round. 0 while a round's close would change nothing. */
  round: number;
  /** World time. Null in a fight, and while time would change nothing. */
  time: number | null;
}

/** What the writer notes on an actor with each write. */
export interface Stamp extends Moment {
  /** The number of the last commit that reached it. */
  commit: number;
  /** Whose stamp it is. A copy of an actor or a token inherits one that is not its own. */
  actor: string;
  /** The tokens that it was copied or moved from, each with its last commit then. */
  formerly: { actor: string; commit: number }[];
  /** The round in which it came to `combat` with something for rounds to change. 0 if it was there from the start. */
  joined: number;
  tallies: Tally[];
  /** Its seconds of rest, as of `time`. Below 0 if damage was typed that long after `time`. */
  rested: number;
}

const stampSchema = () => ({
  commit: unchecked(),
  actor: text(),
  formerly: list(plain<Stamp["formerly"][number]>()),
  combat: text(),
  round: unchecked(),
  joined: unchecked(),
  time: uncheckedOrNull(),
  rested: unchecked(),
  tallies: list(plain<Tally>()),
});

export const stampField = (): Group<ReturnType<typeof stampSchema>> => group(stampSchema());

const MOVES_REMEMBERED = 4;

/**
 * The stamp as it counts for one actor. A copy starts afresh. A token that was copied within this world may be the same
 * creature on another scene, so it remembers where it came from, and how far its time had been counted.
 */
export function stampFor(id: string, stored: Stamp): Stamp {
  const { commit, actor, formerly, tallies, time, rested } = stored;
  if (actor === id) return { ...stored, formerly: [...formerly], tallies: [...tallies] };
  const fresh = {
    commit,
    actor: id,
    formerly: [],
    combat: "",
    round: 0,
    joined: 0,
    time: null,
    rested: 0,
    tallies: [],
  };
  const [kind, scene = ""] = actor.split(".");
  if (kind !== "Scene") return fresh;
  const origins = [...formerly, { actor, commit }].slice(-MOVES_REMEMBERED);
  return { ...fresh, formerly: origins, ...(game.scenes.has(scene) && { time, rested }) };
}

/** The round that a fighter stands at while its tracker shows this one. It never goes back to before it joined. */
export const ownRound = (stamp: Stamp, combat: string, round: number): number =>
  stamp.combat === combat ? Math.max(round, stamp.joined) : round;

export function actsIn(tallies: Tally[], combat: string, round: number): Acts {
  for (const tally of tallies) if (tally.combat === combat && tally.round === round) return tally.acts;
  return {};
}

/** Tells this tab from another of the same user. */
export const TAB_ID = foundry.utils.randomID();

/** The option that names the tab behind each of the writer's writes. */
export const SIGNATURE = "psionicWriter";
