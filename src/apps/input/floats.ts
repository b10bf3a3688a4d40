import { isElement } from "../base/elements.ts";
import { writeLocal } from "../state/local.ts";

/**
 * A menu or panel with the class `ff-float` is a popover beside its parent, so that no scrolling row cuts it off and
 * nothing moves when it opens. The parent also holds the switch that opened it.
 */
const FLOAT = ".ff-float[popover]";
const MARGIN = 6;

function place(float: HTMLElement): void {
  const view = float.ownerDocument.defaultView;
  const anchor = float.parentElement?.getBoundingClientRect();
  if (!view || !anchor) return;
  if (!float.matches(":popover-open")) float.showPopover();
  const [above, below] = [anchor.top - 2 * MARGIN, view.innerHeight - anchor.bottom - 2 * MARGIN];
  const down = below >= above;
  const { width } = float.getBoundingClientRect();
  const pixels = (length: number): string => `${length / float.currentCSSZoom}px`;
  Object.assign(float.style, {
    left: pixels(Math.max(MARGIN, Math.min(anchor.left, view.innerWidth - width - MARGIN))),
    top: down ? pixels(anchor.bottom + MARGIN) : "auto",
    bottom: down ? "auto" : pixels(view.innerHeight - anchor.top + MARGIN),
    maxHeight: pixels(down ? below : above),
  });
}

const floatsAt = ({ target }: Event): HTMLElement[] =>
  isElement(target) ? [...target.ownerDocument.querySelectorAll<HTMLElement>(FLOAT)] : [];

function close(float: HTMLElement): HTMLElement | undefined {
  const opener = float.parentElement?.querySelector<HTMLElement>("[data-local][aria-expanded=true]") ?? undefined;
  if (opener) writeLocal(opener.dataset.local ?? "", "");
  return opener;
}

/** A click elsewhere closes it, and so does one that opens a window, which it would cover. */
function onClick(event: MouseEvent): void {
  const { target } = event;
  if (!isElement(target)) return;
  for (const float of floatsAt(event))
    if (!float.parentElement?.contains(target) || target.closest("[data-open], [data-picture]")) close(float);
}

function onKeyDown(event: KeyboardEvent): void {
  const float = event.key === "Escape" && floatsAt(event).at(-1);
  if (!float) return;
  // Otherwise Foundry would close its windows too.
  event.stopPropagation();
  close(float)?.focus();
}

function onScroll(event: Event): void {
  for (const float of floatsAt(event)) place(float);
}

/** Call after each redraw. Binding twice changes nothing. */
export function placeFloats(root: HTMLElement): void {
  for (const float of root.querySelectorAll<HTMLElement>(FLOAT)) place(float);
  root.addEventListener("scroll", onScroll, { capture: true, passive: true });
  root.ownerDocument.addEventListener("click", onClick, { capture: true });
  root.ownerDocument.addEventListener("keydown", onKeyDown);
}
