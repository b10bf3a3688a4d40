import { expect, it } from "vitest";
import { historyFor } from "../play/history.ts";
import { say, TestWorld } from "../testing.ts";
import { castOf } from "./in-play.ts";
import { seenBy } from "./seen-by.ts";

it("keeps an encounter's NPCs out of play until it is active or has started", () => {
  const world = new TestWorld();
  const ann = world.player("Ann");
  const encounter = world.encounter([world.npc("Guard")]);
  const cast = () => castOf(seenBy(world, ann, say)).map(({ name }) => name);
  expect(cast()).toEqual(["Ann", "Guard"]);
  world.activeEncounter = () => "";
  expect(cast()).toEqual(["Ann"]);
  world.set(encounter, { round: 1 });
  expect(cast()).toEqual(["Ann", "Guard"]);
});

it("names everyone who joins an encounter in the GM's ledger", () => {
  const world = new TestWorld();
  world.encounter([world.player("Ann").character, world.npc("Guard")]);
  expect(historyFor(seenBy(world, world.gm, say), 1)[0].what).toBe("Ann, Guard joined the encounter");
});

it("drops an unfinished fight's NPCs from the cast once all its PCs are in the active one", () => {
  const world = new TestWorld();
  const [ann, bob] = [world.player("Ann").character, world.player("Bob").character];
  const active = world.encounter([ann, world.npc("Guard")]);
  world.set(world.encounter([ann, bob, world.npc("Wolf")]), { round: 2 });
  const cast = () => castOf(world).map(({ name }) => name);
  expect(cast()).toEqual(["Ann", "Bob", "Guard", "Wolf"]);
  world.do(world.gm, { type: "roster.add", encounter: active, actors: [bob] });
  expect(cast()).toEqual(["Ann", "Bob", "Guard"]);
});
