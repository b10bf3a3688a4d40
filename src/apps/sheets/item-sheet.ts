import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isItem, itemEntity, Snapshot } from "../../data/store.ts";
import { explain, say } from "../../data/words.ts";
import { addGrant } from "../../documents/add-item.ts";
import { GRANT_TYPES, seesAspect, stuntProblem, type Extra, type Item as ItemEntity } from "../../rules/index.ts";
import { droppedDocument } from "../shared/drop.ts";
import { goLive, goStill } from "../shared/live-app.ts";
import { morphParts } from "../shared/morph.ts";
import { stuntFacts } from "../shared/stunt-view.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { Viewer } from "../shared/viewer.ts";
import { seenGrants } from "./abilities-view.ts";
import { itemActions } from "./item-actions.ts";
import { fieldsOf } from "./item-fields.ts";
import { richTextView } from "./rich-text.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Options = foundry.applications.sheets.ItemSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

/** What an extra grants: items on its actor, or else what waits inside it. */
function grantsView(viewer: Viewer, extra: Extra, owned: boolean) {
  const kind = (type: string): string => game.i18n.localize(`TYPES.Item.${type}`);
  return {
    items: seenGrants(viewer, extra).map((item) => ({ ...item, facts: kind(item.type) })),
    waiting: extra.grants.map(({ id, name, type }) => ({ id, name, facts: kind(type) })),
    adds: owned && GRANT_TYPES.map((type) => ({ type, label: say(`Sheet.add.${type}`) })),
  };
}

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
    return this.#item(new Viewer()) ? super.title : say("Check.hiddenAspect");
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    await templatesLoaded();
    const context = await super._prepareContext(options);
    const { parent } = this.document;
    const viewer = new Viewer(new Snapshot(this.document, ...(parent ? [parent] : [])));
    const item = this.#item(viewer);
    const full = item && !this.document.limited;
    const problem = full && item.type === "stunt" && stuntProblem(viewer.world, item);
    const fourfold = item && {
      ref: item.ref,
      name: item.name,
      aspect: item.type === "aspect",
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      fields: full && fieldsOf(viewer.world, item),
      problem: problem && explain(problem),
      facts: full && item.type === "stunt" && !problem && stuntFacts(viewer.world, item),
      grants: full && item.type === "extra" && grantsView(viewer, item, !!parent),
      description: full && (await richTextView(this.document, "system.description", item.description, this.isEditable)),
    };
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

  #item({ user }: Viewer): ItemEntity | undefined {
    const item = itemEntity(this.document);
    return item?.type === "aspect" && !seesAspect(user, item) ? undefined : item;
  }
}
