import { isItem } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { addGrant, setGrant } from "../../documents/add-item.ts";
import { seenItem } from "../../documents/seen.ts";
import { LiveMixin, type Options } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";
import { droppedDocument } from "../input/drop.ts";
import { itemActions } from "./item-actions.ts";
import { itemView } from "./item-view.ts";

export class FourfoldItemSheet extends LiveMixin(
  foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2),
) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold-window"],
    position: { width: 440 },
    window: { resizable: true },
    actions: { ...itemActions, dropGrant: FourfoldItemSheet.#dropGrant },
  };

  static override PARTS = { body: { template: templatePath("sheets/item") } };

  static async #dropGrant(this: FourfoldItemSheet, _: PointerEvent, target: HTMLElement): Promise<void> {
    if (this.isEditable) await setGrant(this.document, target.dataset.id ?? "");
  }

  readonly #onDrop = (event: DragEvent): void => {
    if (!this.isEditable) return;
    void droppedDocument(event).then(async (item) => {
      if (isItem(item)) await addGrant(this.document, item);
    });
  };

  override get title(): string {
    return seenItem(this.document) ? super.title : say("Check.hiddenAspect");
  }

  protected override async _view(): Promise<unknown> {
    const item = seenItem(this.document);
    return item && itemView(this.document, item, this.isEditable);
  }

  protected override async _onRender(context: object, options: Options): Promise<void> {
    await super._onRender(context, options);
    this.element.addEventListener("drop", this.#onDrop);
  }
}
