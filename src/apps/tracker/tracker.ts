import { isActor, refOf } from "../../data/store.ts";
import { isParked } from "../../rules/index.ts";
import { droppedDocument } from "../input/drop.ts";
import { LiveMixin, type Options } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";
import { currentViewer, Viewer } from "../state/viewer.ts";
import { trackerView } from "./tracker-view.ts";

type Tracker = typeof foundry.applications.sidebar.tabs.CombatTracker;

/** Foundry's header above a body of our own. The parts keep Foundry's names, because it redraws them by name. */
export class FourfoldTracker extends LiveMixin(foundry.applications.sidebar.tabs.CombatTracker, ["tracker", "footer"]) {
  static override DEFAULT_OPTIONS = {
    actions: { beginEncounter: FourfoldTracker.#begin, endEncounter: FourfoldTracker.#end },
  };

  static override PARTS: Tracker["PARTS"] = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: templatePath("tracker/tracker") },
    footer: { template: templatePath("tracker/footer") },
  };

  static async #begin(this: FourfoldTracker, _: Event, { dataset }: HTMLElement): Promise<void> {
    await Combat.implementation.create({ active: true, system: { hidden: "hidden" in dataset } });
  }

  static async #end(this: FourfoldTracker): Promise<void> {
    await this.viewed?.endCombat();
  }

  /** Foundry's header counts these, and shows the round of the active one. */
  override get combats(): Combat.Stored[] {
    if (game.user.isGM) return super.combats;
    const { world } = new Viewer();
    return super.combats.filter((combat) => !world.hides(refOf(combat)) && !isParked(world, refOf(combat)));
  }

  protected override _view(): object {
    return trackerView(currentViewer(), this.viewed ? refOf(this.viewed) : "");
  }

  /** Foundry's own rows are not drawn, so they need no preparing. */
  protected override async _prepareTrackerContext(): Promise<void> {}

  protected override async _onRender(context: object, options: Options): Promise<void> {
    await super._onRender(context, options);
    this.element.addEventListener("dragover", this);
    this.element.addEventListener("drop", this);
  }

  /** The GM can drop actors onto the tracker. */
  handleEvent(event: DragEvent): void {
    if (!game.user.isGM) return;
    event.preventDefault();
    if (event.type !== "drop") return;
    void droppedDocument(event).then(async (actor) => isActor(actor) && this.viewed?.addActors([actor]));
  }
}
