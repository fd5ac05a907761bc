import { sayNamed } from "../../data/system.ts";

const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

type Model = foundry.abstract.DataModel.Any;

export interface SelectOption {
  value: string;
  label: string;
}

/** One control, drawn by the `psi-input` partial. */
export interface Input {
  name: string;
  label: string;
  value: unknown;
  kind: "number" | "checkbox" | "select" | "text";
  min?: number;
  max?: number;
  required?: boolean;
  placeholder?: string | number;
  choices?: SelectOption[];
  /** Why the text in it was not stored. */
  error?: string;
}

/** A labelled row of controls. */
export interface InputRow {
  label: string;
  hint: string;
  inputs: Input[];
}

/** Shows the stored value, so that what an Active Effect adds is never saved back. */
export function inputFor(model: Model, path: string, label: string, choices?: SelectOption[]): Input {
  const field = model.schema.getField(path);
  const input = { name: `system.${path}`, label, value: foundry.utils.getProperty(model._source, path) };
  if (field instanceof BooleanField) return { ...input, kind: "checkbox" };
  if (field instanceof NumberField) {
    return { ...input, kind: "number", min: field.min, max: field.max, required: !field.nullable };
  }
  const allowed: unknown = field instanceof StringField && field.choices;
  choices ??= Array.isArray(allowed)
    ? allowed.map(String).map((value) => ({ value, label: sayNamed(`Choice.${path.replace(/.*\./, "")}.${value}`) }))
    : undefined;
  return choices ? { ...input, kind: "select", choices } : { ...input, kind: "text" };
}

/**
 * A field, or a group such as dice. A path into a group shows that part alone, under the group's label.
 * @param within The path of what holds the field, such as "effect.", which has no part in its label.
 * @param choices For the one part that is text.
 */
export function rowWithin(model: Model, within: string, path: string, choices?: SelectOption[]): InputRow {
  const [name = path] = path.split(".");
  const label = sayNamed(`Field.${name}.label`);
  const field = model.schema.getField(within + path);
  // The types know nothing of the fields of a group that is found by its path.
  const paths =
    field instanceof SchemaField ? Object.keys(field.fields as object).map((part) => `${path}.${part}`) : [path];
  const inputs = paths.map((each) =>
    inputFor(model, within + each, each === name ? label : sayNamed(`Field.${each}`), choices),
  );
  return { label, hint: sayNamed(`Field.${name}.hint`), inputs };
}

export const rowFor = (model: Model, path: string, choices?: SelectOption[]): InputRow =>
  rowWithin(model, "", path, choices);
