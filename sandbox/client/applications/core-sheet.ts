import type { Data } from "../../common/data.ts";
import { formGroup, h, icon } from "../core/html.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class CoreSheet extends DocumentSheetV2 {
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
