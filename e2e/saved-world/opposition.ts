import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";

/** A block that someone shelters behind, a distraction, a big bad with a minion and a part, and a countdown with a trigger. */
export async function playOpposition(gm: Page): Promise<void> {
  const { give } = director(gm);
  const actor = (name: string) => gm.evaluate<string>(`game.actors.getName("${name}").uuid`);
  const lines = ["Block: Coal heap +3, Weapon 1", "Distraction: Stowaway, Help or hurry?", "Boss: The Baron", "Valet"];
  for (const text of lines) await give("npc.make", { text });
  const baron = await actor("The Baron");
  await give("obstacle.cover", { block: await actor("Coal heap"), actor: baron, on: true });
  await give("bigBad.set", { actor: baron, rolls: true, hits: "lowered" });
  await give("bigBad.follower", { actor: baron, who: await actor("Valet"), as: "minions", on: true });
  await give("npc.make", { text: "Iron Hand" });
  await give("bigBad.follower", { actor: baron, who: await actor("Iron Hand"), as: "parts", on: true });
  await give("check.start", {
    actor: await actor("Valet"),
    opponents: [await actor("Coal heap")],
    action: "overcome",
    roll: false,
  });
  await give("check.cancel", { card: await gm.evaluate("game.messages.contents.at(-1).uuid") });
  await give("countdown.add", { name: "The Boiler" });
  const track = await gm.evaluate<string>(
    `game.actors.contents.flatMap(({ items }) => items.contents).find(({ name }) => name === "The Boiler").uuid`,
  );
  await give("countdown.trigger", { track, on: "failure", amount: 2, who: baron });
  await give("countdown.plan", { track, outcome: "It bursts", told: true });
}
