import { isData, plainName, PRESETS, type Rules, type RulesProblem, sameName } from "../../rules/index.ts";

/** A row of the rules that has a key and a name. */
interface NamedRow {
  /** Its dotted path. */
  path: string;
  /** Rows of one family may not share a name: all traits are one family, and so are tracks and slots. */
  family: string;
  key: string;
  /** What users read, or "" if it has no name yet. */
  name: string;
}

/** Gives the name that `lang/` has for a key, or "". */
export type NameFor = (key: string) => string;

function namedRows(value: unknown, nameFor: NameFor, path = ""): NamedRow[] {
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.entries(value).flatMap(([step, each]) =>
    namedRows(each, nameFor, path ? `${path}.${step}` : step),
  );
  if (!isData(value) || typeof value.key !== "string" || typeof value.name !== "string") return inner;
  // Two kinds of thing may each have a hull.
  const within = /^things\.\d+\./.exec(path)?.[0] ?? "";
  const family = within + path.replaceAll(/\.\d+/g, "").replace(/^(consequences|resources)$/, "tracks");
  return [{ path, family, key: value.key, name: value.name.trim() || nameFor(value.key) }, ...inner];
}

/**
 * A new row that is named like one of the saved rules, or of a preset, is that one again. It takes its key, so that
 * characters, stunts and the other options still mean it.
 */
export function withKnownKeys(draft: object, saved: Rules, nameFor: NameFor): object {
  const rows = namedRows(draft, nameFor);
  const known = [saved, ...Object.values(PRESETS)].flatMap((rules) => namedRows(rules, nameFor));
  const used = new Set(rows.map(({ family, key }) => `${family} ${key}`));
  const keys = new Map<unknown, string>();
  for (const row of rows.filter(({ key }) => !known.some((each) => each.key === key))) {
    const twin = known.find(
      ({ family, key, name }) => family === row.family && !used.has(`${family} ${key}`) && sameName(name, row.name),
    );
    if (!twin) continue;
    keys.set(row.key, twin.key);
    used.add(`${twin.family} ${twin.key}`);
  }
  if (keys.size === 0) return draft;
  const settled: unknown = JSON.parse(
    JSON.stringify(draft),
    (field, value: unknown) => (field !== "name" && keys.get(value)) || value,
  );
  return isData(settled) ? settled : draft;
}

/** Rows that have no name, or another's. */
export function nameProblems(draft: object, nameFor: NameFor): RulesProblem[] {
  const seen = new Set<string>();
  return namedRows(draft, nameFor).flatMap(({ path, family, name }) => {
    const id = `${family} ${plainName(name) || name}`;
    const key = !name ? "unnamed" : seen.has(id) ? "repeatedName" : "";
    seen.add(id);
    return key ? [{ key, path: `${path}.name` }] : [];
  });
}
