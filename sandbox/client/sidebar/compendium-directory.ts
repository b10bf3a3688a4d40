import { asText, type Data } from "../../common/data.ts";
import { instances } from "../applications/application.ts";
import { attachMenu, type MenuEntry } from "../applications/context-menu.ts";
import { documentLabel } from "../applications/document-dialogs.ts";
import { openWindow } from "../applications/plain-window.ts";
import { h, icon } from "../core/html.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { game } from "../runtime.ts";
import { byName, entryRow, PlainTab } from "./directory.ts";

async function browse(pack: CompendiumCollection): Promise<void> {
  const id = `compendium-${pack.metadata.name}`;
  if (instances.has(id)) return instances.get(id)?.bringToFront();
  const open = async (entry: Data): Promise<unknown> =>
    (await pack.getDocument(asText(entry._id)))?.sheet?.render({ force: true });
  const rows = pack.index.contents
    .toSorted(byName)
    .map((entry) => entryRow(entry, { type: pack.documentName, uuid: entry.uuid }, () => open(entry)));
  const options = {
    id,
    classes: ["sidebar-popout"],
    window: { title: pack.title, resizable: true },
    position: { width: 320, height: 560, left: 90, top: 70 },
  };
  const app = await openWindow(options, () => h("ol", { class: "directory-list plain scrollable" }, ...rows));
  const world = game.collections.get(pack.documentName);
  const entry: MenuEntry = {
    label: "Import",
    icon: "fa-solid fa-download",
    visible: game.user.isGM && world !== undefined,
    onClick: (_, row) => world?.importFromCompendium(pack, row.dataset.entryId ?? "", {}, { renderSheet: true }),
  };
  attachMenu(app.element, ".entry", [entry]);
}

export class CompendiumDirectory extends PlainTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Compendium Packs" } };

  override $draw(): (HTMLElement | false)[] {
    const rows = game.packs
      .filter(({ visible }) => visible)
      .map((pack) => {
        const kind = h("small", { "aria-hidden": "true" }, documentLabel(pack.documentName));
        const button = h(
          "button",
          { type: "button", class: "entry-name", onclick: () => browse(pack) },
          icon("book-atlas"),
          h("span", {}, pack.title),
          kind,
        );
        return h("li", { class: "directory-item", "data-pack": pack.collection }, button);
      });
    return [
      !rows.length && h("p", { class: "hint empty" }, "There are no packs to browse."),
      h("ol", { class: "directory-list plain scrollable" }, ...rows),
    ];
  }
}
