import { resumeViewer } from "../state/viewer.ts";

/** How many milliseconds a view may lag while it is out of sight, as in a sidebar tab that is not showing. */
const LAG = 250;
const unseen = new Map<Element, () => void>();

function redrawUnseen(): void {
  const waiting = [...unseen.values()];
  unseen.clear();
  resumeViewer();
  for (const redraw of waiting) redraw();
}

/** Redraws an element now if it can be seen. Otherwise it waits, so that it never holds up what can. */
export function redrawInTurn(element: Element, redraw: () => void): void {
  if (element.checkVisibility()) return redraw();
  if (unseen.size === 0) setTimeout(redrawUnseen, LAG);
  unseen.set(element, redraw);
}
