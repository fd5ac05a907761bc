import type { State } from "../model/creature.ts";
import { isHarmful } from "../model/effects.ts";
import type { PowerAction } from "../model/powers.ts";
import { isEffect, type Timer } from "../model/timers.ts";

const plainName = (name: string): string => name.trim().toLowerCase();

/** The timers that a power would end. A name finds a lent shield or a lingering hit as well as an effect. */
export function timersEndedBy({ ends, endsName }: PowerAction, { timers }: State): Timer[] {
  if (ends === "none") return [];
  // Defend has no name, so a blank must not find it.
  if (ends === "named") return timers.filter(({ name }) => name && plainName(name) === plainName(endsName));
  const effects = timers.filter(isEffect);
  return effects.filter((effect) => (ends === "wound" ? effect.wound : !effect.wound && isHarmful(effect))).slice(-1);
}
