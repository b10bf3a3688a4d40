import type { Page } from "@playwright/test";

/** A stunt of several rows, one of which has been used. */
export async function playStunts(gm: Page): Promise<void> {
  await gm.evaluate(async () => {
    const rows = [
      { effect: "aspect", trigger: "use", on: "self", text: "Dug In", amount: 0, opposition: 2, per: "session" },
      { effect: "bonus", trigger: "roll", trait: "might", actions: ["attack", "defend"] },
    ];
    const data = { type: "stunt", name: "Hold the Line", system: { rows } };
    const [stunt] = await game.actors.getName("Bram").createEmbeddedDocuments("Item", [data]);
    await game.system.api.use(stunt);
  });
}
