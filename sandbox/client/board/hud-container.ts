import type { Data } from "../../common/data.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { byId } from "../core/html.ts";
import { runtime } from "../runtime.ts";

/** `#hud`: HTML the size of the scene, laid over it. Whatever was put in it is lost each time a scene is drawn. */
export class HeadsUpDisplayContainer extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "hud", window: { frame: false, positioned: false } };

  override async _renderFrame(): Promise<HTMLElement> {
    return byId("hud");
  }

  override async _renderHTML(): Promise<string> {
    return "";
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    content.replaceChildren();
  }

  override _insertElement(): void {}

  override async _onRender(): Promise<void> {
    this.align();
  }

  align(): void {
    const { scene, $origin, $scale } = runtime.canvas;
    Object.assign(byId("hud").style, {
      width: `${scene?.width ?? 0}px`,
      height: `${scene?.height ?? 0}px`,
      left: `${$origin.x}px`,
      top: `${$origin.y}px`,
      transform: `scale(${$scale})`,
    });
  }
}
