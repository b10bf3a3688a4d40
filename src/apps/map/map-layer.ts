import { refOf } from "../../data/store/entity.ts";
import { LiveMixin, type Options } from "../drawing/live-app.ts";
import { redrawSoon } from "../state/live.ts";
import { templatePath } from "../drawing/templates.ts";
import { currentViewer } from "../state/viewer.ts";
import { placeInFront } from "../table/presence.ts";
import { frameOf, isInSight, mapView } from "./map-view.ts";
import { bindPins } from "./pinning.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Token = TokenDocument.Implementation;

/** However far out the view is, our text takes no more room than at this many pixels to a space. */
const LEAST_SPACE = 45;

/** HTML over the map, in its pixels. It lives in Foundry's HUD, which follows the view. */
export class MapLayer extends LiveMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = { id: "fourfold-map", window: { frame: false, positioned: false } };

  static override PARTS = { body: { template: templatePath("map/map") } };

  /** The tokens that this user saw when it was drawn. */
  #seen = new Set<Token>();

  protected override _view(): object {
    const viewer = currentViewer();
    const map = canvas.ready && placeInFront(viewer.world) === "map" ? canvas.scene : undefined;
    this.#seen = new Set(canvas.scene?.tokens.filter(isInSight));
    return map ? mapView(viewer, map) : {};
  }

  protected override _insertElement(element: HTMLElement): void {
    document.querySelector("#hud")?.append(element);
  }

  protected override async _onRender(context: object, options: Options): Promise<void> {
    await super._onRender(context, options);
    // Foundry empties its HUD when it draws a scene.
    if (!this.element.isConnected) this._insertElement(this.element);

    bindPins(this.element);
    this.followZoom();
  }

  /** Keeps text the same size on the screen. */
  followZoom(): void {
    if (!this.rendered || !canvas.ready || !canvas.scene) return;
    const across = (x: number): number => canvas.clientCoordinatesFromCanvas({ x, y: 0 }).x;
    const { size } = canvas.scene.grid;
    const space = Math.max(LEAST_SPACE, across(size) - across(0));
    this.element.style.setProperty("--ff-map-scale", String(size / space));
  }

  /** Keeps what a token bears with it as it moves, and as it comes into sight or leaves it. */
  follow(token: Token): void {
    if (!this.rendered || token.parent?.tokens.get(token.id ?? "") !== token) return;
    const seen = isInSight(token);
    this.element
      .querySelector(`[data-token="${refOf(token)}"]`)
      ?.setAttribute("style", seen ? frameOf(token) : "display: none");
    if (seen === this.#seen.has(token)) return;
    this.#seen[seen ? "add" : "delete"](token);
    redrawSoon();
  }
}
