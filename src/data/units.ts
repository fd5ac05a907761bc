/** A scene's units are free text. Anything that is not listed counts as feet. */
const FEET_PER_UNIT: [RegExp, number][] = [
  [/^(m|mts?|met(er|re|ro|ri)s?|mètres?|м)$/, 1 / 0.3048],
  [/^(km|kilomet(er|re)s?|км)$/, 1000 / 0.3048],
  [/^(cm|centimet(er|re)s?)$/, 1 / 30.48],
  [/^(y|yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
  [/^(in|inch|inches|")$/, 1 / 12],
  [/^(sq|squares?|hex|hexes|spaces?)$/, 5],
];

export function feetPerUnit(units: string): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return FEET_PER_UNIT.find(([pattern]) => pattern.test(name))?.[1] ?? 1;
}
