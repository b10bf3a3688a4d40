import { documentAt } from "../../data/store.ts";
import { toggleTarget } from "../../documents/targets.ts";
import { give } from "./commands.ts";
import { saveField } from "./fields.ts";
import { writeLocal } from "./local.ts";
import { isDirty, isElement, isInput } from "./morph.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** The user has asked to send this item to chat. */
      "fourfold.show": (item: string) => void;
    }
  }
}

export function showSheet(document: object | undefined): void {
  const sheet: unknown = document && "sheet" in document && document.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
}

const buttonOf = ({ target }: Event): HTMLElement | null => (isElement(target) ? target.closest("button") : null);

/** What each button stood for when it was last pressed. A redraw can give it another meaning before it is released. */
const pressed = new WeakMap<HTMLElement, DOMStringMap>();

function onPointerDown(event: PointerEvent): void {
  const button = buttonOf(event);
  if (button) pressed.set(button, Object.fromEntries(Object.entries(button.dataset)));
}

function onClick(event: MouseEvent): void {
  const button = buttonOf(event);
  if (!button) return;
  const meant = (event.detail > 0 && pressed.get(button)) || button.dataset;
  const { command, local, value = "", open, aim, show, also } = meant;
  if (local !== undefined) writeLocal(local, value);
  else if (open !== undefined) showSheet(documentAt(open));
  else if (event.detail > 1)
    return; // A double click is one click, even if its second half lands on a redrawn button.
  else if (command !== undefined) void give(button, command, event);
  else if (show !== undefined) Hooks.callAll("fourfold.show", show);
  else if (aim !== undefined) toggleTarget(aim, event.shiftKey || also !== undefined);
}

/** The text that each field last sent, so that leaving a field after Enter does not send it again. */
const sent = new WeakMap<HTMLElement, string>();

function commit(field: HTMLElement): void {
  if (isInput(field)) sent.set(field, field.value);
  if (field.dataset.field !== undefined) void saveField(field);
  else if (field.dataset.command !== undefined) void give(field, field.dataset.command);
}

const isText = (element: HTMLElement): element is HTMLInputElement => isInput(element) && element.type === "text";

function onChange({ target }: Event): void {
  if (!isElement(target) || isText(target)) return;
  if (!isInput(target) || target.type === "checkbox" || (isDirty(target) && sent.get(target) !== target.value))
    commit(target);
}

/** Text saves when its field is left, unless `data-on="enter"` says that its command is more than a save. */
function onFocusOut({ target }: Event): void {
  if (!isElement(target) || !isText(target) || target.dataset.on === "enter") return;
  // A redraw can take the focus away for an instant, in mid-word.
  queueMicrotask(() => {
    if (target.ownerDocument.activeElement !== target && isDirty(target) && sent.get(target) !== target.value)
      commit(target);
  });
}

function onKeyDown(event: KeyboardEvent): void {
  const { target } = event;
  if (!isElement(target) || !isInput(target) || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (isDirty(target) || target.dataset.on === "enter") commit(target);
}

function onInput({ target }: Event): void {
  if (!isElement(target) || !isInput(target)) return;
  sent.delete(target);
  if (target.dataset.local) writeLocal(target.dataset.local, target.value);
}

/** A roll or a stunt can be dragged to the hotbar. */
function onDragStart({ target, dataTransfer }: DragEvent): void {
  if (!isElement(target)) return;
  const { drag, command } = target.dataset;
  if (drag) dataTransfer?.setData("text/plain", drag);
  else if (command) dataTransfer?.setData("text/plain", `{"type":"FourfoldCommand","command":${command}}`);
}

/** Makes every control inside `root` work, now and after any redraw. Binding twice changes nothing. */
export function bindControls(root: HTMLElement): void {
  root.addEventListener("pointerdown", onPointerDown);
  root.addEventListener("click", onClick);
  root.addEventListener("change", onChange);
  root.addEventListener("focusout", onFocusOut);
  root.addEventListener("keydown", onKeyDown);
  root.addEventListener("input", onInput);
  root.addEventListener("dragstart", onDragStart);
}
