// A whole world of 500 actors, from choosing its file to the last write.
import { button } from "../e2e/play.ts";
import { expect, openTab } from "../e2e/table.ts";
import { fcoWorld, keyed, wrecker } from "../src/importers/move/testing.ts";
import { PRESETS } from "../src/rules/index.ts";
import { atTable } from "./browser.ts";
import { type Reading, times } from "./measure.ts";

const ACTORS = 500;
/** Every sheet in Fate Core Official has its own copy of each skill's rules. */
const PROSE = "<p>What a skill is <b>for</b>, at about the length of the rules &amp; their examples.</p>".repeat(4);

function crowdedWorld() {
  const world = fcoWorld();
  const skills = (turn: number) =>
    PRESETS.core.traits[0].traits.map(({ key }, index) => ({
      name: key,
      rank: Math.max(0, ((index + turn) % 18) - 8) >> 1,
      description: PROSE + key,
      overcome: PROSE,
      caa: PROSE,
    }));
  const crowd = times(ACTORS - world.actors.length, (index) => {
    const actor = wrecker(`Extra${index}x`);
    return { ...actor, system: { ...actor.system, skills: keyed(skills(index)) } };
  });
  return { ...world, actors: [...world.actors, ...crowd] };
}

export default async function measure(): Promise<Reading[]> {
  const buffer = Buffer.from(JSON.stringify(crowdedWorld()));
  return atTable("empty", async ({ seat, sandbox }) => {
    const gm = await seat("gm");
    await button(gm.locator("#fourfold-welcome"), "Close Window").click();
    await button(await openTab(gm, "actors"), "Import characters").click();
    const window = gm.locator("#fourfold-import");
    await window.locator("[type=file]").setInputFiles({ name: "world.json", mimeType: "application/json", buffer });
    const start = performance.now();
    await button(window, "Import").click();
    await window.waitFor({ state: "detached", timeout: 120_000 });
    const value = (performance.now() - start) / 1000;
    expect(sandbox.snapshot().actors.length).toBeGreaterThan(ACTORS);
    const name = `A world of ${ACTORS} actors, ${(buffer.length / 1e6).toFixed(0)} MB, previewed and imported`;
    return [{ name, value, budget: 10, unit: "s" }];
  });
}
