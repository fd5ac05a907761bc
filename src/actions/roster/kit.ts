import { recordOf } from "../../data/fields.ts";
import { itemsIn } from "../../data/modes.ts";
import { maximaOf, USUAL_RANK } from "../../roster/entry.ts";
import type { Traits } from "../../rules/model/creature.ts";
import { createRuleset, RULESET_IDS, type RulesetId } from "../../rules/rulesets/registry.ts";
import type { CreatureActor } from "../../world/figures.ts";

/** What makes a creature psionic: its attacks, its defenses and its combat skill. */
export const isKit = (item: Item.Implementation): item is KitItem =>
  item.isOfType("attack", "defense") || (item.isOfType("skill") && item.system.use === "combat");

export type KitItem = Item.OfType<"skill" | "attack" | "defense">;

const RULESETS = recordOf(RULESET_IDS, (id) => createRuleset(id));
const RANKED_MODES = RULESET_IDS.filter((id) => RULESETS[id].uses.attack.includes("rank"));

/** Whether a roster's rank is this item's. */
export const takesRank = ({ type, system }: KitItem): boolean =>
  type === "skill" || RANKED_MODES.includes(system.ruleset);

/** The kit of every ruleset, as the shipped actors carry it, so that a psionic is still one after a switch. */
export const shippedKit = async (): Promise<KitItem[]> => (await itemsIn(RULESET_IDS)).filter(isKit);

export function kitItemAtRank(item: KitItem, rank: number): Item.CreateData {
  const source: Item.Source = item.toObject();
  return takesRank(item) ? { ...source, system: { ...source.system, rank } } : source;
}

export const hasKitItem = (actor: CreatureActor, { system: { key, ruleset } }: KitItem): boolean =>
  actor.items.contents.filter(isKit).some(({ system }) => system.key === key && system.ruleset === ruleset);

/** Brings an actor's whole kit to a rank, and lowers nothing. Resolves to the ids of the items that it added. */
export async function giveKit(
  actor: CreatureActor,
  kit: KitItem[],
  rank: number,
  more: Item.Implementation[] = [],
): Promise<string[]> {
  const lower = actor.items.contents.filter(isKit).filter((item) => takesRank(item) && item.system.rank < rank);
  if (lower.length > 0)
    await actor.updateEmbeddedDocuments(
      "Item",
      lower.map(({ id }) => ({ _id: id, system: { rank } })),
    );
  const lacking = kit.filter((item) => !hasKitItem(actor, item)).map((item) => kitItemAtRank(item, rank));
  const items = [...lacking, ...more.map((item) => item.toObject())];
  return items.length > 0 ? (await actor.createEmbeddedDocuments("Item", items)).map(({ id }) => id) : [];
}

/** The maxima of every ruleset's pools, as part of an actor's `system`. */
export const poolsFor = (
  stats: Traits["stats"],
  rank: number,
  typed: (ruleset: RulesetId, pool: string) => number | null | undefined,
): object =>
  recordOf(RULESET_IDS, (id) => {
    const maxima = Object.entries(maximaOf(RULESETS[id], stats, rank, (pool) => typed(id, pool)));
    return { pools: Object.fromEntries(maxima.map(([pool, max]) => [pool, { max }])) };
  });

/** A maximum of 0 is one that nobody has typed yet. */
export const usualPools = ({ system }: CreatureActor, stats: Traits["stats"], rank: number): object =>
  poolsFor(stats, rank, (ruleset, pool) => system._source[ruleset].pools[pool]?.max || null);

/** For an actor that is becoming psionic. */
export const fillEmptyPools = (actor: CreatureActor): Promise<unknown> =>
  actor.update({ system: usualPools(actor, actor.system._source.stats, USUAL_RANK) });
