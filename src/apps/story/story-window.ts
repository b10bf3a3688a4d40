import { LiveMixin, type Options } from "../drawing/live-app.ts";
import { forgetLocal } from "../state/local.ts";
import { templatePath } from "../drawing/templates.ts";
import { currentViewer } from "../state/viewer.ts";
import { toPaper } from "../paper/menu.ts";
import { storyView, TURNED_TO } from "./story-view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The story, a session at a time. */
class StoryWindow extends LiveMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-story",
    classes: ["fourfold-window"],
    position: { width: 600, height: 640 },
    window: { title: "FOURFOLD.Story.title", resizable: true },
    actions: { toPaper },
  };

  static override PARTS = { body: { template: templatePath("story/chapter") } };

  protected override _view(): unknown {
    return storyView(currentViewer());
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    forgetLocal(TURNED_TO);
  }
}

let storyWindow: StoryWindow | undefined;

export async function openStory(): Promise<void> {
  await (storyWindow ??= new StoryWindow()).render({ force: true });
}
