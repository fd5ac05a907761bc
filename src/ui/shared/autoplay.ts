import { postAutoplay } from "../../actions/autoplay/post.ts";
import type { Card } from "../../data/cards.ts";
import { Refusal, requireWhole } from "../../rules/model/refusal.ts";
import { Trackers } from "../../world/fights.ts";
import { attempt } from "./messages.ts";

const MOST_TURNS = 9999;

const usualFight = (): Combat.Implementation | undefined =>
  game.combat?.started ? game.combat : new Trackers().all.find(({ round }) => round > 0)?.combat;

/** @param combat By default the fight in view, or else the newest that is running. */
export const autoplay = ({ turns }: { turns?: number | null } = {}, combat = usualFight()): Promise<Card | null> =>
  attempt(() => {
    if (!game.user.isGM) throw new Refusal("gmOnly");
    if (!combat) throw new Refusal("noFight");
    return postAutoplay(combat, turns === undefined || turns === null ? 0 : requireWhole(turns, 1, MOST_TURNS));
  });
