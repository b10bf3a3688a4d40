import { expect, test } from "vitest";
import { migrateWorld } from "./runner.ts";

function worldAt(version, begun = version) {
  const world = {
    format: { version, begun, tab: "", behind: [] },
    saves: 0,
    ran: [],
    steps: [],
    locked: true,
    before: async (_) => {},
  };
  const job = (name) => async () => {
    await world.before(name);
    world.ran.push(name);
  };
  const tab = (id, eligible = true) => ({
    tab: id,
    eligible: () => eligible,
    format: () => world.format,
    async saveFormat(format) {
      world.format = format;
      world.saves++;
    },
    worldJobs: () => [job("actors"), job("messages")],
    packs: () => [
      { id: "world.open", locked: false, job: job("open") },
      { id: "world.shut", locked: world.locked, job: job("shut") },
    ],
    progress: (done, total) => world.steps.push(`${done}/${total}`),
  });
  return { world, tab };
}

test("an older world is saved with progress, and a locked compendium catches up when unlocked", async () => {
  const { world, tab } = worldAt(1);
  expect(await migrateWorld(tab("a"), 2)).toBe(true);
  expect(world.steps).toEqual(["0/3", "1/3", "2/3"]);
  expect(world.format).toEqual({ version: 2, begun: 2, tab: "", behind: ["world.shut"] });
  expect(await migrateWorld(tab("a"), 2)).toBe(false);
  world.locked = false;
  expect(await migrateWorld(tab("a"), 2)).toBe(true);
  expect(world.ran).toEqual(["actors", "messages", "open", "shut"]);
  expect(world.format.behind).toEqual([]);
});

test("a new world is only stamped", async () => {
  const { world, tab } = worldAt(0);
  await migrateWorld(tab("a"), 2);
  expect([world.format.version, world.ran]).toEqual([2, []]);
});

test.each([
  ["a current world", 2, 2, true],
  ["a newer world", 3, 3, true],
  ["a world that a newer version began to migrate", 1, 3, true],
  ["anyone but the active GM", 1, 1, false],
])("nothing is written for %s", async (_, version, begun, eligible) => {
  const { world, tab } = worldAt(version, begun);
  await migrateWorld(tab("a", eligible), 2);
  expect([world.saves, world.ran]).toEqual([0, []]);
});

test("a run that is cut short leaves the world older, and the next finishes it", async () => {
  const { world, tab } = worldAt(1);
  world.before = async (name) => name === "messages" && Promise.reject(new Error("cut"));
  await expect(migrateWorld(tab("a"), 2)).rejects.toThrow("cut");
  expect(world.format).toMatchObject({ version: 1, begun: 2 });
  world.before = async () => {};
  await migrateWorld(tab("b"), 2);
  expect([world.format.version, world.ran]).toEqual([2, ["actors", "actors", "messages", "open"]]);
});

test("of two tabs, only the later one migrates", async () => {
  const { world, tab } = worldAt(1);
  expect(await Promise.all([migrateWorld(tab("a"), 2), migrateWorld(tab("b"), 2)])).toEqual([false, true]);
  expect(world.ran).toEqual(["actors", "messages", "open"]);
});
