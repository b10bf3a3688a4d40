import type { Page } from "@playwright/test";
import { stuntEffects } from "../../src/rules/index.ts";

/** A stunt of several rows, one of which has been used, a stunt of each effect, and an extra that grants one. */
export async function playStunts(gm: Page): Promise<void> {
  const library = stuntEffects.keys().map((effect) => {
    const { triggers, initial } = stuntEffects.need(effect);
    const row = {
      effect,
      trigger: triggers[0],
      trait: "might",
      instead: "agility",
      track: "stress",
      text: "Off Balance",
    };
    return { type: "stunt", name: `A stunt for “${effect}”`, system: { rows: [{ ...row, ...initial }] } };
  });
  await gm.evaluate(async (stunts) => {
    const rows = [
      { effect: "aspect", trigger: "use", on: "self", text: "Dug In", amount: 0, opposition: 2, per: "scenario" },
      { effect: "bonus", trigger: "roll", trait: "might", actions: ["attack", "defend"] },
      {
        effect: "boost",
        trigger: "result",
        actions: ["advantage"],
        outcomes: ["succeed", "style"],
        when: "From cover",
        per: "scene",
      },
    ];
    const data = { type: "stunt", name: "Hold the Line", system: { rows, price: 2 } };
    const [stunt] = await game.actors.getName("Bram").createEmbeddedDocuments("Item", [data]);
    await game.system.api.use(stunt);
    const [first] = await Item.implementation.createDocuments(stunts);
    const grants = [{ id: first.id, type: "stunt", name: first.name, data: JSON.stringify(first.system.toObject()) }];
    await Item.implementation.create({ type: "extra", name: "Oilskin", system: { armour: 1, price: 1, grants } });
  }, library);
}
