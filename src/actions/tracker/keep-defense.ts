import { SYSTEM_ID } from "../../data/system.ts";
import { fightOf } from "../../world/fights.ts";
import type { CreatureActor } from "../../world/figures.ts";

/** Answers a fight's opening with the defense that is up. The answer is on the actor, which its player may write. */
export async function keepDefense(actor: CreatureActor, combat = fightOf(actor)): Promise<void> {
  if (combat?.id) await actor.setFlag(SYSTEM_ID, "keptDefenseIn", combat.id);
}
