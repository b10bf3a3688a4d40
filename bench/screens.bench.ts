// The processor time of each screen on the GM's client, which draws the most.
import { expect, type Page } from "@playwright/test";
import { button, seats, tracker } from "../e2e/play.ts";
import { openTab } from "../e2e/table.ts";
import { fcoActor } from "../src/importers/testing.ts";
import { atTable, busyTime } from "./browser.ts";
import { openExchange, openTurn, playChecks, SIZES, table } from "./games.ts";
import { times, type Reading } from "./measure.ts";
import { saved } from "./saved.ts";

/** The mean cost of `step`, a script that is given `run`, with a frame drawn after each. */
async function each(page: Page, step: string, runs: number): Promise<number> {
  const loop = () =>
    page.evaluate(`(async () => {
      for (let run = 0; run < ${runs}; run++) {
        ${step};
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
    })()`);
  await loop();
  return (await busyTime(page, loop)) / runs;
}

/** Changes the stored data behind Foundry's back, so that only the redraw is timed. It fails if nothing is redrawn. */
const redraw = (change: string, app: string): string => `
  const app = ${app}, shown = () => app.element.textContent + app.element.querySelectorAll(".ff-coin:not(.ff-away)").length;
  const before = shown();
  ${change};
  await app.render();
  if (shown() === before) throw new Error("The redraw changed nothing.")`;

const NEXT_TURN = `game.combat.system._source.current = game.combat.combatants.contents[(run + 1) % 2].id`;
const NEW_POINTS = `game.actors.getName("Hero 1").system._source.points ^= 1`;
const NEW_TOTAL = `game.messages.contents.at(-1).system._source.sides[0].base ^= 1`;
const SHEET = `game.actors.getName("Hero 1").sheet`;
const TABLE = `foundry.applications.instances.get("fourfold-table")`;

async function opening(page: Page, open: () => Promise<unknown>, selector: string): Promise<number> {
  return busyTime(page, async () => {
    await open();
    await page.waitForFunction(`document.querySelector(${JSON.stringify(selector)})`, null, { polling: 50 });
  });
}

async function windows({ scale, label, checks = 0, messages = 0 }): Promise<Reading[]> {
  const game = table(scale);
  playChecks(game, checks);
  openTurn(game);
  const runs = scale > 1 ? 6 : 30;
  return atTable(saved(game, { messages }), async (site) => {
    const [gm] = await seats(site, ["gm"], "combat", { folded: true });
    await expect(tracker(gm).locator(".ff-member")).toHaveCount(15 * scale);
    const readings: Reading[] = [];
    const note = (name: string, value: number, budget: number) =>
      readings.push({ name: `${name}, ${label}`, value, budget: budget * scale, unit: "ms" });
    note("Tracker redraw for a new turn, with an open check", await each(gm, redraw(NEXT_TURN, "ui.combat"), runs), 8);

    const sheet = async () => gm.evaluate(`void ${SHEET}.render({ force: true })`);
    note("Opening the first sheet", await opening(gm, sheet, ".ff-sheet-head"), 300);
    note(
      "Closing and opening a sheet",
      await each(gm, `await ${SHEET}.close(); await ${SHEET}.render({ force: true })`, 6),
      100,
    );
    note("Sheet redraw", await each(gm, redraw(NEW_POINTS, SHEET), runs), 16);
    await gm.evaluate(`${SHEET}.close().then(() => {})`);

    note("Table redraw", await each(gm, redraw(NEW_POINTS, TABLE), runs), 16);

    await button(await openTab(gm, "actors"), "Import characters").click();
    const party = times(5 * scale, (index) => ({ ...fcoActor(), name: `Guest ${index}` }));
    const file = { name: "party.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(party)) };
    const picker = gm.locator("#fourfold-import input[type=file]");
    await picker.waitFor({ state: "attached" });
    note(
      `Import preview of ${party.length} characters`,
      await opening(gm, () => picker.setInputFiles(file), "#fourfold-import li"),
      300,
    );
    const create = button(gm, `Import ${party.length} characters`);
    note(`Importing them`, await opening(gm, () => create.click(), "body:not(:has(#fourfold-import))"), 300);
    expect(await gm.evaluate(`game.actors.filter(({ name }) => name.startsWith("Guest")).length`)).toBe(party.length);
    return readings;
  });
}

async function exchange({ scale, label }): Promise<Reading> {
  const game = table(scale, "allAtOnce");
  const { declare, roll, dice } = openExchange(game);
  game.world.do(game.gm, declare);
  game.world.do(game.gm, roll, ...dice);
  return atTable(saved(game), async (site) => {
    const [gm] = await seats(site, ["gm"], "combat", { folded: true });
    await expect(gm.locator("#fourfold-table .ff-exchange-card")).toContainText("Attacks");
    const value = await each(gm, redraw(NEW_TOTAL, TABLE), scale > 1 ? 6 : 30);
    return {
      name: `Table redraw with an exchange that all have rolled in, ${label}`,
      value,
      budget: 16 * scale,
      unit: "ms",
    };
  });
}

export default async function measure(): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const size of SIZES) readings.push(...(await windows(size)), await exchange(size));
  return [
    ...readings,
    ...(await windows({ scale: 1, label: "1,000th check, 5,000 messages", checks: 999, messages: 5000 })),
  ];
}
