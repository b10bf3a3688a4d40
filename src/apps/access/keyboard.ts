import { isElement } from "../base/elements.ts";
import { ARROWS } from "../input/arrows.ts";

const WORKING_KEYS = new Set(["Tab", "Space", "Enter", ...Object.keys(ARROWS)]);

/** After a click, Space and the arrows still pause the game and move tokens. */
let byKeyboard = false;

/** A grid of traits is one stop for Tab, and the arrows move within it. */
function walkGrid(event: KeyboardEvent, from: HTMLElement): void {
  const [step, cell, row] = [ARROWS[event.code], from.closest("td"), from.closest("tr")];
  const grid = from.closest<HTMLTableElement>(".ff-grid");
  if (!step || !cell || !row || !grid) return;
  event.preventDefault();
  grid.rows[row.rowIndex + step.down]?.cells[cell.cellIndex + step.across]?.querySelector("button")?.focus();
}

/**
 * Foundry's keybindings take Tab, Space and the arrows unless the focus is in a field, on a form's button or on an
 * element with `data-keyboard-focus`. Our controls carry that for these keys alone, so other shortcuts keep working.
 */
function claimKey(event: KeyboardEvent): void {
  const { target, code } = event;
  if (code === "Tab") byKeyboard = true;
  if (!isElement(target) || !target.closest(".fourfold, fourfold-card")) return;
  if (target.toggleAttribute("data-keyboard-focus", byKeyboard && WORKING_KEYS.has(code))) walkGrid(event, target);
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
