import fc from "fast-check";
import { expect, test } from "vitest";
import { allChoices, LIMITS, MOST_BOXES, PRESETS, stuntProblem } from "../rules/index.ts";
import { ImportError, readCharacters } from "./index.ts";
import { block, fariSheet, fatexActor, fcoActor, imported, read } from "./testing.ts";

const RUNS = { seed: 8, numRuns: 600 };
const FILES = [fcoActor(), fatexActor(), fariSheet(3), fariSheet(4), fariSheet(6)];

function oursOrNone(run) {
  try {
    run();
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    expect(error.message).not.toMatch(/undefined|\{\w+\}/);
  }
}

const places = (value) =>
  typeof value === "object" && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
    : [];

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, -3, 99, 1e308, 0.5, "__proto__", "constructor", "x".repeat(600), [[]], { toString: 1 }),
  fc.constantFrom("Will", "Stress", "Conditions", "Skills", "stress", "consequence", "Skill", "Image", "SlotTracker"),
);

const mutated = fc
  .tuple(fc.constantFrom(...FILES), fc.array(fc.tuple(fc.nat(), odd), { maxLength: 5 }))
  .map(([file, changes]) => {
    const copy = structuredClone(file);
    const all = places(copy);
    for (const [index, value] of changes) Reflect.set(...all[index % all.length], value);
    return copy;
  });

test("any text is read, or refused with an error of ours", () => {
  const cut = fc.tuple(fc.constantFrom(...FILES), fc.nat(3000), fc.nat(9)).map(([file, at, length]) => {
    const text = JSON.stringify(file);
    return text.slice(0, at) + text.slice(at + length);
  });
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.json(), cut);
  fc.assert(
    fc.property(texts, (text) => oursOrNone(() => readCharacters(text))),
    RUNS,
  );
});

test("a damaged character is refused, or can be stored and played under any preset", () => {
  const worlds = [fc.constantFrom(...Object.keys(PRESETS)), fc.constantFrom("character", "npc")];
  const playable = (file, preset, type) => {
    const { world, person, fitted, all } = imported(file, preset, type);
    expect(JSON.parse(JSON.stringify(fitted))).toStrictEqual(fitted);
    expect(allChoices(world, person).length).toBeGreaterThan(0);
    expect(all("stunt").flatMap((stunt) => stuntProblem(world, stunt) ?? [])).toEqual([]);
    expect([fitted, ...fitted.items].filter(({ name }) => !name || name.length > LIMITS.text)).toEqual([]);
    expect(all("track").filter(({ boxes, shifts }) => boxes < 0 || boxes > MOST_BOXES || shifts < 0)).toEqual([]);
    for (const kind of ["trait", "track"]) {
      const keys = all(kind).flatMap(({ key }) => key || []);
      expect(keys).toEqual([...new Set(keys)]);
    }
  };
  fc.assert(
    fc.property(mutated, ...worlds, (...given) => oursOrNone(() => playable(...given))),
    RUNS,
  );
});

test("every rank can be rolled, moved only by the world's offset", () => {
  const name = fc.constantFrom("Fight", "Will", "Quick", "Might", "Sailing", "Lore");
  const ranks = fc.dictionary(name, fc.integer({ min: -2, max: 8 }), { minKeys: 1 });
  const presets = fc.constantFrom("fourfold", "core", "condensed", "accelerated");
  const kept = (skills, preset) => {
    const blocks = Object.entries(skills).map(([label, rank]) => block("Skill", label, String(rank)));
    const { world, person } = imported(fariSheet(6, [{ label: "Skills", blocks }]), preset);
    const totals = allChoices(world, person).map(({ traits, total }) => [
      traits[0].name,
      total - world.rules.npcOffset,
    ]);
    expect(Object.fromEntries(totals)).toMatchObject({ ...skills });
  };
  fc.assert(fc.property(ranks, presets, kept), { ...RUNS, numRuns: 150 });
});

test("markup comes out with no element or attribute that could run or load", () => {
  const pieces = fc.constantFrom(
    "<",
    ">",
    '"',
    "'",
    "</",
    "<!--",
    "-->",
    "&lt;",
    "&quot;",
    " onload=x ",
    " src=//pics.invalid/a ",
    "text",
    "<img ",
    "<p ",
    "<svg>",
    "<style>",
    "<script>",
    "<textarea>",
    "<video ",
    '<a href="https://pics.invalid/',
  );
  const safe = (parts) => {
    const [note] = read(fariSheet(6, [{ label: "Notes", blocks: [block("Text", "", parts.join(""))] }])).notes;
    expect((note?.html ?? "").replaceAll(/<\/?(?:p|br|code|a)>|<a href="https:[^"<>]*">/g, "")).not.toMatch(/[<>]/);
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 14 }), safe), RUNS);
});
