import { redrawSoon } from "../state/live.ts";
import { MapLayer } from "./map-layer.ts";
import { pinDropped } from "./pinning.ts";

export function registerMap(): void {
  let layer: MapLayer | undefined;
  Hooks.on("canvasReady", () => void (layer ??= new MapLayer()).render({ force: true }));
  Hooks.on("canvasTearDown", redrawSoon);
  Hooks.on("canvasPan", () => layer?.followZoom());
  Hooks.on("refreshToken", ({ document }) => layer?.follow(document));
  Hooks.on("sightRefresh", () => {
    for (const token of canvas.scene?.tokens ?? []) layer?.follow(token);
  });
  Hooks.on("dropCanvasData", (_, data) => !pinDropped(data, data));
}
