import { describe, expect, test } from "vitest";
import { SCALES } from "../../packs/build.ts";
import characters from "../../packs/characters/characters.ts";
import gear from "../../packs/gear/gear.ts";
import npcs from "../../packs/npcs/npcs.ts";
import sample from "../../packs/sample/night-train.ts";
import accelerated from "../../packs/stunts/accelerated.ts";
import anyRules from "../../packs/stunts/any-rules.ts";
import fourfold from "../../packs/stunts/fourfold.ts";
import { GENRE_STUNTS } from "../../packs/stunts/genres.ts";
import packages from "../../packs/stunts/packages.ts";
import skills from "../../packs/stunts/skills.ts";
import traits from "../../packs/traits/traits.ts";
import {
  adviceFor,
  aspectsOn,
  BANDS,
  boxesOf,
  commandForStunt,
  lackingItems,
  nextSort,
  PRESETS,
  stuntEffects,
  stuntProblem,
  stuntsOf,
  tracksOf,
  traitsOf,
} from "../../src/rules/index.ts";
import { bestChoice, findTrait } from "../../src/rules/model/index.ts";
import { blankItem } from "../../src/rules/people/testing.ts";
import { say, TestWorld } from "../../src/rules/testing.ts";

const ASPECT = { kind: "aspect", slot: "", hidden: false, problem: false, invokes: [], scale: 0 };

function give(world, actor, { _id, type, name, system }) {
  const blank = { ...blankItem(type), ...(type === "aspect" && ASPECT) };
  expect(Object.keys(blank), name).toEqual(expect.arrayContaining(Object.keys(system)));
  const ref = `${actor}.Item.${_id ?? world.newId()}`;
  return world.get(world.put({ ...blank, sort: nextSort(world, actor), ...system, name, ref }));
}

const worldOf = (preset) => new TestWorld().adopt(PRESETS[preset]);

function place(world, { type, name, system, items }) {
  const ref = type === "npc" ? world.npc(name, system) : world.player(name, system).character;
  for (const item of world.children(ref)) world.delete(item.ref);
  for (const item of items) give(world, ref, item);
  expect(stuntsOf(world, ref).flatMap((stunt) => stuntProblem(world, stunt) ?? [])).toEqual([]);
  return world.get(ref);
}

const granted = gear.flatMap(({ system }) => system.grants).map((each) => ({ ...each, system: JSON.parse(each.data) }));
const everywhere = [...anyRules, ...granted.filter(({ type }) => type === "stunt")];
const boxCount = (world, actor) => tracksOf(world, actor, "boxes").flatMap((track) => boxesOf(world, track)).length;

describe.each([
  ["fourfold", fourfold],
  ["core", skills],
  ["condensed", skills],
  ["classicConflict", skills],
  ["allAtOnce", skills],
  ["accelerated", accelerated],
  ["urbanFantasy", accelerated],
  ["pulp", skills],
  ["horror", skills],
])("under %s", (preset, stunts) => {
  test("the stunts have every effect between them, and none is switched off", () => {
    const world = new TestWorld(preset);
    const actor = world.player("Ada").character;
    const held = [...stunts, ...anyRules].map((source) => give(world, actor, source));
    expect(held.flatMap((stunt) => stuntProblem(world, stunt) ?? [])).toEqual([]);
    expect(new Set(held.flatMap(({ rows }) => rows.map(({ effect }) => effect)))).toEqual(new Set(stuntEffects.keys()));
  });

  const plain = ({ system }) => ["text", "bonus", "swap", "boxes"].includes(system.rows[0].effect);
  test.each([...stunts, ...everywhere].filter(plain))("the stunt $name works", (source) => {
    const world = new TestWorld(preset);
    const player = world.player("Ada");
    const actor = player.character;
    const boxes = boxCount(world, actor);
    const { ref, rows } = give(world, actor, source);
    const stunt = { ...rows[0], ref, action: rows[0].actions[0] };
    expect(stuntProblem(world, world.get(ref))).toBeUndefined();
    if (stunt.effect === "boxes") return expect(boxCount(world, actor)).toBe(boxes + 1);
    if (stunt.effect === "text")
      return expect(world.refusal(player, commandForStunt(world, world.get(ref)))).toBeUndefined();

    const rolled = stunt.instead || stunt.trait;
    const { ids } = bestChoice(world, world.get(actor), [rolled]);
    const foe = world.npc("Foe");
    const defends = stunt.action === "defend";
    const start = defends
      ? { actor: foe, traits: [], action: "attack", opponents: [actor] }
      : { actor, traits: ids, action: stunt.action, opponents: stunt.action === "attack" ? [foe] : [] };
    const card = world.do(world.gm, { type: "check.start", ...start });
    const side = world.get(card).sides.find(({ who }) => who === actor).id;
    if (defends) world.do(player, { type: "check.defend", card, side, traits: ids });
    world.do(player, { type: "stunt.apply", card, side, stunt: stunt.ref });
    const rating = (key) => findTrait(world, actor, key).rating;
    const value = stunt.effect === "swap" ? rating(stunt.trait) - rating(stunt.instead) : stunt.amount;
    expect(world.get(card).entries).toMatchObject([{ kind: "stunt", label: source.name, value }]);
  });

  test("every trait is in the pack, with a description", () => {
    for (const list of PRESETS[preset].traits) {
      for (const { key } of list.traits) {
        const { system } = traits.find((each) => each.system.key === key && each.system.list === list.key);
        expect(system.description).toMatch(/^<p>\w/);
      }
    }
  });
});

