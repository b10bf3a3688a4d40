import { expect, it } from "vitest";
import { TestWorld } from "../testing.ts";
import { castOf } from "./in-play.ts";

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
