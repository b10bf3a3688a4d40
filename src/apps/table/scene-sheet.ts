import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { refOf } from "../../data/store.ts";
import { goLive, goStill } from "../shared/live-app.ts";
import { forgetLocal } from "../shared/local.ts";
import { morphParts } from "../shared/morph.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { bindZones, playSituation, takeDrop } from "./drops.ts";
import { bindMenus } from "./menus.ts";
import { openTable } from "./table-app.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = foundry.applications.sheets.ActorSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

/** The sheet of a situation or of the campaign. Both are the GM's: anyone else is sent to the Table. */
export class SceneSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold-window"],
    position: { width: 700 },
    window: { resizable: true },
    actions: { openTable, play: SceneSheet.#play },
  };

  static override PARTS = { body: { template: templatePath("table/sheet") } };

  static async #play(this: SceneSheet, event: PointerEvent): Promise<void> {
    if (event.detail > 1) return;
    await playSituation(this.document);
  }

  get #scope(): string {
    return `${refOf(this.document)} sheet`;
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    await templatesLoaded();
    const context = await super._prepareContext(options);
    const { sceneSheetView } = await import("./scene-sheet-view.ts");
    const fourfold = game.user.isGM && (await sceneSheetView(this.document, this.#scope, this.isEditable));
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
    bindZones(this.element);
    bindMenus(this.element);
    // Foundry disables every button of a sheet that cannot be edited, but these two change nothing in it.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(".fourfold button[data-action]"))
      button.disabled = false;
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    await takeDrop(event, refOf(this.document), this.#scope);
  }

  protected override _onClose(options: DeepPartial<Options>): void {
    super._onClose(options);
    goStill(this);
    forgetLocal(this.#scope);
  }
}
