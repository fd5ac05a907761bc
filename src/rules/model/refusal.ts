import type { KeyPart } from "../../data/message-keys.ts";

/** Why an act is not legal. `reason` names a message, and `details` fills it in. */
export interface Reason<Name extends string = KeyPart<"Refusal.">> {
  reason: Name;
  details: Record<string, string | number>;
}

export class Refusal extends Error implements Reason {
  constructor(
    readonly reason: Reason["reason"],
    readonly details: Reason["details"] = {},
  ) {
    super(reason);
  }
}

export function refusalOf(check: () => unknown): Refusal | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function requireWhole(amount: number, least: number, most: number): number {
  if (!Number.isInteger(amount) || amount < least || amount > most) throw new Refusal("badNumber", { least, most });
  return amount;
}
