import { asData, asText } from "../../common/data.ts";
import { CONST } from "../core/constants.ts";
import { cleanHTML, formGroup, h, parseHTML, select, textButton } from "../core/html.ts";
import { Adventure, Macro } from "../documents/small-documents.ts";
import { game, ui } from "../runtime.ts";
import { CoreSheet } from "./core-sheet.ts";
import { JournalEntrySheet, JournalPageSheet } from "./journal-sheets.ts";
import { DocumentSheetConfig } from "./sheet-registry.ts";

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
    const run = async (): Promise<void> => {
      await this.submit();
      if (this.document instanceof Macro) await this.document.execute();
    };
    const text = formGroup("Command", h("textarea", { name: "command", rows: 8 }, asText(command)));
    return this.$form(kind, text, textButton("Execute Macro", "play", run));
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
    JournalEntryPage: JournalPageSheet,
    Adventure: AdventureImporter,
  };
  for (const [documentName, sheet] of Object.entries(sheets))
    DocumentSheetConfig.registerSheet({ documentName }, "core", sheet);
}
