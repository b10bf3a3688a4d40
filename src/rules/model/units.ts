const UNITS: [RegExp, number][] = [
  [/^(m|met(er|re)s?|m[eè]tres?|metros?|metri)$/, 1],
  [/^(ft|foot|feet|'|′|pieds?|pies|fuß)$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilomet(er|re)s?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

const METRES_PER_SPACE = 2;

/** What one of a map's units is in metres. On a map in any other unit, such as "squares", a space is 2 metres. */
export function metresPerUnit(units: string, unitsPerSpace: number): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([pattern]) => pattern.test(name))?.[1] ?? METRES_PER_SPACE / unitsPerSpace;
}
