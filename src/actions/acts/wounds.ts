import { worldRules } from "../../data/world-rules.ts";
import { effectOf, isEffectItem, isWoundItem, woundOf } from "../../data/wound-table.ts";
import { inflict, isWound } from "../../rules/combat/wounds.ts";
import type { Effect } from "../../rules/model/effects.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { Snapshot } from "../../world/battle.ts";
import { requireGm } from "../../world/control.ts";
import { type Action, applyStep, originOf } from "../cards/context.ts";
import type { Act } from "./act.ts";

/** By an item's UUID or name. It must be in the world's items or in its wound table, where no request is needed. */
function effectNamed(wanted: string): Effect {
  const read = (item: Item.OfType<"wound" | "effect">): Effect => (isWoundItem(item) ? woundOf(item) : effectOf(item));
  const items = game.items.contents.flatMap((item: Item.Implementation) => (isEffectItem(item) ? [item] : []));
  const item = items.find(({ uuid }) => uuid === wanted);
  const known = [...worldRules().house.woundTable.rows.map(({ wound }) => wound), ...items.map(read)];
  const effect = item ? read(item) : known.find(({ name }) => name === wanted);
  if (!effect) throw new Refusal("unknownWound", { name: wanted });
  return effect;
}

/** A wound, or any other effect, that the GM gives by hand. */
export function inflictWound(action: Action, { detail }: Act): void {
  const { source, tracker, draft, user, roll } = action;
  requireGm(user);
  const effect = effectNamed(detail);
  const snapshot = new Snapshot({ figures: [source], tracker, scene: null }, draft);
  const { state, events } = inflict(snapshot.battle, snapshot.combatantOf(source), effect, originOf(action), roll);
  const given = { kind: isWound(effect) ? "wounded" : "affected", name: effect.name } as const;
  applyStep(action, source, { state, events: [given, ...events] });
}
