import morphdom from "morphdom";

/** Elements may live in a detached window, where `instanceof` fails, so these go by tag. */
export const isElement = (node: unknown): node is HTMLElement =>
  typeof node === "object" && node !== null && "nodeType" in node && node.nodeType === Node.ELEMENT_NODE;
export const isSelect = (element: Element): element is HTMLSelectElement => element.tagName === "SELECT";
export const isInput = (element: Element): element is HTMLInputElement => element.tagName === "INPUT";

/** Whether a field holds typing that has not been saved. */
export const isDirty = (input: HTMLInputElement): boolean =>
  input.type !== "checkbox" && input.value !== input.defaultValue;

function keyOf(node: Node): string | undefined {
  if (!isElement(node)) return undefined;
  // An editor builds its own children, so it is only ever replaced whole: when its stored text is another.
  const stored = node.tagName === "PROSE-MIRROR" ? (node.dataset.print ?? "") : "";
  const key = node.dataset.key ?? node.dataset.field;
  return key && key + stored;
}

function keepsOwnState(from: HTMLElement, to: HTMLElement): boolean {
  if (from.tagName === "PROSE-MIRROR") return true;
  if (isInput(from) && isInput(to) && isDirty(from)) to.value = from.value;
  return from.isEqualNode(to);
}

/** Makes `from` look like `to` while keeping its elements, and with them typing, focus and scroll. */
export function morph(from: HTMLElement, to: HTMLElement): void {
  const focused = from.ownerDocument.activeElement;
  const hadFocus = isElement(focused) && from.contains(focused);
  for (const editor of from.querySelectorAll<HTMLElement>("prose-mirror.active")) {
    const next = to.querySelector<HTMLElement>(`prose-mirror[data-field="${editor.dataset.field}"]`);
    if (next) next.dataset.print = editor.dataset.print;
    else if ("save" in editor && typeof editor.save === "function") editor.save();
  }
  morphdom(from, to, { childrenOnly: true, getNodeKey: keyOf, onBeforeElUpdated: (a, b) => !keepsOwnState(a, b) });
  if (!hadFocus || from.ownerDocument.activeElement === focused) return;
  // Keyboard users carry on from here, rather than from the top of the page.
  if (!focused.isConnected) from.tabIndex = -1;
  (focused.isConnected ? focused : from).focus({ preventScroll: true });
}

/** For `_replaceHTML`: morphs the parts that are on screen, and returns the rest for Foundry to place. */
export function morphParts(
  onScreen: Record<string, HTMLElement>,
  fresh: Record<string, HTMLElement>,
  content: HTMLElement,
): Record<string, HTMLElement> {
  const rest = Object.entries(fresh).filter(([id, element]) => {
    const prior = onScreen[id];
    if (!prior || !content.contains(prior) || !element.classList.contains("fourfold")) return true;
    morph(prior, element);
    return false;
  });
  return Object.fromEntries(rest);
}
