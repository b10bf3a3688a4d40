import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { mergeDelta } from "../common/delta.ts";
import { manifestSchema } from "../common/manifest.ts";
import { _del } from "../common/operators.ts";
import { SEATS } from "../common/seats.ts";
import { demoWorld, emptyWorld } from "./starting-worlds.ts";
import { World } from "./world.ts";

const manifest = v.parse(manifestSchema, {
  id: "test",
  title: "Test",
  documentTypes: { Actor: { hero: { gmOnlyFields: ["rank"] } } },
  packs: [{ name: "start", label: "Start", type: "Adventure" }],
});
const [GM, PLAYER] = [SEATS.gm._id, SEATS.player1._id];
const TOKEN = "Scene.scene.Token.token";

function operationsOf(steps) {
  const operations = steps.map(([action, documentName, entry, parentUuid = null, options = {}]) => ({
    action,
    documentName,
    entries: [entry],
    parentUuid,
    options,
  }));
  return JSON.parse(JSON.stringify(operations));
}

function setUp() {
  const items = [
    { _id: "rope", name: "Rope" },
    { _id: "lamp", name: "Lamp" },
  ];
  const world = new World(
    {
      ...emptyWorld(),
      actors: [
        { _id: "mine", type: "hero", ownership: { [PLAYER]: 3 }, items },
        { _id: "thug", ownership: { default: 2 }, system: { harm: 0, keyed: { a: 1 } }, items },
      ],
      scenes: [
        {
          _id: "scene",
          tokens: [
            { _id: "token", actorId: "thug", delta: {} },
            { _id: "own", actorId: "mine", actorLink: true },
          ],
        },
      ],
      combats: [
        {
          _id: "fight",
          combatants: [
            { _id: "me", actorId: "mine" },
            { _id: "foe", actorId: "thug" },
          ],
        },
      ],
      messages: [
        { _id: "said", author: PLAYER },
        { _id: "heard", author: GM },
      ],
    },
    manifest,
  );
  const write = (userId, ...steps) => world.write(userId, operationsOf(steps));
  const tokenActor = () => mergeDelta(world.find("Actor", "thug"), world.find("Scene", "scene").tokens[0].delta);
  return { world, write, tokenActor };
}

describe("a player", () => {
  test.each([
    ["update", "Actor", { _id: "mine", name: "x" }, null],
    ["create", "Item", { name: "x" }, "Actor.mine"],
    ["delete", "Item", { _id: "rope" }, "Actor.mine"],
    ["update", "Token", { _id: "own", x: 1 }, "Scene.scene"],
    ["create", "ChatMessage", { author: PLAYER }, null],
    ["update", "ChatMessage", { _id: "said", content: "x" }, null],
    ["update", "Combat", { _id: "fight", turn: 1 }, null],
    ["update", "Combatant", { _id: "me", initiative: 1 }, "Combat.fight"],
    ["create", "Setting", { key: "a.b", user: PLAYER }, null],
    ["update", "User", { _id: PLAYER, hotbar: {} }, null],
  ])("may %s %s %j", (...step) => {
    expect(setUp().write(PLAYER, step)).toHaveLength(1);
  });

  test.each([
    ["create", "Actor", { ownership: { [PLAYER]: 3 } }, null],
    ["delete", "Actor", { _id: "mine" }, null],
    ["update", "Actor", { _id: "thug", name: "x" }, null],
    ["update", "Actor", { _id: "thug", name: "x" }, TOKEN],
    ["update", "Actor", { _id: "mine", ownership: { default: 3 } }, null],
    ["update", "Actor", { _id: "mine", system: { rank: 9 } }, null],
    ["update", "Item", { _id: "rope", name: "x" }, "Actor.thug"],
    ["update", "Token", { _id: "token", x: 1 }, "Scene.scene"],
    ["update", "Scene", { _id: "scene", flags: {} }, null],
    ["create", "ChatMessage", { author: GM }, null],
    ["update", "ChatMessage", { _id: "heard", content: "x" }, null],
    ["update", "Combat", { _id: "fight", turn: 1, system: {} }, null],
    ["update", "Combatant", { _id: "foe", initiative: 1 }, "Combat.fight"],
    ["update", "Combatant", { _id: "me", hidden: true }, "Combat.fight"],
    ["create", "Setting", { key: "a.b", user: null }, null],
    ["update", "User", { _id: PLAYER, role: 4 }, null],
  ])("may not %s %s %j", (...step) => {
    expect(() => setUp().write(PLAYER, step)).toThrow("lacks permission");
  });
});

