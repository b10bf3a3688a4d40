import type { Data } from "../../common/data.ts";
import { deepClone } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";
import type { ApplicationV2 } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-application.ts";

/** What a system's own kind of page extends. In "view" mode it has no frame, and its journal places it. */
export class JournalEntryPageSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry-page"],
    mode: "edit",
    viewPermission: LEVELS.OBSERVER,
    window: { resizable: true },
    position: { width: 600, height: 680 },
    form: { submitOnChange: true },
  };

  get isView(): boolean {
    return this.options.mode === "view";
  }

  override _insertElement(element: HTMLElement): void {
    if (this.hasFrame) super._insertElement(element);
  }
}

const Base: typeof ApplicationV2 = JournalEntryPageSheet;

export class JournalEntryPageHandlebarsSheet extends HandlebarsApplicationMixin(Base) {
  static VIEW_PARTS: Record<string, Part> = {};
  static EDIT_PARTS: Record<string, Part> = {};

  declare ["constructor"]: typeof JournalEntryPageHandlebarsSheet;

  override _configureRenderParts(): Record<string, Part> {
    return deepClone(this.options.mode === "view" ? this.constructor.VIEW_PARTS : this.constructor.EDIT_PARTS);
  }
}
