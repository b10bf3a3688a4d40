import { parseRules, type Rules, type RulesProblem } from "../../rules/index.ts";
import { sameRules } from "./preset-names.ts";
import { fieldsAlong, type Field } from "./rule-fields.ts";

const member = (value: unknown, key: string): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;

/** What is not a number stays as it was typed, for the rules to object to. */
function numberFrom(text: string): number | string {
  const value = Number(text.replace("−", "-"));
  return text.trim() === "" || !Number.isFinite(value) ? text : value;
}

function valueFrom({ kind }: Field, text: string): unknown {
  if (kind === "numbers") return (text.match(/[^\s,;]+/g) ?? []).map(numberFrom);
  if (kind === "limit" && text.trim() === "") return null;
  return kind === "number" || kind === "limit" ? numberFrom(text) : text;
}

/** Rules that are being edited, and may not be valid yet. Paths are dotted, with rows counted from 0. */
export class Draft {
  /** Rises whenever fields change other than by typing, so that they are drawn anew. */
  edition = 0;
  #base: Rules;
  #value: object;
  #earlier: object[] = [];

  constructor(rules: Rules) {
    this.#base = rules;
    this.#value = structuredClone(rules);
  }

  get value(): object {
    return this.#value;
  }

  get changed(): boolean {
    return !sameRules(this.#value, this.#base);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get(path: string): unknown {
    return path.split(".").reduce(member, this.#value);
  }

  list(path: string): unknown[] {
    const value = this.get(path);
    return Array.isArray(value) ? value : [];
  }

  set(path: string, value: unknown): void {
    const steps = path.split(".");
    const last = steps.pop() ?? "";
    const parent = steps.reduce(member, this.#value);
    if (typeof parent === "object" && parent !== null) Reflect.set(parent, last, value);
  }

  type(path: string, text: string): void {
    const field = fieldsAlong(path).at(-1);
    if (field) this.set(path, valueFrom(field, text));
  }

  /** Replaces one option, or with "" all of them, in a way that can be undone. */
  replace(path: string, value: object): void {
    this.#earlier.push(structuredClone(this.#value));
    if (path) this.set(path, structuredClone(value));
    else this.#value = structuredClone(value);
    this.edition++;
  }

  addRow(path: string, key: string): void {
    const field = fieldsAlong(path).at(-1);
    if (!field || !("blank" in field)) return;
    const named = field.fields.some(({ kind }) => kind === "name");
    this.set(path, [...this.list(path), { ...(named && { key, name: "" }), ...structuredClone(field.blank) }]);
  }

  undo(): void {
    this.#value = this.#earlier.pop() ?? this.#value;
    this.edition++;
  }

  /** Takes note of the world's rules. A draft with changes keeps them. */
  follow(rules: Rules): void {
    if (rules === this.#base) return;
    const parsed = parseRules(this.#value);
    if (!this.changed || ("rules" in parsed && sameRules(parsed.rules, rules))) {
      this.#value = structuredClone(rules);
      this.edition++;
    }
    this.#base = rules;
  }

  check(hasName: (key: string) => boolean): { rules: Rules } | { problems: RulesProblem[] } {
    const parsed = parseRules(this.#value);
    const problems = [...("problems" in parsed ? parsed.problems : []), ...unnamed(this.#value, "", hasName)];
    return problems.length > 0 ? { problems } : parsed;
  }
}

/** Rows that have no name of their own, and none in `lang/`. */
function unnamed(value: unknown, path: string, hasName: (key: string) => boolean): RulesProblem[] {
  if (typeof value !== "object" || value === null) return [];
  const [key, name] = [member(value, "key"), member(value, "name")];
  const lacks = typeof key === "string" && typeof name === "string" && !name.trim() && !hasName(key);
  return [
    ...(lacks ? [{ key: "unnamed", path: `${path}name` }] : []),
    ...Object.entries(value).flatMap(([step, inner]) => unnamed(inner, `${path}${step}.`, hasName)),
  ];
}
