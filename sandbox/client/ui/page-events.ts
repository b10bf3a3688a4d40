import { instances } from "../applications/application.ts";
import { closeMenu } from "../applications/context-menu.ts";
import { setDragData } from "../applications/drag-drop.ts";
import { closest } from "../core/html.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game, runtime } from "../runtime.ts";
import { macroIn } from "./hotbar.ts";

/** Escape closes every window, or else lets go of the tokens. */
function dismiss(): true {
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  for (const app of windows) void app.close();
  if (!windows.length) runtime.canvas.tokens.releaseAll();
  return true;
}

export function registerCoreKeybindings(): void {
  const bind = (action: string, key: string, onDown: unknown, more = {}): void =>
    game.keybindings.register("core", action, { name: action, uneditable: [{ key }], onDown, ...more });
  const { tokens } = runtime.canvas;
  bind("dismiss", "Escape", dismiss);
  bind("target", "KeyT", ({ isShift }: { isShift: boolean }) => tokens.$targetHovered(isShift), {
    reservedModifiers: ["Shift"],
  });
  bind("undo", "KeyZ", () => tokens.$undoMove(), { uneditable: [{ key: "KeyZ", modifiers: ["Control"] }] });
  bind("delete", "Delete", () => tokens.$deleteControlled(), { restricted: true });
  for (const [key, dx, dy] of [
    ["ArrowLeft", -1, 0],
    ["ArrowRight", 1, 0],
    ["ArrowUp", 0, -1],
    ["ArrowDown", 0, 1],
  ] as const) {
    bind(
      `move${key}`,
      key,
      ({ event }: { event: Event }) => !closest(event, "#sidebar, #windows") && tokens.$step(dx, dy),
    );
  }
  for (let slot = 1; slot <= 10; slot++)
    bind(`executeMacro${slot}`, `Digit${slot % 10}`, () => macroIn(slot)?.execute());
}

export function listenToPage(): void {
  addEventListener(
    "contextmenu",
    (event) => closest(event, "input, textarea, [contenteditable], a[href]") ?? event.preventDefault(),
  );
  addEventListener("pointerdown", (event) => closest(event, "#context-menu") ?? closeMenu(), { capture: true });
  addEventListener("click", (event) => {
    const link = closest(event, "a[data-link]");
    if (!link) return;
    event.preventDefault();
    void fromUuid(link.dataset.uuid).then((found) => (found?.sheet ?? found?.parent?.sheet)?.render({ force: true }));
  });
  addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
