import { describe, expect, it } from "vitest";
import { itemRef, LIMITS } from "../base/index.ts";
import { aspectsOn, sceneInPlay } from "../model/index.ts";
import { TestWorld } from "../testing.ts";
import { skirmish } from "../turns/testing.ts";
import { undoable } from "./dependants.ts";

/** The lines that the GM is asked about. */
const asked = (world, command) => world.try(world.gm, command).refusal.data.lines;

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

it("undoes points in any order, unless a balance would go below 0", () => {
  const world = new TestWorld();
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const give = ({ character }, delta) =>
    world.try(world.gm, { type: "points.adjust", purse: character, delta }).record.id;
  const [first, second] = [give(ann, 1), give(ben, 1), give(ann, 2), give(ben, -4), give(ben, 2)];
  expect(world.refusal(ann, { type: "undo", id: first })).toBe("notAllowed");
  expect(world.refusal(world.gm, { type: "undo", id: first })).toBeUndefined();
  expect(world.get(ann.character).points).toBe(5);
  expect(world.refusal(world.gm, { type: "undo", id: first })).toBe("undoTooOld");
  expect(asked(world, { type: "undo", id: second })).toBe("Changed the points of Ben by -4");
  world.do(world.gm, { type: "undo", id: second });
  expect(world.get(ben.character).points).toBe(5);
});

it("names what a scene has gained before it takes the scene back, and keeps what a sheet has added", () => {
  const world = new TestWorld();
  const { record } = world.try(world.gm, { type: "scene.begin", name: "Yard" });
  world.aspect("", "Fog");
  const undo = { type: "undo", id: record.id };
  expect(asked(world, undo)).toBe("Wrote Fog on the scene");
  const yes = world.agreed(world.gm, undo);
  world.aspect("", "Rain");
  expect(world.refusal(world.gm, yes), "a yes covers only what was named").toBe("undoMore");
  world.item(sceneInPlay(world).ref, "extra");
  expect(world.refusal(world.gm, world.agreed(world.gm, undo))).toBe("undoChanged");
});

it("takes an outcome back with the invoke that won it, and tells who took what", () => {
  const { world, gm, ann, actors, check } = skirmish();
  const fog = world.aspect("", "Fog");
  const card = world.do(gm, check("Guard", { opponents: [actors.Ann] }), 3);
  const { record } = world.try(gm, { type: "roll.invoke", card, side: "actor", aspect: fog });
  world.do(ann, { type: "check.defend", card, side: world.get(card).targets[0].side, traits: check("Ann").traits });
  world.do(ann, world.resolution(card));
  world.do(ann, { type: "roll.name", card, aspect: world.get(card).effects[1].aspect, text: "Bruised Ribs" });
  expect(asked(world, { type: "undo", id: record.id })).toContain("Ann took Bruised Ribs · Ann marked 3 stress");
  world.do(gm, { type: "undo", id: record.id });
  expect([world.get(card).open, world.get(card).entries, aspectsOn(world, actors.Ann)]).toEqual([true, [], []]);
});

it("takes a rating back with the milestone that raised it, and leaves other rolls", () => {
  const { world, gm, ann, check } = skirmish("core");
  const { record } = world.try(gm, { type: "milestone.grant", actors: [ann.character], key: "significantMilestone" });
  const trait = itemRef(ann.character, world.traits(ann.character, "drive")[0]);
  const card = world.do(ann, check("Ann"));
  world.do(ann, { type: "milestone.raise", trait });
  world.do(gm, { type: "undo", id: record.id });
  expect([world.get(trait).rating, world.get(card).open]).toEqual([0, true]);
});

describe("a token's move", () => {
  function moved() {
    const table = skirmish();
    table.start({ Ann: 4 });
    table.world.do(table.ann, { type: "turn.deed", combatant: table.combatant("Ann").ref, what: "aim" });
    table.world.do(table.ann, table.walk("Ann", 2));
    return { ...table, back: { type: "move.back", token: table.combatant("Ann").token } };
  }

  it("goes back with its cost and the aim that it lost", () => {
    const { world, ann, back, combatant } = moved();
    world.do(ann, back);
    expect(world.get(back.token).x).toBe(0);
    expect(combatant("Ann")).toMatchObject({ aiming: true, spent: { walked: 0, actions: [{ what: "aim" }] } });
  });

  it("stays once an attack was made from there, or the turn is over, and the refusal says which", () => {
    const [attacked, ended] = [moved(), moved()];
    attacked.world.do(attacked.ann, attacked.check("Ann"));
    ended.end();
    expect([attacked, ended].map(({ world, ann, back }) => world.try(ann, back).refusal)).toEqual([
      { key: "undoBlocked", data: { lines: "Ann made a check" } },
      { key: "undoBlocked", data: { lines: "Ended a turn" } },
    ]);
  });
});

describe("stepping back", () => {
  it("keeps a surprise round, a full defence and the clock", () => {
    const { world, gm, ann, at, start, take, end, fight, combatant } = skirmish(
      "fourfold",
      {},
      { opening: "pcs", clock: { limit: 3, used: 3 } },
    );
    start({ Ann: 4, Ben: 3 });
    take("Ann");
    world.do(ann, { type: "conflict.fullDefence", actor: ann.character });
    end();
    take("Ben");
    const before = new Map(world.entities);
    end();
    take("Ann");
    expect([fight().encounter.round, combatant("Ann").guard]).toEqual([2, null]);
    expect(world.refusal(ann, { type: "turn.release", ...at() })).toBeUndefined();
    expect(combatant("Ann").guard).not.toBeNull();
    take("Ann");
    expect(world.refusal(gm, { type: "turn.back", ...at() })).toBeUndefined();
    expect(world.entities).toEqual(before);
    world.do(gm, { type: "round.next", ...at() });
    expect(world.refusal(gm, { type: "round.back", ...at() })).toBeUndefined();
    expect(world.entities).toEqual(before);
  });

  it("asks before it takes back a roll, and refuses beyond the log", () => {
    const { world, gm, ann, at, start, take, end, check } = skirmish();
    start({ Ann: 4, Ben: 3 });
    expect(world.refusal(gm, { type: "turn.back", ...at() })).toBe("firstTurn");
    take("Ben");
    end();
    world.do(ann, check("Ann"));
    expect(world.refusal(gm, { type: "turn.back", ...at() })).toBe("undoRolls");
    world.records = [];
    expect(world.refusal(gm, { type: "turn.back", ...at() })).toBe("undoTooOld");
  });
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
