import { storedForm } from "../../data/stored-state.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { combatantOf, type RosterEntry } from "../../roster/entry.ts";
import { USUAL_SPEED } from "../../rules/model/creature.ts";
import type { Weapon } from "../../rules/model/modes.ts";
import { listableItems, type ShippedItems } from "./catalogue.ts";
import { newAward } from "./exp.ts";
import { counterpartCopiesOf, itemCopiesOf } from "./items.ts";
import { type KitItem, kitItemAtRank, poolsFor } from "./kit.ts";
import { withNotes } from "./notes.ts";
import { ownershipFor } from "./owners.ts";

export const weaponData = ({ name, img, key, chance, damage, range, harm, attacks }: Weapon): Item.CreateData => ({
  type: "weapon",
  name,
  ...(img && { img }),
  system: { key, chance, damage, range, harm, attacks },
});

export function dispositionOf({ side, type }: RosterEntry, friends: string): CONST.TOKEN_DISPOSITIONS {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return (side ? side === friends : type === "character") ? FRIENDLY : HOSTILE;
}

/** All of an actor's `system` that a row fills in. Every ruleset gets its pools. */
export function typedFields({ traits, rank }: RosterEntry): object {
  const { stats, otherStats, maxHp, typedMaxima, save, def, prot, ac, toHit, specialization } = traits;
  const pools = poolsFor(stats, rank, (_ruleset, pool) => typedMaxima[pool]);
  const speed = traits.speed === USUAL_SPEED ? null : traits.speed;
  const own = { stats, otherStats, hp: { max: maxHp }, save, def, prot, ac, toHit, speed };
  return foundry.utils.mergeObject(pools, { ...own, [worldRules().id]: { specialization } });
}

export const actorData = (
  entry: RosterEntry,
  kit: KitItem[],
  others: Item.CreateData[],
): Omit<Actor.CreateData, "type"> => ({
  name: entry.name,
  system: foundry.utils.mergeObject(typedFields(entry), {
    ...storedForm(combatantOf(worldRules(), entry).creature),
    awards: entry.exp ? [newAward(entry.exp, 1)] : [],
    notes: withNotes("", entry.notes),
  }),
  items: [...(entry.rank > 0 ? kit.map((item) => kitItemAtRank(item, entry.rank)) : []), ...others],
});

/** Creates the actors in one write. */
export async function createActors(
  entries: RosterEntry[],
  shipped: ShippedItems,
  friends: string,
): Promise<Actor.Implementation[]> {
  if (entries.length === 0) return [];
  const known = listableItems(shipped);
  const itemsOf = ({ traits, items }: RosterEntry): Item.CreateData[] => [
    ...traits.weapons.map(weaponData),
    ...itemCopiesOf(Object.values(items).flat(), known),
    ...counterpartCopiesOf(items.skills, shipped.others),
  ];
  const actors = entries.map((entry) => ({
    ...actorData(entry, shipped.kit, itemsOf(entry)),
    type: entry.type,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE, ...ownershipFor(entry.players) },
    ...(entry.side && { flags: { [SYSTEM_ID]: { side: entry.side } } }),
    prototypeToken: { disposition: dispositionOf(entry, friends) },
  }));
  return Actor.implementation.createDocuments(actors);
}