test("permissions follow the world's setting, but no player creates a subtype with fields for the GM only", () => {
  const { write } = setUp();
  const value = JSON.stringify({ ACTOR_CREATE: [1], SETTINGS_MODIFY: [4] });
  write(GM, ["create", "Setting", { key: "core.permissions", value }]);
  expect(write(PLAYER, ["create", "Actor", { type: "thug" }])).toHaveLength(1);
  expect(() => write(PLAYER, ["create", "Actor", { type: "hero" }])).toThrow("lacks permission");
  expect(() => write(SEATS.gm2._id, ["create", "Setting", { key: "a.b" }])).toThrow("lacks permission");
});

describe("a batch", () => {
  const rename = ["update", "Actor", { _id: "mine", name: "Changed" }];
  const kept = ["create", "ChatMessage", { _id: "abcdefghijklmnop", author: PLAYER }, null, { keepId: true }];

  test.each([
    ["lacks permission", [rename, ["delete", "ChatMessage", { _id: "heard" }]]],
    ["does not exist", [rename, ["delete", "Item", { _id: "none" }, "Actor.mine"]]],
  ])("stores nothing if a step %s, though the others pass their dry run", (reason, steps) => {
    const { world, write } = setUp();
    expect(world.dryRun(PLAYER, operationsOf(steps))).toMatchObject({
      passed: [{ action: "update" }],
      reasons: [expect.stringContaining(reason)],
    });
    const before = world.snapshot();
    expect(() => write(PLAYER, ...steps)).toThrow(reason);
    expect(world.snapshot()).toEqual(before);
    expect(world.sequence).toBe(0);
  });

  test("applies its steps in order, as one write", () => {
    const { world, write } = setUp();
    write(PLAYER, rename, ["delete", "Item", { _id: "rope" }, "Actor.mine"], kept);
    expect(world.find("Actor", "mine")).toMatchObject({ name: "Changed", items: [{ _id: "lamp" }] });
    expect(world.find("ChatMessage", "abcdefghijklmnop").timestamp).toBeGreaterThan(0);
    expect(world.sequence).toBe(1);
  });

  test("overwrites a document whose id it keeps", () => {
    const { world, write } = setUp();
    write(GM, kept);
    write(GM, kept.with(2, { _id: kept[2]._id, content: "New" }));
    expect(world.find("ChatMessage", kept[2]._id)).not.toHaveProperty("author");
  });

  test("keeps an id only when asked", () => {
    expect(setUp().write(GM, kept.slice(0, 3))[0].entries[0]._id).not.toBe(kept[2]._id);
  });
});

describe("an unlinked token's actor", () => {
  test("changes apart from its base, and follows it elsewhere", () => {
    const { world, write, tokenActor } = setUp();
    write(
      GM,
      ["update", "Actor", { _id: "thug", system: { harm: 2 } }, TOKEN],
      ["update", "Item", { _id: "rope", name: "Cut" }, `${TOKEN}.Actor.thug`],
    );
    write(GM, ["update", "Item", { _id: "lamp", name: "Lit" }, "Actor.thug"]);
    expect(tokenActor()).toMatchObject({ system: { harm: 2 }, items: [{ name: "Cut" }, { name: "Lit" }] });
    expect(world.find("Actor", "thug")).toMatchObject({
      system: { harm: 0 },
      items: [{ name: "Rope" }, { name: "Lit" }],
    });
  });

  test("loses a deleted item for good, but gets back an inherited key", () => {
    const { write, tokenActor } = setUp();
    write(
      GM,
      ["delete", "Item", { _id: "rope" }, `${TOKEN}.Actor.thug`],
      ["update", "Actor", { _id: "thug", system: { keyed: { a: _del } } }, TOKEN],
    );
    write(GM, ["create", "Item", { name: "Knife" }, `${TOKEN}.Actor.thug`]);
    expect(tokenActor()).toMatchObject({ system: { keyed: { a: 1 } }, items: [{ name: "Lamp" }, { name: "Knife" }] });
  });
});

test("the demo deals linked, friendly actors to the players in order", () => {
  const actors = [
    [true, 1],
    [false, 1],
    [true, -1],
    [true, 1],
  ].map(([actorLink, disposition], index) => ({ _id: `a${index}`, prototypeToken: { actorLink, disposition } }));
  const world = demoWorld({ manifest, packs: { start: [{ actors }] } });
  expect(world.users.map(({ character }) => character).slice(2, 5)).toEqual(["a0", "a3", undefined]);
  expect(world.actors[3].ownership).toEqual({ default: 0, [SEATS.player2._id]: 3 });
});
