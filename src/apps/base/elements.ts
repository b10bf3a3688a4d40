/** Elements may live in a detached window, where `instanceof` fails, so these go by tag. */
export const isElement = (node: unknown): node is HTMLElement =>
  typeof node === "object" && node !== null && "nodeType" in node && node.nodeType === Node.ELEMENT_NODE;
/** Like `isElement`, for what may be part of a picture. */
export const isTag = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const isSelect = (element: Element): element is HTMLSelectElement => element.tagName === "SELECT";
export const isInput = (element: Element): element is HTMLInputElement => element.tagName === "INPUT";

export const buttonAt = (target: unknown): HTMLElement | null => (isElement(target) ? target.closest("button") : null);
