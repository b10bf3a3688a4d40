import { expect, test } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { chaptersOf, parkedScenes, sceneInPlay, STORY } from "../model/index.ts";
import { presets } from "../options/index.ts";
import { economyOf } from "../points/index.ts";
import { aspectsInPlay, castOf, seenBy } from "../sight/index.ts";
import { say } from "../testing.ts";
import { startedEncounters } from "./life-cycles.ts";
import { readChapter } from "./story/reading.ts";
import { arena } from "./testing.ts";

/** Ann fights a made-up thug in the Vault, and Ben is elsewhere. The Roof is prepared. */
function split(preset = "core", changes = {}) {
  const table = arena(preset, changes);
  const { world, gm, pcs } = table;
  world.beginStory();
  const roof = world.do(gm, { type: "scene.prepare", name: "Roof" });
  const vault = world.do(gm, { type: "scene.begin", name: "Vault" });
  const dark = world.aspect("", "Dark");
  const thug = table.make("Thug");
  const boost = world.do(gm, { type: "aspect.add", to: pcs[0], text: "Lucky", kind: "boost" });
  const encounter = world.encounter([pcs[0], thug]);
  world.do(gm, { type: "encounter.start", encounter });
  const cut = (situation, more = {}) => world.do(gm, { type: "scene.cut", situation, ...more });
  const end = () => world.do(gm, { type: "scene.end", situation: sceneInPlay(world).ref });
  const points = (ref) => world.get(ref).points;
  return { ...table, roof, vault, dark, thug, boost, encounter, cut, end, points };
}

const stateOf = (world, ...skipped) =>
  Object.fromEntries([...world.entities].filter(([ref]) => !skipped.some((start) => ref.startsWith(start))));

test.each(presets.keys())(
  "under %s, a fight is as it was left after another scene has been played and ended",
  (preset) => {
    const { world, gm, players, pcs, roof, vault, dark, thug, encounter, cut, end } = split(preset);
    const compel = world.do(gm, { type: "compel.offer", who: pcs[0], aspect: dark });
    const kept = () => {
      const { [CAMPAIGN]: campaign, ...rest } = stateOf(world, STORY, roof);
      return { ...rest, owed: campaign.owed, pool: economyOf(world).resets && campaign.points };
    };
    const [before, open] = [kept(), world.openCards()];
    cut(roof);
    for (const user of [gm, ...players]) {
      const seen = seenBy(world, user, say);
      expect(castOf(seen).map(({ name }) => name)).toEqual(["Ben"]);
      expect([aspectsInPlay(seen), seen.encounters(), seen.openCards(), seen.activeEncounter()]).toEqual([
        [],
        [],
        [],
        "",
      ]);
    }
    const quick = world.do(players[1], { type: "check.start", actor: "" });
    for (const user of [gm, players[1]])
      expect(world.refusal(user, { type: "roll.invoke", card: quick, side: "actor", aspect: dark })).toMatch(
        /notInPlay|gone/,
      );
    expect(world.refusal(gm, { type: "encounter.end", encounter })).toBe("parked");
    expect(world.refusal(players[0], { type: "compel.answer", card: compel, accept: true })).toBe("gone");
    end();
    world.delete(quick);
    cut(vault);
    expect(kept()).toEqual(before);
    expect(world.openCards()).toEqual(open);
    end();
    expect([world.get(thug), world.encounters(), world.openCards()]).toEqual([undefined, [], []]);
  },
);

test("each scene has its own pool, however often the GM cuts between them", () => {
  const { world, gm, roof, vault, cut, points } = split();
  world.do(gm, { type: "points.adjust", purse: CAMPAIGN, delta: 3 });
  cut(roof);
  expect(points(CAMPAIGN)).toBe(1);
  world.do(gm, { type: "points.adjust", purse: CAMPAIGN, delta: -1 });
  const pools = [vault, roof, vault, roof].map((scene) => (cut(scene), [points(CAMPAIGN), castOf(world)[0].name]));
  expect(pools.flat()).toEqual([5, "Ann", 0, "Ben", 5, "Ann", 0, "Ben"]);
});

