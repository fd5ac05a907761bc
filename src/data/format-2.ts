import type { Dice } from "../rules/model/dice.ts";
import type { ChangedNumber, NumberChange, Symptoms } from "../rules/model/effects.ts";

/*
 * Formats 1 and 2 stored wounds and Sojenka's conditions as two kinds of thing. These read both as effects. Foundry also
 * passes an update's partial data through a migration, so each of them changes only what it finds.
 */

interface OldChange {
  number: ChangedNumber | "none";
  amount: number;
}

interface OldCondition {
  name: string;
  /** Off a d20. */
  penalty: number;
  effect: "none" | "helpless" | "controlled";
}

const D100_PER_D20 = 5;

const changesOf = ({ number, amount }: OldChange): NumberChange[] => (number === "none" ? [] : [{ number, amount }]);

const symptomsOf = ({ penalty, effect }: OldCondition): Symptoms => ({
  text: "",
  changes: penalty > 0 ? [{ number: "attacks", amount: -D100_PER_D20 * penalty }] : [],
  status: effect === "helpless" ? "unconscious" : effect,
  bleed: 0,
});

type OldTimer =
  | ({ kind: "condition" } & OldCondition)
  | { kind: "wound"; symptoms: Omit<Symptoms, "changes"> & { change: OldChange } };

const isOldTimer = (timer: { kind: string }): timer is OldTimer => timer.kind === "condition" || timer.kind === "wound";

/** A timer of an actor or of a card. Any other kind is given back as it is. */
export function upgradedTimer<Stored extends { kind: string }>(timer: Stored): Stored {
  const stored: { kind: string } = timer;
  if (!isOldTimer(stored)) return timer;
  if (stored.kind === "condition")
    return {
      ...timer,
      kind: "effect",
      wound: false,
      until: "",
      ...symptomsOf(stored),
      penalty: undefined,
      effect: undefined,
    };
  const { change, ...symptoms } = stored.symptoms;
  return { ...timer, kind: "effect", wound: true, ...symptoms, changes: changesOf(change), symptoms: undefined };
}

export function upgradeWound(source: { change?: OldChange; changes?: NumberChange[] }): void {
  if (source.change) source.changes ??= changesOf(source.change);
}

/** An edit stores only the part of the effect that was changed, so the other parts still come from the condition. */
export function upgradeAttack(source: {
  ruleset?: string;
  condition?: OldCondition;
  duration?: Dice;
  effect?: { lasts?: Dice };
}): void {
  const { ruleset, condition, duration, effect } = source;
  if (ruleset !== "sojenka" || !condition || !duration) return;
  const lasts = { ...duration, ...effect?.lasts };
  Object.assign(source, {
    effect: { name: condition.name, ...symptomsOf(condition), span: "rounds", ...effect, lasts },
  });
}

/** The timers that a card ended, which its undo brings back. */
export function upgradeCard({ changes = [] }: { changes?: { change?: { ended?: { kind: string }[] } }[] }): void {
  for (const { change } of changes) if (change?.ended?.some(isOldTimer)) change.ended = change.ended.map(upgradedTimer);
}
