import { isElement } from "../common/elements.ts";
import { writeLocal } from "../common/local.ts";

function dismiss(event: MouseEvent | KeyboardEvent): void {
  const { currentTarget: root, target } = event;
  const opener = isElement(root) ? root.querySelector<HTMLElement>(".ff-aspect-row [aria-expanded=true]") : null;
  if (!opener || !isElement(target)) return;
  if ("key" in event) {
    if (event.key !== "Escape") return;
    // Otherwise Foundry would close the whole window.
    event.stopPropagation();
    opener.focus();
  } else if (opener.closest(".ff-aspect-row")?.contains(target)) return;
  writeLocal(opener.dataset.local ?? "", "");
}

/** Closes an aspect's floating menu on Escape, or on a click elsewhere. Binding twice changes nothing. */
export function bindMenus(root: HTMLElement): void {
  root.addEventListener("click", dismiss, { capture: true });
  root.addEventListener("keydown", dismiss);
}
