// One sitting of a GM and a player, the same for both systems.
import { setTimeout as sleep } from "node:timers/promises";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import { closeWindow, directoryEntry, loadDice, openTab } from "../../e2e/table.ts";
import type { SandboxOptions, WorldSnapshot } from "../../sandbox/server/index.ts";
import { atTable } from "../browser.ts";
import { frameThat, type Gesture, PAUSE, poise } from "../gestures.ts";

export const HERO = "Hero 1";
export const [ROLL, INVOKE, BYTES] = ["Rolling a skill", "Invoking for a fate point", "Fetched at start-up, gzipped"];
const REPEATS = 3;
/** The peer's sheet needs a screen as large as this. */
const SCREEN = { width: 1920, height: 1080 };

type Step<Scope> = (scope: Scope, repeat: number) => Gesture | Promise<Gesture>;

/** A system, a world with the usual table in mid-conflict, and where to click in it. */
export interface Contender {
  sandbox: Partial<SandboxOptions> & { system: string };
  world: WorldSnapshot;
  /** An expression that is true while the overview shows, and a script that opens it if start-up does not. */
  overview: string;
  launchOverview?: string;
  /** Where the hero's fate points are stored. */
  points: string;
  /** The sheet's Notice, which is +4. */
  skill: (sheet: Locator) => Locator;
  /** The paid invoke for the newest roll, and the selector of that roll's total. */
  invoke: (player: Page) => Locator;
  total: string;

  markStress: Step<Locator>;
  addPoint: Step<Locator>;
  /** Puts the overview away, and returns the control that brings it back. */
  leaveOverview: (gm: Page) => Promise<Locator>;
  addAspect: Step<Page>;
  passTurn: Step<Page>;
}

export type Samples = Record<string, number[]>;

async function kilobytesFetched(page: Page, folder: string): Promise<number> {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = new Set(urls.flatMap((url) => /\/systems\/[^/]+\/([^?#]+)/.exec(decodeURI(url))?.[1] ?? []));
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(path.join(folder, file))).length, 0) / 1000;
}

/** Plays a new copy of the contender's world in new pages, and adds what it measures to `samples`. */
export async function playRound(system: Contender, ping: number, samples: Samples): Promise<void> {
  const note = (task: string, value: number) => (samples[task] ??= []).push(value);
  /** Then waits for the writes that follow, so that none runs into the next click. */
  const timed = async (task: string, gesture: Gesture | Promise<Gesture>): Promise<void> => {
    const click = await poise(await gesture);
    note(task, await click());
    await sleep(3 * ping);
  };
  const repeated = async <Scope>(task: string, step: Step<Scope>, scope: Scope): Promise<void> => {
    for (let repeat = 0; repeat < REPEATS; repeat++) await timed(task, step(scope, repeat));
  };

  async function play(site): Promise<void> {
    const join = async (seat: string): Promise<Page> => {
      site.sandbox.faults.delay(seat, ping / 2);
      // The GM goes straight on to the overview.
      const onward =
        seat === "gm"
          ? `globalThis.overview = ${frameThat(system.overview)}; lap.then(() => { ${system.launchOverview ?? ""} })`
          : "";
      const firstScript = `globalThis.lap = ${frameThat("globalThis.game?.ready")}; ${onward}`;
      const page = await site.seat(seat, { firstScript, viewport: SCREEN });
      note("Loading the world", await page.evaluate("lap"));
      if (onward) note("Loading it as far as the overview", await page.evaluate("overview"));
      await sleep(3 * PAUSE);
      return page;
    };
    const [gm, player] = [await join("gm"), await join("player1")];
    note(BYTES, await kilobytesFetched(player, system.sandbox.system));

    const hero = `game.actors.getName("${HERO}")`;
    const id = await player.evaluate(`${hero}.sheet.id`);
    const sheet = player.locator(`#${id}`);
    const control = await directoryEntry(player, "actors", HERO);
    const opening = { control, shows: `document.getElementById("${id}")?.textContent.includes("Notice")` };
    await timed("Opening the first sheet", opening);
    await repeated("Opening a sheet again", () => closeWindow(sheet).then(() => opening), sheet);
    await openTab(player, "chat");
    // Aside, so that it covers no roll.
    await player.evaluate(`void ${hero}.sheet.setPosition({ left: 0, top: 250 })`);

    await repeated("Marking stress", system.markStress, sheet);
    await repeated("Adding a fate point", system.addPoint, sheet);
    const expectPoints = (count: number) => expect.poll(() => gm.evaluate(`${hero}.${system.points}`)).toBe(count);
    await player.evaluate("document.activeElement.blur()");
    await expectPoints(3 + REPEATS);

    for (let repeat = 0; repeat < REPEATS; repeat++) {
      const total = `parseInt(${system.total}?.textContent)`;
      await loadDice(player, [0, 0, 0, 0]);
      await timed(ROLL, { control: system.skill(sheet), shows: `${total} === 4` });
      await timed(INVOKE, { control: system.invoke(player), shows: `${total} === 6` });
    }
    await expectPoints(3);

    const returning = async () => ({ control: await system.leaveOverview(gm), shows: system.overview });
    await repeated("Opening the overview", returning, gm);
    await repeated("Adding a scene aspect", system.addAspect, gm);
    await repeated("Passing the turn", system.passTurn, gm);
  }
  await atTable(system.world, play, { ...system.sandbox, fileDelay: ping });
}
