import { clamp } from "../../../rules/model/sum.ts";

/** How much of a meter is filled, from 0 to 1: by what is left, and after that by the NL damage, which rest gives back. */
export function healthShares({ value, nl, max }: Record<"value" | "nl" | "max", number>): { left: number; nl: number } {
  const share = (points: number): number => (max > 0 ? clamp(points / max, 0, 1) : 0);
  return { left: share(value), nl: share(value + nl) - share(value) };
}

/** The same in whole percents, for a gauge of hit points or of a pool. */
export function meterView(value: number, max: number, nl = 0): { filled: number; nlFilled: number } {
  const shares = healthShares({ value, nl, max });
  const filled = Math.round(100 * shares.left);
  return { filled, nlFilled: Math.round(100 * (shares.left + shares.nl)) - filled };
}
