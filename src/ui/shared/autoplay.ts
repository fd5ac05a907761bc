import { postAutoplay } from "../../actions/autoplay/post.ts";
import type { Card } from "../../data/cards.ts";
import { Refusal, requireWhole } from "../../rules/model/refusal.ts";
import { requireGm } from "../../world/control.ts";
import { currentFight } from "../../world/fights.ts";
import { attempt } from "./messages.ts";

const MOST_TURNS = 9999;

export const autoplay = ({ turns }: { turns?: number | null } = {}, combat = currentFight()): Promise<Card | null> =>
  attempt(() => {
    requireGm();
    if (!combat) throw new Refusal("noFight");
    return postAutoplay(combat, turns === undefined || turns === null ? 0 : requireWhole(turns, 1, MOST_TURNS));
  });
