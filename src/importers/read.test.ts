import { describe, expect, test } from "vitest";
import { say } from "../rules/testing.ts";
import { ImportError, readCharacters, readExport } from "./index.ts";
import { block, fariSheet, fatexActor, fcoActor, read } from "./testing.ts";

const json = JSON.stringify;
const ranks = ({ skills }) => Object.fromEntries(skills.map(({ name, rank }) => [name, rank]));
const marks = ({ boxes }) => boxes.map(({ marked }) => Number(marked)).join("");
const fari = (label, ...blocks) => read(fariSheet(6, [{ label, blocks }]));

describe("Fate Core Official", () => {
  test("an actor is read whole, with an extra's stunt once", () => {
    const odile = read(fcoActor());
    expect(odile).toMatchObject({ name: "Odile Marsh", points: 2, refresh: 3, pronouns: "she/her", npc: false });
    expect(odile.aspects.map(({ name }) => name)).toEqual(["Last Keeper of the Café Light", "Debts <Everywhere>"]);
    expect(ranks(odile)).toEqual({ Fight: 4, Physique: 3, Will: 1, Notice: 0, Sailing: 2 });
    expect(odile.stunts).toMatchObject([
      { name: "Storm Legs", skill: "Sailing", bonus: 2, actions: ["overcome"], extra: null },
      { name: "Flare", skill: null, uses: [true, false] },
      { name: "Long Reach", extra: 0 },
    ]);
    expect(marks(odile.tracks[0])).toBe("0100");
    expect(odile.leftovers).toEqual([{ term: "switchedOff", name: "Cracked Lens", html: "<p>Scrying: 3</p>" }]);
  });

  test("the GM's notes are nowhere but in gmNotes", () => {
    const { gmNotes, ...rest } = read(fcoActor());
    expect(json(gmNotes)).toContain("wreckers");
    expect(json(rest)).not.toContain("wreckers");
  });

  test("older actors, template literals and frameworks are read too", () => {
    const { system, ...actor } = fcoActor();
    expect(read({ ...actor, type: "ModularFate", data: system })).toEqual(read(fcoActor()));
    expect(readCharacters(`\`${json(fcoActor()).replaceAll("\\", "\\\\")}\``)).toEqual([read(fcoActor())]);
    const keeper = read({ a: { default_name: "Keeper", skills: system.skills, stunts: [], extras: actor.items } });
    expect(keeper).toMatchObject({ name: "Keeper", points: null, stunts: [{ name: "Long Reach", extra: 0 }] });
  });

  test("a slot that does not say whether it is in play goes by its skill, and boxes that absorb nothing are no stress", () => {
    const actor = fcoActor();
    const linked_skills = (rank) => [{ linked_skill: "Fight", rank, enables: true }];
    actor.system.tracks = {
      a: { name: "Near", aspect: "Defined when marked", harm_can_absorb: 2, linked_skills: linked_skills(4) },
      b: { name: "Far", aspect: "Defined when marked", harm_can_absorb: 2, linked_skills: linked_skills(5) },
      c: { name: "Favours", aspect: "No", boxes: 3, label: "none", harm_can_absorb: 0, recovery_type: "Fleeting" },
    };
    expect(read(actor).tracks).toMatchObject([{ open: true }, { open: false }, { kind: "tally" }]);
  });

  test("an entry that lost its name is kept in the notes", () => {
    const actor = fcoActor();
    actor.system.stunts = { Dr: { " Fix": { name: "Dr. Fix", description: "Mends." } } };
    expect(read(actor).leftovers.at(-1)).toMatchObject({ term: "nameless", html: "<p>Dr. Fix</p><p>Mends.</p>" });
  });
});

