import { combatantOf } from "../../src/roster/entry.ts";
import { BLANK_TRAITS, type Creature, type Traits, withState } from "../../src/rules/model/creature.ts";
import { BLANK_WEAPON } from "../../src/rules/model/modes.ts";
import { BLANK_POWER, powerOfGear } from "../../src/rules/model/powers.ts";
import { createRuleset, type RulesetId } from "../../src/rules/rulesets/registry.ts";
import { type ActorSource, readActors } from "./actors.ts";
import { catalogueOf, gearIn, modesIn, powersIn } from "./items.ts";

interface Block {
  specialization?: string;
  defense?: string;
  pools?: Record<string, { max: number }>;
}

export function actorNamed(pack: string, name: string): ActorSource {
  const actor = readActors(pack).find((each) => each.name === name);
  if (!actor) throw new Error(`The pack ${pack} has no ${name}.`);
  return actor;
}

/** A shipped actor as the rules see it once it is in a world. */
export function creatureOf(ruleset: RulesetId, { name, type, system, items }: ActorSource): Creature {
  const { specialization = "", defense = "", pools = {} } = (system[ruleset] ?? {}) as Block;
  const carried = [...items.values()].filter((item) => (item.system["ruleset"] ?? ruleset) === ruleset);
  const usable = carried.filter((item) => item.system["usable"] === true);
  const traits: Traits = {
    ...BLANK_TRAITS,
    ...Object.fromEntries(Object.entries(system).filter(([field]) => field in BLANK_TRAITS)),
    ...catalogueOf(carried),
    weapons: modesIn(carried, "weapon", BLANK_WEAPON),
    powers: [...powersIn(carried), ...modesIn(usable, "gear", BLANK_POWER).map(powerOfGear)],
    maxHp: system.hp.max,
    typedMaxima: Object.fromEntries(Object.entries(pools).map(([pool, { max }]) => [pool, max])),
    orders: { ...BLANK_TRAITS.orders, ...(system["orders"] as Partial<Traits["orders"]> | undefined) },
    npc: type === "npc",
    specialization,
  };
  const { creature } = combatantOf(createRuleset(ruleset), {
    row: 0,
    uuid: "",
    side: "",
    rank: 0,
    name,
    traits,
    defense,
  });
  const quantities = Object.fromEntries(gearIn(carried).map(({ key, quantity }) => [key, quantity]));
  return withState(creature, { ...creature.state, gear: quantities });
}
