import { expect, test } from "vitest";
import { same } from "../base/index.ts";
import { decide } from "../decide.ts";
import { Fuzzer } from "../fuzz/testing.ts";
import { presets } from "../options/index.ts";
import { say } from "../testing.ts";

test.each(presets.keys())("under %s, what is remembered of a still world changes no command's result", (preset) => {
  const fuzzer = new Fuzzer(preset, 7);
  const { world } = fuzzer;
  let compared = 0;
  fuzzer.play(Number(process.env.FUZZ ?? 1) * 200, (found, give) => {
    const submission = { ...found, id: "theSameEachTime0" };
    const [afresh, remembering] = [world, world.snapshot()].map((each) => decide(each, submission, say).changes);
    if (!same(afresh, remembering)) expect(remembering, found.command.type).toEqual(afresh);
    compared++;
    give();
  });
  expect(compared).toBeGreaterThan(30);
});
