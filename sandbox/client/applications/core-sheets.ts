import { asData, asText, type Data } from "../../common/data.ts";
import { CONST } from "../core/constants.ts";
import { cleanHTML, formGroup, h, icon, parseHTML, select, textButton } from "../core/html.ts";
import { Adventure, JournalEntry } from "../documents/small-documents.ts";
import { game, ui } from "../runtime.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DocumentSheetConfig } from "./sheet-registry.ts";
import { TextEditor } from "./text-editor.ts";

class CoreSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 480 },
    form: { closeOnSubmit: true },
    window: { contentClasses: ["standard-form"] },
  };

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...[result].flat().filter((node) => node instanceof Node));
  }

  $form(...groups: HTMLElement[]): HTMLElement[] {
    const name = formGroup(
      "Name",
      h("input", { type: "text", name: "name", value: this.document.name, required: true }),
    );
    return [
      name,
      ...groups,
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, icon("floppy-disk"), "Save Changes")),
    ];
  }
}

class SceneConfig extends CoreSheet {
  override async _renderHTML(): Promise<unknown> {
    const { type, distance, units } = asData(this.document._source.grid);
    const { GRIDLESS, SQUARE, HEXODDR, HEXODDQ } = CONST.GRID_TYPES;
    const types: [number, string][] = [
      [GRIDLESS, "Gridless"],
      [SQUARE, "Square"],
      [HEXODDR, "Hexagonal Rows"],
      [HEXODDQ, "Hexagonal Columns"],
    ];
    return this.$form(
      formGroup("Grid Type", select("grid.type", types, type)),
      formGroup(
        "Distance",
        h("input", { type: "number", name: "grid.distance", value: asText(distance), min: 0.01, step: "any" }),
      ),
      formGroup("Units", h("input", { type: "text", name: "grid.units", value: asText(units) })),
    );
  }
}

class MacroConfig extends CoreSheet {
  override async _renderHTML(): Promise<unknown> {
    const { type, command } = this.document._source;
    const kind = formGroup(
      "Type",
      select(
        "type",
        [
          ["script", "Script"],
          ["chat", "Chat"],
        ],
        type,
      ),
    );
    return this.$form(kind, formGroup("Command", h("textarea", { name: "command", rows: 8 }, asText(command))));
  }
}

class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 640, height: 640 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<unknown> {
    const entry = this.document;
    const pages =
      entry instanceof JournalEntry && entry.testUserPermission(game.user, "OBSERVER") ? entry.pages.contents : [];
    const article = h(
      "article",
      { class: "journal-entry-page scrollable", tabindex: 0 },
      !pages.length && h("p", { class: "hint" }, "There are no pages to read."),
    );
    for (const page of pages.toSorted((a, b) => a.sort - b.sort)) {
      const html = await TextEditor.enrichHTML(cleanHTML(page.text.content ?? ""), { secrets: page.isOwner });
      article.append(page.title.show ? h("h2", {}, page.name) : "", parseHTML(html));
    }
    return article;
  }
}

class AdventureImporter extends CoreSheet {
  override get isEditable(): boolean {
    return game.user.isGM;
  }

  override async _renderHTML(): Promise<unknown> {
    const adventure = this.document;
    if (!(adventure instanceof Adventure)) return [];
    const run = async (): Promise<void> => {
      await adventure.import();
      ui.notifications.info("Imported {name}.", { format: { name: adventure.name } });
      await this.close();
    };
    const warning = h("p", { class: "hint" }, "Importing overwrites the documents of an earlier import.");
    return [
      h("div", {}, parseHTML(cleanHTML(adventure.description))),
      warning,
      textButton("Import Adventure", "download", run),
    ];
  }
}

export function registerCoreSheets(): void {
  const sheets = {
    Scene: SceneConfig,
    Macro: MacroConfig,
    JournalEntry: JournalEntrySheet,
    Adventure: AdventureImporter,
  };
  for (const [documentName, sheet] of Object.entries(sheets))
    DocumentSheetConfig.registerSheet({ documentName }, "core", sheet);
}
