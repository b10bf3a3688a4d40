import { DragDrop } from "../applications/drag-drop.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { byId, closest, h, trackPointer } from "../core/html.ts";
import { clamp } from "../core/utils.ts";
import { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game, ui } from "../runtime.ts";
import type { Grid, Point } from "./grid.ts";
import { HeadsUpDisplayContainer } from "./hud-container.ts";
import { closeHud } from "./hud.ts";
import { drawRectangle, drawRegions } from "./regions.ts";
import { TokenLayer } from "./token-layer.ts";

function gridPath({ grid, width, height }: Scene): string {
  if (grid.isGridless) return "";
  const sides = grid.isSquare ? 4 : 6;
  const radius = grid.isSquare ? grid.size / Math.SQRT2 : grid.size / Math.sqrt(3);
  const turn = grid.columns ? 0 : Math.PI / sides;
  const last = grid.getOffset({ x: width, y: height });
  let path = "";
  for (let i = 0; i <= Math.min(last.i + 1, 200); i++) {
    for (let j = 0; j <= Math.min(last.j + 1, 200); j++) {
      const { x, y } = grid.getCenterPoint({ i, j });
      const angles = Array.from({ length: sides }, (_, corner) => turn + (corner * 2 * Math.PI) / sides);
      path += `M${angles.map((angle) => `${Math.round(x + radius * Math.cos(angle))},${Math.round(y + radius * Math.sin(angle))}`).join("L")}Z`;
    }
  }
  return path;
}

/**
 * The board: plain elements, panned with the right button and zoomed with the wheel.
 * Systems reach it through a proxy, so its public methods cannot use #private members.
 */
export class Canvas {
  readonly tokens = new TokenLayer();
  readonly hud = new HeadsUpDisplayContainer();
  scene: Scene | null = null;
  $scale = 1;
  $origin = { x: 0, y: 0 };

  get ready(): boolean {
    return this.scene !== null;
  }

  get grid(): Grid | null {
    return this.scene?.grid ?? null;
  }

  get dimensions(): unknown {
    return this.scene?.dimensions ?? null;
  }

  $listen(): void {
    const board = byId("board");
    board.addEventListener("pointerdown", (press) => this.#onPress(press));
    board.addEventListener("wheel", (event) => this.#zoom(event), { passive: true });
    new DragDrop({ callbacks: { drop: (event: DragEvent) => this.#onDrop(event) } }).bind(board);
  }

  async draw(wanted: Scene | null): Promise<void> {
    const scene = game.settings.get("core", "noCanvas") ? null : wanted;
    if (this.scene) Hooks.callAll("canvasTearDown", this);
    this.scene = scene;
    if (scene) {
      this.$scale = Math.max(0.1, Math.min((innerWidth - 460) / scene.width, (innerHeight - 150) / scene.height));
      this.$panTo(
        100 + (innerWidth - 460 - scene.width * this.$scale) / 2,
        (innerHeight - scene.height * this.$scale) / 2,
      );
    }
    this.$redraw();
    void ui.combat.render();
    await this.hud.render({ force: true });
    if (scene && scene === this.scene) Hooks.callAll("canvasReady", this);
  }

  $redraw(): void {
    const { scene } = this;
    byId("stage").hidden = !scene;
    byId("no-scene").hidden = Boolean(scene ?? game.settings.get("core", "noCanvas"));
    if (scene) Object.assign(byId("stage").style, { width: `${scene.width}px`, height: `${scene.height}px` });
    byId("grid-lines").setAttribute("d", scene ? gridPath(scene) : "");
    this.hud.align();
    drawRegions(scene);
    this.tokens.$sync();
  }

  /** The nearest place on the board for a token's top-left corner. */
  $snap({ x, y }: Point): Point {
    if (!this.scene) return { x, y };
    const { grid, width, height } = this.scene;
    const inside = { x: clamp(x, 0, width - grid.sizeX), y: clamp(y, 0, height - grid.sizeY) };
    const corner = grid.isGridless
      ? inside
      : grid.getTopLeftPoint({ x: inside.x + grid.sizeX / 2, y: inside.y + grid.sizeY / 2 });
    return { x: Math.round(corner.x), y: Math.round(corner.y) };
  }

  canvasCoordinatesFromClient({ x, y }: Point): Point {
    return { x: (x - this.$origin.x) / this.$scale, y: (y - this.$origin.y) / this.$scale };
  }

  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    return { x: x * this.$scale + this.$origin.x, y: y * this.$scale + this.$origin.y };
  }

  async animatePan({ x, y }: Point): Promise<boolean> {
    this.$panTo(innerWidth / 2 - x * this.$scale, innerHeight / 2 - y * this.$scale);
    return true;
  }

  /** Shown on this tab only. */
  async ping({ x, y }: Point): Promise<boolean> {
    const ring = byId("stage").appendChild(h("div", { class: "ping", style: `left:${x}px;top:${y}px` }));
    setTimeout(() => ring.remove(), 1200);
    return true;
  }

  $panTo(x: number, y: number): void {
    this.$origin = { x, y };
    closeHud();
    byId("stage").style.transform = `translate(${x}px, ${y}px) scale(${this.$scale})`;
    this.hud.align();
    const centre = this.canvasCoordinatesFromClient({ x: innerWidth / 2, y: innerHeight / 2 });
    Hooks.callAll("canvasPan", this, { ...centre, scale: this.$scale });
  }

  #zoom(event: WheelEvent): void {
    const { x, y } = this.canvasCoordinatesFromClient(event);
    this.$scale = clamp(this.$scale * (event.deltaY < 0 ? 1.1 : 1 / 1.1), 0.15, 3);
    this.$panTo(event.x - x * this.$scale, event.y - y * this.$scale);
  }

  #onPress(press: PointerEvent): void {
    if (closest(press, "#token-hud")) return;
    closeHud();
    const { x, y } = this.$origin;
    if (press.button !== 0) trackPointer(press, (dx, dy) => this.$panTo(x + dx, y + dy));
    else if (this.scene && ui.controls.control?.name === "regions")
      drawRectangle(press, this.scene, this.canvasCoordinatesFromClient(press));
    else this.tokens.releaseAll();
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { scene } = this;
    const point = this.canvasCoordinatesFromClient(event);
    const data = TextEditor.getDragEventData(event);
    if (!scene || !Hooks.call("dropCanvasData", this, { ...data, ...point }, event) || data.type !== "Actor") return;
    if (!game.user.can("TOKEN_CREATE"))
      return void ui.notifications.warn("You do not have permission to create new Tokens!");
    const dropped = await fromUuid(data.uuid);
    const actor = dropped?.compendium
      ? await game.actors.importFromCompendium(dropped.compendium, dropped.id ?? "")
      : dropped;
    if (!(actor instanceof Actor)) return;
    const token = await actor.getTokenDocument({
      ...this.$snap({ x: point.x - scene.grid.sizeX / 2, y: point.y - scene.grid.sizeY / 2 }),
    });
    const number = scene.tokens.filter(({ actorId }) => actorId === actor.id).length + 1;
    if (token._source.appendNumber && !token.actorLink) token.updateSource({ name: `${token.name} (${number})` });
    await scene.createEmbeddedDocuments("Token", [token]);
  }
}
