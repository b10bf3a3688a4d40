// Games that nobody wrote: random play at a table of a given size, which reaches nearly every kind of command.
import { Fuzzer } from "../src/rules/fuzz/testing.ts";
import { times } from "./measure.ts";

/** A random game with 5 PCs, 10 NPCs and 30 aspects, all times `scale`, and everyone in its first encounter. */
export function randomGame(preset: string, seed: number, scale: number): Fuzzer {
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
