import { refOf } from "../../data/store.ts";
import { enableAgain } from "../base/elements.ts";
import { LiveMixin, type Options } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";
import { paperControls } from "../paper/menu.ts";
import { forgetLocal } from "../state/local.ts";
import { bindZones, playSituation, takeDrop } from "./drops.ts";
import { openTable } from "./presence.ts";
import { sceneSheetView } from "./scene-sheet-view.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;

/** The sheet of a situation or of the campaign. Both are the GM's: anyone else is sent to the Table. */
export class SceneSheet extends LiveMixin(HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2)) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold-window"],
    position: { width: 700 },
    window: { resizable: true },
    actions: { openTable, play: SceneSheet.#play },
  };

  static override PARTS = { body: { template: templatePath("table/scene-sheet") } };

  static async #play(this: SceneSheet, event: PointerEvent): Promise<void> {
    if (event.detail > 1) return;
    await playSituation(this.document);
  }

  get #scope(): string {
    return `${refOf(this.document)} sheet`;
  }

  protected override _getHeaderControls(): foundry.applications.api.ApplicationV2.HeaderControlsEntry[] {
    return [...super._getHeaderControls(), ...(game.user.isGM ? paperControls(this.document) : [])];
  }

  protected override async _view(): Promise<unknown> {
    return game.user.isGM && sceneSheetView(this.document, this.#scope, this.isEditable);
  }

  protected override async _onRender(context: object, options: Options): Promise<void> {
    await super._onRender(context, options);
    bindZones(this.element);

    enableAgain(this.element, ".fourfold button[data-action]");
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    await takeDrop(event, refOf(this.document));
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    forgetLocal(this.#scope);
  }
}
