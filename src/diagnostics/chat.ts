import { documentAt } from "../data/store.ts";
import { idOf } from "../rules/index.ts";
import { same, skip, until, type Checks } from "./check.ts";
import { cardData, make, op, read, write } from "./scratch.ts";

export const chat: Checks = {
  async whisper() {
    const other = game.users.find(({ isSelf }) => !isSelf)?.id ?? skip("user");
    const unsaved = new ChatMessage.implementation({ author: other, whisper: [other] });
    const blind = await make("ChatMessage", { ...cardData("initiative"), blind: true });
    same([unsaved.visible, read(blind, "visible"), read(blind, "_source.blind")], [false, true, true]);
  },

  async redraw() {
    const card = await make("ChatMessage", cardData("initiative"));
    const find = (selector: string) =>
      ui.chat.element.querySelector(`[data-message-id="${idOf(card)}"] fourfold-card${selector}`);
    const [frame, before] = [await until(() => find("")), find(" > *")];
    await write(op.update(card, { system: { difficulty: 3 } }));
    await until(() => find("") && find("") !== frame);
    same([!!documentAt(card), find(" > *") === before], [true, true]);
  },

  async dice() {
    const roll = await new Roll("60df").evaluate({ allowInteractive: false });
    const faces = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
    same([faces.length, faces.filter((face) => ![-1, 0, 1].includes(face))], [60, []]);
  },

  mode() {
    same(typeof game.settings.get("core", "messageMode"), "string");
  },
};
