import { expect, it } from "vitest";
import { LIMITS } from "../base/index.ts";
import { TestWorld } from "../testing.ts";
import { undoable } from "./undo.ts";

it("takes commands back, newest first, to the world as it was", () => {
  const world = new TestWorld();
  const ann = world.player("Ann");
  const guard = world.npc("Guard");
  const before = new Map(world.entities);
  const fog = world.do(world.gm, { type: "aspect.add", text: "Fog" });
  const card = world.do(ann, {
    type: "check.start",
    actor: ann.character,
    traits: world.traits(ann.character, "might", "boldly"),
    opponents: [guard],
  });
  world.do(ann, { type: "roll.invoke", card, side: "actor", aspect: fog });
  world.do(world.gm, { type: "check.defend", card, side: world.get(card).targets[0].side });
  world.do(world.gm, world.resolution(card));
  world.do(world.gm, { type: "aspect.remove", aspect: fog });
  while (undoable(world).length > 0) expect(world.undoLast().refusal).toBeUndefined();
  expect(world.entities).toEqual(before);
});

it("undoes an older command unless what it touched has changed, and then names that", () => {
  const world = new TestWorld();
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const give = ({ character }) => world.try(world.gm, { type: "points.adjust", purse: character, delta: 1 }).record.id;
  const [first, second] = [give(ann), give(ben), give(ben)];
  expect(world.refusal(ann, { type: "undo", id: first })).toBe("notAllowed");
  expect(world.try(world.gm, { type: "undo", id: second }).refusal).toEqual({
    key: "undoChanged",
    data: { name: "Ben" },
  });
  world.do(world.gm, { type: "undo", id: first });
  expect(world.get(ann.character).points).toBe(3);
  give(ann);
  expect(world.refusal(world.gm, { type: "undo", id: first })).toBe("undoTooOld");
});

it("does not delete a scene that has gained aspects since the command that made it", () => {
  const world = new TestWorld();
  const { record } = world.try(world.gm, { type: "scene.begin", name: "Yard" });
  world.aspect("", "Fog");
  expect(world.refusal(world.gm, { type: "undo", id: record.id })).toBe("undoChanged");
});

it("reaches each of the last 100 commands, and no further", () => {
  const world = new TestWorld();
  const { character } = world.player("Ann");
  for (let count = 0; count < 150; count++) world.do(world.gm, { type: "points.adjust", purse: character, delta: 1 });
  for (let count = 0; count < LIMITS.undo; count++) expect(world.undoLast().refusal).toBeUndefined();
  expect([world.get(character).points, undoable(world).length]).toEqual([53, 0]);
});

it.each([null, 7, "undo", {}, { type: "toString" }, { type: "points.adjust" }])(
  "refuses the malformed command %j",
  (command) => {
    const world = new TestWorld();
    expect(world.refusal(world.gm, command)).toBe("malformed");
  },
);
