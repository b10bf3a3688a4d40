// What each way of playing costs the processor of a GM who clicks, and so also referees: from the input until all is redrawn.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { builder } from "../e2e/builder.ts";
import { toggleEdit, windowOf } from "../e2e/people.ts";
import { button, chip, lastCard, openCheck, seats, turn } from "../e2e/play.ts";
import { theTable } from "../e2e/scenes.ts";
import { editor } from "../e2e/setup.ts";
import { closeWindow, expect, loadDice, openActor, openTab, settled } from "../e2e/table.ts";
import { worldOf } from "./big-world.ts";
import { atTable, busyTime } from "./browser.ts";
import { type Gesture, poise } from "./gestures.ts";
import { percentile, type Reading } from "./measure.ts";

const RUNS = 3;
/** Long enough for the views that are out of sight. */
const AFTERMATH = 300;
/** Whichever aspect is offered first. */
const ASPECT = "An Aspect";

/** The budget of each at the usual table, in milliseconds. */
const [PLAYING, OPENING] = [150, 200];

class Meter {
  readonly costs = new Map<string, { budget: number; runs: number[] }>();

  constructor(readonly page: Page) {}

  async run(name: string, work: () => Promise<unknown>, budget = PLAYING): Promise<void> {
    const cost = await busyTime(this.page, async () => {
      await work();
      await settled(this.page);
      await sleep(AFTERMATH);
    });
    this.costs.set(name, { budget, runs: [...(this.costs.get(name)?.runs ?? []), cost] });
  }

  /** Finding the control is the test's own work, and is done first. */
  async input(name: string, gesture: Gesture, budget = PLAYING): Promise<void> {
    await this.run(name, await poise(gesture, 0), budget);
  }
}

const undoButton = (gm: Page) => theTable(gm).locator(".ff-last > button");
const has = (selector: string): string => `document.querySelector('${selector}')`;
/** Whether the two totals of the newest open check add up to `sum`. */
function totals(scope: string, sum: number): string {
  const card = `[...document.querySelectorAll("${scope} .ff-check-card.ff-open")].at(${scope === "#chat" ? -1 : 0})`;
  return `[...(${card}?.querySelectorAll(".ff-total") ?? [])].reduce((sum, total) => sum + Number(total.textContent), 0) === ${sum}`;
}

async function undo(gm: Page): Promise<void> {
  await undoButton(gm).dispatchEvent("click");
  await expect(theTable(gm).locator(".ff-last > [aria-busy]")).toHaveCount(0);
}

/** A roll of 8 against 7, an invoke, and both taken back. */
async function checks(meter: Meter, place: string, scope: string, roll, invoke): Promise<void> {
  const gm = meter.page;
  for (let run = 0; run < RUNS; run++) {
    await loadDice(gm, [0, 0, 0, 0]);
    await meter.input(`A roll ${place}`, { ...roll, shows: totals(scope, 15) });
    await meter.input(`An invoke ${invoke.place ?? place}`, { ...invoke, shows: totals(scope, 17) });
    if (scope === "#combat") await meter.input("Undo", { control: undoButton(gm), shows: totals(scope, 15) });
    else await undo(gm);
    await undo(gm);
  }
}

async function rolling(meter: Meter): Promise<void> {
  const gm = meter.page;
  const pair = "Might + Boldly 8";
  await checks(
    meter,
    "from the tracker",
    "#combat",
    { control: button(turn(gm), pair) },
    { control: chip(openCheck(gm), ASPECT).first() },
  );

  const sheet = await openActor(gm, "Hero 1");
  await gm.evaluate(`void game.actors.getName("Hero 1").sheet.setPosition({ left: 0, top: 200, height: 450 })`);
  await checks(
    meter,
    "from the sheet",
    "#fourfold-table",
    { control: button(sheet, pair) },
    {
      control: button(theTable(gm), new RegExp(`^Invoke ${ASPECT}`)).first(),
      place: "on the Table, beside that sheet",
    },
  );
  await closeWindow(sheet);

  const box = (await openTab(gm, "chat")).locator("[aria-label='Chat message']");
  await gm.evaluate(`game.user.update({ character: game.actors.getName("Hero 1").id }).then(() => {})`);
  await checks(
    meter,
    "from chat",
    "#chat",
    { control: box, text: "/fate Might + Boldly vs 7" },
    { control: chip(lastCard(gm), ASPECT).first() },
  );
}

async function api(meter: Meter): Promise<void> {
  const gm = meter.page;
  const call = async (code: string) => expect(await gm.evaluate(`game.system.api.${code}`)).toMatchObject({ ok: true });
  for (let run = 0; run < RUNS; run++) {
    await meter.run("The API's check", () => call(`check({ traits: ["Might", "Boldly"], difficulty: 7 })`));
    await undo(gm);
    await meter.run("The API's addAspect", () => call(`addAspect("Blinding Smoke ${run}")`));
  }
}

async function building(meter: Meter): Promise<void> {
  const gm = meter.page;
  const sheet = await openActor(gm, "Hero 2");
  await toggleEdit(sheet);
  for (let run = 0; run < RUNS; run++) {
    const opener = sheet.locator(".ff-anyone > button").last();
    await meter.input("Opening the builder", { control: opener, shows: has(".ff-builder-page") }, OPENING);
    const text = `Afraid of Ladders ${run}`;
    await meter.input("Writing an aspect in the builder", {
      control: builder(gm).getByRole("textbox", { name: "Trouble" }),
      text,
      shows: `${has("#fourfold-builder aside")}.textContent.includes("${text}")`,
    });
    await meter.input("Turning the builder's page", {
      control: button(builder(gm), "Next"),
      shows: `!${has('#fourfold-builder [aria-label="Trouble"]')}`,
    });
    await closeWindow(builder(gm));
  }
  await closeWindow(sheet);
}

async function rulesEditor(meter: Meter): Promise<void> {
  const gm = meter.page;
  await button(await openTab(gm, "settings"), "Configure Settings").click();
  const control = button(windowOf(gm, "Game Settings"), "Rules editor");
  for (let run = 0; run < RUNS; run++) {
    await meter.input("Opening the rules editor", { control, shows: has("#fourfold-rules .fourfold") }, OPENING);
    await closeWindow(editor(gm));
  }
}

async function costs(size): Promise<Map<string, { budget: number; value: number }>> {
  return atTable(worldOf({ ...size, rolled: false }), async (site) => {
    const meter = new Meter((await seats(site, ["gm"]))[0]);
    for (const play of [rolling, api, building, rulesEditor]) await play(meter);
    return new Map([...meter.costs].map(([name, { budget, runs }]) => [name, { budget, value: percentile(runs, 50) }]));
  });
}

export default async function measure(): Promise<Reading[]> {
  // Most of a run is waiting, and only processor time counts.
  const [usual, large, big] = await Promise.all([{}, { scale: 10 }, { big: true }].map(costs));
  return [...usual].flatMap(([name, { budget, value }]) => [
    { name: `${name}, usual table`, value, budget, unit: "ms" },
    { name: `${name}, ten times the table`, value: large.get(name).value, budget: budget * 10, unit: "ms" },
    {
      name: `${name}, big world (${(big.get(name).value / value).toFixed(1)} times the usual)`,
      value: big.get(name).value,
      budget: budget * 1.5,
      unit: "ms",
    },
  ]);
}