describe("FateX", () => {
  test("marks come from a bit mask, and boxes and slots from the skill rules", () => {
    const tamsin = read(fatexActor());
    expect(tamsin).toMatchObject({ points: 1, refresh: 2, portrait: "", aspects: [{ name: "Salt & Café" }] });
    expect(ranks(tamsin)).toEqual({ Will: 3, Stealth: -1 });
    expect(marks(tamsin.tracks[0])).toBe("1010");
    expect(tamsin.tracks.slice(1)).toMatchObject([
      { shifts: 2, open: true, taken: false },
      { shifts: 2, open: false, follows: "Will", from: 5 },
      { shifts: 4, taken: true, text: "Shaken Faith" },
    ]);
    expect(tamsin.stunts[0].description[0].html).toBe("<p>One line<br>and another</p>");
  });

  test("a secret inside an aspect stays out of its name", () => {
    const system = { value: 'Monk<section class="secret">and spy</section>' };
    const [aspect] = read({ ...fatexActor(), items: [{ type: "aspect", system }] }).aspects;
    expect(aspect.name).toBe("Monk");
    expect(aspect.description[0].html).toMatch(/<section class="secret"[^>]*>and spy<\/section>/);
  });
});

describe("Fari", () => {
  test.each([3, 4, 6])("a sheet of version %i", (version) => {
    const pim = read(fariSheet(version));
    expect(pim).toMatchObject({
      points: 4,
      refresh: 2,
      aspects: [{ name: "Kite Smuggler" }],
      stunts: [{ name: "Tailwind" }],
    });
    expect(ranks(pim)).toEqual({ QUICK: 3, Careful: 0, Flashy: 2 });
    expect(pim.tracks).toMatchObject([{ kind: "stress" }, { shifts: 2, taken: true }, { shifts: 4, taken: false }]);
    expect(pim.leftovers).toEqual([{ term: "", name: "Other: Coins", html: "<p>12</p>" }]);
  });

  test("a sheet of version 1", () => {
    const lists = { skills: [{ name: "Lore", value: "2" }], stressTracks: [{ name: "Mental", value: [false, true] }] };
    const old = read({
      name: "Ash",
      aspects: [{ name: "Trouble", value: "Late" }],
      ...lists,
      refresh: 2,
      fatePoints: 1,
    });
    expect(old).toMatchObject({ points: 1, refresh: 2, aspects: [{ name: "Late" }], skills: [{ rank: 2 }] });
    expect(marks(old.tracks[0])).toBe("01");
  });

  test("a pyramid's rows are split into skills", () => {
    const rows = [
      block("Skill", "+4 Skills:", "4"),
      block("Skill", "+3 Skills: Fight, Will<br>Lore", "3"),
      block("Text", "Fair (+2)", "Shoot; Drive"),
      block("Skill", "Lore: Birds", "1"),
    ];
    expect(ranks(fari("Skills", ...rows))).toEqual({
      Fight: 3,
      Will: 3,
      Lore: 3,
      Shoot: 2,
      Drive: 2,
      "Lore: Birds": 1,
    });
  });

  test.each([
    ["+3", 3],
    ["−1", -1],
    ["- 2", -2],
    ["Good (+3)", 3],
    ["+4 (Great)", 4],
    ...["d8", "2.5", "1/3", "2+1", "lots", "1000", "2d6"].map((text) => [text, undefined]),
  ])("a rank typed as %s is %s, or else goes into the notes", (text, rank) => {
    const { skills, leftovers } = fari("Skills", block("Skill", "Lore", text));
    expect(skills[0]?.rank).toBe(rank);
    expect(leftovers.map(({ html }) => html)).toEqual(rank === undefined ? [`<p>${text}</p>`] : []);
  });

  test("a skill for other dice is not taken for a Fate skill", () => {
    const { skills, leftovers } = fari("Skills", block("Skill", "Arcana", "7", { commands: ["1d20"] }));
    expect([skills.length, leftovers[0].name]).toEqual([0, "Skills: Arcana"]);
  });

  test("headings are understood in other languages", () => {
    expect(fari("Conséquences", block("Text", "Grave", "Jambe cassée")).tracks).toMatchObject([{ shifts: 6 }]);
    expect(fari("Façanhas &amp; extras", block("Text", "Ágil", "Corre")).stunts).toMatchObject([{ name: "Ágil" }]);
  });

  test("words typed as a label alone are kept", () => {
    expect(fari("Gear", block("Text", "A brass key")).leftovers).toMatchObject([{ name: "Gear: A brass key" }]);
  });

  test("notes for the GM are private", () => {
    const { gmNotes, ...rest } = fari("Other", block("Text", "GM notes", "A changeling"));
    expect([json(gmNotes).includes("changeling"), json(rest).includes("changeling")]).toEqual([true, false]);
  });
});

