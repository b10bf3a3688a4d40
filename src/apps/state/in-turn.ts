import { painted } from "../../data/frame.ts";
import { resumeViewer } from "./viewer.ts";

/** How many milliseconds a view may lag while it is out of sight, as in a sidebar tab that is not showing. */
const LAG = 250;
const unseen = new Map<Element, () => void>();

function redrawUnseen(): void {
  const waiting = [...unseen.values()];
  unseen.clear();
  resumeViewer();
  for (const redraw of waiting) redraw();
}

let foremost: Element | undefined;

/** Until the next frame only this view is redrawn, and the others follow. */
export function drawFirst(view: Element): void {
  foremost = view;
  void painted().then(() => (foremost = undefined));
}

/** Redraws an element now if it can be seen. Otherwise it waits, so that it never holds up what can. */
export function redrawInTurn(element: Element, redraw: () => void): void {
  if (foremost && !element.contains(foremost)) return void painted().then(() => redrawInTurn(element, redraw));
  if (element.checkVisibility()) return redraw();
  if (unseen.size === 0) setTimeout(redrawUnseen, LAG);
  unseen.set(element, redraw);
}