test.each(Object.entries(GENRE_STUNTS))("the stunts for %s work under it", (preset, items) => {
  const world = worldOf(preset);
  const actor = world.player("Ada").character;
  expect(items.flatMap((source) => stuntProblem(world, give(world, actor, source)) ?? [])).toEqual([]);
});

test.each(packages)("the package $name brings tracks, and stunts that work with them", ({ system }) => {
  const world = worldOf("urbanFantasy");
  const actor = world.player("Ada").character;
  const before = tracksOf(world, actor).length;
  for (const { id, data, ...item } of system.grants) give(world, actor, { ...item, _id: id, system: JSON.parse(data) });
  expect(tracksOf(world, actor)).toHaveLength(before + 2);
  expect(stuntsOf(world, actor).length).toBeGreaterThan(1);
  expect(stuntsOf(world, actor).flatMap((stunt) => stuntProblem(world, stunt) ?? [])).toEqual([]);
});

test("no two stunts or packages share a name, which would stop the build", () => {
  const names = [fourfold, skills, accelerated, anyRules, packages, ...Object.values(GENRE_STUNTS)]
    .flat()
    .map(({ name }) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test("the packs hold enough to play with", () => {
  expect([fourfold, skills, accelerated, anyRules].flat().length).toBeGreaterThanOrEqual(40);
  expect(npcs.length).toBeGreaterThanOrEqual(12);
  expect(characters).toHaveLength(7);
});

test.each(characters)("$name is complete, and built by the rules", (source) => {
  const world = worldOf(source.flags.fourfold.preset);
  const pc = place(world, source);
  expect(adviceFor(world, pc, say)).toEqual([]);
  expect(JSON.stringify(source)).not.toContain("Name.");
  expect(lackingItems(world, pc, say)).toEqual([]);
});

test.each(characters.slice(-3))("$name comes back whole from every other preset, marks and all", (source) => {
  const home = PRESETS[source.flags.fourfold.preset];
  const world = new TestWorld().adopt(home);
  const { ref } = place(world, source);
  for (const track of tracksOf(world, ref).filter((each) => boxesOf(world, each).length > 0))
    world.do(world.gm, { type: "track.mark", track: track.ref, boxes: [0], marked: true });
  const state = () => ({
    traits: traitsOf(world, ref)
      .map(({ name, rating }) => `${name} ${rating}`)
      .toSorted(),
    tracks: tracksOf(world, ref)
      .map((track) => `${track.name} ${boxesOf(world, track).length}`)
      .toSorted(),
    marks: tracksOf(world, ref)
      .flatMap((track) => boxesOf(world, track))
      .filter(({ marked }) => marked).length,
    aspects: aspectsOn(world, ref).map(({ name }) => name),
    off: stuntsOf(world, ref).filter((stunt) => stuntProblem(world, stunt)),
  });
  const [before, entities] = [state(), [...world.entities.values()]];
  for (const [key, rules] of Object.entries(PRESETS)) {
    world.adopt(rules);
    expect(lackingItems(world, world.get(ref), say), key).toEqual([]);
    world.adopt(home);
    // Stress that passes through boxes of another worth is rounded up.
    expect({ ...state(), marks: Math.min(state().marks, before.marks) }, key).toEqual(before);
    for (const each of world.entities.keys()) world.delete(each);
    for (const each of entities) world.put(each);
  }
});

test.each([...npcs, ...sample.actors.filter(({ system }) => system.role)])(
  "$name is as their template makes them",
  (source) => {
    const scale = Object.values(SCALES).find(({ folderName }) => folderName === source.folderName) ?? SCALES.fourfold;
    const world = new TestWorld("fourfold", scale.rules);
    const packed = place(world, source);
    const made = world.npc("Twin");
    const text = traitsOf(world, packed.ref)
      .map(({ name }) => name)
      .join(", ");
    world.do(world.gm, { type: "npc.shape", actor: made, role: source.system.role, text });
    const facts = (ref) => ({
      rating: world.get(ref).rating,
      members: world.get(ref).members,
      traits: traitsOf(world, ref).map(({ key, name, rating }) => [key, name, rating]),
      boxes: boxCount(world, ref),
    });
    expect(facts(packed.ref)).toEqual(facts(made));
    expect(source.system.gmNotes).toMatch(/<em>For (the )?F/);
  },
);

test.each(gear)("$name has only the fields of gear", (source) => {
  const world = new TestWorld();
  const { reach } = give(world, world.player("Ada").character, source);
  expect(["", ...BANDS]).toContain(reach);
});
