import { namesInRow, say } from "../../data/words.ts";
import { type Rules, type RulesProblem, same, TRACK_SETS } from "../../rules/index.ts";
import { presetName } from "../base/words.ts";
import type { Draft } from "./draft.ts";
import { BASICS, CHAPTERS, type Field, fieldsAlong, SECTIONS } from "./rule-fields.ts";

const has = (key: string): boolean => game.i18n.has(`FOURFOLD.${key}`);

const labelOf = (fields: Field[]): string => say(`Option.${fields.map(({ name }) => name).join("_")}`);

function problemText({ key, path, limit = 0 }: RulesProblem): string {
  const long = key === "max_length" && path.endsWith("name");
  return say(`Invalid.${long ? "tooLong" : has(`Invalid.${key}`) ? key : "option"}`, { limit });
}

/** Tells of the options that still differ from what another GM saved for them. */
export function clashText(draft: Draft, saved: Rules): string {
  const names = [...draft.clashes].filter((name) => !same(draft.get(name), Reflect.get(saved, name)));
  return names.length > 0
    ? say("Rules.clash", { options: namesInRow(names.map((name) => labelOf(fieldsAlong(name)))) })
    : "";
}

/** A problem with the name of its option, for where the option is not on show. */
export function describeProblem(problem: RulesProblem): string {
  const fields = fieldsAlong(problem.path);
  return `${fields.map((_, index) => labelOf(fields.slice(0, index + 1))).join(" › ")}: ${problemText(problem)}`;
}

const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

class Form {
  readonly #draft: Draft;
  readonly #problems: RulesProblem[];
  readonly #unfolded: Set<string>;
  readonly #traits: Map<string, string>;

  constructor(draft: Draft, problems: RulesProblem[], unfolded: Set<string>) {
    this.#unfolded = unfolded;
    this.#draft = draft;
    this.#problems = problems;
    const paths = this.#rows("traits").flatMap((list) => this.#rows(`${list}.traits`));
    this.#traits = new Map(paths.map((path) => [textOf(draft.get(`${path}.key`)), this.#nameAt(path)]));
  }

