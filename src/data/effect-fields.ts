import type { Dice } from "../rules/model/dice.ts";
import {
  type ChangedNumber,
  type Effect,
  isChangedNumber,
  NO_EFFECT,
  SPANS,
  STATUSES,
} from "../rules/model/effects.ts";
import {
  diceField,
  type Group,
  group,
  LIMITS,
  type List,
  list,
  oneOf,
  signedWhole,
  type Text,
  text,
  textThat,
  type Whole,
  whole,
} from "./fields.ts";

// A type and not an interface, since a schema must be indexable.
export type EffectFields = {
  changes: List<Group<{ number: Text<ChangedNumber>; amount: Whole }>>;
  status: Text<Effect["status"]>;
  bleed: Whole;
  lasts: Group<Record<keyof Dice, Whole>>;
  span: Text<Effect["span"]>;
};

/** What an effect does and how long it lasts. An item that is an effect has its own name and description. */
export const effectFields = (span: Effect["span"] = NO_EFFECT.span): EffectFields => ({
  changes: list(group({ number: textThat(isChangedNumber, "attacks"), amount: signedWhole() })),
  status: oneOf(["none", ...STATUSES], NO_EFFECT.status),
  bleed: whole(0, 0, LIMITS.stat),
  lasts: diceField(NO_EFFECT.lasts),
  span: oneOf(SPANS, span),
});

/** The effect that a mode, a weapon or a power leaves. */
export const itemEffectField = (): Group<EffectFields & { name: Text; text: Text }> =>
  group({ name: text(), text: text(), ...effectFields() });
