import { type Creature, hasStatus } from "../model/creature.ts";
import type { Attack } from "../model/profile.ts";
import { type Part, part } from "../model/sum.ts";
import { STATUS_CHANGES } from "./modifiers.ts";

export const AGAINST_PRONE = 20;

/** Ruling: with no tokens to measure between, a weapon that reaches no farther than this is taken to be adjacent. */
const ARMS_LENGTH = 5;

/** The statuses that `circumstancesOf` looks at, on either creature. */
export const CIRCUMSTANTIAL_STATUSES = ["prone", "invisible", "blind"] as const;

/** Ruling: what a target's statuses do to the chance of an attack on it, in the terms of a d100. */
export function circumstancesOf(
  attacker: Creature,
  { kind, range }: Attack,
  target: Creature,
  isAdjacent = range.total <= ARMS_LENGTH,
): Part[] {
  const parts: Part[] = [];
  if (kind === "weapon" && isAdjacent && hasStatus(target, "prone")) parts.push(part("proneTarget", AGAINST_PRONE));
  if (hasStatus(target, "invisible") && !hasStatus(attacker, "blind")) {
    const asIfBlind = STATUS_CHANGES.blind.find(({ number }) => number === (kind === "weapon" ? "weapons" : "modes"));
    parts.push(part("invisibleTarget", asIfBlind?.amount ?? 0));
  }
  return parts;
}
