import type { ActKind } from "../../data/cards.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { distinctFigures, type Figure, figureAt, idOf } from "../../world/figures.ts";
import { type Action, requireOwner } from "../cards/context.ts";

/** Anything that a creature does other than attack. */
export interface Act {
  kind: ActKind;
  key: string;
  /** UUIDs. For a rest, damage or healing: whom it is for, if not the actor alone. */
  targets: string[];
  amount: number;
  detail: string;
  override: boolean;
  /** What its open dice showed, in the order in which its row of the table of acts lists them. */
  dice: number[];
}

/** An act as a user asks for it, before any die is rolled. */
export type ActOrder = Pick<Act, "kind"> & Partial<Omit<Act, "dice">>;

export const actFrom = (order: ActOrder): Act => ({
  key: "",
  targets: [],
  amount: 0,
  detail: "",
  override: false,
  ...order,
  dice: [],
});

export function targetsOf({ targets }: Act): [Figure, ...Figure[]] {
  const [first, ...others] = distinctFigures(targets.flatMap((uuid) => figureAt(uuid) ?? []));
  if (!first) throw new Refusal(targets.length > 0 ? "targetGone" : "noTarget");
  return [first, ...others];
}

/** The one other creature that an act is for. */
export function soleTargetOf({ source }: Action, act: Act): Figure {
  const [target, another] = targetsOf(act);
  if (another) throw new Refusal("manyTargets");
  if (idOf(target.actor) === idOf(source.actor)) throw new Refusal("selfTarget");
  return target;
}

export function ownedTargets({ source, user }: Action, act: Act): Figure[] {
  const figures = act.targets.length > 0 ? targetsOf(act) : [source];
  for (const figure of figures) requireOwner(figure, user);
  return figures;
}
