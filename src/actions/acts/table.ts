import type { ActKind } from "../../data/cards.ts";
import { worldRules } from "../../data/world-rules.ts";
import { defenseByKey } from "../../rules/combat/defense.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { isFace, type Purpose } from "../../rules/model/dice.ts";
import type { Named } from "../../rules/model/modes.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import type { Cause } from "../../rules/time/change.ts";
import { copiesOf, type Figure, figureAt } from "../../world/figures.ts";
import type { Action } from "../cards/context.ts";
import type { Act } from "./act.ts";
import { adjustHitPoints, runCheck, runSave, usePerception } from "./checks.ts";
import { giveGear } from "./give-gear.ts";
import { raiseDefense } from "./raise-defense.ts";
import { passWorldTime, takeRest } from "./rest.ts";
import { restore } from "./restore.ts";
import { dismissEffect, lendShield } from "./shields.ts";
import { defend, delay, finishOff } from "./turn-actions.ts";
import { inflictWound } from "./wounds.ts";

export interface OpenDie {
  faces: number;
  purpose: Purpose;
}

/** What is particular to one kind of act. */
interface ActRow {
  /** Puts what happens into the action's draft. @throws A `Refusal` if the act is not legal. */
  perform: ((action: Action, act: Act) => Cause) | ((action: Action, act: Act) => void);
  /**
   * Who gets the card. `rollMode`: whomever the user's roll mode names. `quiet`: only its author and the GMs, which
   * keeps the chat short. `owners`: those, and the owners of the creatures that it changes.
   */
  privacy: "rollMode" | "quiet" | "owners";
  /** The dice that the user's tab rolls in the open. `perform` finds what they showed in `act.dice`. */
  dice?: (action: Action, act: Act) => OpenDie[];
  /** Whether the setting "Attacks wait for the GM" holds its card too. */
  waitsForGm?: boolean;
  /** The item that `act.key` stands for, whose name and picture the card shows. */
  item?: (creature: Creature, key: string) => Named | undefined;
}

const defense: ActRow["item"] = (creature, key) => defenseByKey(creature, key)?.mode;

export const ACTS: Record<ActKind, ActRow> = {
  raise: { perform: raiseDefense, privacy: "quiet", item: defense },
  shield: { perform: lendShield, privacy: "rollMode", item: defense },
  dismiss: { perform: dismissEffect, privacy: "quiet" },
  rest: { perform: takeRest, privacy: "quiet" },
  restore: { perform: restore, privacy: "owners" },
  save: { perform: runSave, privacy: "rollMode", dice: () => [{ faces: worldRules().die, purpose: "save" }] },
  check: {
    perform: runCheck,
    privacy: "rollMode",
    dice: () => [{ faces: worldRules().die, purpose: "hit" }],
    item: ({ traits }, key) => traits.skills.find((skill) => skill.key === key),
  },
  perceive: { perform: usePerception, privacy: "quiet" },
  adjust: { perform: adjustHitPoints, privacy: "owners" },
  wound: { perform: inflictWound, privacy: "owners" },
  give: { perform: giveGear, privacy: "owners" },
  defend: { perform: defend, privacy: "rollMode" },
  delay: { perform: delay, privacy: "rollMode" },
  finish: { perform: finishOff, privacy: "rollMode", waitsForGm: true },
  time: { perform: passWorldTime, privacy: "rollMode" },
};

export const openDiceFor = (action: Action, act: Act): OpenDie[] => ACTS[act.kind].dice?.(action, act) ?? [];

/**
 * Refuses an act on a sidebar actor that has unlinked tokens, since they would all inherit the result. Raising a
 * defense is allowed while none of them is fighting, so that a GM can prepare an ambush.
 */
function refuseTemplate({ actor }: Figure, { kind }: Act, { draft }: Action): void {
  if (copiesOf(actor).some((copy) => kind !== "raise" || draft.trackers.clockOf(copy.actor)))
    throw new Refusal("useToken");
}

/** A card's dice are trusted if they are as many as the act rolls, and each shows a face that its die has. */
function requirePossibleDice(action: Action, act: Act): void {
  const wanted = openDiceFor(action, act);
  if (act.dice.length !== wanted.length || wanted.some(({ faces }, index) => !isFace(faces, act.dice[index] ?? 0)))
    throw new Refusal("impossibleDice");
}

export function runAct(action: Action, act: Act): Cause {
  const targets = act.targets.flatMap((uuid) => figureAt(uuid) ?? []);
  for (const figure of [action.source, ...targets]) refuseTemplate(figure, act, action);
  requirePossibleDice(action, act);
  return ACTS[act.kind].perform(action, act) ?? {};
}
