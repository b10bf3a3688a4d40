import { asText, type Data } from "../../common/data.ts";
import { getProperty } from "../../common/objects.ts";
import { CONST } from "../core/constants.ts";
import { cleanHTML, formGroup, h, iconButton, parseHTML, textButton } from "../core/html.ts";
import { JournalEntry, type JournalEntryPage } from "../documents/small-documents.ts";
import { game } from "../runtime.ts";
import type { ApplicationV2 } from "./application.ts";
import { CoreSheet } from "./core-sheet.ts";
import { ask } from "./document-dialogs.ts";
import { sheetClassFor } from "./sheet-registry.ts";
import { TextEditor } from "./text-editor.ts";

const edit = (page: JournalEntryPage | undefined): unknown => page?.sheet?.render({ force: true });

export class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 640, height: 640 },
    window: { resizable: true },
  };

  readonly #views = new Map<JournalEntryPage, ApplicationV2>();

  /** A system's page is drawn by its own sheet, which is kept until the journal closes. */
  async #view(page: JournalEntryPage): Promise<Node | string> {
    const Sheet = page.type === "text" ? undefined : sheetClassFor(page);
    if (!Sheet)
      return parseHTML(await TextEditor.enrichHTML(cleanHTML(page.text.content ?? ""), { secrets: page.isOwner }));
    const window = { frame: false, positioned: false };
    const sheet = this.#views.get(page) ?? new Sheet({ id: "{id}-view", document: page, mode: "view", window });
    this.#views.set(page, sheet);
    return (await sheet.render({ force: true })).element ?? "";
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    for (const sheet of this.#views.values()) void sheet.close();
    this.#views.clear();
  }

  get #pages(): JournalEntryPage[] {
    const entry = this.document;
    const readable = entry instanceof JournalEntry && entry.testUserPermission(game.user, "OBSERVER");
    return readable
      ? entry.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER")).toSorted((a, b) => a.sort - b.sort)
      : [];
  }

  async #addPage(): Promise<void> {
    const field = formGroup("Name", h("input", { type: "text", name: "name", required: true, autofocus: true }));
    const answer = await ask("Create Page", "Create Page", field);
    if (!answer) return;
    const sort = (this.#pages.at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;
    const [made] = await this.document.createEmbeddedDocuments("JournalEntryPage", [{ name: answer.name, sort }]);
    edit(this.#pages.find((page) => page === made));
  }

  override async _renderHTML(): Promise<unknown> {
    const { isEditable } = this;
    const empty = !this.#pages.length && h("p", { class: "hint" }, "There are no pages to read.");
    const article = h("article", { class: "journal-entry-page scrollable", tabindex: 0 }, empty);
    for (const page of this.#pages) {
      const view = await this.#view(page);
      const controls = h(
        "div",
        { class: "page-controls" },
        iconButton(`Edit ${page.name}`, "pen-to-square", { onclick: () => edit(page) }),
        iconButton(`Delete ${page.name}`, "trash", { onclick: () => page.deleteDialog() }),
      );
      article.append(isEditable ? controls : "", page.title.show ? h("h2", {}, page.name) : "", view);
    }
    return [article, isEditable && textButton("Add Page", "file-circle-plus", () => this.#addPage())];
  }
}

export class JournalPageSheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-page-sheet"], position: { width: 600 } };

  override async _renderHTML(): Promise<unknown> {
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("name", "text.content");
    editor.setAttribute("value", asText(getProperty(this.document._source, "text.content")));
    editor.ariaLabel = "Page text";
    editor.addEventListener("change", () => void this.submit());
    return this.$form(editor);
  }
}
