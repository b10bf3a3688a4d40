import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isActor, refOf } from "../../data/store.ts";
import { droppedDocument } from "../shared/drop.ts";
import { goLive, goStill } from "../shared/live-app.ts";
import { morphParts } from "../shared/morph.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { Viewer } from "../shared/viewer.ts";
import { trackerView } from "./tracker-view.ts";

type Tracker = typeof foundry.applications.sidebar.tabs.CombatTracker;
type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext;
type Options = foundry.applications.sidebar.tabs.CombatTracker.RenderOptions;

/** Foundry's header above a body of our own. The parts keep Foundry's names, because it redraws them by name. */
export class FourfoldTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: { beginEncounter: FourfoldTracker.#begin, endEncounter: FourfoldTracker.#end },
  };

  static override PARTS: Tracker["PARTS"] = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: templatePath("tracker/tracker") },
    footer: { template: templatePath("tracker/footer") },
  };

  static async #begin(this: FourfoldTracker): Promise<void> {
    await Combat.implementation.create({ active: true });
  }

  static async #end(this: FourfoldTracker): Promise<void> {
    await this.viewed?.endCombat();
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    await templatesLoaded();
    const context = await super._prepareContext(options);
    return Object.assign(context, { fourfold: trackerView(new Viewer(), this.viewed ? refOf(this.viewed) : "") });
  }

  /** Foundry's own rows are not drawn, so they need no preparing. */
  protected override async _prepareTrackerContext(): Promise<void> {}

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<Options>,
  ): void {
    super._replaceHTML(morphParts(this.parts, result, content), content, options);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: DeepPartial<Options>): Promise<void> {
    await super._onRender(context, options);
    goLive(this, ["tracker", "footer"]);
    this.element.addEventListener("dragover", this);
    this.element.addEventListener("drop", this);
  }

  protected override _onClose(options: DeepPartial<Options>): void {
    super._onClose(options);
    goStill(this);
  }

  /** The GM can drop actors onto the tracker. */
  handleEvent(event: DragEvent): void {
    if (!game.user.isGM) return;
    event.preventDefault();
    if (event.type !== "drop") return;
    void droppedDocument(event).then(async (actor) => isActor(actor) && this.viewed?.addActors([actor]));
  }
}
