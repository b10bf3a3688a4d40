import { documentAt } from "../../data/store.ts";
import { toggleTarget } from "../../documents/targets.ts";
import { give } from "./commands.ts";
import { isDirty, setDraft } from "./drafts.ts";
import { buttonAt, isElement, isInput } from "../base/elements.ts";
import { saveField } from "./fields.ts";
import { writeLocal } from "../state/local.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** The user has asked to send this item to chat. */
      "fourfold.show": (item: string) => void;
      /** The user has asked to choose this actor's or item's picture. */
      "fourfold.pickPicture": (uuid: string) => void;
    }
  }
}

export function showSheet(document: object | undefined): void {
  const sheet: unknown = document && "sheet" in document && document.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
}

/** What each button stood for when it was last pressed. A redraw can give it another meaning before it is released. */
const pressed = new WeakMap<HTMLElement, DOMStringMap>();

function standsFor(button: HTMLElement): DOMStringMap {
  const { command = "{}", ofList } = button.dataset;
  const moment = ofList !== undefined && button.closest<HTMLElement>("[data-moment]")?.dataset.moment;
  const own = Object.fromEntries(Object.entries(button.dataset));
  return moment ? { ...own, command: JSON.stringify({ ...JSON.parse(command), moment }) } : own;
}

function onPointerDown(event: PointerEvent): void {
  const button = buttonAt(event.target);
  if (button) pressed.set(button, standsFor(button));
}

function onClick(event: MouseEvent): void {
  const button = buttonAt(event.target);
  if (!button) return;
  const meant = (event.detail > 0 && pressed.get(button)) || standsFor(button);
  const { command, local, value = "", open, aim, show, also, repeats, resets } = meant;
  if (local !== undefined) writeLocal(local, value);
  else if (open !== undefined) showSheet(documentAt(open));
  else if (event.detail > 1 && repeats === undefined)
    return; // A double click is one click, even if its second half lands on a redrawn button.
  else if (command !== undefined) void give(button, command, { shiftKey: event.shiftKey, resets, first: meant.first });
  else if (meant.stunt !== undefined) void saveField(button);
  else if (show !== undefined) Hooks.callAll("fourfold.show", show);
  else if (meant.picture !== undefined) Hooks.callAll("fourfold.pickPicture", meant.picture);
  else if (aim !== undefined) toggleTarget(aim, event.shiftKey || also !== undefined);
}

/** The text that each of a sheet's fields last saved, so that leaving it after Enter does not save it again. */
const saved = new WeakMap<HTMLElement, string>();

const isUnsaved = (input: HTMLInputElement): boolean => isDirty(input) && saved.get(input) !== input.value;

function commit(field: HTMLElement): void {
  if (field.dataset.field !== undefined) {
    if (isInput(field)) saved.set(field, field.value);
    void saveField(field);
  } else if (field.dataset.command !== undefined) void give(field, field.dataset.command);
}

/** What is typed for a command waits for Enter. A sheet's own fields save on change. */
function onChange({ target }: Event): void {
  if (!isElement(target)) return;
  if (!isInput(target) || target.type === "checkbox") commit(target);
  else if (target.type !== "text" && target.dataset.field !== undefined && isUnsaved(target)) commit(target);
}

function onFocusOut({ target }: Event): void {
  if (!isElement(target) || !isInput(target) || target.type !== "text" || target.dataset.field === undefined) return;
  // A redraw can take the focus away for an instant, in mid-word.
  queueMicrotask(() => {
    if (target.isConnected && target.ownerDocument.activeElement !== target && isUnsaved(target)) commit(target);
  });
}

function onKeyDown(event: KeyboardEvent): void {
  const { target, key } = event;
  if (!isElement(target) || !isInput(target) || event.isComposing) return;
  if (key === "Escape" && isDirty(target)) {
    // Otherwise Foundry would close the window too.
    event.stopPropagation();
    setDraft(target, target.defaultValue);
  } else if (key === "Enter") {
    event.preventDefault();
    if (isDirty(target) || (target.dataset.on === "enter" && !event.repeat)) commit(target);
  }
}

function onInput(event: Event): void {
  const { target } = event;
  if (!isElement(target) || !isInput(target)) return;
  saved.delete(target);
  setDraft(target);
  if (target.dataset.local) writeLocal(target.dataset.local, target.value);
  // A number's arrows are buttons, and not typing.
  const stepped = event.isTrusted && target.type === "number" && !("inputType" in event);
  if (stepped && target.dataset.command !== undefined) commit(target);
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
