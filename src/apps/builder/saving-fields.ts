import { give } from "../input/commands.ts";
import { isDirty, setDraft } from "../input/drafts.ts";
import { isElement, isInput } from "../base/elements.ts";

// The fields that make a character. Like a sheet's, they save when they are left.

/** What is being typed, which waits in the tab's storage in case of a reload. */
const TYPING = "fourfold.typing";

const savingField = (target: unknown): HTMLInputElement | undefined =>
  isElement(target) && isInput(target) && target.dataset.saves !== undefined ? target : undefined;

function onFocusOut({ target }: Event): void {
  const field = savingField(target);
  // A redraw can take the focus away for an instant, in mid-word.
  queueMicrotask(() => {
    if (field?.isConnected && field.ownerDocument.activeElement !== field && isDirty(field))
      void give(field, field.dataset.command ?? "");
    if (field) keepTyping(field);
  });
}

/** Enter goes on to the next field, which saves this one. */
function onKeyDown({ target, key, isComposing }: KeyboardEvent): void {
  const field = key === "Enter" && !isComposing && savingField(target);
  const fields = field ? [...(field.closest(".ff-builder")?.querySelectorAll<HTMLElement>("[data-saves]") ?? [])] : [];
  if (field) fields[fields.indexOf(field) + 1]?.focus();
}

function keepTyping(field: HTMLInputElement): void {
  if (isDirty(field)) sessionStorage.setItem(TYPING, `${field.dataset.key}\n${field.value}`);
  else sessionStorage.removeItem(TYPING);
}

/** Makes them work, and goes on where the player was: in mid-word, or at the first empty one. */
export function bindSavingFields(root: HTMLElement): void {
  root.addEventListener("focusout", onFocusOut);
  root.addEventListener("keydown", onKeyDown);
  for (const type of ["input", "keyup"]) {
    root.addEventListener(type, ({ target }) => {
      const field = savingField(target);
      if (field) keepTyping(field);
    });
  }
  const fields = [...root.querySelectorAll<HTMLInputElement>("input[data-saves]")];
  const [key, text] = sessionStorage.getItem(TYPING)?.split("\n") ?? [];
  const typed = fields.find(({ dataset }) => dataset.key === key);
  if (typed) setDraft(typed, text);
  (typed ?? fields.find(({ value }) => !value))?.focus();
}
