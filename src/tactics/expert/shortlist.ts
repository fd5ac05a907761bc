import type { Appraisal } from "../appraisal.ts";
import type { Table } from "../playbook.ts";

const priceOf = ({ attack: { prices } }: Appraisal): number => prices[0]?.amount ?? 0;

const isOutdoneBy = (one: Appraisal, other: Appraisal): boolean =>
  one.attack.kind === other.attack.kind &&
  one.attack.range.total <= other.attack.range.total &&
  one.attack.perRound <= other.attack.perRound &&
  priceOf(one) >= priceOf(other) &&
  one.hit <= other.hit &&
  one.blow <= other.blow &&
  one.ticks * one.tick <= other.ticks * other.tick &&
  one.inflicts === 0;

function unbeaten({ options, attacker }: Table): Appraisal[] {
  // The better one may be forbidden.
  if (attacker.creature.profile.defenses.some(({ mode }) => mode.allows.length > 0)) return options;
  const isBeaten = (option: Appraisal, at: number): boolean =>
    options.some((other, index) => index < at && isOutdoneBy(option, other));
  return options.filter((option, at) => !isBeaten(option, at));
}

/** A table's attacks on one target, less each that an earlier one beats in every respect. */
export const shortlistOf = (table: Table): Appraisal[] => (table.shortlist ??= unbeaten(table));
