import { say } from "../../data/words.ts";

/** Text that was typed and not sent. When its field leaves the page, it waits in a tray until the field is back. */
interface Stray {
  /** The field in the tray. */
  input: HTMLInputElement;
  /** The view that it was typed in. */
  home: WeakRef<HTMLElement> | undefined;
}

const strays = new Set<Stray>();

/** Whether a field holds typing that has not been sent. */
export const isDirty = (input: HTMLInputElement): boolean =>
  input.type !== "checkbox" && input.value !== input.defaultValue;

const hasFocus = (input: HTMLElement): boolean => input.ownerDocument.activeElement === input;

/** Sets a field's text, and marks it if that has yet to be sent. */
export function setDraft(input: HTMLInputElement, text = input.value): void {
  if (input.value !== text) input.value = text;
  input.toggleAttribute("data-draft", input.dataset.command !== undefined && isDirty(input));
}

const fieldsIn = (root: HTMLElement): HTMLInputElement[] => [
  ...root.querySelectorAll<HTMLInputElement>("input[type=text]:is([data-into], [data-field], [data-local])"),
];

/** A filter or a sheet's field holds nothing unsent once it has been left. */
function holdsDraft(input: HTMLInputElement): boolean {
  if (input.dataset.into) return isDirty(input);
  return hasFocus(input) && (input.dataset.local ? input.value !== "" : isDirty(input));
}

function copyTyping(from: HTMLInputElement, to: HTMLInputElement, focused: boolean): void {
  setDraft(to, from.value);
  if (!focused) return;
  to.focus({ preventScroll: true });
  to.setSelectionRange(from.selectionStart, from.selectionEnd);
}

function discard(stray: Stray): void {
  const tray = stray.input.closest("#fourfold-drafts");
  strays.delete(stray);
  stray.input.closest(".ff-stray")?.remove();
  if (!tray?.firstElementChild) tray?.remove();
}

function build<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** Offers a field's text back in the tray, where typing goes on. */
export function keepDraft(field: HTMLInputElement, home?: HTMLElement, focused = false): void {
  const tray =
    document.querySelector("#fourfold-drafts") ??
    build(document.body, "section", { id: "fourfold-drafts", className: "fourfold", ariaLabel: say("Draft.tray") });
  const row = build(tray, "div", { className: "ff-menu ff-stray" });
  const heading = build(row, "div", { className: "ff-row" });
  const label = field.ariaLabel ?? "";
  build(heading, "span", { className: "ff-grow ff-label", textContent: say("Draft.unsent", { label }) });
  const input = build(row, "input", { type: "text", className: "ff-write", ariaLabel: label, dir: "auto" });
  build(row, "small", { className: "ff-quiet", textContent: say("Draft.hint") });
  input.dataset.key = field.dataset.key ?? field.dataset.field;
  input.dataset.meant = field.dataset.command ?? "";

  const stray = { input, home: home && new WeakRef(home) };
  strays.add(stray);
  const drop = build(heading, "button", { type: "button", className: "ff-link", textContent: say("Draft.discard") });
  drop.addEventListener("click", () => discard(stray));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.stopPropagation();
    discard(stray);
  });
  copyTyping(field, input, focused);
}

/** Puts waiting text back into those of its fields that are in `root` again, and free. */
export function returnDrafts(root: HTMLElement): void {
  for (const stray of strays) {
    const { input, home } = stray;
    const place = fieldsIn(root).find(
      (field) =>
        (field.dataset.key ?? field.dataset.field) === input.dataset.key &&
        (!home || home.deref() === root || field.dataset.command === input.dataset.meant) &&
        !isDirty(field) &&
        field.checkVisibility(),
    );
    if (!place) continue;
    copyTyping(input, place, hasFocus(input));
    discard(stray);
  }
}

/** Call before `root` changes, and call the result afterwards. That says whether the focus went to the tray. */
export function watchDrafts(root: HTMLElement): () => boolean {
  const drafts = fieldsIn(root)
    .filter(holdsDraft)
    .map((field) => ({ field, focused: hasFocus(field) }));
  return () => {
    const lost = drafts.filter(({ field }) => !field.isConnected);
    for (const { field, focused } of lost) keepDraft(field, root, focused);
    returnDrafts(root);
    return lost.some(({ focused }) => focused);
  };
}

/** Keeps the drafts of a view that has left the page, or is about to. */
export function rescueDrafts(root: HTMLElement, focused?: HTMLElement): void {
  for (const field of fieldsIn(root).filter(holdsDraft)) keepDraft(field, root, field === focused);
}
