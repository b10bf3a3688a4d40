import { isElement } from "../shared/morph.ts";

const WORKING_KEYS = new Set(["Tab", "Space", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);

/** After a click, Space and the arrows still pause the game and move tokens. */
let byKeyboard = false;

/**
 * Foundry's keybindings take Tab, Space and the arrows unless the focus is in a field, on a form's button or on an
 * element with `data-keyboard-focus`. Our controls carry that for these keys alone, so other shortcuts keep working.
 */
function claimKey({ target, code }: KeyboardEvent): void {
  if (code === "Tab") byKeyboard = true;
  if (isElement(target) && target.closest(".fourfold, fourfold-card"))
    target.toggleAttribute("data-keyboard-focus", byKeyboard && WORKING_KEYS.has(code));
}

export function shareKeyboard(view: Window): void {
  view.addEventListener("keydown", claimKey, { capture: true });
  view.addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });
}

/** Tab cannot lead from the map to the sidebar, so a key does: to the newest open card, the turn, or the tracker. */
export function focusTracker(): boolean {
  ui.combat?.activate();
  const place = [".ff-card.ff-open", ".ff-turn", ".ff-tracker"]
    .map((selector) => ui.combat?.element.querySelector<HTMLElement>(selector))
    .find(Boolean);
  if (!place) return false;
  byKeyboard = true;
  place.tabIndex = -1;
  place.focus();
  return true;
}
