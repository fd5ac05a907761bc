import { isInPlay, itemByKey } from "../../data/modes.ts";
import { storedForm } from "../../data/stored-state.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { poolPath, worldRules, worldRulesetId } from "../../data/world-rules.ts";
import type { ChangedColumn } from "../../roster/changes.ts";
import type { RosterEntry } from "../../roster/entry.ts";
import { weaponFor } from "../../roster/read-entry.ts";
import { statId, statKeysOf, statPath } from "../../rules/checks/stats.ts";
import { putUp } from "../../rules/combat/defense.ts";
import { withState } from "../../rules/model/creature.ts";
import type { CreatureActor } from "../../world/figures.ts";
import { editWithTokens } from "../characters/placed-tokens.ts";
import { listableItems, type ShippedItems } from "./catalogue.ts";
import { dispositionOf, typedFields, weaponData } from "./create.ts";
import { setBalance } from "./exp.ts";
import { changeItems, rankUpdate } from "./items.ts";
import { fillEmptyPools, hasKitItem, isKit, type KitItem, kitItemAtRank, takesRank } from "./kit.ts";
import { withNotes } from "./notes.ts";
import { ownershipFor } from "./owners.ts";

/** A row, the actor that it stands for as a row, and the columns in which they differ. Only those are written. */
export interface RowUpdate {
  actor: CreatureActor;
  held: RosterEntry;
  entry: RosterEntry;
  changed: ChangedColumn[];
}

/** Where in an actor's `system` a column's cell goes, if it goes there as it is. */
function pathOf(column: ChangedColumn): string {
  const stat = statKeysOf(worldRules()).find((key) => statId(key) === column);
  if (stat) return statPath(stat);
  if (worldRules().pools.some(({ id }) => id === column)) return `${poolPath(column)}.max`;
  const others: Partial<Record<ChangedColumn, string>> = {
    hp: "hp.max",
    "to hit": "toHit",
    specialization: `${worldRulesetId()}.specialization`,
  };
  return others[column] ?? column;
}

function actorChanges({ actor, entry, changed }: RowUpdate, friends: string): Actor.UpdateData {
  const changes = {};
  const set = (path: string, value: unknown): boolean => foundry.utils.setProperty(changes, path, value);
  const typed = typedFields(entry);
  for (const path of changed.map(pathOf)) {
    const value = foundry.utils.getProperty(typed, path);
    if (value !== undefined) set(`system.${path}`, value);
  }
  if (changed.includes("hp")) {
    const { value, max } = actor.system._source.hp;
    set("system.hp.value", entry.traits.maxHp - Math.max(0, max - value));
  }
  if (changed.includes("name")) {
    set("name", entry.name);
    if (actor.prototypeToken.name === actor.name) set("prototypeToken.name", entry.name);
  }
  if (changed.includes("side")) {
    set(`flags.${SYSTEM_ID}.side`, entry.side);
    if (entry.side) set("prototypeToken.disposition", dispositionOf(entry, friends));
  }
  if (changed.includes("player")) set("ownership", ownershipFor(entry.players, actor));
  if (changed.includes("notes")) set("system.notes", withNotes(actor.system._source.notes, entry.notes));
  return { _id: actor.id, ...changes };
}

/** A roster gives the highest rank, in every ruleset. Modes with ranks of their own keep their distance below it. */
async function changeRank({ actor, held, entry, changed }: RowUpdate, kit: KitItem[]): Promise<void> {
  const ranked = actor.items.contents.filter(isKit).filter(takesRank);
  const highestIn = (ruleset: string): number =>
    Math.max(...ranked.flatMap(({ system }) => (system.ruleset === ruleset ? system.rank : [])));
  const shifted = ranked.map((item) =>
    rankUpdate(item, Math.max(0, item.system.rank + entry.rank - highestIn(item.system.ruleset))),
  );
  // Under a ruleset with no ranks, the cell only says whether the creature is psionic.
  const givesRank = ranked.some(isInPlay) || (held.rank === 0 && ranked.length > 0);
  if (changed.includes("rank") && givesRank) await actor.updateEmbeddedDocuments("Item", shifted);

  // A new psionic gets the whole kit. Any other gets a mode that its row now names and that it lacks.
  const named = [entry.defense, entry.traits.specialization];
  const isNew = held.rank === 0 && entry.rank > 0 && changed.includes("rank");
  if (isNew) await fillEmptyPools(actor);
  const lacking = kit.filter(
    (item) => !hasKitItem(actor, item) && (isNew || (named.includes(item.system.key) && isInPlay(item))),
  );
  if (lacking.length > 0)
    await actor.createEmbeddedDocuments(
      "Item",
      lacking.map((item) => kitItemAtRank(item, entry.rank)),
    );
}

async function changeWeapon({ actor, held, entry, changed }: RowUpdate): Promise<void> {
  const [weapon] = entry.traits.weapons;
  if (!weapon || !changed.some((column) => column.startsWith("weapon"))) return;
  const item = itemByKey(actor, weaponFor(weapon.name, held.traits.weapons)?.key ?? "");
  if (!item) await actor.createEmbeddedDocuments("Item", [weaponData(weapon)]);
  await item?.update({
    ...(changed.includes("weapon") && { name: weapon.name }),
    system: {
      ...(changed.includes("weapon chance") && { chance: weapon.chance }),
      ...(changed.includes("weapon damage") && { damage: weapon.damage }),
      ...(changed.includes("weapon range") && { range: weapon.range }),
    },
  });
}

async function changeDefense({ actor, entry, changed }: RowUpdate): Promise<void> {
  if (!changed.includes("defense")) return;
  const { creature } = actor.system;
  const stored = storedForm(withState(creature, putUp(worldRules(), creature, entry.defense).state));
  await actor.update({ system: { [worldRulesetId()]: foundry.utils.getProperty(stored, worldRulesetId()) } });
}

export async function updateActors(updates: RowUpdate[], shipped: ShippedItems, friends: string): Promise<void> {
  if (updates.length === 0) return;
  const known = listableItems(shipped);
  await editWithTokens(
    updates.map(({ actor }) => actor),
    async () => {
      await Actor.implementation.updateDocuments(updates.map((update) => actorChanges(update, friends)));
      await Promise.all(
        updates.flatMap((update) => [
          changeRank(update, shipped.kit),
          changeWeapon(update),
          changeItems(update.actor, update.entry, known, shipped.others),
        ]),
      );
    },
  );
  // Last, since a defense may have to be paid for from the new pools, and a lowered rank gives EXP back.
  await Promise.all(updates.map(changeDefense));
  await Promise.all(updates.flatMap(({ actor, entry: { exp } }) => (exp === null ? [] : setBalance(actor, exp))));
}
