import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { goLive, goStill } from "../shared/live-app.ts";
import { forgetLocal } from "../shared/local.ts";
import { morphParts } from "../shared/morph.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { Viewer } from "../shared/viewer.ts";
import { bindZones, takeDrop } from "./drops.ts";
import { bindMenus } from "./menus.ts";
import { TABLE } from "./scope.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type Options = foundry.applications.api.ApplicationV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

function onDrop(event: DragEvent): void {
  event.preventDefault();
  void takeDrop(event, "", TABLE);
}

/** The cards in play, the cast, open checks and the ledger, in one window. */
class TableApp extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-table",
    classes: ["fourfold-window", "fourfold-table"],
    // Clear of the sidebar, so that things can be dragged from it.
    position: { left: 100, top: 60, width: 980, height: 760 },
    window: { title: "FOURFOLD.Table.title", icon: "fa-solid fa-table-cells-large", resizable: true },
  };

  static override PARTS = { body: { template: templatePath("table/table") } };

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    await templatesLoaded();
    const context = await super._prepareContext(options);
    const { tableView } = await import("./table-view.ts");
    return Object.assign(context, { fourfold: tableView(new Viewer()) });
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
    this.element.addEventListener("drop", onDrop);
  }

  protected override _onClose(options: DeepPartial<Options>): void {
    super._onClose(options);
    goStill(this);
    forgetLocal(`${TABLE} `);
  }
}

let table: TableApp | undefined;

export function openTable(): void {
  void (table ??= new TableApp()).render({ force: true });
}

export function toggleTable(): void {
  if (table?.rendered) void table.close();
  else openTable();
}
