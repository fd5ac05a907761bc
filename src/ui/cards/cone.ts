import { describeDistance, say } from "../../data/system.ts";

export const describeCone = ({ length, width }: { length: number; width: number }): string =>
  say("Card.cone", { length: describeDistance(Math.round(length)), width: describeDistance(width) });
