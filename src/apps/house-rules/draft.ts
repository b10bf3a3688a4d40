import { isData, parseRules, type Rules, type RulesProblem, same } from "../../rules/index.ts";
import { type NameFor, nameProblems, withKnownKeys } from "./known-rows.ts";
import { mergeEdits } from "./merge.ts";
import { type Field, fieldsAlong } from "./rule-fields.ts";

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

const at = (value: unknown, path: string): unknown => path.split(".").reduce(member, value);

/** Rules that are being edited, and may not be valid yet. Paths are dotted, with rows counted from 0. */
export class Draft {
  /** Rises whenever fields change other than by typing, so that they are drawn anew. */
  edition = 0;
  /** The options that another GM has saved while they were also being edited here. */
  readonly clashes = new Set<string>();
  readonly #nameFor: NameFor;
  #base: Rules;
  #value: object;
  #settled: object | undefined;
  #earlier: object[] = [];
  /** The field last typed in. All that is typed there in one go is one edit. */
  #typing = "";

  constructor(rules: Rules, nameFor: NameFor) {
    this.#base = rules;
    this.#nameFor = nameFor;
    this.#value = structuredClone(rules);
  }

  get value(): object {
    return (this.#settled ??= withKnownKeys(this.#value, this.#base, this.#nameFor));
  }

  /** The world's rules, as this draft last saw them. */
  get saved(): Rules {
    return this.#base;
  }

  get changed(): boolean {
    return !same(this.value, this.#base);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get(path: string): unknown {
    return at(this.value, path);
  }

  list(path: string): unknown[] {
    const value = this.get(path);
    return Array.isArray(value) ? value : [];
  }

  /** Sets one option, or with "" all of them. */
  set(path: string, value: unknown): void {
    this.#earlier.push(structuredClone(this.#value));
    this.#typing = "";
    this.#write(path, structuredClone(value));
  }

  type(path: string, text: string): void {
    const field = fieldsAlong(path).at(-1);
    if (!field) return;
    const value = valueFrom(field, text);
    const zero = at(this.#value, "ladder.zero");
    if (this.#typing === path) this.#write(path, value);
    else this.set(path, value);
    if (field.kind !== "choice" && field.kind !== "trait") this.#typing = path;
    // NPC ratings keep their place on the ladder when its zero moves.
    const was = path === "ladder.zero" && typeof value === "number" ? [...this.#earlier.toReversed(), this.#base] : [];
    const sound = was.find((rules) => [at(rules, "ladder.zero"), at(rules, "npcOffset")].every(Number.isInteger));
    if (sound && value !== zero)
      this.#write("npcOffset", Number(at(sound, "npcOffset")) + Number(value) - Number(at(sound, "ladder.zero")));
  }

  /** Like `set`, for a change that moves fields about. */
  replace(path: string, value: object): void {
    this.set(path, value);
    this.edition++;
  }

  append(path: string, value: unknown): void {
    this.set(path, [...this.#rows(path), value]);
  }

  addRow(path: string, key: string): void {
    const field = fieldsAlong(path).at(-1);
    if (!field || !("blank" in field)) return;
    const named = field.fields.some(({ kind }) => kind === "name");
    this.append(path, { ...(named && { key, name: "" }), ...field.blank });
  }

  removeRow(path: string, index: number): void {
    this.replace(path, this.#rows(path).toSpliced(index, 1));
  }

  undo(): void {
    this.#write("", this.#earlier.pop());
    this.#typing = "";
    this.edition++;
  }

  /** Takes in what has changed in the world's rules, and keeps this draft's own changes on top. */
  follow(rules: Rules): void {
    const base = this.#base;
    if (rules === base) return;
    const rebase = (value: object, clashes = new Set<string>()): object =>
      Object.fromEntries(
        Object.entries(value).map(([name, mine]) => [
          name,
          mergeEdits(member(base, name), mine, member(rules, name), () => clashes.add(name)),
        ]),
      );
    const parsed = parseRules(this.value);
    const saved = "rules" in parsed && same(parsed.rules, rules);
    if (saved) {
      this.#write("", structuredClone(rules));
      this.#earlier = [];
      this.#typing = "";
      this.clashes.clear();
      this.edition++;
    } else {
      this.#write("", rebase(this.#value, this.clashes));
      this.#earlier = this.#earlier.map((value) => rebase(value));
    }
    this.#base = rules;
  }

  check(): { rules: Rules } | { problems: RulesProblem[] } {
    const parsed = parseRules(this.value);
    const problems = [...("problems" in parsed ? parsed.problems : []), ...nameProblems(this.value, this.#nameFor)];
    return problems.length > 0 ? { problems } : parsed;
  }

  #rows(path: string): unknown[] {
    const rows = at(this.#value, path);
    return Array.isArray(rows) ? rows : [];
  }

  #write(path: string, value: unknown): void {
    this.#settled = undefined;
    const steps = path.split(".");
    const last = steps.pop() ?? "";
    const parent = steps.reduce(member, this.#value);
    if (!path) this.#value = isData(value) ? value : this.#value;
    else if (typeof parent === "object" && parent !== null) Reflect.set(parent, last, value);
  }
}
