import { expect, it } from "vitest";
import { historyFor } from "../play/history.ts";
import { say, TestWorld } from "../testing.ts";
import { visibleCast } from "./in-play.ts";

it("keeps an encounter's NPCs out of play until it is active or has started", () => {
  const world = new TestWorld();
  const ann = world.player("Ann");
  const encounter = world.encounter([world.npc("Guard")]);
  const cast = () => visibleCast(world, ann).map(({ name }) => name);
  expect(cast()).toEqual(["Ann", "Guard"]);
  world.activeEncounter = () => "";
  expect(cast()).toEqual(["Ann"]);
  world.set(encounter, { round: 1 });
  expect(cast()).toEqual(["Ann", "Guard"]);
});

it("names everyone who joins an encounter in the GM's ledger", () => {
  const world = new TestWorld();
  world.encounter([world.player("Ann").character, world.npc("Guard")]);
  expect(historyFor(world, world.gm, 1, say)[0].what).toBe("Ann, Guard joined the encounter");
});
