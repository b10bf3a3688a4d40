import { beforeEach, expect, test } from "vitest";
import { readLexicon } from "../../../scripts/build/lang.ts";
import { ROOT } from "../../../scripts/paths.ts";
import { learnLexicon, speaker } from "../base/index.ts";
import { childrenOf } from "../engine/index.ts";
import { Fuzzer } from "../fuzz/testing.ts";
import { chaptersOf, sceneInPlay } from "../model/index.ts";
import { asTyped, presets, typedName } from "../options/index.ts";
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

/** Text as it looks. */
const shown = (text) => text.replaceAll("\u200B", "");

test.each(["Boost", "Advantage", "Mild consequence", "Left Open to Attack", "Mild", "ʘBoostʘ"])(
  "an aspect typed as %s reads so everywhere, also to someone who joins in another language later",
  (text) => {
    learnLexicon(lexicon, []);
    const world = new TestWorld("core");
    world.beginStory();
    const ada = world.player("Ada", { points: 3 });
    const aspect = world.aspect("", text);
    const card = world.do(ada, {
      type: "check.start",
      actor: ada.character,
      traits: world.traits(ada.character, "lore"),
    });
    world.do(ada, { type: "roll.invoke", card, side: "actor", aspect });
    const compel = world.do(world.gm, { type: "compel.offer", aspect, who: ada.character });
    world.delete(aspect);
    const other = world.aspect(ada.character, text, { kind: "consequence" });
    learnLexicon(lexicon);
    for (const reader of [say, foreign]) {
      const seen = seenBy(world.copy(), world.gm, reader);
      const [beat] = childrenOf(seen, chaptersOf(seen)[0].ref, "beat").filter(({ told }) => told.kind === "aspect");
      const line = seen
        .log()
        .flatMap(({ ledger }) => ledger)
        .find(({ cause }) => cause === "invoke");
      const copies = [
        seen.get(other).name,
        seen.get(card).entries[0].label,
        seen.get(compel).text,
        beat.told.aspect,
        line.detail,
      ];
      expect(copies.map(shown)).toEqual(copies.map(() => text));
    }
  },
);

test("the same goes for a scene, a contest and an item, and other text is stored untouched", () => {
  const world = new TestWorld("core");
  const { gm, rules } = world;
  const { character } = world.player("Ada");
  world.do(gm, { type: "scene.begin", name: "A new scene" });
  const card = world.do(gm, { type: "contest.start" });
  world.do(gm, { type: "contest.set", card, name: "Opposition" });
  const named = (type, name, key = "") =>
    world.item(character, type, { key, name: typedName(rules, { type, key }, name, say) });
  const items = [
    named("extra", "Weapon"),
    named("track", "Stress"),
    named("trait", "ʘFightʘ", "fight"),
    named("trait", "Lore", "lore"),
  ];
  const names = (reader) =>
    [sceneInPlay(world).ref, card, ...items].map((ref) => shown(seenBy(world.copy(), gm, reader).get(ref).name));
  expect(names(foreign)).toEqual(["A new scene", "Opposition", "Weapon", "Stress", "ʘFightʘ", "ʘLoreʘ"]);
  expect(names(say)[4]).toBe("ʘFightʘ");
  const boost = asTyped(rules, "Boost", "aspect");
  expect(asTyped(rules, " ", "aspect"), "blank text stays blank, and so is refused").toBe(" ");
  expect([asTyped(rules, boost, "aspect"), asTyped(rules, `${boost}ed`, "aspect")]).toEqual([boost, "Boosted"]);
});
