import { asText, type Data } from "../../common/data.ts";
import { attachMenu, type MenuEntry } from "../applications/context-menu.ts";
import { documentLabel, importDialog, ownershipDialog } from "../applications/document-dialogs.ts";
import { DragDrop, setDragData } from "../applications/drag-drop.ts";
import type { RenderOptions } from "../applications/options.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { h, icon, textButton } from "../core/html.ts";
import type { ClientDocument } from "../documents/document.ts";
import { Scene } from "../documents/scene.ts";
import { Macro } from "../documents/small-documents.ts";
import { fromUuid } from "../documents/uuid.ts";
import type { WorldCollection } from "../documents/world-collections.ts";
import { game } from "../runtime.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

/** A row that opens its document and can be dragged out. */
export function entryRow({ _id, name, img }: Data, dragData: Data, open: () => unknown): HTMLElement {
  const picture = img
    ? h("img", { class: "thumbnail", src: asText(img), alt: "", loading: "lazy", draggable: "false" })
    : null;
  const ondragstart = (event: Event): void => setDragData(event, dragData);
  const button = h(
    "button",
    { type: "button", class: "entry-name", draggable: "true", onclick: open },
    picture,
    h("span", {}, asText(name)),
  );
  return h(
    "li",
    { class: "directory-item entry", "data-entry-id": asText(_id), draggable: "true", ondragstart },
    button,
  );
}

export const folderRow = (name: string, rows: HTMLElement[]): HTMLElement =>
  h(
    "li",
    { class: "folder" },
    h("div", { class: "folder-header" }, icon("folder-open"), name),
    h("ol", { class: "plain" }, ...rows),
  );

export const byName = (a: { name?: unknown }, b: { name?: unknown }): number =>
  asText(a.name).localeCompare(asText(b.name));

/** A sidebar tab that builds its own elements. */
export class PlainTab extends AbstractSidebarTab {
  $draw(): (HTMLElement | false)[] {
    return [];
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    const scroll = content.querySelector(".scrollable")?.scrollTop;
    content.replaceChildren(...this.$draw().filter((element) => element !== false));
    if (scroll) content.querySelector(".scrollable")?.scrollTo(0, scroll);
  }
}

class DocumentDirectory extends PlainTab {
  declare ["constructor"]: typeof DocumentDirectory;

  static $documentName = "";

  get collection(): WorldCollection {
    const collection = game.collections.get(this.constructor.$documentName);
    if (!collection) throw new Error("This directory has no collection.");
    return collection;
  }

  #rows(folder: string | null): HTMLElement[] {
    const { collection } = this;
    const isHere = ({ _source }: ClientDocument): boolean =>
      (game.folders.get(asText(_source.folder))?.id ?? null) === folder;
    const folders = game.folders
      .filter((other) => other.type === collection.documentName && isHere(other))
      .toSorted(byName)
      .flatMap(({ id, name }) => {
        const rows = this.#rows(id);
        return rows.length || game.user.isGM ? [folderRow(name, rows)] : [];
      });
    const open = (entry: ClientDocument): unknown =>
      entry instanceof Scene && !entry.isView ? entry.view() : entry.sheet?.render({ force: true });
    const entries = collection.filter((entry) => entry.visible && isHere(entry)).toSorted(byName);
    return [...folders, ...entries.map((entry) => entryRow(entry._source, entry.toDragData(), () => open(entry)))];
  }

  override $draw(): (HTMLElement | false)[] {
    const { documentName, documentClass } = this.collection;
    const rows = this.#rows(null);
    const create = textButton(`Create ${documentLabel(documentName)}`, "plus", () => documentClass.createDialog());
    return [
      (game.user.isGM || documentName === "Macro") &&
        h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" }, create)),
      !rows.length &&
        h("p", { class: "hint empty" }, game.user.isGM ? "Nothing here yet." : "The GM has shared nothing here."),
      h("ol", { class: "directory-list plain scrollable" }, ...rows),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  #menu(): MenuEntry[] {
    const entry = (
      label: string,
      glyph: string,
      allowed: (document: ClientDocument) => boolean,
      run: (document: ClientDocument) => unknown,
    ): MenuEntry => {
      const on = (use: typeof run, row: HTMLElement): unknown =>
        this.collection.filter(({ id }) => id === row.dataset.entryId).map(use)[0];
      return {
        label,
        icon: `fa-solid fa-${glyph}`,
        visible: (row) => on(allowed, row),
        onClick: (_, row) => on(run, row),
      };
    };
    const isGM = (): boolean => game.user.isGM;
    return [
      entry(
        "Activate",
        "bullseye",
        (scene) => scene instanceof Scene && !scene.active,
        (scene) => scene instanceof Scene && scene.activate(),
      ),
      entry(
        "Configure",
        "gears",
        (scene) => scene instanceof Scene,
        (scene) => scene.sheet?.render({ force: true }),
      ),
      entry(
        "Execute",
        "play",
        (macro) => macro instanceof Macro,
        (macro) => macro instanceof Macro && macro.execute(),
      ),
      entry("Configure Ownership", "lock", isGM, ownershipDialog),
      entry(
        "Export Data",
        "file-export",
        ({ isOwner }) => isOwner,
        (document) => document.exportToJSON(),
      ),
      entry("Import Data", "file-import", ({ isOwner }) => isOwner, importDialog),
      entry("Duplicate", "copy", isGM, (document) =>
        document.clone({ name: `${document.name} (Copy)`, active: false }, { save: true }),
      ),
      entry("Delete", "trash", isGM, (document) => document.deleteDialog()),
    ];
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    attachMenu(this.element, ".entry", this.#menu());
    const drop = async (event: DragEvent): Promise<void> => {
      const dropped = await fromUuid(TextEditor.getDragEventData(event).uuid);
      const { collection } = this;
      if (dropped?.documentName !== collection.documentName || (dropped.collection === collection && !dropped.pack))
        return;
      await collection.documentClass.create(collection.fromCompendium(dropped, { clearFolder: true }));
    };
    if (this.element && game.user.isGM) new DragDrop({ callbacks: { drop } }).bind(this.element);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override $documentName = "Actor";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Actors" } };
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override $documentName = "Item";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Items" } };
}

export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes";
  static override $documentName = "Scene";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Scenes" } };
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  static override $documentName = "JournalEntry";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Journal" } };
}

export class MacroDirectory extends DocumentDirectory {
  static override tabName = "macros";
  static override $documentName = "Macro";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Macros" } };
}
