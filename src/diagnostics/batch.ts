import { documentAt } from "../data/store.ts";
import { sendBatch } from "../data/store/batch.ts";
import { settingDocuments } from "../data/store/setting.ts";
import { TIMING } from "../referee/ports.ts";
import { idOf } from "../rules/index.ts";
import { type Checks, same } from "./check.ts";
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
    const landing = await sendBatch([op.update(first, rated(3)), op.update(second, rated(3))]).finally(() =>
      Hooks.off("preUpdateActor", hook),
    );
    const expected = read(first, "system.rating") === 3 ? "part" : "nothing";
    same({ landing, rating: read(second, "system.rating") }, { landing: expected, rating: 0 });
  },

  async unhooked() {
    const npc = await makeNpc();
    const hook = Hooks.on("preUpdateActor", ({ uuid }) => uuid !== npc);
    const landed = await write({ ...op.update(npc, rated(3)), noHook: true }).finally(() =>
      Hooks.off("preUpdateActor", hook),
    );
    same({ landed, rating: read(npc, "system.rating") }, { landed: true, rating: 3 });
  },

  /** A command's intent is written like this. */
  async setting() {
    const [npc, id] = [await makeNpc(), scratchId()];
    const setting = `Setting.${id}`;
    const made = await write(op.create(setting, { key: `fourfold.${id}`, value: "1" }), op.update(npc, rated(1)));
    const changed = await write(op.update(setting, { value: "2" }), op.update(npc, rated(2)));
    same([made, changed, settingDocuments().find((each) => each.id === id)?._source.value], [true, true, "2"]);
  },

  /** Requests expire by this clock, and a write's time is compared with it. */
  async clock() {
    await game.time.sync();
    const npc = await makeNpc();
    await write(op.update(npc, rated(3)));
    same(Math.abs(Number(read(npc, "_stats.modifiedTime")) - game.time.serverTime) < TIMING.fresh, true);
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
