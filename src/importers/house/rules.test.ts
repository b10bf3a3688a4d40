import { expect, test } from "vitest";
import { allChoices, boxesOf, nameOf, PRESETS, slotsFor, tracksOf, validateRules } from "../../rules/index.ts";
import { say } from "../../rules/testing.ts";
import { fitRules, readWorld } from "../index.ts";
import { conditionLists, fcoWorld, harbourLists, keyed, planned } from "../move/testing.ts";
import { fcoActor, imported } from "../testing.ts";

const keys = (rows) => rows.map(({ key }) => key);
const fit = (data, current, adding = false) => fitRules(readWorld(JSON.stringify(data)).rules, current, adding, say);

test("a world's lists and settings become house rules, which name no trait that is gone", () => {
  const { rules, preset, leftovers } = planned(fcoWorld()).house;
  expect(preset).toBe("core");
  expect(keys(rules.traits[0].traits)).toEqual(["notice", "fight", "physique", "will", "sailing"]);
  expect(keys(rules.aspects)).toEqual(["highConcept", "trouble", "home-port"]);
  expect(rules).toMatchObject({
    refresh: 4,
    stunts: { free: 2 },
    dice: "d6-d6",
    order: "rated",
    initiative: { violent: ["sailing"] },
    stress: "escalating",
    toughness: PRESETS.core.toughness,
    tracks: [
      { key: "physical", boxes: 2, follows: "physique", hitBy: ["fight"] },
      { follows: "will", hitBy: [] },
    ],
    consequences: [{ key: "mild" }, { key: "moderate", period: "session" }, { key: "severe", period: "scenario" }],
    defences: [
      { attack: "fight", by: ["fight"] },
      { attack: "physique", by: ["physique"] },
    ],
  });
  expect(rules.ladder.rungs.map((rung) => `${rung.value} ${nameOf(rung, say)}`)).toEqual([
    "-1 Adrift",
    "0 Mediocre",
    "1 Seaworthy",
  ]);
  expect(leftovers).toMatchObject([{ term: "dice", name: "2d20kh" }]);
});

test.each(["core", "condensed", "accelerated"])("the skills of %s find that preset", (name) => {
  const skills = keyed(PRESETS[name].traits[0].traits.map((trait) => ({ name: nameOf(trait, say), pc: true })));
  expect(fit(skills, PRESETS.fourfold)).toMatchObject({ preset: name, rules: PRESETS[name] });
});

test("a world of conditions plays as it did", () => {
  const lists = conditionLists();
  const { rules, preset } = planned(fcoWorld(lists)).house;
  expect([preset, ...rules.consequences.map(({ clears }) => clears)]).toEqual(["urbanFantasy", "hand", "treated"]);
  const actor = { ...fcoActor(), items: [] };
  const { k1: peril, k3: debt } = lists.tracks;
  Object.assign(peril, { box_values: [true], aspect: { when_marked: true, name: "Cornered" } });
  Object.assign(debt, { box_values: [true, true, false, false, false], rollable: "full" });
  const hurt = {
    name: "Frayed",
    aspect: "Aspect as Name",
    box_values: [false, true],
    harm_can_absorb: 1,
    recovery_type: "Fleeting",
  };
  Object.assign(actor.system, { skills: lists.skills, stunts: {}, tracks: { ...lists.tracks, hurt } });
  const { world, ref, named } = imported(actor, "core", "character", rules);
  const drawn = (tracks) =>
    tracks.map(
      (track) =>
        `${track.name} ${boxesOf(world, track)
          .map(({ value, marked }) => (marked ? "x" : value))
          .join("")}`,
    );
  expect(drawn(tracksOf(world, ref, "boxes"))).toEqual(["Stress 111111"]);
  expect(drawn(slotsFor(world, ref))).toEqual(["Frayed 1x", "In Peril x", "Doomed 6"]);
  expect(drawn(tracksOf(world, ref, "costs"))).toEqual(["Indebted xx111"]);
  expect([named("In Peril"), named("Indebted"), named("Frayed")]).toMatchObject([
    { byRules: true },
    { key: "indebted", clears: "hand" },
    { clears: "scene" },
  ]);
  expect(named("Cornered").kind).toBe("consequence");
  expect(allChoices(world, world.get(ref))[0]).toMatchObject({ total: 2, traits: [{ name: "Indebted" }] });
});

test("one list changes only its part of the world's rules, or adds to it", () => {
  const { aspects, tracks } = harbourLists();
  const slots = fit(aspects, PRESETS.fourfold).rules;
  expect({ ...slots, aspects: PRESETS.fourfold.aspects }).toEqual(PRESETS.fourfold);
  const added = fit({ ...tracks.k5, universal: true }, PRESETS.core, true).rules;
  expect(added).toEqual({
    ...PRESETS.core,
    resources: [expect.objectContaining({ name: "Seasick", boxes: 3, clears: "scene" })],
  });
});

test("skills in categories become groups", () => {
  const skills = keyed(
    [
      ["Fight", "Body"],
      ["Lore", "Mind"],
      ["Плавание", "Body"],
    ].map(([name, category]) => ({ name, category, pc: true })),
  );
  const { rules } = fit(skills, PRESETS.core);
  expect(rules.groups).toMatchObject({
    grouping: "sum",
    list: [{ name: "Body", traits: ["fight", rules.traits[0].traits[2].key] }, { traits: ["lore"] }],
  });
});

test.each(Object.keys(PRESETS))("every list fits into %s", (name) => {
  for (const list of [...Object.values(harbourLists()).slice(0, 3), conditionLists().tracks]) {
    for (const adding of [true, false]) {
      const { rules, remarks } = fit(list, PRESETS[name], adding);
      expect(validateRules(rules)).toEqual({ rules });
      expect(remarks.join()).not.toContain("cannot be played");
    }
  }
});
