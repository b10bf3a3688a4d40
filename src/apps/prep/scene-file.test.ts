import { expect, test } from "vitest";
import { actorRef, itemRef } from "../../rules/index.ts";
import { bundleScene, readSceneFile, sceneFileText, unbundleScene } from "./scene-file.ts";

const id = (name) => name.padEnd(16, "0");
const [SCENE, THUG, COPY, FIRE, BOSS, PC] = ["scene", "thug", "copy", "fire", "boss", "pc"].map((name) =>
  actorRef(id(name)),
);
const npc = (name, system = {}) => ({ name, type: "npc", img: "", items: [], system: { copyOf: "", ...system } });
const fog = { _id: id("fog"), name: "Fog", type: "aspect", sort: 1, system: { gmNote: "Thin", invokes: [PC, "npcs"] } };
const WORLD = {
  [SCENE]: {
    name: "Quai d’Été",
    type: "situation",
    img: "quay.webp",
    items: [fog],
    system: {
      plays: 2,
      map: "Scene.map",
      cards: [{ id: "a", name: "Pier", zone: true, region: "Scene.map.Region.pier" }],
      cast: [COPY, THUG, FIRE, PC].map((actor) => ({ actor, hidden: actor === FIRE })),
      pins: [{ item: itemRef(SCENE, fog._id), on: "Scene.map" }],
      countdowns: [{ id: "t", triggers: [{ who: FIRE }] }],
    },
  },
  [THUG]: npc("Thug", { bigBad: { form: BOSS, minions: [THUG] } }),
  [COPY]: npc("Thug 2", { copyOf: THUG }),
  [FIRE]: npc("Fire", { copyOf: FIRE, obstacle: { kind: "hazard" } }),
  [BOSS]: npc("Boss"),
  [PC]: { ...npc("Ann"), type: "character" },
};
const library = (ref) => WORLD[ref];
const TEXT = sceneFileText(bundleScene(library, SCENE));
const read = (text, clean = (_, data) => data) => readSceneFile(new Blob([text]), clean);
const renamed = (ref) => `${ref.slice(0, -1)}1`;

test("a duplicate shares the library's NPCs, and gets its own of those who were made up in play", () => {
  const made = unbundleScene(bundleScene(library, SCENE), { library, has: Boolean, address: renamed });
  expect(made.map(({ name }) => name)).toEqual(["Quai d’Été", "Fire"]);
  expect(made[1].system.copyOf).toBe("");
  expect(made[0]).toMatchObject({ img: "quay.webp", items: [fog] });
  expect(made[0].system).toMatchObject({
    plays: 0,
    map: "Scene.map",
    cast: [{ actor: THUG }, { actor: renamed(FIRE), hidden: true }, { actor: PC }],
    pins: [{ item: itemRef(renamed(SCENE), fog._id) }],
    countdowns: [{ triggers: [{ who: renamed(FIRE) }] }],
  });
});

test("in another world a file brings all of its NPCs, and lets go of the map and the PCs", async () => {
  const made = unbundleScene(await read(`\uFEFF${TEXT}`), { library: () => {}, has: () => false, address: renamed });
  expect(made.map(({ name }) => name)).toEqual(["Quai d’Été", "Thug", "Boss", "Fire"]);
  expect(made[1].system.bigBad).toEqual({ form: renamed(BOSS), minions: [renamed(THUG)] });
  expect(made[0].system).toMatchObject({ map: "", pins: [], cards: [{ zone: true, region: "" }], cast: { length: 2 } });
  expect(made[0].items[0].system).toEqual({ gmNote: "Thin", invokes: ["pcs", "npcs"] });
});

test.each([
  ["", { fault: "foreign" }],
  ["[]", { fault: "foreign" }],
  [TEXT.slice(0, 300), { fault: "damaged" }],
  [TEXT.replace(/"version": \d+/, '"version": 99'), { fault: "newer" }],
  [TEXT.replace('"Fog"', '" "'), { fault: "invalid", path: "scene.items.0.name" }],
  [TEXT.replace('"npc"', '"campaign"'), { fault: "invalid", path: "npcs.0.type" }],
  [Buffer.from(TEXT.replace("’", ""), "latin1"), { fault: "foreign" }],
  [" ".repeat(10_000_001), { fault: "tooLarge" }],
])("bad file %# is refused", async (text, fault) => {
  expect(await read(text)).toEqual(fault);
});

test("a value that its model would change or cannot hold is named", async () => {
  expect(await read(TEXT, (_, data) => ({ ...data, cards: [] }))).toEqual({
    fault: "invalid",
    path: "scene.system.cards.0",
  });
  const strict = (kind, data) => (kind === "Item.aspect" ? JSON.parse("") : data);
  expect(await read(TEXT, strict)).toEqual({ fault: "invalid", path: "scene.items.0" });
});
