import { beforeEach, expect, test } from "vitest";
import { readLexicon } from "../../../scripts/build/lang.ts";
import { ROOT } from "../../../scripts/paths.ts";
import { learnLexicon, speaker } from "../base/index.ts";
import { Fuzzer } from "../fuzz/testing.ts";
import { presets } from "../options/index.ts";
import { historyFor } from "../play/history.ts";
import { say, STRINGS, TestWorld } from "../testing.ts";
import { seenBy } from "./seen-by.ts";

/** A language in which every string is marked, so that one that reaches an English reader can be found. */
const marked = (text) => `ʘ${text}ʘ`;
const foreign = speaker("de", (key) => marked(STRINGS.get(`FOURFOLD.${key}`)));
const { en } = readLexicon(ROOT);
const strings = Object.fromEntries(Object.entries(en.strings).map(([key, text]) => [key, marked(text)]));
const lexicon = { en, de: { strings, synonyms: {} } };

beforeEach(() => learnLexicon(lexicon));

/** Someone made up on the spot is given a name for good. A chapter's name is only what Foundry lists it as. */
const namedForGood = (world) =>
  [...world.entities.values()].flatMap(({ type, name }) => (["npc", "chapter"].includes(type) ? name : []));

function* textsIn(value, path = "") {
  if (typeof value === "string") yield [path, value];
  else if (value && typeof value === "object")
    for (const [key, inner] of Object.entries(value))
      yield* textsIn(inner, Array.isArray(value) ? path : `${path}.${key}`);
}

test.each(presets.keys())(
  "under %s, nothing that the rules write reaches a reader in the writer's language",
  (preset) => {
    const left = new Set();
    let written = 0;
    for (let seed = 1; seed <= Number(process.env.FUZZ ?? 1); seed++) {
      const fuzzer = new Fuzzer(preset, seed);
      const { world, players } = fuzzer;
      world.writer = foreign;
      const names = new Set();
      let step = 0;
      fuzzer.play(150, (_, give) => {
        give();
        for (const name of namedForGood(world)) if (name.includes("ʘ")) names.add(name.replace(/ \d+$/, ""));
        if (++step % 30 > 0) return;
        for (const user of [world.gm, players[0]]) {
          const seen = seenBy(world.copy(), user, say);
          const read = [...world.entities.keys()].flatMap((ref) => seen.get(ref) ?? []);
          for (const thing of [...read, { type: "ledger", lines: historyFor(seen, 30) }])
            for (const [path, text] of textsIn(thing, thing.type))
              if (text.includes("ʘ") && ![...names].some((name) => text.includes(name))) left.add(`${path}: ${text}`);
        }
      });
      written += [...textsIn([...world.entities.values()])].filter(([, text]) => text.includes("ʘ")).length;
    }
    expect(written).toBeGreaterThan(0);
    expect([...left]).toEqual([]);
  },
);

const namesOn = (world, actor, reader) =>
  seenBy(world.copy(), world.gm, reader)
    .children(actor)
    .map(({ name }) => name);

test("a world that was played in English reads in another language, apart from what its users typed", () => {
  const world = new TestWorld("core");
  const { character } = world.player("Ada");
  const item = (key) => world.children(character).find((each) => each.key === key).ref;
  world.set(item("rapport"), { name: "Charm" });
  world.aspect(character, "Fight");
  world.aspect(character, "Terrible consequence");
  world.do(world.gm, { type: "track.mark", track: item("mild"), boxes: [0], marked: true });
  expect(namesOn(world, character, foreign)).toEqual(
    expect.arrayContaining(["ʘFightʘ", "ʘMildʘ", "ʘʘMildʘ consequenceʘ", "Charm", "Fight", "Terrible consequence"]),
  );
});

test("a name is its owner's own if nobody has played in the language that has it, or if the GM's rules give it", () => {
  const world = new TestWorld("core");
  const { character } = world.player("Ada");
  world.set(world.children(character).find(({ key }) => key === "fight").ref, { name: "ʘFightʘ" });
  expect(namesOn(world, character, say)).toContain("Fight");
  learnLexicon(lexicon, []);
  expect(namesOn(world, character, say)).toContain("ʘFightʘ");
  learnLexicon(lexicon);
  world.rules = structuredClone(world.rules);
  world.rules.traits[0].traits.find(({ key }) => key === "fight").name = "ʘFightʘ";
  expect(namesOn(world, character, say)).toContain("ʘFightʘ");
});
