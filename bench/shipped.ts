// The rules as the system ships them. The runner's own transform wraps every closure in a call that names it, and a
// test's world freezes all that it holds. Neither happens in play, and both slow the rules down.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { readLexicon } from "../scripts/build/lang.ts";
import { DIST, ROOT } from "../scripts/paths.ts";
import { STORY } from "../src/rules/index.ts";
import { STRINGS } from "../src/rules/testing.ts";
import config from "../vite.config.ts";

const outDir = path.join(DIST, "bench");
await build({
  ...config,
  configFile: false,
  root: ROOT,
  build: {
    ...config.build,
    outDir,
    license: false,
    lib: { entry: "src/rules/index.ts", formats: ["es"], fileName: () => "rules.mjs" },
    rolldownOptions: { output: { minify: config.build.rolldownOptions.output.minify } },
  },
});
const rules = await import(pathToFileURL(path.join(outDir, "rules.mjs")).href);
rules.learnLexicon(readLexicon(ROOT));
const say = rules.speaker("en", (key) => STRINGS.get(`FOURFOLD.${key}`));

const stored = new WeakMap();

/** An entity as it comes from Foundry's server. */
function asStored(entity) {
  if (entity && !stored.has(entity)) stored.set(entity, JSON.parse(JSON.stringify(entity)));
  return entity && stored.get(entity);
}

/** The world as the store hands it to each command: the party, open cards and the story are indexed. */
function snapshots(live) {
  const world = live.copy();
  for (const [ref, entity] of live.entities) world.entities.set(ref, asStored(entity));
  for (const index of ["party", "playersNpcs", "openCards", "encounters", "activeEncounter"]) {
    const refs = world[index]();
    world[index] = () => refs;
  }
  const { children } = world;
  const story = new Map([STORY, ...children(STORY).map(({ ref }) => ref)].map((ref) => [ref, children(ref)]));
  world.children = (ref) => story.get(ref) ?? children(ref);
  return () => world.snapshot();
}

/** Decides a command on the world as it is now, afresh at each call. */
export function decider(world, { user, command, dice }) {
  const [read, order] = [snapshots(world), { id: world.newId(), user, command, dice }];
  return () => rules.decide(read(), order, say);
}
