import type { Participant, Winner } from "../data/report.ts";
import { isStanding } from "../rules/combat/decided.ts";
import { FRIENDLY, HOSTILE, sideOf } from "./battle.ts";
import { fightersIn } from "./fights.ts";
import { beatenRemovedFrom } from "./participants.ts";

/** Null while both sides stand, and for a tracker that never held both. */
export function winnerOf(combat: Combat.Implementation): Winner | null {
  if (!combat.started) return null;
  const members: (Pick<Participant, "side"> & { stands: boolean })[] = [
    ...[...fightersIn(combat).values()].map((fighter) => ({
      side: sideOf(fighter, true),
      stands: isStanding({ ...fighter.actor.system.creature, mark: fighter.mark }),
    })),
    ...beatenRemovedFrom(combat).map(({ participant: { side } }) => ({ side, stands: false })),
  ];
  const [party = [], foes = []] = [FRIENDLY, HOSTILE].map((side) => members.filter((each) => each.side === side));
  const [partyStands, foesStand] = [party, foes].map((side) => side.some(({ stands }) => stands));
  if (party.length === 0 || foes.length === 0 || (partyStands && foesStand)) return null;
  return partyStands ? "party" : foesStand ? "foes" : "nobody";
}
