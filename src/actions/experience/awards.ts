import { MOST_EXP } from "../../data/experience.ts";
import { Queue } from "../../data/queue.ts";
import { worldRules } from "../../data/world-rules.ts";
import { hasRanks } from "../../rules/experience/ranks.ts";
import { Refusal, requireWhole } from "../../rules/model/refusal.ts";
import { requireGm } from "../../world/control.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { worldCreatures } from "../../world/sides.ts";
import { placeholderContent } from "../../writer/rounds.ts";
import { expAccountOf, lowestBalance } from "./account.ts";

type Awards = CreatureActor["system"]["_source"]["awards"];

export function requireAwarder(): void {
  requireGm();
  if (!hasRanks(worldRules())) throw new Refusal("noRanks");
}

/** The sidebar's actors change in one write. An unlinked token's actor cannot be part of it. */
async function updateAwards(party: CreatureActor[], awardsOf: (actor: CreatureActor) => Awards): Promise<void> {
  const changes = (actor: CreatureActor) => ({ system: { awards: awardsOf(actor) } });
  const linked = party.filter(({ isToken }) => !isToken).map((actor) => ({ _id: actor.id, ...changes(actor) }));
  if (linked.length > 0) await Actor.implementation.updateDocuments(linked);
  await Promise.all(party.filter(({ isToken }) => isToken).map((actor) => actor.update(changes(actor))));
}

const writing = new Queue();

/** Queued, because Foundry replaces a list whole: each write must start from the list that the one before left. */
const writeAwards: typeof updateAwards = (...change) => writing.add(() => updateAwards(...change));

/** A whisper and not a passing notice, since EXP is often awarded while the players are away. */
async function tellOwners(
  party: CreatureActor[],
  award: { amount: number; note: string },
  withdrawn: boolean,
): Promise<void> {
  if (!party.some(({ hasPlayerOwner }) => hasPlayerOwner)) return;
  const owners = game.users.filter((user) => party.some((actor) => actor.testUserPermission(user, "OWNER")));
  const named = party.map(({ uuid, name }) => ({ actor: uuid, name }));
  await ChatMessage.implementation.create({
    type: "award",
    speaker: { alias: game.system.title },
    content: placeholderContent(),
    whisper: owners.map(({ id }) => id),
    system: { amount: award.amount, note: award.note, withdrawn, party: named },
  });
}

/** Gives each the whole amount. Resolves to the award's id, which is the same in every account. */
export async function award(
  party: CreatureActor[],
  amount: number,
  note: string,
  id = foundry.utils.randomID(),
): Promise<string> {
  requireAwarder();
  requireWhole(amount, 1, MOST_EXP);
  if (party.length === 0) throw new Refusal("noParty");
  const members = [...new Set(party)];
  await writeAwards(members, (actor) => [
    ...actor.system._source.awards,
    { id, order: expAccountOf(actor).nextOrder, amount, note },
  ]);
  await tellOwners(members, { amount, note }, false);
  return id;
}

export const holdersOf = (id: string): CreatureActor[] =>
  worldCreatures().filter(({ system }) => system._source.awards.some((each) => each.id === id));

/** Takes an award back from all these creatures. If any of them has spent it, it is taken from none. */
export async function withdraw(party: CreatureActor[], id: string): Promise<void> {
  requireAwarder();
  for (const actor of party) {
    const amount = expAccountOf(actor).lines.find((line) => line.id === id)?.amount ?? 0;
    if (amount > lowestBalance(actor)) throw new Refusal("awardSpent", { name: actor.name });
  }
  const held = new Map(party.map((actor) => [actor, actor.system._source.awards.filter((each) => each.id === id)]));
  await writeAwards(party, ({ system }) => system._source.awards.filter((each) => each.id !== id));
  // A player's purchase may have reached the server meanwhile. The award is then given back.
  const spender = party.find((actor) => expAccountOf(actor).balance < 0);
  if (!spender) {
    const [taken] = [...held.values()].flat();
    if (taken) await tellOwners(party, taken, true);
    return;
  }
  await writeAwards(party, (actor) => [...actor.system._source.awards, ...(held.get(actor) ?? [])]);
  throw new Refusal("awardSpent", { name: spender.name });
}
