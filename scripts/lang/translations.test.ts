import fs from "node:fs";
import { expect, it } from "vitest";
import { languagesIn, readLexicon, stringsOf } from "../build/lang.ts";
import { ROOT } from "../paths.ts";
import { compareLanguage, readOriginals } from "./translations.ts";

const originals = await readOriginals(ROOT);

it.each(languagesIn(ROOT))("%s has every string, and no other, with its placeholders and plural forms", (code) => {
  const expected = new Map([...originals].filter(([file]) => code !== "en" || file !== "pack-texts"));
  expect(compareLanguage(expected, code, stringsOf(ROOT, code))).toEqual({ missing: [], unused: [], wrong: [] });
  expect(code === "en" || fs.existsSync(`${ROOT}/lang/${code}.glossary.json`)).toBe(true);
});

it("the glossaries name only what the rules name", () => {
  const lexicon = readLexicon(ROOT);
  const keys = Object.values(lexicon).flatMap(({ synonyms }) => Object.keys(synonyms));
  expect(keys.filter((key) => !lexicon.en.strings[`Name.${key}`])).toEqual([]);
});

it("finds each kind of fault", () => {
  const english = { a: "A", b: "{name} wins", c: "{count} left", d: "{count} left", e: "<em>E</em>" };
  const polish = {
    b: "{nazwa} wygrywa",
    c: "{count, plural, one {# został} other {# zostało}}",
    d: "{count, plural, one {# został} few {# zostały}",
    e: "E",
    f: "F",
  };
  expect(
    compareLanguage(new Map([["file", new Map(Object.entries(english))]]), "pl", new Map(Object.entries(polish))),
  ).toEqual({
    missing: ["a"],
    unused: ["f"],
    wrong: [
      "b: it needs the placeholders name",
      "c: a plural needs exactly the forms one, few, many",
      "d: a brace is astray",
      "e: it needs the markup </em> <em>",
    ],
  });
});
