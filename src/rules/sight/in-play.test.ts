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
