import type { CreatureActor } from "../../world/figures.ts";
import { expAccountOf } from "../experience/account.ts";

type Awards = CreatureActor["system"]["_source"]["awards"];

export const newAward = (amount: number, order: number): Awards[number] => ({
  id: foundry.utils.randomID(),
  order,
  amount,
  note: "",
});

/** Leaves an actor with this much EXP to spend. More is a new award, and less is taken off the latest awards. */
export async function setBalance(actor: CreatureActor, exp: number): Promise<void> {
  const { balance, earned, nextOrder } = expAccountOf(actor);
  if (exp === balance) return;
  const awards: Awards = [];
  let left = earned + exp - balance;
  for (const award of actor.system._source.awards) {
    if (left > 0) awards.push({ ...award, amount: Math.min(award.amount, left) });
    left -= award.amount;
  }
  if (left > 0) awards.push(newAward(left, nextOrder));
  await actor.update({ system: { awards } });
}