test("a bowl stays one bowl, and a scene's aspects are not paid for again", () => {
  const { world, roof, vault, cut, points } = split("fourfold");
  for (const name of ["Fire", "Flood"]) world.aspect(vault, name, { tilt: "detrimental" });
  const bowl = points(CAMPAIGN);
  for (const scene of [roof, vault, roof, vault]) cut(scene);
  expect(points(CAMPAIGN)).toBe(bowl);
});

test("what is owed waits for its own scene's end, and is paid once", () => {
  const { world, gm, pcs, roof, vault, thug, boost, cut, end, points } = split();
  world.set(pcs[0], { owed: 2 });
  world.do(gm, { type: "conflict.concede", actor: thug });
  cut(roof);
  world.set(pcs[1], { owed: 1 });
  expect(points(CAMPAIGN)).toBe(1);
  world.do(gm, { type: "scene.play", situation: vault });
  expect([pcs.map(points), world.get(CAMPAIGN).owed, !!world.get(boost)]).toEqual([[3, 4], 1, true]);
  end();
  expect([pcs.map(points), world.get(boost)]).toEqual([[5, 4], undefined]);
  cut(roof);
  expect(points(CAMPAIGN)).toBe(3);
});

test("a session begins for those in a parked scene too, and pays a concession before the refresh", () => {
  const { world, gm, players, pcs, roof, vault, cut, end, points } = split();
  world.do(players[0], { type: "conflict.concede", actor: pcs[0] });
  world.set(pcs[0], { points: 0, owed: 2 });
  cut(roof);
  world.do(gm, { type: "session.start" });
  expect(world.get(pcs[0])).toMatchObject({ points: 3, owed: 1, takenOut: true });
  end();
  cut(vault);
  end();
  expect(points(pcs[0])).toBe(4);
});

test("someone who is in both scenes recovers when the second of them ends", () => {
  const { world, gm, pcs, roof, vault, boost, cut, end } = split();
  cut(roof);
  world.do(gm, { type: "scene.cast", situation: "", actor: pcs[0] });
  cut(vault, { staying: pcs });
  expect(castOf(world).map(({ ref }) => ref)).toContain(pcs[0]);
  end();
  expect(world.get(boost)).toBeDefined();
  cut(roof);
  end();
  expect(world.get(boost)).toBeUndefined();
});

test("undoing a cut takes back what was played since, and leaves the world as it was", () => {
  const { world, gm, roof, vault, cut } = split();
  const before = stateOf(world);
  cut(roof);
  const [{ id }] = world.log();
  world.aspect("", "Wind");
  cut(vault);
  expect(world.refusal(gm, { type: "undo", id })).toBe("undoMore");
  world.do(gm, { type: "undo", id });
  expect(stateOf(world)).toEqual(before);
});

test("a parked scene that was deleted can still be cut back to, and ended", () => {
  const { world, gm, vault, thug, encounter, cut, end } = split();
  world.do(gm, { type: "scene.park", situation: vault });
  expect(world.refusal(gm, { type: "scene.park", situation: vault })).toBe("changed");
  world.delete(vault);
  cut(vault);
  expect([sceneInPlay(world).name, startedEncounters(world)]).toEqual(["Vault", [encounter]]);
  end();
  expect([world.get(thug), parkedScenes(world)]).toEqual([undefined, []]);
});

test("the story heads each stretch with its own scene and cast", () => {
  const { world, gm, roof, vault, cut } = split();
  cut(roof);
  cut(vault);
  const { scenes } = readChapter(seenBy(world, gm, say), chaptersOf(world)[0]);
  expect(scenes.map(({ heading }) => `${heading.lead}: ${heading.aside}`)).toEqual([
    "Vault: Ann, Ben, Thug",
    "Roof: Ben",
    "Vault: Ann, Thug",
  ]);
});
