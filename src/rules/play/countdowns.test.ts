import { expect, test } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { sceneInPlay } from "../model/index.ts";
import { tracksOf } from "../people/harm/track.ts";
import { seenBy } from "../sight/index.ts";
import { say } from "../testing.ts";
import { momentOf } from "../turns/turn-commands.ts";
import { planOf } from "./countdown-triggers.ts";
import { narrator } from "./telling.ts";
import { arena } from "./testing.ts";

function ticking(fields, triggers) {
  const table = arena("condensed", { order: "free" });
  const { world, gm } = table;
  const [wall, thug] = [table.make("Block: Door +2"), table.make("Thug")];
  const track = world.do(gm, { type: "countdown.add", name: "Alarm", ...fields });
  world.do(gm, { type: "countdown.plan", track, outcome: "The guards come." });
  for (const trigger of triggers({ ...table, wall, thug }))
    world.do(gm, { type: "countdown.trigger", track, ...trigger });
  const fight = table.begin();
  const marks = () => world.get(track).marked.length;
  const next = () => {
    world.do(gm, { type: "round.next", encounter: fight().encounter.ref, moment: momentOf(fight().encounter) });
    return [marks(), table.news().length];
  };
  return { ...table, wall, thug, track, marks, next };
}

test("two triggers each mark a box, and the outcome comes once", () => {
  const { pcs, wall, roll, settle, next, news } = ticking({ boxes: 4 }, ({ wall: who }) => [
    { on: "exchange" },
    { on: "failure", amount: 2, who },
  ]);
  settle(roll(pcs[0], [wall], 1));
  settle(roll(pcs[1], [], -4, { difficulty: 2 }));
  expect(next()).toEqual([1, 0]);
  settle(roll(pcs[0], [wall], 0));
  expect([next(), next(), next()]).toEqual([
    [3, 0],
    [4, 1],
    [4, 1],
  ]);
  expect(news()[0].summary).toBe("The countdown “Alarm” is full: The guards come.");
});

test("a box with a trigger of its own waits for that", () => {
  const { pcs, thug, strike, next } = ticking({ boxes: 3 }, ({ thug: who }) => [
    { on: "attack", who, box: 1 },
    { on: "exchange" },
  ]);
  expect([next(), next()].flat()).toEqual([0, 0, 0, 0]);
  for (const pc of pcs) strike(pc, thug, -1);
  expect([next(), next()]).toEqual([
    [2, 0],
    [3, 1],
  ]);
});

test("harm marks boxes, and an undo takes them back", () => {
  const { world, pcs, thug, strike, marks } = ticking({}, () => [{ on: "consequence" }, { on: "takenOut" }]);
  strike(thug, pcs[0], 4);
  strike(pcs[1], thug, 4);
  expect(marks()).toBe(2);
  world.undoLast();
  expect(marks()).toBe(1);
});

test("a hidden countdown that a player's roll fills shows them nothing", () => {
  const { world, gm, players, pcs, wall, track, roll, news } = ticking({ boxes: 1, hidden: true }, () => [
    { on: "failure" },
  ]);
  world.do(gm, { type: "countdown.plan", track, told: true });
  world.do(players[0], world.resolution(roll(pcs[0], [wall], 0)));
  const seen = seenBy(world, players[0], say);
  expect([seen.get(news()[0].ref), sceneInPlay(seen).countdowns]).toEqual([undefined, []]);
  expect(narrator(seen)(seen.log()[0])()).toContain("Ann");
});

test("a countdown keeps its plan when it is made to outlast scenes, and its meaning from the players", () => {
  const { world, gm, players, track } = ticking({}, () => [{ on: "scene" }, { on: "session" }]);
  world.do(gm, { type: "countdown.lasting", track, lasting: true });
  world.do(gm, { type: "scene.end", situation: sceneInPlay(world).ref });
  world.do(gm, { type: "session.start" });
  const [{ ref, marked }] = tracksOf(world, CAMPAIGN, "never");
  expect([marked, planOf(world, ref).outcome]).toEqual([[0, 1], "The guards come."]);
  expect(planOf(seenBy(world, players[0], say), ref)).toBeUndefined();
});
