import { expect, test } from "vitest";
import { packId } from "../pack-id.ts";
import { completeDocuments } from "./pack-documents.ts";

const complete = (type, sources) => completeDocuments(sources, { name: "p", type }, { id: "s", version: "1.0.0" });

test("ids never change, because worlds link to them", () => {
  expect(packId("abc")).toBe("ba7816bf8f01cfea");
  expect(complete("Item", [{ name: "B" }, { name: "A" }])[1]._id).toBe(packId("p/A"));
});

test("embedded documents get their own ids and keys, even when they share a name or a source", () => {
  const blank = Object.freeze({ name: "Aspect" });
  const [actor] = complete("Actor", [{ _id: "a".repeat(16), name: "Ann", items: [blank, blank] }]);
  expect(actor._key).toBe("!actors!aaaaaaaaaaaaaaaa");
  expect(new Set(actor.items.map((item) => item._id)).size).toBe(2);
  for (const item of actor.items) {
    expect(item._key).toBe(`!actors.items!${actor._id}.${item._id}`);
    expect(item._stats).toEqual({ coreVersion: "14.366", systemId: "s", systemVersion: "1.0.0" });
  }
});

test("an adventure's documents are inline: ids but no keys", () => {
  const [adventure] = complete("Adventure", [{ name: "Game", actors: [{ name: "Ann", items: [{ name: "Hat" }] }] }]);
  expect(adventure._key).toBe(`!adventures!${packId("p/Game")}`);
  for (const inline of [adventure.actors[0], adventure.actors[0].items[0]]) {
    expect(inline._id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(inline).not.toHaveProperty("_key");
  }
});

test("a repeated name and a malformed id are refused", () => {
  expect(() => complete("Item", [{ name: "A" }, { name: "A" }])).toThrow('"A" has the same name or _id');
  expect(() => complete("Item", [{ name: "A", _id: "short" }])).toThrow("16 letters or digits");
});
