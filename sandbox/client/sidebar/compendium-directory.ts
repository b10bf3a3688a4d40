import { asText, type Data } from "../../common/data.ts";
import type { PackFolder } from "../../common/manifest.ts";
import { instances } from "../applications/application.ts";
import { attachMenu, type MenuEntry } from "../applications/context-menu.ts";
import { documentLabel } from "../applications/document-dialogs.ts";
import { openWindow } from "../applications/plain-window.ts";
import { h, icon } from "../core/html.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { game } from "../runtime.ts";
import { byName, entryRow, folderRow, PlainTab } from "./directory.ts";

async function browse(pack: CompendiumCollection): Promise<void> {
  const id = `compendium-${pack.metadata.name}`;
  if (instances.has(id)) return instances.get(id)?.bringToFront();
  const open = async (entry: Data): Promise<unknown> =>
    (await pack.getDocument(asText(entry._id)))?.sheet?.render({ force: true });
  const known = new Set(pack.folders.contents.map(({ _id }) => _id));
  const rowsIn = (parent: unknown): HTMLElement[] => {
    const here = (list: Data[]): Data[] =>
      list.filter(({ folder }) => (known.has(folder) ? folder : null) === parent).toSorted(byName);
    return [
      ...here(pack.folders.contents).map(({ _id, name }) => folderRow(asText(name), rowsIn(_id))),
      ...here(pack.index.contents).map((entry) =>
        entryRow(entry, { type: pack.documentName, uuid: entry.uuid }, () => open(entry)),
      ),
    ];
  };
  const rows = rowsIn(null);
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

function packRow(pack: CompendiumCollection): HTMLElement {
  const kind = h("small", { "aria-hidden": "true" }, documentLabel(pack.documentName));
  const attributes = { type: "button", class: "entry-name", onclick: () => browse(pack) };
  const button = h("button", attributes, icon("book-atlas"), h("span", {}, pack.title), kind);
  return h("li", { class: "directory-item", "data-pack": pack.collection }, button);
}

const packsIn = ({ packs, folders }: PackFolder): string[] => [...packs, ...folders.flatMap(packsIn)];

/** A folder shows only if it holds a pack that this user may see. Its name is not translated. */
function packRows({ packs, folders }: Omit<PackFolder, "name">): HTMLElement[] {
  const inner = folders.flatMap((folder) => {
    const rows = packRows(folder);
    return rows.length ? folderRow(folder.name, rows) : [];
  });
  return [
    ...inner,
    ...game.packs.filter(({ visible, metadata }) => visible && packs.includes(metadata.name)).map(packRow),
  ];
}

export class CompendiumDirectory extends PlainTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Compendium Packs" } };

  override $draw(): (HTMLElement | false)[] {
    const { packFolders } = game.system;
    const filed = new Set(packFolders.flatMap(packsIn));
    const loose = game.system.packs.map(({ name }) => name).filter((name) => !filed.has(name));
    const rows = packRows({ packs: loose, folders: packFolders });
    return [
      !rows.length && h("p", { class: "hint empty" }, "There are no packs to browse."),
      h("ol", { class: "directory-list plain scrollable" }, ...rows),
    ];
  }
}
