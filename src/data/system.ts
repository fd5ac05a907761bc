import type { Reason } from "../rules/model/refusal.ts";
import type { MessageKey, NamedGroup } from "./message-keys.ts";
import { Cache } from "./cache.ts";
import { feetPerUnit } from "./units.ts";

export const SYSTEM_ID = "psionic-combat";

/** The format of stored data. Raise it only together with a migration. */
export const FORMAT_VERSION = 3;

export const iconPath = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;
export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export type Details = Record<string, string | number>;

// An `Intl` object takes a hundred times longer to make than to use.
const [formats, plurals] = [new Cache<object, Intl.NumberFormat>(), new Cache<object, Intl.PluralRules>()];

/**
 * Formats a number in the user's language.
 * @param style Must be a constant, because its formatter is cached by this object.
 */
export const numberIn = (style: Intl.NumberFormatOptions, value: number): string =>
  formats.get(style, [game.i18n.lang], () => new Intl.NumberFormat(game.i18n.lang, style)).format(value);

const COUNT = {};

/** A number as the user's language writes it: 1,500 or 1.500. Zero never has a sign. */
export const describeNumber = (value: number): string => numberIn(COUNT, value || 0);

/** The form of a plural message that goes with a count. One that is not translated follows English's rules. */
function pluralForm(id: string, count: number): string {
  const isTranslated = game.i18n.has(`${id}.other`, false);
  const language = isTranslated ? game.i18n.lang : "en";
  const form = `${id}.${plurals.get(COUNT, [language], () => new Intl.PluralRules(language)).select(count)}`;
  return game.i18n.has(form, !isTranslated) ? form : `${id}.other`;
}

/** A message as Foundry takes it. The detail `count` chooses among the forms of a plural message. */
export function messageFor(key: MessageKey, details: Details = {}): { id: string; format: Record<string, string> } {
  const id = `PSI.${key}`;
  const format: Record<string, string> = {};
  for (const name in details) format[name] = String(details[name]);
  const { count } = details;
  if (typeof count !== "number" || !game.i18n.has(`${id}.other`)) return { id, format };
  return { id: pluralForm(id, count), format: { ...format, count: describeNumber(count) } };
}

/** Translates one of the system's strings. The result is plain text: escape it wherever it meets HTML. */
export function say(key: MessageKey, details?: Details): string {
  if (!details) return game.i18n.localize(`PSI.${key}`);
  const { id, format } = messageFor(key, details);
  return game.i18n.format(id, format);
}

/** For a key that only the rules' data can complete, such as a field's. tests/lang/keys.test.js checks these. */
export const sayNamed = (key: `${NamedGroup}.${string}`, details?: Details): string =>
  // The compiler cannot follow a name that is read from a schema or from stored data.
  say(key as MessageKey, details);

const [ROUGHLY, CLOSELY] = [{ maximumFractionDigits: 1 }, { maximumFractionDigits: 2 }];

/** A distance in the units of the scene in view. On an overland map, whose miles would round it to 0, it stays in feet. */
export function describeDistance(feet: number, style = ROUGHLY): string {
  const units = (canvas.scene ?? game.scenes.active)?.grid.units ?? "";
  const scale = feetPerUnit(units);
  if (scale === 1 || scale > 5) return say("Amount.feet", { amount: numberIn(style, feet) });
  return `${numberIn(style, feet / scale)} ${units.trim()}`;
}

/** The details that are distances on the map. They are told closely, since a target may be only just too far. */
const DISTANCES: Partial<Record<Reason["reason"], string[]>> = {
  outOfRange: ["distance", "range"],
  coneFallsShort: ["length"],
};

/** What fills in a refusal's message. */
export function detailsOf({ reason, details }: Reason): Details {
  const told = { ...details };
  for (const name of DISTANCES[reason] ?? []) told[name] = describeDistance(Number(details[name]), CLOSELY);
  return told;
}

/** The sentence that tells why something is refused. */
export const sayWhy = (why: Reason): string => say(`Refusal.${why.reason}`, detailsOf(why));

/** "A, B, and C", in the user's language. A disjunction has "or", and a list of units no word. */
export const listOf = (items: Iterable<string>, type: Intl.ListFormatType = "conjunction"): string =>
  game.i18n.getListFormatter({ style: "long", type }).format(items);

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const tenths = (value: number): string => numberIn(TENTHS, value);
