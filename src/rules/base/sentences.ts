import type { Say, Words } from "./refusal.ts";

/** Plain text, a placeholder, or with `forms` a choice by the placeholder's plural category. */
export type Phrase = string | { name: string; forms?: Map<string, Phrase[]> };

const FORM = String.raw`\s*(\w+)\s*\{((?:[^{}]|\{\w+\})*)\}`;
const GAP = new RegExp(String.raw`\{(?<name>\w+)(?:,\s*plural,(?<forms>(?:${FORM})+)\s*)?\}`, "g");

/** Reads a string of `lang/`: `{name}` and `{count, plural, one {# shift} other {# shifts}}`, as in ICU messages. */
export function readSentence(text: string): Phrase[] {
  const phrases: Phrase[] = [];
  let from = 0;
  for (const { 0: whole, index, groups: { name = "", forms } = {} } of text.matchAll(GAP)) {
    const choices = [...(forms ?? "").matchAll(new RegExp(FORM, "g"))].map(
      ([, category = "", form = ""]) => [category, readSentence(form.replaceAll("#", `{${name}}`))] as const,
    );
    phrases.push(text.slice(from, index), forms ? { name, forms: new Map(choices) } : { name });
    from = index + whole.length;
  }
  return [...phrases, text.slice(from)].filter((phrase) => phrase !== "");
}

/** A form that is lacking, or a value that is no number, gets the last form. */
export function fillSentence(phrases: readonly Phrase[], data: Words, plurals: Intl.PluralRules): string {
  let text = "";
  for (const phrase of phrases) {
    if (typeof phrase === "string") text += phrase;
    else if (phrase.forms) {
      const category = plurals.select(
        Number(
          String(data[phrase.name])
            .replace("−", "-")
            .replace(/^\{\w+:(.*)\}$/, "$1"),
        ),
      );
      text += fillSentence(phrase.forms.get(category) ?? [...phrase.forms.values()].at(-1) ?? [], data, plurals);
    } else text += String(data[phrase.name]);
  }
  return text;
}

export const placeholdersIn = (phrases: readonly Phrase[]): string[] =>
  phrases.flatMap((phrase) =>
    typeof phrase === "string" ? [] : [phrase.name, ...placeholdersIn([...(phrase.forms?.values() ?? [])].flat())],
  );

/** Makes the `say` of a language, which reads each string once. An unknown key stands for itself. */
export function speaker(language: string, textOf: (key: string) => string | undefined): Say {
  const sentences = new Map<string, Phrase[]>();
  const plurals = new Intl.PluralRules(language);
  const lists = new Intl.ListFormat(language, { style: "narrow" });
  const speak = (key: string, data: Words = {}): string => {
    let sentence = sentences.get(key);
    if (!sentence) {
      const text = textOf(key);
      if (text === undefined) return `FOURFOLD.${key}`;
      sentences.set(key, (sentence = readSentence(text)));
    }
    return fillSentence(sentence, data, plurals);
  };
  return Object.assign(speak, {
    list: (names: readonly string[]) => lists.format(names),
    capitalNouns: language === "de",
  });
}

/** A value that takes its plural form, but is written as its placeholder, so that a control can stand in the sentence there. */
export const asBlank = (name: string, value: unknown): string => `{${name}:${typeof value === "number" ? value : ""}}`;

export const listIn = (say: Say, names: readonly string[]): string => say.list?.(names) ?? names.join(", ");

/** A name as a common noun inside a sentence. */
export const asNoun = (say: Say, name: string): string => (say.capitalNouns ? name : name.toLocaleLowerCase());
