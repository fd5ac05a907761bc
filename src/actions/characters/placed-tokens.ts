import { FOLLOWS_MAXIMUM } from "../../data/creature.ts";
import { poolPath, worldRulesetId } from "../../data/world-rules.ts";
import { type Creature, maximumOf, poolOf } from "../../rules/model/creature.ts";
import { groupBy } from "../../rules/model/lists.ts";
import { asCreature, type CreatureActor, tokensFrom } from "../../world/figures.ts";

/** What an actor was like before an edit. */
interface Earlier {
  actor: CreatureActor;
  creature: Creature;
  source: CreatureActor["system"]["_source"];
  /** What its tokens are like unless someone has changed them. */
  token: Pick<TokenDocument.Implementation, "name" | "disposition">;
}

function tokenDefaultsOf({ isToken, name, prototypeToken }: CreatureActor): Earlier["token"] {
  return { name: isToken ? name : prototypeToken.name, disposition: prototypeToken.disposition };
}

const earlierOf = (actor: CreatureActor): Earlier => ({
  actor,
  creature: actor.system.creature,
  source: structuredClone(actor.system._source),
  token: tokenDefaultsOf(actor),
});

const tokensOf = (actor: CreatureActor): TokenDocument.Implementation[] =>
  actor.token ? [actor.token] : tokensFrom(actor);

/** "Guard 2" follows "Guard" to "Sentry 2". Any other name is the token's own. */
function renamed(name: string, from: string, to: string): string {
  const number = name.slice(from.length);
  return name.startsWith(from) && /^( \d+)?$/.test(number) ? to + number : name;
}

async function updateTokens(earlier: Earlier[]): Promise<void> {
  const changes = earlier.flatMap(({ actor, token: was }) => {
    const now = tokenDefaultsOf(actor);
    return tokensOf(actor).flatMap((token) => {
      const name = renamed(token.name, was.name, now.name);
      const disposition = token.disposition === was.disposition ? now.disposition : token.disposition;
      if (name === token.name && disposition === token.disposition) return [];
      return { scene: token.parent, update: { _id: token.id, name, disposition } };
    });
  });
  for (const [scene, onScene] of groupBy(changes, ({ scene }) => scene)) {
    await scene?.updateEmbeddedDocuments(
      "Token",
      onScene.map(({ update }) => update),
    );
  }
}

/** Moves hit points and pools as far as their maxima have moved. A value that the edit itself set is left alone. */
async function keepLosses({ actor, creature: was, source }: Earlier): Promise<void> {
  const { creature: now, _source: stored } = actor.system;
  const changes = {};
  const set = (path: string, value: number): boolean => foundry.utils.setProperty(changes, `system.${path}`, value);
  const hp = was.state.hp + now.traits.maxHp - was.traits.maxHp;
  if (hp !== now.state.hp && stored.hp.value === source.hp.value) {
    set("hp.value", hp);
    set("hp.nl", was.state.nl);
  }
  for (const [id, { value }] of Object.entries(source[worldRulesetId()].pools)) {
    const left = Math.max(0, poolOf(was.state, id) + maximumOf(now, id) - maximumOf(was, id));
    const isUntouched = stored[worldRulesetId()].pools[id]?.value === value;
    if (left !== poolOf(now.state, id) && isUntouched) set(`${poolPath(id)}.value`, left);
  }
  const options: object = { [FOLLOWS_MAXIMUM]: true };
  if (Object.keys(changes).length > 0) await actor.update(changes, options);
}

/**
 * Runs an edit of some actors, and brings their placed tokens along. A token takes the new name and disposition unless
 * it had its own, and every creature keeps the damage and the spent points that it had.
 */
export async function editWithTokens(edited: Actor.Implementation[], edit: () => Promise<unknown>): Promise<void> {
  const actors = edited.flatMap((actor) => asCreature(actor) ?? []);
  const unlinked = actors
    .flatMap((actor) => (actor.isToken ? [] : tokensFrom(actor)))
    .filter(({ actorLink }) => !actorLink);
  const originals = actors.map(earlierOf);
  const copies = unlinked.flatMap(({ actor }) => asCreature(actor) ?? []).map(earlierOf);
  await edit();
  await updateTokens(originals);
  // The originals go first, since a copy with no losses of its own inherits theirs.
  await Promise.all(originals.map(keepLosses));
  await Promise.all(copies.map(keepLosses));
}
