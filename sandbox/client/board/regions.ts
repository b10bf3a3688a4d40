import { asNumber, asText } from "../../common/data.ts";
import { showMenu } from "../applications/context-menu.ts";
import { ask } from "../applications/document-dialogs.ts";
import { CONST } from "../core/constants.ts";
import { byId, formGroup, h, trackPointer } from "../core/html.ts";
import type { RegionDocument, Scene } from "../documents/scene.ts";
import { game, runtime } from "../runtime.ts";
import type { Point } from "./grid.ts";

const box = (x: number, y: number, width: number, height: number): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

async function askName(title: string, value: string): Promise<string | undefined> {
  const answer = await ask(
    title,
    "Save",
    formGroup("Name", h("input", { type: "text", name: "name", value, required: true, autofocus: true })),
  );
  return answer && asText(answer.name);
}

function showRegionMenu(event: Event, region: RegionDocument): void {
  if (!(event instanceof MouseEvent) || !game.user.isGM) return;
  const rename = async (): Promise<unknown> => region.update({ name: await askName("Rename Region", region.name) });
  showMenu(event, byId("board"), [
    { label: "Rename", icon: "pen", run: rename },
    { label: "Delete", icon: "trash", run: () => region.delete() },
  ]);
}

/** As in Foundry, names are not drawn, and most regions show only while the GM uses the region tools. */
export function drawRegions(scene: Scene | null): void {
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  const shapes = (scene?.regions.contents ?? []).flatMap((region) => {
    const always =
      (region.visibility === ALWAYS && !region.hidden) || (region.visibility === GAMEMASTER && game.user.isGM);
    return region.shapes.map(({ x, y, width, height }) => {
      const style = `${box(asNumber(x), asNumber(y), asNumber(width), asNumber(height))};--region:${region.color}`;
      const oncontextmenu = (event: Event): void => showRegionMenu(event, region);
      return h("div", {
        class: always ? "region always" : "region",
        style,
        "data-region-id": region.id,
        "data-tooltip-text": region.name,
        oncontextmenu,
      });
    });
  });
  byId("regions").replaceChildren(...shapes);
}

export function drawRectangle(press: PointerEvent, scene: Scene, start: Point): void {
  const preview = byId("measurement").appendChild(h("div", { class: "region always" }));
  const step = scene.grid.isSquare ? scene.grid.size : 10;
  const snap = (value: number): number => Math.round(value / step) * step;
  let shape = { type: "rectangle", x: 0, y: 0, width: 0, height: 0 };
  const follow = (dx: number, dy: number): void => {
    const [x0, y0, x1, y1] = [
      snap(start.x),
      snap(start.y),
      snap(start.x + dx / runtime.canvas.$scale),
      snap(start.y + dy / runtime.canvas.$scale),
    ];
    shape = {
      type: "rectangle",
      x: Math.min(x0, x1),
      y: Math.min(y0, y1),
      width: Math.abs(x1 - x0),
      height: Math.abs(y1 - y0),
    };
    preview.style.cssText = box(shape.x, shape.y, shape.width, shape.height);
  };
  const create = async (): Promise<void> => {
    const name = shape.width && shape.height ? await askName("Create Region", "Region") : undefined;
    preview.remove();
    if (name) await scene.createEmbeddedDocuments("Region", [{ name, shapes: [shape] }]);
  };
  trackPointer(press, follow, () => void create());
}
