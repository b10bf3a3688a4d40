import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, SEATS } from "./table.ts";

/** Makes a character for each of the first players, with one aspect, and NPCs with a rating of 2. */
export async function cast(gm: Page, pcs: string[], npcs: string[]): Promise<void> {
  const users = [SEATS.player1, SEATS.player2, SEATS.player3].map(({ _id }) => _id);
  await gm.evaluate(
    async (plan) => {
      for (const [index, name] of plan.pcs.entries()) {
        const actor = await Actor.create({ name, type: "character", ownership: { [plan.users[index]]: 3 } });
        await game.users.get(plan.users[index]).update({ character: actor.id });
        await actor.addAspect(`${name}’s Knack`);
      }
      for (const name of plan.npcs) {
        await Actor.create({ name, type: "npc", system: { rating: 2 } });
      }
    },
    { pcs, npcs, users },
  );
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).include("#combat .ff-card").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