describe("HTML", () => {
  const notes = (html) => fari("Other", block("Text", "Notes", html)).notes[0]?.html;

  test.each([
    ['<p onclick="x()" style="background:url(https://pics.invalid/a)">Hi<script>x()</script>', "<p>Hi</p>"],
    ['<a href="javascript:x()">Hi</a>', "<p>Hi</p>"],
    ['<img src="https://pics.invalid/a.png" onerror="x()">', "<p><code>https://pics.invalid/a.png</code></p>"],
    ["<p>&lt;script&gt; 1 < 2</p>", "<p>&lt;script&gt; 1 &lt; 2</p>"],
    ["<p><br></p>", undefined],
    ["See @UUID[Actor.x]{Ann}", "<p>See Ann</p>"],
    ['<section class="secret"><p>Never closed', '<section class="secret" id="secret-0"><p>Never closed</p></section>'],
  ])("%s", (html, safe) => expect(notes(html)).toBe(safe));
});

describe("files", () => {
  const pretty = json(fcoActor(), null, "\t");

  test.each([
    ["a byte-order mark", `\uFEFF${pretty}`],
    ["Windows line ends", pretty.replaceAll("\n", "\r\n")],
    ["a code fence", `\`\`\`json\n${pretty}\n\`\`\``],
    ["blank lines around", `\n\n ${pretty}\n\n`],
  ])("%s changes nothing", (_, text) => expect(readCharacters(text)).toEqual([read(fcoActor())]));

  test("lists, backups, adventures and compendiums hold many", () => {
    const names = (text) => readCharacters(text).map(({ name }) => name);
    const both = ["Odile Marsh", "Brother Tamsin"];
    expect(names(json({ actors: [fcoActor(), fatexActor()] }))).toEqual(both);
    expect(names(`${json(fcoActor())}\r\n${json(fatexActor())}\r\n`)).toEqual(both);
    expect(names(json({ fariType: "full", characters: [fariSheet(3), fariSheet(6)] }))).toEqual(["Pim", "Pim"]);
    expect(readExport(json([fcoActor(), { name: "Chest", type: "Thing" }])).skipped).toEqual(["Chest"]);
  });

  const crowded = fariSheet(6, [{ label: "Skills", blocks: Array(1001).fill(block("Skill", "Lore", "1")) }]);

  test.each([
    ["empty", " \n"],
    ["notJson", "name,rank"],
    ["brokenJson", pretty.slice(0, 300)],
    ["noCharacters", "[]"],
    ["noCharacters", json({ fariType: "full", characters: [] })],
    ["unknown", json({ name: "a package" })],
    ["fariOther", json({ fariType: "scene" })],
    ["settings", json({ skills: {}, tracks: {}, refreshTotal: 3 })],
    ["notPerson", json({ type: "Thing" })],
    ["items", json(fcoActor().items[0])],
    ["ours", json({ type: "npc", system: { gmNotes: "" }, items: [] })],
    ["otherSystem", json({ type: "character", system: { hp: 3 }, items: [] })],
    ["damaged", json({ ...fcoActor(), system: { skills: "Fight" } })],
    ["damaged", json({ ...fcoActor(), system: undefined })],
    ["damaged", json({ ...fatexActor(), items: 3 })],
    ["damaged", json({ fariType: "character" })],
    ["tooDeep", json(fariSheet(6, [{ label: "<b>".repeat(201) }]))],
    ["tooManyEntries", json(crowded)],
    ["tooManyCharacters", json(Array(1001).fill(fariSheet(6, [])))],
    ["tooLarge", json({ ...fcoActor(), name: "é".repeat(5.3e6) })],
  ])("%s is named as the cause", (cause, text) => {
    expect.assertions(3);
    try {
      readCharacters(text);
    } catch (error) {
      expect(error).toBeInstanceOf(ImportError);
      expect(error.key).toBe(`Import.Error.${cause}`);
      expect(error.message).toBe(say(error.key, error.data));
    }
  });
});
