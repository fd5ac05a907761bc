import { recordOf } from "../../data/fields.ts";
import { itemByKey, modesOf, type OwnItem, shippedItems } from "../../data/modes.ts";
import { readOtherStats } from "../../data/stats.ts";
import { worldRules, worldRulesetId } from "../../data/world-rules.ts";
import { type CharacterChoices, characterOf } from "../../roster/character.ts";
import type { RosterEntry } from "../../roster/entry.ts";
import { BLANK_TRAITS } from "../../rules/model/creature.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { RULESET_IDS } from "../../rules/rulesets/registry.ts";
import { asCreature, type CreatureActor } from "../../world/figures.ts";
import { requireOwner } from "../cards/context.ts";
import { expAccountOf } from "../experience/account.ts";
import { actorData } from "../roster/create.ts";
import { entryOf } from "../roster/export.ts";
import { giveKit, isKit, type KitItem, shippedKit, usualPools } from "../roster/kit.ts";
import { editWithTokens } from "./placed-tokens.ts";

export interface CharacterItems {
  kit: KitItem[];
  weapons: OwnItem[];
}

export async function loadCharacterItems(): Promise<CharacterItems> {
  const [kit, weapons] = await Promise.all([shippedKit(), shippedItems("weapons")]);
  return { kit, weapons };
}

export function characterEntryFor(
  actor: CreatureActor | null,
  { kit, weapons }: CharacterItems,
  choices: CharacterChoices,
): RosterEntry {
  const blank = actor ? entryOf(actor).traits : BLANK_TRAITS;
  return characterOf(worldRules(), modesOf([...kit, ...weapons]), actor?.name ?? "", blank, choices);
}

const weaponsOf = ({ traits }: RosterEntry, { weapons }: CharacterItems): OwnItem[] =>
  weapons.filter(({ system }) => traits.weapons.some(({ key }) => key === system.key));

/** All that making a character overwrites, as an update that would put it back. */
function overwrittenFields({ name, prototypeToken, system: { _source: source } }: CreatureActor): object {
  const blocks = recordOf(RULESET_IDS, (id) => {
    const { specialization, pools } = source[id];
    const typed = Object.entries(pools).flatMap(([pool, { max }]) =>
      max === undefined ? [] : [[pool, { max }] as const],
    );
    return { specialization, pools: Object.fromEntries(typed) };
  });
  const otherStats = readOtherStats(source.otherStats);
  const system = { stats: { ...source.stats }, otherStats, hp: { max: source.hp.max }, ...blocks };
  return { name, prototypeToken: { name: prototypeToken.name }, system };
}

async function fillIn(
  actor: CreatureActor,
  entry: RosterEntry,
  shipped: CharacterItems,
  isNamed: boolean,
): Promise<void> {
  const { stats, otherStats, maxHp, specialization } = entry.traits;
  const ranks = actor.items.contents
    .filter(isKit)
    .map(({ id, system }) => ({ id: id ?? "", rank: system._source.rank }));
  const typed = overwrittenFields(actor);
  const weapons = weaponsOf(entry, shipped).filter(({ system }) => !itemByKey(actor, system.key));
  const items = await giveKit(actor, entry.rank > 0 ? shipped.kit : [], entry.rank, weapons);
  const own = { stats, otherStats, hp: { max: maxHp }, [worldRulesetId()]: { specialization } };
  // The token takes the new name if it had the actor's name, or if a character is being given one. Any other token's
  // name was chosen on purpose.
  const namesToken =
    !actor.isToken && ((isNamed && actor.type === "character") || actor.prototypeToken.name === actor.name);
  await actor.update({
    name: entry.name,
    ...(namesToken && { prototypeToken: { name: entry.name } }),
    system: foundry.utils.mergeObject(usualPools(actor, stats, entry.rank), {
      ...own,
      unmade: { typed, ranks, items },
    }),
  });
}

/** Fills in an actor that is not yet psionic or, with none, creates a character. */
export async function makeCharacter(
  choices: CharacterChoices,
  actor: CreatureActor | null,
): Promise<CreatureActor | null> {
  if (actor) requireOwner({ actor, token: null });
  else if (!game.user.can("ACTOR_CREATE")) throw new Refusal("cannotCreate");
  const shipped = await loadCharacterItems();
  if (actor?.system.creature.profile.psionic) throw new Refusal("alreadyPsionic");
  const entry = characterEntryFor(actor, shipped, choices);
  if (actor)
    return editWithTokens([actor], () => fillIn(actor, entry, shipped, choices.name !== undefined)).then(() => actor);
  const weapons = weaponsOf(entry, shipped).map((item) => item.toObject());
  return asCreature(
    await Actor.implementation.create({ ...actorData(entry, shipped.kit, weapons), type: "character" }),
  );
}

/** The sheet's one-click way: the actor as it is typed, at rank 1. */
export async function makePsionic(actor: CreatureActor): Promise<void> {
  await makeCharacter({}, actor);
  if (!actor.system.creature.profile.psionic) throw new Refusal("dormant");
}

export async function unmakeCharacter(actor: CreatureActor): Promise<CreatureActor> {
  requireOwner({ actor, token: null });
  const { unmade } = actor.system._source;
  if (!unmade) throw new Refusal("notMade");
  if (expAccountOf(actor).spent > 0) throw new Refusal("madeAndGrown");
  const isHeld = (id: string): boolean => actor.items.has(id);
  const ranks = unmade.ranks.filter(({ id }) => isHeld(id)).map(({ id, rank }) => ({ _id: id, system: { rank } }));
  const added = unmade.items.filter(isHeld);
  await editWithTokens([actor], async () => {
    if (ranks.length > 0) await actor.updateEmbeddedDocuments("Item", ranks);
    if (added.length > 0) await actor.deleteEmbeddedDocuments("Item", added);
    await actor.update(foundry.utils.mergeObject(unmade.typed, { system: { unmade: null } }, { inplace: false }));
  });
  return actor;
}
