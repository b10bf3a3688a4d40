import { documentAt } from "../data/store.ts";
import { idOf } from "../rules/index.ts";
import { pause, same, type Checks } from "./check.ts";
import { cardData, make, makeNpc, makeStage, op, read, scratchId, scratchName, scratchRef, write } from "./scratch.ts";

const rated = (rating: number) => ({ system: { rating } });

export const batch: Checks = {
  async seen() {
    const npc = await makeNpc();
    let heard = false;
    const hook = Hooks.on("updateActor", ({ uuid }) => void (heard ||= uuid === npc));
    const landed = await write(op.update(npc, rated(3))).finally(() => Hooks.off("updateActor", hook));
    same({ landed, heard, rating: read(npc, "system.rating") }, { landed: true, heard: true, rating: 3 });
  },

  async cancelled() {
    const [first, second] = [await makeNpc(), await makeNpc()];
    const hook = Hooks.on("preUpdateActor", ({ uuid }) => uuid !== second);
    const landed = await write(op.update(first, rated(3)), op.update(second, rated(3))).catch(() => false);
    Hooks.off("preUpdateActor", hook);
    same({ landed, rating: read(first, "system.rating") }, { landed: false, rating: 0 });
  },

  /** Only the server finds out that an id is taken. Reusing the other id shows that it kept nothing of the batch. */
  async refused() {
    const [npc, fresh, data] = [await makeNpc(), scratchRef("Actor"), { type: "npc" }];
    const item = await make("Item", { type: "aspect" }, npc);
    const landed = await write(op.create(fresh, data), op.create(item, { type: "aspect" })).catch(() => false);
    await pause(200);
    const made = !!documentAt(fresh);
    same({ landed, made, free: await write(op.create(fresh, data)) }, { landed: false, made: false, free: true });
  },

  async unchanged() {
    same(await write(op.update(await makeNpc(), rated(0))), true);
  },

  async options() {
    const ref = scratchRef("Actor");
    let passed = false;
    const hook = Hooks.on("preCreateActor", (_actor, _data, options) => void (passed ||= "fourfold" in options));
    await write(op.create(ref, { type: "npc" })).finally(() => Hooks.off("preCreateActor", hook));
    same({ passed, items: read(ref, "items.size") }, { passed: true, items: 0 });
  },

  async children() {
    const id = scratchId();
    const npc = await make("Actor", { type: "npc", items: [{ _id: id, type: "aspect", name: scratchName() }] });
    same(!!documentAt(`${npc}.Item.${id}`), true);
  },

  /** The campaign is written like this: its aspects first, and then itself, with the record. */
  async order() {
    const npc = await makeNpc();
    const item = scratchRef("Item", npc);
    let early = false;
    const hook = Hooks.on("updateActor", ({ uuid }) => void (early ||= uuid === npc && !documentAt(item)));
    await write(op.create(item, { type: "aspect" }), op.update(npc, rated(3))).finally(() =>
      Hooks.off("updateActor", hook),
    );
    await write(op.update(item, { system: { hidden: true } }));
    same([early, read(npc, "system.rating"), read(item, "system.hidden")], [false, 3, true]);
  },

  async mixed() {
    const { base, item, actor, combat } = await makeStage();
    const member = await make("Combatant", { actorId: idOf(base) }, combat);
    const [card, added, inherited] = [
      scratchRef("ChatMessage"),
      scratchRef("Item", actor),
      `${actor}.Item.${idOf(item)}`,
    ];
    await write(
      op.update(actor, rated(3)),
      op.create(card, cardData("initiative", { difficulty: 3 })),
      op.create(added, { type: "aspect", sort: 3 }),
      op.update(combat, { system: { modifier: 3 } }),
      op.update(member, { system: { wounds: 3 } }),
      op.delete(inherited),
    );
    const values = [read(actor, "system.rating"), read(card, "system.difficulty"), read(added, "sort")];
    same([...values, read(combat, "system.modifier"), read(member, "system.wounds")], [3, 3, 3, 3, 3]);
    same([!!documentAt(inherited), !!documentAt(item), read(base, "system.rating")], [false, true, 0]);
  },
};
