import { expect, test } from "vitest";
import { same } from "../base/index.ts";
import { decide } from "../decide.ts";
import { Fuzzer } from "../fuzz/testing.ts";
import { presets } from "../options/index.ts";
import { say } from "../testing.ts";

/** Plays on from the middle of a random game, and keeps all that a replay needs. */
function history(preset, seed) {
  const fuzzer = new Fuzzer(preset, seed);
  fuzzer.play(40 + (seed % 7) * 25, (_, give) => give());
  fuzzer.restock();
  const { world } = fuzzer;
  const start = world.copy();
  const given = [];
  for (let tries = 0; tries < 150 && given.length < 14; tries++) {
    const found = fuzzer.working(fuzzer.nextType(), [world.gm, ...fuzzer.players]);
    const submission = found && { ...found, id: world.newId() };
    const { changes, record } = submission ? decide(world.snapshot(), submission, say) : {};
    if (!changes?.length || record.undoes.length > 0) continue;
    world.apply(changes, record);
    given.push(submission);
  }
  return { start, world, given };
}

/** A new item goes after its actor's others, so their order counts and not the numbers. */
const stateOf = (world) =>
  Object.fromEntries([...world.entities].map(([ref, { sort: _, ...entity }]) => [ref, entity]));

const SEEDS = Number(process.env.FUZZ ?? 3);

test.each(presets.keys())(
  "under %s, an undo leaves the world as a replay without those commands does",
  (preset) => {
    let [undone, spared] = [0, 0];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { start, world, given } = history(preset, seed * 31 + preset.length + preset.charCodeAt(1));
      for (const [at, { id, command }] of given.entries()) {
        const after = world.copy();
        after.do(world.gm, { type: "undo", id });
        const { undoes } = after.log()[0];
        const replay = start.copy();
        const kept = given.filter((each) => !undoes.includes(each.id));
        const told = `seed ${seed}: ${command.type}, then ${kept.slice(at).map((each) => each.command.type)}`;
        for (const submission of kept) {
          // Without what came between them, two commands can follow each other, and the second then asks whether it is meant.
          const repeats = ["session.start", "scenario.end"].includes(submission.command.type);
          const meant = repeats ? replay.agreed(submission.user, submission.command) : submission.command;
          const { changes, record, refusal } = decide(replay, { ...submission, command: meant }, say);
          expect(refusal, `${told} (${submission.command.type})`).toBeUndefined();
          replay.apply(changes, record);
        }
        if (!same(stateOf(after), stateOf(replay))) expect(stateOf(after), told).toEqual(stateOf(replay));
        undone += undoes.length - 1;
        spared += kept.length - at;
      }
    }
    expect(undone, "later commands that went too").toBeGreaterThan(0);
    expect(spared, "later commands that stayed").toBeGreaterThan(undone / 2);
  },
  120_000,
);