  #rows(path: string): string[] {
    return this.#draft.list(path).map((_, index) => `${path}.${index}`);
  }

  #nameAt(row: string): string {
    const [key, name] = [textOf(this.#draft.get(`${row}.key`)), textOf(this.#draft.get(`${row}.name`))];
    return name || presetName(key);
  }

  /** A trait that the lists no longer have still shows, so that it can be taken out. */
  #traitName(key: string): string {
    return this.#traits.get(key) ?? say("Rules.notListed", { name: presetName(key) || "?" });
  }

  #isFaulty(path: string): boolean {
    return this.#problems.some((each) => each.path.startsWith(path));
  }

  /** Whether a field means anything beside the others whose paths start alike, or else has a problem to mend. */
  shows({ name, applies }: Field, start: string): boolean {
    return this.#isFaulty(start + name) || (applies?.((other) => this.#draft.get(start + other)) ?? true);
  }

  #control(field: Field, path: string): object {
    const value = this.#draft.get(path);
    const options = (keys: Iterable<string>, label: (key: string) => string) =>
      [...keys].map((key) => ({ key, label: label(key), selected: key === value }));
    const traitName = (key: string): string => (key ? this.#traitName(key) : say("Rules.noTrait"));
    switch (field.kind) {
      case "flag":
        return { flag: true, on: value === true };
      case "choice":
        return { options: options(field.choices, (key) => say(`Value.${field.name}.${key}`)) };
      case "trait":
        return { options: options(new Set(["", ...this.#traits.keys(), textOf(value)]), traitName) };
      case "traits": {
        const keys = this.#draft.list(path).map(textOf);
        const others = [...this.#traits.keys()].filter((key) => !keys.includes(key));
        return { picker: { chosen: options(keys, traitName), others: options(others, traitName) } };
      }
      case "name": {
        const key = textOf(this.#draft.get(path.replace(/name$/, "key")));
        return { input: { text: value, placeholder: presetName(key), style: "ff-rule-name" } };
      }
      case "text":
        return { input: { text: textOf(value) } };
      case "numbers":
        return { input: { text: this.#draft.list(path).map(textOf).join(", ") } };
      default:
        return { input: { text: textOf(value), style: "ff-number" } };
    }
  }

  field(field: Field, path: string, row = ""): object {
    const label = labelOf(fieldsAlong(path));
    const nested = "fields" in field;
    const problems = this.#problems.filter(
      (each) => each.path === path || (!nested && each.path.startsWith(`${path}.`)),
    );
    const common = {
      path,
      key: `${this.#draft.edition} ${path}`,
      label,
      name: row ? say("Rules.inRow", { label, row }) : label,
      problem: [...new Set(problems.map(problemText))].join(" "),
    };
    if (!nested) return { ...common, ...this.#control(field, path) };
    if (field.kind === "group")
      return {
        ...common,
        group: field.fields
          .filter((inner) => this.shows(inner, `${path}.`))
          .map((inner) => this.field(inner, `${path}.${inner.name}`, row)),
      };
    const columns = field.fields.filter(({ folded }) => !folded);
    const folded = field.fields.filter((inner) => inner.folded);
    const rows = this.#rows(path).map((at, index) => {
      const name = this.#nameAt(at) || `${label} ${index + 1}`;
      const faulty = (inner: Field): boolean => this.#isFaulty(`${at}.${inner.name}`);
      const shows = (inner: Field): boolean => this.shows(inner, `${at}.`);
      const draw = (inner: Field): object => this.field(inner, `${at}.${inner.name}`, name);
      const fold = `${path} ${textOf(this.#draft.get(`${at}.key`))}`;
      if (folded.some(faulty)) this.#unfolded.add(fold);
      const open = this.#unfolded.has(fold);
      return {
        index,
        name,
        fields: columns.map((inner) => (shows(inner) ? draw(inner) : { blank: true })),
        more: folded.length > 0 && { fold, open, fields: open ? folded.filter(shows).map(draw) : [] },
      };
    });
    const heads = columns.map((inner) => labelOf([...fieldsAlong(path), inner]));
    const sets = Object.entries(TRACK_SETS).flatMap(([key, { list }]) =>
      list === path
        ? {
            key,
            label: say(`TrackSet.${key}.name`),
            tip: this.#problems.length > 0 ? say("Rules.mendFirst") : say(`TrackSet.${key}.about`),
            blocked: this.#problems.length > 0,
          }
        : [],
    );
    return { ...common, list: { rows, heads, span: heads.length + 1, cards: field.kind === "cards", sets } };
  }
}

/** The sections in which these problems are. */
export const sectionsWith = (problems: RulesProblem[]): string[] =>
  Object.entries(SECTIONS)
    .filter(([, fields]) => problems.some(({ path }) => fields.some(({ name }) => name === path.split(".")[0])))
    .map(([key]) => key);

export function sectionsView(draft: Draft, problems: RulesProblem[], unfolded: Set<string>) {
  const form = new Form(draft, problems, unfolded);
  const section = (key: string, open: boolean) => ({
    key,
    title: say(`Rules.section.${key}`),
    about: has(`Rules.about.${key}`) && say(`Rules.about.${key}`),
    open,
    fields: (open ? (SECTIONS[key] ?? []) : [])
      .filter((field) => form.shows(field, ""))
      .map((field) => form.field(field, field.name)),
  });
  return {
    basics: section(BASICS, true),
    chapters: Object.entries(CHAPTERS).map(([key, sections]) => ({
      key,
      title: say(`Rules.chapter.${key}`),
      sections: sections.map((each) => section(each, unfolded.has(each))),
    })),
  };
}
