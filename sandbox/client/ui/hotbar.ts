import type { Data } from "../../common/data.ts";
import { attachMenu, type MenuEntry } from "../applications/context-menu.ts";
import { DragDrop } from "../applications/drag-drop.ts";
import { PlainApplication } from "../applications/plain-window.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { closest, h } from "../core/html.ts";
import type { Macro } from "../documents/small-documents.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game } from "../runtime.ts";

export const macroIn = (slot: number | string | undefined): Macro | undefined =>
  game.macros.get(game.user.hotbar[slot ?? ""]);

export class Hotbar extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", window: { frame: false, positioned: false } };

  override async _renderHTML(): Promise<unknown> {
    return Array.from({ length: 10 }, (_, index) => {
      const slot = index + 1;
      const macro = macroIn(slot);
      const key = h("span", { class: "key", "aria-hidden": "true" }, String(slot % 10));
      if (!macro) return h("div", { class: "slot", "data-slot": slot }, key);
      const attributes = {
        type: "button",
        class: "slot",
        "data-slot": slot,
        "aria-label": macro.name,
        "data-tooltip-text": macro.name,
      };
      return h("button", { ...attributes, onclick: () => macro.execute() }, h("img", { src: macro.img, alt: "" }), key);
    });
  }

  override async _onFirstRender(): Promise<void> {
    const entries: MenuEntry[] = [
      {
        label: "Edit",
        icon: "fa-solid fa-pen",
        onClick: (_, { dataset }) => macroIn(dataset.slot)?.sheet?.render({ force: true }),
      },
      {
        label: "Remove",
        icon: "fa-solid fa-xmark",
        onClick: (_, { dataset }) => game.user.assignHotbarMacro(null, dataset.slot),
      },
    ];
    attachMenu(this.element, "button.slot", entries);
    if (this.element)
      new DragDrop({ callbacks: { drop: (event: DragEvent) => this.#onDrop(event) } }).bind(this.element);
  }

  /** Unless a hook takes the drop, a document becomes a macro that opens its sheet. */
  async #onDrop(event: DragEvent): Promise<void> {
    const slot = closest(event, "[data-slot]")?.dataset.slot;
    const data = TextEditor.getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const opener = { name: `Display ${dropped.name}`, type: "script", img: dropped._source.img, command };
    const [macro] =
      dropped.collection === game.macros ? [dropped] : await game.macros.documentClass.createDocuments([opener]);
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
