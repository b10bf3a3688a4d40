import { LiveMixin, type Options } from "../common/live-app.ts";
import { forgetLocal } from "../common/local.ts";
import { templatePath } from "../common/templates.ts";
import { currentViewer } from "../common/viewer.ts";
import { bindZones, takeDrop } from "./drops.ts";
import { bindMenus } from "./menus.ts";
import { TABLE, tableView } from "./table-view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

function onDrop(event: DragEvent): void {
  event.preventDefault();
  void takeDrop(event, "");
}

/** The cards in play, the cast, open checks and the ledger, in one window. */
class TableApp extends LiveMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-table",
    classes: ["fourfold-window", "fourfold-table"],
    // Clear of the sidebar, so that things can be dragged from it.
    position: { left: 100, top: 60, width: 980, height: 760 },
    window: { title: "FOURFOLD.Table.title", icon: "fa-solid fa-table-cells-large", resizable: true },
  };

  static override PARTS = { body: { template: templatePath("table/table") } };

  protected override _view(): object {
    return tableView(currentViewer());
  }

  protected override async _onRender(context: object, options: Options): Promise<void> {
    await super._onRender(context, options);
    bindZones(this.element);
    bindMenus(this.element);
    this.element.addEventListener("drop", onDrop);
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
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
