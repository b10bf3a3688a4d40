import { expect } from "@playwright/test";
import { seats } from "../e2e/play.ts";
import { atTable } from "./browser.ts";
import { openTurn, table } from "./games.ts";
import type { Reading } from "./measure.ts";
import { saved } from "./saved.ts";

export default async function measure(): Promise<Reading[]> {
  const game = table(1);
  openTurn(game);
  return atTable(saved(game), async (site) => {
    const [gm] = await seats(site, ["gm"], "chat");
    const session = await gm.context().newCDPSession(gm);
    /** Script objects, and the page's nodes. */
    const heap = async (): Promise<number> => {
      for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
      const { usedSize, embedderHeapUsedSize } = await session.send("Runtime.getHeapUsage");
      return usedSize + embedderHeapUsedSize;
    };
    const before = await heap();
    const drawn = await gm.evaluate(async () => {
      const people = game.actors.filter(({ type }) => type === "character" || type === "npc");
      const count = { sheets: 0, cards: 0 };
      for (let run = 0; run < 200; run++) {
        const { sheet } = people[run % people.length];
        await sheet.render({ force: true });
        if (sheet.element.querySelector(".ff-sheet-head")) count.sheets++;
        await sheet.close();
      }
      const message = game.messages.contents.at(-1);
      const card = () => document.querySelector(`#chat [data-message-id="${message.id}"] fourfold-card`);
      for (let run = 0; run < 1000; run++) {
        const old = card();
        await ui.chat.updateMessage(message);
        if (card() !== old && card().querySelector(".ff-total")) count.cards++;
      }
      return count;
    });
    expect(drawn).toEqual({ sheets: 200, cards: 1000 });
    const value = ((await heap()) - before) / 1e6;
    return [
      { name: "Heap growth after 200 sheets opened and closed and 1,000 card redraws", value, budget: 5, unit: "MB" },
    ];
  });
}
