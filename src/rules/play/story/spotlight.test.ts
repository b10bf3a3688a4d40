import { expect, test } from "vitest";
import { childrenOf } from "../../engine/index.ts";
import { allChoices, chaptersOf } from "../../model/index.ts";
import { presets } from "../../options/index.ts";
import { seenBy } from "../../sight/index.ts";
import { say } from "../../testing.ts";
import { arena } from "../testing.ts";
import { partySpotlight } from "./spotlight.ts";

function table(preset = "core") {
  const { world, gm, players, pcs } = arena(preset);
  const roll = (actor) =>
    world.do(gm, { type: "check.start", actor, traits: allChoices(world, world.get(actor))[0]?.ids, roll: true });
  world.beginStory();
  const aspect = world.aspect(pcs[0], "Bold");
  const scene = world.do(gm, { type: "scene.begin", name: "Quay" });
  const uses = () => partySpotlight(world)[0].aspects.find((each) => each.aspect.ref === aspect);
  const invoke = (card, more = {}) =>
    world.try(players[0], { type: "roll.invoke", card, side: "actor", aspect, ...more });
  return { world, gm, players, pcs, roll, aspect, scene, uses, invoke };
}

test.each(presets.keys())(
  "under %s, an invoke counts at once, follows undo, and outlives the log and the chat",
  (preset) => {
    const { world, gm, pcs, roll, scene, uses, invoke } = table(preset);
    const card = roll(pcs[0]);
    expect(
      invoke(card)
        .changes.map(({ ref }) => ref)
        .toSorted(),
    ).toEqual([pcs[0], card]);
    expect(uses()).toMatchObject({ invoked: { session: 0, scene: "Quay", recent: true }, compelled: undefined });
    world.undoLast();
    expect(uses().invoked).toBeUndefined();
    invoke(card);
    world.do(gm, { type: "scene.end", situation: scene });
    world.do(gm, { type: "scene.begin", name: "Inn" });
    world.do(gm, { type: "session.start" });
    world.delete(card);
    world.records = [];
    expect(uses().invoked).toEqual({ session: 0, scene: "Quay", recent: false });
  },
);

test("a compel counts unless it is withdrawn, and the newest is the one shown", () => {
  const { world, gm, players, pcs, aspect, uses } = table();
  const offer = () => world.do(gm, { type: "compel.offer", who: pcs[0], aspect });
  world.do(gm, { type: "compel.withdraw", card: offer() });
  expect(uses().compelled).toBeUndefined();
  for (const session of [1, 2]) {
    world.do(gm, { type: "session.start" });
    world.do(players[0], { type: "compel.answer", card: offer(), accept: session === 1 });
    expect(uses().compelled).toMatchObject({ session, recent: true });
  }
});

test("rolls are counted by the session, without rerolls, and no player reads the count", () => {
  const { world, gm, players, pcs, roll, invoke } = table();
  const standing = () => partySpotlight(world).map(({ rolls, fewest, short }) => [rolls, fewest, short]);
  for (const card of [roll(pcs[0]), roll(pcs[0])].slice(1)) invoke(card, { reroll: true });
  roll(pcs[1]);
  world.set(pcs[1], { points: 1 });
  expect(standing()).toEqual([
    [2, false, false],
    [1, true, true],
  ]);
  world.undoLast();
  expect(standing()[1][0]).toBe(0);
  expect(childrenOf(seenBy(world, players[0], say), chaptersOf(world)[0].ref, "spotlight")).toEqual([]);
  world.do(gm, { type: "session.start" });
  expect(standing().flat()).toEqual([0, false, false, 0, false, false]);
});
