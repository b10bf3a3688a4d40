import { describe, expect, it } from "vitest";
import { sceneInPlay, UNSEEN } from "../model/index.ts";
import { historyFor } from "../play/history.ts";
import { say } from "../testing.ts";
import { skirmish } from "../turns/testing.ts";
import { aspectsInPlay, castOf } from "./in-play.ts";
import { seenBy } from "./seen-by.ts";

/** Everything of a scene that a user's screens are drawn from, as text. */
function known(world, user) {
  const seen = seenBy(world, user, say);
  const all = [...world.entities.keys()].flatMap((ref) => (ref.startsWith("ChatMessage") && seen.get(ref)) || []);
  return JSON.stringify([all, castOf(seen), aspectsInPlay(seen), historyFor(seen, 50)]);
}

function hiddenGuard(preset) {
  const game = skirmish(preset);
  game.world.aspect(game.actors.Guard, "On the Take");
  game.world.do(game.gm, { type: "scene.cast", situation: "", actor: game.actors.Guard, hidden: true });
  return game;
}

describe("a private roll", () => {
  it.each(["gm", "blind"])("keeps what it names and what was paid on it to itself, as a %s roll", (mode) => {
    const { world, gm, ben, actors } = skirmish();
    world.do(gm, { type: "scene.begin", name: "Yard" });
    const card = world.do(gm, { type: "check.start", actor: actors.Dog, action: "advantage", roll: true, mode }, 2);
    world.do(gm, { type: "roll.invoke", card, side: "actor", aspect: world.aspect(actors.Dog, "Keen") });
    world.do(gm, world.resolution(card, undefined, { text: "Scent Picked Up" }));
    expect(known(world, gm)).toContain("Scent Picked Up");
    expect(known(world, ben)).not.toMatch(/Scent|Invoke/);
  });
});

describe("someone who is hidden in the cast", () => {
  it("stays hidden in an encounter, and so does a copy of them", () => {
    const { world, gm, ann, actors, encounter } = hiddenGuard();
    world.do(gm, { type: "roster.add", encounter, actors: [actors.Guard] });
    expect(known(world, gm)).toContain("Guard 2");
    expect(known(world, ann)).not.toMatch(/Guard|On the Take/);
  });

  it("stays hidden once the encounter has ended", () => {
    const { world, gm, ann, encounter, start } = hiddenGuard();
    start();
    world.do(gm, { type: "encounter.end", encounter });
    expect(known(world, ann)).not.toMatch(/Guard|On the Take/);
  });

  it("stays unknown on a card once the scene that hid them has ended", () => {
    const { world, gm, ann, actors, encounter } = hiddenGuard();
    const card = world.do(gm, { type: "call.make", actors: [actors.Guard] });
    world.do(gm, { type: "encounter.end", encounter });
    world.do(gm, { type: "scene.end", situation: sceneInPlay(world).ref });
    expect(seenBy(world, ann, say).get(card).called).toMatchObject([{ who: UNSEEN, name: "Someone unseen" }]);
  });

  it("is refused as a target exactly like someone who was deleted", () => {
    const { world, ann, actors, check } = hiddenGuard();
    const attack = check("Ann", { opponents: [actors.Guard] });
    const refusal = world.try(ann, attack);
    world.delete(actors.Guard);
    expect(refusal).toEqual({ refusal: { key: "gone", data: {} } });
    expect(world.try(ann, attack)).toEqual(refusal);
  });
});

it("keeps a running fight's NPCs in the cast while the party's next one is prepared unseen", () => {
  const { world, ann, actors, start } = skirmish();
  start();
  const next = world.encounter([actors.Ann, actors.Ben, world.npc("Ogre")], { hidden: true });
  const others = world.encounters().filter((ref) => ref !== next);
  Object.assign(world, { encounters: () => [next, ...others], activeEncounter: () => next });
  expect(castOf(seenBy(world, ann, say)).map(({ name }) => name)).toEqual(["Ann", "Ben", "Guard", "Dog"]);
});
