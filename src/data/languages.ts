import * as v from "valibot";
import { learnLexicon, type Lexicon } from "../rules/index.ts";
import { digestOf, packTextKey, rewriteTexts } from "./pack-texts.ts";

/** The build puts this in, from `lang/`. */
declare const FOURFOLD_LEXICON: Lexicon;

function translation(english: string): string | undefined {
  const key = packTextKey(english);
  return game.i18n.has(key) ? game.i18n.localize(key) : undefined;
}

const isTranslated = (pack: unknown): boolean =>
  typeof pack === "string" && pack.startsWith("fourfold.") && pack !== "fourfold.manual" && game.i18n.lang !== "en";

const Carrying = v.object({
  flags: v.object({ fourfold: v.object({ texts: v.record(v.string(), v.record(v.string(), v.string())) }) }),
});

/** Puts a document's data into this user's language, if it is being read from one of our packs. No copy keeps the other languages. */
export function asReadFrom<Source>(source: Source, options: object = {}): Source {
  const own = v.is(Carrying, source) ? source.flags.fourfold.texts[game.i18n.lang] : undefined;
  if (v.is(Carrying, source)) Reflect.deleteProperty(source.flags.fourfold, "texts");
  return isTranslated(Reflect.get(options, "pack")) && !Reflect.get(options, "parent")
    ? rewriteTexts(source, (english) => translation(english) ?? own?.[digestOf(english)])
    : source;
}

function translateIndexes(): void {
  for (const pack of game.packs.filter(({ collection }) => isTranslated(collection))) {
    for (const entry of [...pack.index.values(), ...pack.folders.values()])
      Reflect.set(entry, "name", translation(entry.name ?? "") ?? entry.name);
  }
}

const Used = v.object({ fourfold: v.object({ languages: v.array(v.string()) }) });

/** The languages besides English that a user has come to this world in. */
const languagesOf = ({ flags }: { flags: unknown }): string[] => (v.is(Used, flags) ? flags.fourfold.languages : []);

function learn(): void {
  learnLexicon(FOURFOLD_LEXICON, [game.i18n.lang, ...game.users.contents.flatMap(languagesOf)]);
}

/** Tells the other clients, now and in later sessions, to look for this user's language in what is stored. */
async function declareLanguage(): Promise<void> {
  const [{ lang }, used] = [game.i18n, languagesOf(game.user)];
  if (lang === "en" || !(lang in FOURFOLD_LEXICON) || used.includes(lang)) return;
  const changes: object = { flags: { fourfold: { languages: [...used, lang] } } };
  await game.user.update(changes);
}

export function registerLanguages(): void {
  Hooks.once("setup", () => {
    learn();
    translateIndexes();
  });
  Hooks.once("ready", () => void declareLanguage());
  Hooks.on("updateUser", (_, changes) => {
    if ("flags" in changes) learn();
  });
}
