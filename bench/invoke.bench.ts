// A player's invoke with the GM and four players watching: how long it takes to show, and what it sends.
import { setTimeout } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import { button, seats, totals } from "../e2e/play.ts";
import { offer, tag } from "../e2e/scenes.ts";
import { settled } from "../e2e/table.ts";
import { atTable } from "./browser.ts";
import { openTurn, playChecks, table } from "./games.ts";
import { percentile, type Reading } from "./measure.ts";
import { saved } from "./saved.ts";

const PAUSE = 500;
const SEATED = ["gm", "player1", "player2", "player3", "player4"];

/** Has a page note when it was last clicked, and when it has drawn the frame that first shows a new total. */
async function watch(page: Page): Promise<void> {
  await page.evaluate(() => {
    const total = () => document.querySelector("#fourfold-table .ff-open .ff-total")?.textContent;
    let shown = total();
    addEventListener("click", ({ timeStamp }) => (globalThis.clicked = performance.timeOrigin + timeStamp), true);
    new MutationObserver(() => {
      if (total() === shown) return;
      shown = total();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.addEventListener("message", () => globalThis.drawn(performance.timeOrigin + performance.now()));
        port1.start();
        port2.postMessage("");
      });
    }).observe(document.querySelector("#fourfold-table"), { subtree: true, childList: true, characterData: true });
  });
}

async function clickToCard(pages: Page[], control): Promise<number[]> {
  await control.hover();
  // Nobody reads a result and clicks again sooner.
  await setTimeout(PAUSE);
  for (const page of pages)
    await page.evaluate("void (globalThis.next = new Promise((done) => (globalThis.drawn = done)))");
  await control.page().mouse.down();
  await control.page().mouse.up();
  const drawn = await Promise.all(pages.map((page) => page.evaluate<number>("next")));
  const clicked = await control.page().evaluate<number>("clicked");
  return drawn.map((time) => time - clicked);
}

async function play({ scale, checks, messages, clicks, ping = 0 }) {
  const game = table(scale);
  playChecks(game, checks);
  openTurn(game);
  return atTable(saved(game, { messages }), async (site) => {
    const pages = await seats(site, SEATED, "combat", { folded: true });
    const card = offer(pages[1], "check");
    const [invoke, takeBack] = [tag(pages[1], "An Aspect of Some Length, 1"), button(card, /^Take back/)];
    const before = Number(await totals(card).first().innerText());
    expect(await pages[0].evaluate("game.messages.size")).toBeGreaterThanOrEqual(Math.max(messages, checks + 1));
    for (const page of pages) await watch(page);
    const { stats, faults } = site.sandbox;
    if (ping) for (const seat of SEATED) faults.delay(seat, ping / 2);
    const [waits, traffic] = [[], []];
    while (waits.length < clicks) {
      stats.reset();
      waits.push(await clickToCard(pages, invoke));
      for (const page of pages) await expect(totals(offer(page, "check")).first()).toHaveText(String(before + 2));
      const bytes = stats.writes.reduce((sum, write) => sum + write.bytes, 0);
      traffic.push({ bytes, trips: stats.messages.length + stats.writes.length });
      waits.push(await clickToCard(pages, takeBack));
      await expect(takeBack).toHaveCount(0);
      await settled(pages[1]);
    }
    return {
      wait: percentile(
        waits.map((each) => Math.max(...each)),
        95,
      ),
      own: percentile(
        waits.map((each) => each[1]),
        50,
      ),
      bytes: traffic[0].bytes,
      trips: Math.max(...traffic.map(({ trips }) => trips)),
    };
  });
}

export default async function measure(): Promise<Reading[]> {
  const first = await play({ scale: 1, checks: 0, messages: 0, clicks: 40 });
  const late = await play({ scale: 1, checks: 999, messages: 5000, clicks: 40 });
  const large = await play({ scale: 10, checks: 0, messages: 0, clicks: 20 });
  const slow = await play({ scale: 1, checks: 0, messages: 0, clicks: 20, ping: 300 });
  const own = "Click to the result on the clicker's own screen, median";
  const click = "Click to redrawn card on all of 5 clients, 95th percentile";
  const bytes = "Bytes written for an invoke";
  return [
    { name: `${own}, ping of 0`, value: first.own, budget: 35, unit: "ms" },
    { name: `${own}, ping of 300 ms`, value: slow.own, budget: 35, unit: "ms" },
    { name: `${click}, first check`, value: first.wait, budget: 100, unit: "ms" },
    { name: `${click}, 1,000th check, 5,000 messages`, value: late.wait, budget: 100, unit: "ms" },
    { name: `${click}, ten times the table`, value: large.wait, budget: 1000, unit: "ms" },
    {
      name: "Server round trips for a player's invoke, in all three games",
      value: Math.max(first.trips, late.trips, large.trips),
      budget: 2,
      unit: "",
    },
    { name: `${bytes}, first check`, value: first.bytes, budget: 2500, unit: "B" },
    { name: `${bytes}, ten times the table`, value: large.bytes, budget: 2500, unit: "B" },
    { name: `${bytes}, 1,000th check`, value: late.bytes, budget: 2500, unit: "B" },
    // The record's number and its key in the ring each gain up to two digits.
    {
      name: "Growth from the first check to the 1,000th (a counter's digits)",
      value: late.bytes - first.bytes,
      budget: 4,
      unit: "B",
    },
  ];
}
