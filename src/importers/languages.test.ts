import { expect, test } from "vitest";
import { namesFor, PRESETS } from "../rules/index.ts";
import { TestWorld } from "../rules/testing.ts";
import { block, fariSheet, imported } from "./testing.ts";

const sheet = (heading, names) =>
  fariSheet(6, [{ label: heading, blocks: names.map((name, index) => block("Skill", name, String(index + 1))) }]);

const ratings = ({ all }) =>
  all("trait").flatMap(({ key, name, rating }) => (rating > 0 ? `${key || name} ${rating}` : []));

test.each([
  ["Fertigkeiten", ["KÄMPFEN", "Schiessen", "Wille"]],
  ["Habilidades", ["Pelear", "Disparar", "Voluntad"]],
  ["Compétences", ["combat", "tir", "volonté"]],
  ["perícias", ["lutar", "atirar", "vontade"]],
  ["ABILITA'", ["COMBATTERE", "SPARARE", "VOLONTA'"]],
  ["umiejętności", ["walka", "Strzelanie", "wola"]],
])("the skills under %s are the world's own", (heading, names) => {
  expect(ratings(imported(sheet(heading, names)))).toEqual(["fight 1", "shoot 2", "will 3"]);
});

test("an English sheet keeps its own skills, though other languages have the same words", () => {
  const names = ["Fight", "Intimidation", "Will", "Saber"];
  expect(ratings(imported(sheet("Skills", names)))).toEqual(["fight 1", "Intimidation 2", "will 3", "Saber 4"]);
});

test("a typed line takes the traits and the ladder of any language", () => {
  const world = new TestWorld("core");
  const actor = world.npc("Guard");
  world.do(world.gm, { type: "npc.traits", actor, text: "Gut (+3) Kämpfen, spostrzegawczość +2, Rudern +1, Fight +4" });
  const traits = world.children(actor).filter(({ type }) => type === "trait");
  expect(traits.map(({ key, name, rating }) => [key, name, rating])).toEqual([
    ["fight", "Fight", 4],
    ["notice", "Notice", 2],
    ["", "Rudern", 1],
  ]);
});

test("every skill of Fate Condensed has names in other languages", () => {
  expect(PRESETS.condensed.traits[0].traits.filter(({ key }) => namesFor(key).length < 4)).toEqual([]);
});
