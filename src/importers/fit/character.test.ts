import { describe, expect, test } from "vitest";
import { allChoices, boxesOf, consequenceIn, idOf, lackingItems, slotsFor, tracksOf } from "../../rules/index.ts";
import { say } from "../../rules/testing.ts";
import { block, fariSheet, fatexActor, fcoActor, imported } from "../testing.ts";

const rolls = ({ world, person }) =>
  Object.fromEntries(
    allChoices(world, person).map(({ traits, total }) => [traits.map(({ name }) => name).join("+"), total]),
  );

const stress = ({ world, ref }) =>
  Object.fromEntries(
    tracksOf(world, ref, "boxes").map((track) => [
      track.name,
      boxesOf(world, track)
        .map(({ marked }) => Number(marked))
        .join(""),
    ]),
  );

const slots = ({ world, ref }) =>
  slotsFor(world, ref).map((slot) => [slot.name, consequenceIn(world, slot)?.name].filter(Boolean).join(": "));

const sheet = (label, ...blocks) => fariSheet(6, [{ label, blocks }]);
const skills = (ranks) => sheet("Skills", ...Object.entries(ranks).map(([name, rank]) => block("Skill", name, rank)));

describe("traits", () => {
  test("the world's skills are matched by name, the rest start at 0, and a stranger is rolled alone", () => {
    const odile = imported(fcoActor());
    expect(rolls(odile)).toMatchObject({ Fight: 4, Physique: 3, Will: 1, Sailing: 2, Shoot: 0 });
    expect(odile.named("Fight")).toMatchObject({ key: "fight", list: "skill" });
    expect(lackingItems(odile.world, odile.person, say)).toEqual([]);
    expect(odile.fitted.remarks).toContain("Not among this world's traits, so kept and rolled alone: Sailing.");
  });

  test("under attribute + approach, skills move to the world's scale, and the user is told", () => {
    const odile = imported(fcoActor(), "fourfold");
    expect(rolls(odile)).toEqual({ Fight: 9, Physique: 8, Sailing: 7, Will: 6, Notice: 5 });
    expect(odile.fitted.remarks.join(" ")).toMatch(/not this world's.*Fight \+4 becomes 9/);
  });

  test("a skill that shares an attribute's name is not halved", () => {
    expect(rolls(imported(skills({ Might: 3 }), "fourfold"))).toEqual({ Might: 8, "Anything else": 5 });
  });

  test("a sheet with both lists is taken as it is", () => {
    expect(rolls(imported(skills({ Might: 4, Boldly: 3 }), "fourfold"))["Might+Boldly"]).toBe(7);
  });

  test("with no skills a character has the usual ratings, and with no traits the skills are noted", () => {
    expect(rolls(imported(sheet("Other"), "accelerated")).Careful).toBe(3);
    expect(imported(fcoActor(), "aspectsOnly").person.notes).toContain("Fight +4, Physique +3");
  });

  test("an NPC's plain rating stands for the skills at 0", () => {
    expect(rolls(imported(fcoActor(), "fourfold", "npc"))).toEqual({
      Fight: 9,
      Physique: 8,
      Sailing: 7,
      Will: 6,
      "": 5,
    });
  });
});

describe("harm", () => {
  test("tracks of the same rules keep their boxes and marks, and follow the rules", () => {
    const odile = imported(fcoActor());
    expect(stress(odile)).toEqual({ "Physical stress": "0100", "Mental stress": "100" });
    expect(odile.named("Physical stress").byRules).toBe(true);
    expect(slots(odile)).toEqual(["Mild: Rope Burn", "Moderate", "Severe"]);
    odile.world.set(odile.named("Physique").ref, { rating: 5 });
    expect(slots(odile)).toContain("Mild physical");
  });

  test("a box beyond the rules' count is kept", () => {
    const actor = fcoActor();
    Object.values(actor.system.tracks)[1].box_values.push(true);
    expect(stress(imported(actor))["Mental stress"]).toBe("1001");
    expect(imported(actor).fitted.remarks.join(" ")).toContain("boxes, 4, where this world's rules would give 3");
  });

  test("where stress is counted otherwise, the world's tracks take over its shifts", () => {
    expect(stress(imported(fcoActor(), "condensed"))).toEqual({ "Physical stress": "110000", "Mental stress": "1000" });
    expect(stress(imported(fcoActor(), "fourfold"))).toEqual({ Stress: "1110" });
    expect(stress(imported(fcoActor(), "accelerated"))).toEqual({ Stress: "001" });
    expect(imported(fcoActor(), "fourfold").person.notes).toContain("☐1 ☒2 ☐3 ☐4");
  });

  test("a slot that a skill has not opened stays shut, in any world", () => {
    for (const preset of ["core", "fourfold"])
      expect(slots(imported(fatexActor(), preset))).toEqual(["Mild", "Moderate: Shaken Faith", "Severe"]);
  });

  test("a ticked slot with no words is still taken", () => {
    expect(slots(imported(fariSheet(), "accelerated"))[0]).toBe(`Mild: ${say("Harm.unnamed", { slot: "Mild" })}`);
  });

  test("conditions stand in for the world's consequences", () => {
    const boxes = [block("Text", "4 - In peril", "", { checked: true }), block("Text", "6 - Doomed", "")];
    expect(slots(imported(sheet("Conditions", ...boxes)))).toEqual(["4 - In peril: 4 - In peril", "6 - Doomed"]);
  });

  test("wealth takes no hit, and keeps its boxes and marks", () => {
    const actor = fcoActor();
    actor.system.tracks.w = { name: "Wealth", label: "escalating", boxes: 3, box_values: [false, true, false] };
    const odile = imported(actor);
    expect(odile.named("Wealth")).toMatchObject({ kind: "wealth", boxes: 3, marked: [1] });
    expect(stress(odile)).not.toHaveProperty("Wealth");
  });

  test("a box that carries words is a condition, and keeps its name", () => {
    const actor = fcoActor();
    const aspect = { name: "Cornered", when_marked: true };
    actor.system.tracks = { a: { name: "In Peril", aspect, boxes: 1, box_values: [true], harm_can_absorb: 4 } };
    expect(slots(imported(actor))).toContain("In Peril: Cornered");
  });

  test("in a world without harm, a consequence lasts as a status", () => {
    const odile = imported(fcoActor(), "aspectsOnly");
    expect(odile.named("Rope Burn")).toMatchObject({ kind: "status", fleeting: false });
    expect(odile.all("track")).toEqual([]);
  });
});

test("stunts work, and an extra holds what it grants", () => {
  const { named } = imported(fcoActor());
  const sailing = idOf(named("Sailing").ref);
  expect(named("Storm Legs")).toMatchObject({
    rows: [{ effect: "bonus", amount: 2, trait: sailing, actions: ["overcome"] }],
  });
  expect(named("Flare")).toMatchObject({ rows: [{ effect: "text", per: "scene", uses: 2 }], used: [0] });
  const grantedBy = idOf(named("Boat Hook").ref);
  expect(named("Long Reach")).toMatchObject({ rows: [{ trait: "fight", actions: ["attack", "defend"] }], grantedBy });
});

test("an aspect past the limit is cut between characters, and is whole in the notes", () => {
  const long = `${"a".repeat(498)}😀 and <more>`;
  const actor = fcoActor();
  actor.system.aspects = { a: { name: "Trouble", value: long } };
  const { all, person, fitted } = imported(actor);
  expect(all("aspect")[0]).toMatchObject({ name: `${"a".repeat(498)}…`, slot: "trouble" });
  expect(person.notes).toContain("😀 and &lt;more&gt;");
  expect(fitted.leftovers).toContain(`The whole of “${"a".repeat(30)}…”`);
});

test.each(["Once per\u00A0scene.", "Once per&nbsp;scene.", "Once per <em>scene</em>."])(
  "a stunt that says %j comes back each scene",
  (description) => {
    const actor = fcoActor();
    actor.system.stunts = { one: { name: "Flare", description, boxes: 1, box_values: [false] } };
    const { world, ref } = imported(actor);
    expect(world.children(ref).find(({ name }) => name === "Flare").rows[0].per).toBe("scene");
  },
);
