// Whether the story costs more to open, or a command more to write, once the campaign is long.
import { expect } from "@playwright/test";
import { director } from "../e2e/guards/stage.ts";
import { seats } from "../e2e/play.ts";
import { beatRef, chaptersOf, newChapter } from "../src/rules/index.ts";
import { telling } from "../src/rules/model/index.ts";
import { say } from "../src/rules/testing.ts";
import { atTable, busyTime } from "./browser.ts";
import { table } from "./games.ts";
import { percentile, type Reading, times } from "./measure.ts";
import { saved } from "./saved.ts";

const ENTRIES = 100;

const REOPEN = `(async () => {
  await foundry.applications.instances.get("fourfold-story")?.close();
  document.querySelector('[data-action="openStory"]').click();
  while (!document.querySelector(".ff-story li")) await new Promise(requestAnimationFrame);
})()`;

/** A campaign of so many sessions after its prologue, each with as many entries. */
async function campaign(sessions: number) {
  const game = table(1);
  const { world } = game;
  for (let number = 1; number <= sessions; number++)
    world.put(newChapter(`session${String(number).padStart(9, "0")}`, number, say));
  const told = telling("hit", {
    name: "Hero 1",
    other: "Foe 1",
    count: 2,
    said: "I kick the mail sack into his knees.",
    aside: "Might",
  });
  for (const { ref } of chaptersOf(world))
    times(ENTRIES, (sort) =>
      world.put({
        type: "beat",
        ref: beatRef(ref, `entry${sort}`),
        sort,
        told,
        veiled: null,
        hidden: false,
        struck: false,
        text: "",
      }),
    );
  return atTable(saved(game), async (site) => {
    const [gm] = await seats(site, ["gm"], "combat", { folded: true });
    const runs: number[] = [];
    for (let run = 0; run < 11; run++) runs.push(await busyTime(gm, () => gm.evaluate(REOPEN)));
    await expect(gm.locator(".ff-story h2")).toHaveText(`Session ${sessions}`);
    await director(gm).give("aspect.add", { text: "Sleet" });
    site.sandbox.stats.reset();
    await director(gm).give("aspect.add", { text: "Fog" });
    await expect(gm.locator(".ff-story")).toContainText("Fog came into play.");
    return {
      opening: percentile(runs, 50),
      bytes: site.sandbox.stats.writes.reduce((sum, { bytes }) => sum + bytes, 0),
    };
  });
}

export default async function measure(): Promise<Reading[]> {
  const [short, long] = [await campaign(1), await campaign(200)];
  return [
    { name: `Opening the story, at 200 sessions of ${ENTRIES} entries`, value: long.opening, budget: 100, unit: "ms" },
    { name: "The same, against one session", value: long.opening / short.opening, budget: 1.25, unit: "times" },
    {
      name: "Bytes written for an aspect and its entry at 200 sessions, against one",
      value: long.bytes / short.bytes,
      budget: 1.01,
      unit: "times",
    },
  ];
}
