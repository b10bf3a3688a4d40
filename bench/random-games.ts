// Games that nobody wrote: random play at a table of a given size, which reaches nearly every kind of command.
import { Fuzzer } from "../src/rules/fuzz/testing.ts";
import { blankFaces } from "../src/rules/base/index.ts";
import { SCRIPTS } from "../src/rules/fuzz/scripts/testing.ts";
import { PRESETS, rehearse } from "../src/rules/index.ts";
import { say } from "../src/rules/testing.ts";
import { cpuTime, times } from "./measure.ts";
import { decider } from "./shipped.ts";

/** A random game with 5 PCs, 10 NPCs and 30 aspects, all times `scale`, and everyone in its first encounter. */
function randomGame(preset: string, seed: number, scale: number): Fuzzer {
  const fuzzer = new Fuzzer(preset, seed);
  const { world, players } = fuzzer;
  world.delete(world.activeEncounter());
  while (players.length < 5 * scale) players.push(world.player(`Hero ${players.length + 1}`));
  times(10 * scale - fuzzer.all("npc").length, (index) => world.npc(`Foe ${index + 1}`));
  const people = fuzzer.all("character", "npc").map(({ ref }) => ref);
  for (const owner of people) world.aspect(owner, "An Aspect of Some Length");
  for (const { character } of [...players, ...players]) world.aspect(character, "Another Aspect");
  world.encounter(people);
  fuzzer.restock();
  return fuzzer;
}

/** How many of a kind's slowest cases are timed in full. */
const KEPT = 2;

/** For each kind of command, its slowest cases in a random game under each preset, or in a script. */
export function slowestCases(scale: number, steps: number): Map<string, (() => unknown)[]> {
  const slowest = new Map<string, { cost: number; run: () => unknown }[]>();
  function screen(world, given): void {
    const run = decider(world, given);
    // The least of a few runs is free of the pauses that collecting and compiling make.
    const cost = Math.min(...times(3, () => cpuTime(run, 1)));
    const cases = [...(slowest.get(given.command.type) ?? []), { cost, run }];
    slowest.set(given.command.type, cases.toSorted((a, b) => b.cost - a.cost).slice(0, KEPT));
  }
  for (const script of SCRIPTS)
    script((world, user, command) =>
      screen(world, { user, command, dice: rehearse(world, user, command, say).rolls.map(blankFaces) }),
    );
  for (const [seed, preset] of Object.keys(PRESETS).entries()) {
    const game = randomGame(preset, Number(process.env.SEED ?? 1) * 100 + seed, scale);
    game.play(steps, (given, give) => {
      screen(game.world, given);
      give();
    });
  }
  return new Map([...slowest].map(([type, cases]) => [type, cases.map(({ run }) => run)]));
}
