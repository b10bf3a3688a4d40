import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isItem, itemEntity } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { addGrant, seenItem } from "../../documents/add-item.ts";
import { droppedDocument } from "../shared/drop.ts";
import { goLive, goStill } from "../shared/live-app.ts";
import { morphParts } from "../shared/morph.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { itemActions } from "./item-actions.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Options = foundry.applications.sheets.ItemSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

export class ItemSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold-window"],
    position: { width: 440 },
    window: { resizable: true },
    actions: { ...itemActions, dropGrant: ItemSheet.#dropGrant },
  };

  static override PARTS = { body: { template: templatePath("sheets/item") } };

  static async #dropGrant(this: ItemSheet, _: PointerEvent, target: HTMLElement): Promise<void> {
    const extra = itemEntity(this.document);
    if (extra?.type !== "extra" || !this.isEditable) return;
    await this.document.update({ system: { grants: extra.grants.filter(({ id }) => id !== target.dataset.id) } });
  }

  readonly #onDrop = (event: DragEvent): void => {
    if (!this.isEditable) return;
    void droppedDocument(event).then(async (item) => isItem(item) && addGrant(this.document, item));
  };

  override get title(): string {
    return seenItem(this.document) ? super.title : say("Check.hiddenAspect");
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    await templatesLoaded();
    const context = await super._prepareContext(options);
    const { itemView } = await import("./item-view.ts");
    const item = seenItem(this.document);
    const fourfold = item && (await itemView(this.document, item, this.isEditable));
    return Object.assign(context, { fourfold });
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<Options>,
  ): void {
    super._replaceHTML(morphParts(this.parts, result, content), content, options);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: DeepPartial<Options>): Promise<void> {
    await super._onRender(context, options);
    goLive(this);
    this.element.addEventListener("drop", this.#onDrop);
  }

  protected override _onClose(options: DeepPartial<Options>): void {
    super._onClose(options);
    goStill(this);
  }
}
