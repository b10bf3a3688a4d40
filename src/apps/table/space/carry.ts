import { buttonAt, isElement } from "../../base/elements.ts";
import { forgetLocal, readLocal, writeLocal } from "../../state/local.ts";
import { CARRIED, OPENED } from "./state.ts";

const LANDING = ".ff-landing";

const within = (target: unknown, selector: string): HTMLElement | null =>
  isElement(target) ? target.closest<HTMLElement>(selector) : null;

/** What was picked up from its card, to give the focus back to. */
let pickedUp = "";

function setDown(): void {
  if (readLocal(CARRIED)) writeLocal(CARRIED, "");
}

function onDragStart({ target, dataTransfer, shiftKey }: DragEvent): void {
  const { carry, put } = (isElement(target) && target.dataset) || {};
  if (!carry) return;
  dataTransfer?.setData("application/x-fourfold", carry);
  // A browser gives up a drag if the page changes as it starts.
  setTimeout(() => {
    forgetLocal(OPENED);
    writeLocal(CARRIED, (shiftKey && put) || carry);
  });
  // A redraw may take the dragged element away, so its end is listened for on the element itself.
  target?.addEventListener("dragend", () => setTimeout(setDown), { once: true });
}

function onDrag(event: DragEvent): void {
  if (!readLocal(CARRIED) || !isElement(event.currentTarget)) return;
  // The Table takes other drops.
  event.stopImmediatePropagation();
  const landing = within(event.target, LANDING);
  for (const each of event.currentTarget.querySelectorAll(LANDING)) each.classList.toggle("ff-aimed", each === landing);
  if (!landing) return;
  event.preventDefault();
  if (event.type === "drop") landing.click();
}

/** Any click sets down what is carried. One that is the last thing to do on a card closes it. */
function onClick({ target }: MouseEvent): void {
  const button = buttonAt(target);
  const picks = button?.dataset.local === CARRIED;
  if (picks) pickedUp = readLocal(OPENED);
  else setDown();
  if (picks || within(button, "[data-finishes]")) writeLocal(OPENED, "");
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !readLocal(CARRIED)) return;
  event.stopPropagation();
  setDown();
}

/** Leads the focus to the places where something can be set down, and afterwards back to it. */
function followWithFocus(root: HTMLElement): void {
  if (!pickedUp) return;
  if (readLocal(CARRIED)) {
    if (!within(root.ownerDocument.activeElement, LANDING)) root.querySelector<HTMLElement>(LANDING)?.focus();
    return;
  }
  root.querySelector<HTMLElement>(`[data-opens="${pickedUp}"]`)?.focus();
  pickedUp = "";
}

/**
 * Lets faces and zones be carried, by dragging or from their cards. While one is, each place that it can go is a button,
 * which a drop presses. Call it after each redraw, once the controls are bound.
 */
export function bindSpace(root: HTMLElement): void {
  root.addEventListener("dragstart", onDragStart);
  for (const type of ["dragover", "drop"] as const) root.addEventListener(type, onDrag, { capture: true });
  root.addEventListener("click", onClick);
  root.addEventListener("keydown", onKeyDown);
  followWithFocus(root);
}
