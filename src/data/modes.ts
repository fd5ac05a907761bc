import { fallbacks } from "virtual:shipped-modes";
import type { Traits } from "../rules/model/creature.ts";
import { BLANK_ATTACK, BLANK_DEFENSE, BLANK_SKILL, BLANK_WEAPON, type Named } from "../rules/model/modes.ts";
import { BLANK_POWER, powerOfGear } from "../rules/model/powers.ts";
import type { RulesetId } from "../rules/rulesets/registry.ts";
import { SYSTEM_ID } from "./system.ts";
import { worldRulesetId } from "./world-rules.ts";

export type OwnItem = Item.OfType<"skill" | "attack" | "defense" | "weapon" | "power" | "gear">;

export const isOwnItem = (item: Item.Implementation): item is OwnItem =>
  item.isOfType("skill", "attack", "defense", "weapon", "power", "gear");

/** The one ruleset that an item belongs to. Null for a weapon, a power, gear or an ordinary skill, which serve them all. */
export function rulesetOf(item: OwnItem): RulesetId | null {
  if (item.isOfType("skill")) return item.system.use === "none" ? null : item.system.ruleset;
  return item.isOfType("attack", "defense") ? item.system.ruleset : null;
}

/** An item is inert outside its own ruleset. */
export const isInPlay = (item: Item.Implementation): item is OwnItem =>
  isOwnItem(item) && [null, worldRulesetId()].includes(rulesetOf(item));

/** An item as plain data, with only the fields that `blank` has. */
function asMode<Mode extends Named>(item: OwnItem, blank: Mode, data: Partial<Omit<Mode, "name" | "img">>): Mode {
  const mode = { ...blank };
  for (const field in blank) if (field in data) Reflect.set(mode, field, Reflect.get(data, field));
  return Object.assign(mode, { name: item.name, img: item.img ?? "" });
}

/** The items that are in play. Of two with one key, the first counts. */
export function countedAmong(items: Iterable<Item.Implementation>): OwnItem[] {
  const keys = new Set<string>();
  const sorted = [...items].filter(isInPlay).sort((a, b) => a.sort - b.sort);
  return sorted.filter(({ system: { key } }) => !keys.has(key) && keys.add(key));
}

/** Reads items as the rules' plain data. Of two fallbacks, the first counts. */
export function modesOf(
  items: Iterable<Item.Implementation>,
): Pick<Traits, "skills" | "attacks" | "defenses" | "weapons" | "powers"> {
  const modes: ReturnType<typeof modesOf> = { skills: [], attacks: [], defenses: [], weapons: [], powers: [] };
  for (const item of countedAmong(items)) {
    if (item.isOfType("skill")) modes.skills.push(asMode(item, BLANK_SKILL, item.system));
    else if (item.isOfType("attack")) modes.attacks.push(asMode(item, BLANK_ATTACK, item.system));
    else if (item.isOfType("defense")) modes.defenses.push(asMode(item, BLANK_DEFENSE, item.system));
    else if (item.isOfType("weapon")) modes.weapons.push(asMode(item, BLANK_WEAPON, item.system));
    else if (item.isOfType("power")) modes.powers.push(asMode(item, BLANK_POWER, item.system));
    else if (item.system.usable) modes.powers.push(powerOfGear(asMode(item, BLANK_POWER, item.system)));
  }
  const [fallback, ...others] = modes.defenses.filter((mode) => mode.fallback);
  for (const mode of others) mode.fallback = false;
  // Mind Blank is always there, at rank 0 if it was never bought.
  if (!fallback) {
    modes.defenses.unshift(...fallbacks[worldRulesetId()].map((mode) => ({ ...mode, rank: 0 })));
  }
  return modes;
}

/** By key, how many of each piece of gear there are. It is read from the source, which is what the writer changes. */
export const gearAmong = (items: Iterable<Item.Implementation>): Record<string, number> =>
  Object.fromEntries(
    countedAmong([...items].filter(({ type }) => type === "gear")).flatMap((item) =>
      item.isOfType("gear") ? [[item.system.key, item.system._source.quantity]] : [],
    ),
  );

export const itemByKey = (actor: Actor.Implementation, key: string): OwnItem | undefined =>
  actor.items.contents.filter(isInPlay).find((item) => item.system.key === key);

/** The items of some of the system's compendia, in their shipped order. */
export async function itemsIn(names: readonly string[]): Promise<Item.Implementation[]> {
  const packs = names.flatMap((name) => game.packs.get(`${SYSTEM_ID}.${name}`) ?? []);
  const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  return documents.filter((document) => document.documentName === "Item").sort((a, b) => a.sort - b.sort);
}

export const shippedItems = async (pack: string = worldRulesetId()): Promise<OwnItem[]> =>
  (await itemsIn([pack])).filter(isInPlay);
