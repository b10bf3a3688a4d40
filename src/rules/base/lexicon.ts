import { plainName, sameName } from "./names.ts";
import { type Phrase, readSentence } from "./sentences.ts";

// The few strings that every client knows in every shipped language: those that the rules write into the world, and
// those that users type.

/** What the rules write, by the place that it can stand in. A key that ends in a dot stands for all under it. */
const WRITTEN = {
  name: ["Name."],
  item: ["Import.unskilled", "Foe.best", "Foe.weapon", "Foe.armour", "Name.stress"],
  scene: ["Scene.untitled"],
  person: ["Check.unseen"],
  action: ["Action."],
  aspect: [
    "Aspect.unnamedAdvantage",
    "Aspect.unnamedBoost",
    "Aspect.unusedDefence",
    "Harm.unnamed",
    "Exchange.unnamedTwist",
    "Exchange.brokenBond",
    "Contest.unnamedSlip",
  ],
  label: ["Modifier.", "Circumstance.", "Weapons.offer", "Harm.self", "BigBad.solo", "Exchange.passedBoost"],
  side: ["Team.", "Points.gm", "Contest.opposition", "Harm.treating", "BigBad.trialName"],
} as const;

const TYPED = ["Foe.weaponWords", "Foe.armourWords", "Obstacle.kind."];

export type WrittenPlace = keyof typeof WRITTEN;

export interface Vocabulary {
  /** By key under `FOURFOLD`. */
  strings: Record<string, string>;
  /** What else its players call the things that have a `Name`, by their keys in the rules. */
  synonyms: Record<string, string[]>;
}

/** By language. */
export type Lexicon = Record<string, Vocabulary>;

const isAmong = (key: string, keys: readonly string[]): boolean =>
  keys.some((each) => (each.endsWith(".") ? key.startsWith(each) : key === each));

const KEPT = [...Object.values(WRITTEN).flat(), ...TYPED];

export const belongsInLexicon = (key: string): boolean => isAmong(key, KEPT);

/** A string that was found again in stored text, and the values that it was filled with. */
export interface Recognised {
  key: string;
  data: Record<string, string>;
}

const MOST_REMEMBERED = 5000;

let vocabularies: Vocabulary[] = [];
let texts = new Map<string, string[]>();
let written = new Map<string, string[]>();
type Patterns = Map<WrittenPlace, { key: string; pattern: RegExp; gaps: string[] }[]>;
const patterns: Patterns = new Map();
const everyPattern: Patterns = new Map();
const recognised = new Map<WrittenPlace, Map<string, Recognised[]>>();
let translated = false;
let meanings: Map<string, string[]>[] | undefined;

function textsIn(some: Vocabulary[]): Map<string, string[]> {
  const all = new Map<string, string[]>();
  for (const [key, text] of some.flatMap(({ strings }) => Object.entries(strings)))
    all.set(key, [...new Set([...(all.get(key) ?? []), text])]);
  return all;
}

/**
 * `used` are the languages that this world has been played in. Only those are looked for in stored text, so that at an
 * English table a Rapport that is renamed Charisma is not taken for the German.
 */
export function learnLexicon(lexicon: Lexicon, used = Object.keys(lexicon)): void {
  const { en, ...others } = lexicon;
  vocabularies = [...(en ? [en] : []), ...Object.values(others)];
  texts = textsIn(vocabularies);
  written = textsIn(["en", ...used].flatMap((code) => lexicon[code] ?? []));
  translated = used.some((code) => code !== "en" && code in lexicon);
  meanings = undefined;
  for (const memory of [patterns, everyPattern, recognised]) memory.clear();
}

/** Whether anyone has come to the world in another language than English. Until then, all is read as it was written. */
export const isMultilingual = (): boolean => translated;

/** Whether stored text is this string, in any language that the world has been played in. */
export const isWritten = (text: string, key: string): boolean => !!written.get(key)?.includes(text);

/** A string in every language. */
export const textsFor = (key: string): readonly string[] => texts.get(key) ?? [];

