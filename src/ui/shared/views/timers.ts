import { describeDistance, say } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { DAY, MINUTE, roundSeconds } from "../../../rules/model/ruleset.ts";
import { type EffectTimer, isDefending, type Timer } from "../../../rules/model/timers.ts";

const UNITS = [
  ["day", DAY],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;

/** In the largest unit of which there are at least two, rounded up. */
export function describeSeconds(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each || seconds === each) ?? ["second", 1];
  return Math.ceil(seconds / size).toLocaleString(game.i18n.lang, { style: "unit", unit, unitDisplay: "long" });
}

export const nameOfTimer = (timer: Timer): string => (isDefending(timer) ? say("Term.defending") : timer.name);

const secondsLeft = ({ rounds, spent }: Timer): number => rounds * roundSeconds(worldRules()) - spent;

/** Anything shorter is told in rounds, since it may end within a fight. */
export const isLong = (seconds: number): boolean => seconds >= 2 * MINUTE;

/** When an effect ends, in a word or two. */
export function describeEndBriefly(timer: EffectTimer): string {
  const seconds = secondsLeft(timer);
  if (timer.until) return say(`Effect.until.${timer.until}`);
  return isLong(seconds) ? describeSeconds(seconds) : say("Effect.rounds", { count: timer.rounds });
}

function describeEffect(timer: EffectTimer, holder: string): string {
  const { text, wound, maker, makerName, rounds, until } = timer;
  const name = nameOfTimer(timer);
  // An effect that the GM gave by hand has its holder as its maker, as does a power used on oneself.
  const title = wound || maker === holder ? name : say("Effect.by", { name, maker: makerName || say("Who.someone") });
  const head = text ? say("Effect.withText", { title, text }) : `${title}.`;
  const seconds = secondsLeft(timer);
  const end = until || (isLong(seconds) ? "time" : "rounds");
  return `${head} ${say(`Effect.end.${end}`, { rounds, time: describeSeconds(seconds) })}`;
}

/**
 * What is on a creature and for how long, for someone who observes it.
 * @param holder The id of that creature.
 */
export function describeTimer(timer: Timer, holder: string): string {
  if (timer.kind === "effect") return describeEffect(timer, holder);
  const { kind, name, rounds, waiting, makerName } = timer;
  const details = { name, rounds, maker: makerName || say("Who.someone"), time: describeSeconds(secondsLeft(timer)) };
  if (timer.kind === "perception")
    return say("Status.perception", { ...details, distance: describeDistance(timer.feet) });
  return say(`Status.${kind === "shield" && waiting ? "shieldSoon" : timer.kind}`, details);
}
