import { refOf } from "../../data/store/entity.ts";
import { find } from "../../rules/index.ts";
import { enableAgain } from "../base/elements.ts";
import { LiveMixin, type Options } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";
import { toPaper } from "../paper/menu.ts";
import { currentViewer, Viewer } from "../state/viewer.ts";
import { chapterView } from "./story-view.ts";

const PARTS = { body: { template: templatePath("story/chapter") } };

/** A session in Foundry's own journal. The GM edits it in place, so both of the page's modes look the same. */
export class ChapterSheet extends LiveMixin(foundry.applications.sheets.journal.JournalEntryPageHandlebarsSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["ff-chapter-sheet"],
    form: { submitOnChange: false },
    actions: { toPaper },
  };

  static VIEW_PARTS = PARTS;
  static EDIT_PARTS = PARTS;

  protected override _view(): unknown {
    const viewer = this.document.pack ? new Viewer(this.document) : currentViewer();
    const chapter = find(viewer.world, refOf(this.document), "chapter");
    return chapter && chapterView(viewer, chapter, this.id);
  }

  protected override async _onRender(context: object, options: Options): Promise<void> {
    await super._onRender(context, options);
    // An observer is offered nothing that changes the page.
    enableAgain(this.element, ".fourfold *");
  }
}
