import * as v from "valibot";
import { store } from "../../data/store.ts";
import { refOf } from "../../data/store/entity.ts";
import { submit } from "../../documents/submit.ts";
import { find, isInPack, parentOf } from "../../rules/index.ts";
import { buttonAt, isElement } from "../base/elements.ts";
import { ARROWS } from "../input/arrows.ts";
import { dragData } from "../input/drop.ts";
import { isInSight } from "./map-view.ts";

const dropped = v.object({ type: v.literal("Item"), uuid: v.string() });
const nudged = v.object({ item: v.string(), on: v.string(), x: v.number(), y: v.number() });

/** Pins what the GM has dropped at a point: to the token there, or else to the map. Returns whether it was theirs to pin. */
export function pinDropped(data: unknown, { x, y }: { x: number; y: number }): boolean {
  const map = canvas.scene;
  if (!map || !game.user.isGM || !v.is(dropped, data)) return false;
  const item = find(store.read(), data.uuid, "aspect", "track");
  if (!item || !parentOf(item.ref).includes("Actor.") || isInPack(item.ref)) return false;
  const token = map.tokens.contents.findLast((each) => {
    const { width, height } = each.getSize();
    return isInSight(each) && x >= each.x && x < each.x + width && y >= each.y && y < each.y + height;
  });
  void submit({ type: "pin.set", item: item.ref, on: refOf(token ?? map), x, y });
  return true;
}

/** A pin is held by its middle, which is where it lands. */
function onDragStart({ target, dataTransfer }: DragEvent): void {
  const pin = isElement(target) ? target.closest(".ff-pin") : null;
  const box = pin?.getBoundingClientRect();
  if (pin && box) dataTransfer?.setDragImage(pin, box.width / 2, box.height / 2);
}

/** What lies over the map is not in the way of a drop. */
function onDrop(event: DragEvent): void {
  event.preventDefault();
  if (event.type !== "drop") return;
  const data = dragData(event);
  pinDropped(data, canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }));
}

/** On a pin's head, the arrow keys move it by half a space. */
function onKeyDown(event: KeyboardEvent): void {
  const [step, at] = [ARROWS[event.code], buttonAt(event.target)?.dataset.nudge];
  if (!step || !at || !canvas.scene) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat) return;
  const { x, y, ...pin } = v.parse(nudged, JSON.parse(at));
  const half = canvas.scene.grid.size / 2;
  void submit({ type: "pin.set", ...pin, x: x + step.across * half, y: y + step.down * half });
}

/** Lets the GM move pins. Binding twice changes nothing. */
export function bindPins(root: HTMLElement): void {
  root.addEventListener("dragstart", onDragStart);
  for (const type of ["dragover", "drop"] as const) root.addEventListener(type, onDrop);
  root.addEventListener("keydown", onKeyDown);
}
