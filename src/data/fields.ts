import { type Dice, MOST_DICE, MOST_FACES } from "../rules/model/dice.ts";
import type { Scale } from "../rules/model/modes.ts";
import { FORMAT_VERSION } from "./system.ts";

import fields = foundry.data.fields;

export type Group<Schema extends fields.DataSchema> = fields.SchemaField<Schema>;
export type Whole = fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type MaybeWhole = fields.NumberField<{ required: true; nullable: true; initial: null }>;
export type Text<Value extends string = string> = fields.StringField<{ required: true }, Value, Value, Value>;
export type Flag = fields.BooleanField;
export type List<Element extends fields.DataField.Any> = fields.ArrayField<Element>;
export type Plain<Value> = fields.DataField<fields.DataField.DefaultOptions, Value, Value, Value>;

export const LIMITS = { stat: 999, rank: 99, pool: 9_999, feet: 99_999, bonus: 999 };

export const group = <Schema extends fields.DataSchema>(schema: Schema): Group<Schema> =>
  new fields.SchemaField<Schema>(schema);

export const list = <Element extends fields.DataField.Any>(element: Element): List<Element> =>
  new fields.ArrayField(element);

export const whole = (initial: number, min: number, max: number): Whole =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const signedWhole = (initial = 0): Whole => whole(initial, -LIMITS.bonus, LIMITS.bonus);

/** Any finite number, kept as it came, for the writer to judge. */
export const unchecked = (): Whole => new fields.NumberField({ required: true, nullable: false, initial: 0 });

export const uncheckedOrNull = (): MaybeWhole =>
  new fields.NumberField({ required: true, nullable: true, initial: null });

export const maybeWhole = (min: number, max: number): MaybeWhole =>
  new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });

export const flag = (): Flag => new fields.BooleanField();

export const text = (initial = ""): Text => new fields.StringField({ required: true, blank: true, initial });

export const maybeText = (): Plain<string | null> =>
  holding(new fields.StringField({ required: true, nullable: true, blank: true, initial: null }));

export const oneOf = <Value extends string>(choices: readonly Value[], initial: Value | (() => Value)): Text<Value> =>
  new fields.StringField<{ required: true }, Value, Value, Value>({
    required: true,
    ...{ choices: [...choices], initial, blank: choices.some((choice) => choice === "") },
  });

/** As `oneOf`, for choices that cannot be listed. */
export const textThat = <Value extends string>(isValid: (text: string) => text is Value, initial: Value): Text<Value> =>
  new fields.StringField<{ required: true }, Value, Value, Value>({
    required: true,
    ...{ initial, blank: false, validate: (value: unknown) => isValid(String(value)) },
  });

export const html = (): fields.HTMLField => new fields.HTMLField();

/** The types cannot tell what an ObjectField holds, nor a SchemaField whose keys are only known as it is built. */
const holding = <Value>(field: object): Plain<Value> => field as Plain<Value>;

/** Plain data that only the writer makes. Checking it field by field would slow every write for no gain. */
export const plain = <Value>(): Plain<Value> => holding(new fields.ObjectField());

export const maybePlain = <Value>(): Plain<Value | null> =>
  holding(new fields.ObjectField({ nullable: true, initial: null }));

export const keyed = <Value>(schema: fields.DataSchema): Plain<Record<string, Value>> => holding(group(schema));

export const formatVersion = (): Whole => whole(FORMAT_VERSION, 1, LIMITS.stat);

export const diceField = ({ count, faces, bonus }: Dice): Group<Record<keyof Dice, Whole>> =>
  group({ count: whole(count, 0, MOST_DICE), faces: whole(faces, 2, MOST_FACES), bonus: signedWhole(bonus) });

export const scaleField = ({ base, perRank }: Scale): Group<Record<keyof Scale, Whole>> =>
  group({ base: whole(base, 0, LIMITS.feet), perRank: whole(perRank, 0, LIMITS.stat) });

/** Builds a record with a value for each key, keeping the keys' type. */
export const recordOf = <Key extends string, Value>(
  keys: readonly Key[],
  make: (key: Key) => Value,
): Record<Key, Value> =>
  // Object.fromEntries widens its keys to string.
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
