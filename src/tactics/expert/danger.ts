import type { Guard } from "../../rules/model/profile.ts";
import { type Assessment, type Rating, SAMPLE } from "./assessment.ts";
import type { Lineup } from "./lineup.ts";
import { valueOf } from "./value.ts";

/** What the foes' minds are expected to take from the creatures of a side in the coming round. */
export class Danger {
  private readonly minds: Lineup;
  /** One creature's even share of the foes' attacks, counted in rounds of that lineup's. */
  private readonly exposure: number;

  constructor(private readonly assessment: Assessment) {
    const { friends, view } = assessment;
    let count = 0;
    this.minds = assessment.emptyLineup;
    for (const { arsenal } of view.foes)
      if (arsenal.modesPerRound > 0 && ++count <= SAMPLE) this.minds = this.minds.with(arsenal);
    this.exposure = Math.max(1, count / SAMPLE) / friends.length;
  }

  /** The value that the side loses in a creature behind one guard, when the foes use whichever modes are worse for it. */
  behind(guard: Guard, friend: Rating): number {
    let loss = 0;
    for (const volley of this.minds.volleysAt(friend.reading.defender, guard))
      loss = Math.max(loss, -valueOf(volley, friend, this.assessment));
    return loss * this.exposure;
  }

  /** The same behind the safest of several guards. Infinity if there are none. */
  behindBest(guards: readonly Guard[], friend: Rating): number {
    return guards.reduce((least, guard) => Math.min(least, this.behind(guard, friend)), Infinity);
  }
}