/** Adds the name of each group that it captures to `gaps`. */
const sourceOf = (phrases: readonly Phrase[], gaps: string[]): string =>
  phrases
    .map((phrase) => {
      if (typeof phrase === "string") return phrase.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
      if (phrase.forms) return `(?:${[...phrase.forms.values()].map((form) => sourceOf(form, gaps)).join("|")})`;
      gaps.push(phrase.name);
      return phrase.name === "count" ? String.raw`(\d+)` : "(.+)";
    })
    .join("");

function patternsFor(place: WrittenPlace, among: typeof texts, memory: Patterns) {
  const known =
    memory.get(place) ??
    [...among]
      .filter(([key]) => isAmong(key, WRITTEN[place]))
      .flatMap(([key, all]) =>
        all.map((text) => {
          const gaps: string[] = [];
          return { key, pattern: new RegExp(`^${sourceOf(readSentence(text), gaps)}$`), gaps };
        }),
      )
      .toSorted((a, b) => a.gaps.length - b.gaps.length);
  memory.set(place, known);
  return known;
}

const matches = (text: string, among: ReturnType<typeof patternsFor>): Recognised[] =>
  among.flatMap(({ key, pattern, gaps }) => {
    const match = pattern.exec(text);
    if (!match) return [];
    const filled = gaps.flatMap((gap, index) => (match[index + 1] ? [[gap, match[index + 1] ?? ""] as const] : []));
    return { key, data: Object.fromEntries(filled) };
  });

/** Like `recognise`, also in the languages that nobody has played this world in yet. */
export const recogniseInAny = (text: string, place: WrittenPlace): Recognised[] =>
  matches(text, patternsFor(place, texts, everyPattern));

/** The strings that give exactly this text in some language, of those that the rules write in this place. */
export function recognise(text: string, place: WrittenPlace): readonly Recognised[] {
  let memory = recognised.get(place);
  if (!memory || memory.size > MOST_REMEMBERED) recognised.set(place, (memory = new Map<string, Recognised[]>()));
  const known = memory.get(text);
  if (known) return known;
  const found = matches(text, patternsFor(place, written, patterns));
  memory.set(text, found);
  return found;
}

const namesIn = ({ strings, synonyms }: Vocabulary, key: string): string[] =>
  [strings[`Name.${key}`] ?? [], (Object.hasOwn(synonyms, key) && synonyms[key]) || []].flat();

/** All that a key of the rules is called, in any language. */
export const namesFor = (key: string): string[] => [...new Set(vocabularies.flatMap((each) => namesIn(each, key)))];

/** For each language, English first, the keys that each plain name stands for. */
function allMeanings(): Map<string, string[]>[] {
  const keys = meanings ? [] : [...texts.keys()].flatMap((key) => (key.startsWith("Name.") ? key.slice(5) : []));
  return (meanings ??= vocabularies.map((vocabulary) => {
    const named = new Map<string, string[]>();
    for (const key of keys)
      for (const name of namesIn(vocabulary, key).map(plainName)) named.set(name, [...(named.get(name) ?? []), key]);
    return named;
  }));
}

/** The row that a typed name stands for: by its own name, or else by what its key is called in any language. */
export function findNamed<Row extends { key: string; name: string }>(
  rows: readonly Row[],
  text: string,
): Row | undefined {
  const own = rows.find(({ name }) => sameName(name, text));
  if (own) return own;
  const plain = plainName(text);
  const keys = allMeanings().flatMap((named) => named.get(plain) ?? []);
  return keys.flatMap((wanted) => rows.filter(({ key }) => key === wanted))[0];
}

/**
 * Reads the names of one sheet, in the language in which most of them are among `keys`. So an English sheet's own
 * Intimidation is not taken for the French Provoke.
 */
export function keysOfNames(names: readonly string[], keys: readonly string[]): (string | undefined)[] {
  const plain = names.map(plainName);
  const readings = allMeanings().map((named) =>
    plain.map((name) => named.get(name)?.find((key) => keys.includes(key))),
  );
  const [english = [], ...others] = readings;
  const count = (reading: unknown[]): number => reading.filter(Boolean).length;
  const [best = []] = others.toSorted((a, b) => count(b) - count(a));
  return count(best) > count(english) && count(best) * 2 >= names.length ? best : english;
}
