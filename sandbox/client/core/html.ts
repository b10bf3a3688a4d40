import { stringify } from "../../common/data.ts";

type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined | ((event: Event) => unknown);

/** Builds an element. Strings become text, never markup; `on…` attributes become listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => void value(event));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child instanceof Node || typeof child === "string"));
  return element;
}

export const icon = (name: string): HTMLElement =>
  h("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });

export function iconButton(label: string, name: string, attributes: Record<string, Attribute> = {}): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "icon", "aria-label": label, "data-tooltip-text": label, ...attributes },
    icon(name),
  );
}

export function textButton(label: string, name: string, onclick: () => unknown): HTMLButtonElement {
  return h("button", { type: "button", onclick }, icon(name), label);
}

export function formGroup(label: string, input: HTMLElement, hint = ""): HTMLElement {
  input.setAttribute("aria-label", label);
  const fields = h("div", { class: "form-fields" }, input);
  return h("div", { class: "form-group" }, h("label", {}, label), fields, hint && h("p", { class: "hint" }, hint));
}

export function select(
  name: string,
  choices: [value: string | number, label: string][],
  chosen: unknown,
): HTMLSelectElement {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: String(value) === stringify(chosen) }, label),
  );
  return h("select", { name }, ...options);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function parseHTML(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value: unknown): string =>
  stringify(value).replaceAll(/[&<>"']/g, (found) => ENTITIES[found] ?? found);

const TAGS = new Set(
  `a abbr article aside b blockquote br button caption cite code col colgroup dd del details div dl dt em fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li main mark meter nav ol optgroup option p pre
  progress prose-mirror q s section select small span strong sub summary sup table tbody td textarea tfoot th thead time tr u ul`.split(
    /\s+/,
  ),
);
const ATTRIBUTES = new Set(
  `alt autofocus checked class colspan disabled draggable for height hidden href id inert label list max maxlength min multiple name open
  placeholder readonly required role rows rowspan selected src step style tabindex title type value width`.split(/\s+/),
);

function isAllowed({ name, value }: Attr): boolean {
  if (name !== "href" && name !== "src") return ATTRIBUTES.has(name) || /^(data|aria)-/.test(name);
  const protocol = URL.parse(value, location.href)?.protocol ?? "";
  return ["http:", "https:", "mailto:"].includes(protocol) || (name === "src" && protocol === "data:");
}

/** Keeps only allowed elements and attributes. Scripts, styles, SVG and handlers go. */
export function cleanHTML(raw: string): string {
  const template = Object.assign(document.createElement("template"), { innerHTML: raw });
  for (const element of template.content.querySelectorAll("*")) {
    if (!TAGS.has(element.localName)) element.remove();
    else
      for (const { name } of [...element.attributes].filter((found) => !isAllowed(found)))
        element.removeAttribute(name);
  }
  return template.innerHTML;
}

/** Follows the pointer from a press until it is released. Offsets are in screen pixels. */
export function trackPointer(
  press: PointerEvent,
  move: (dx: number, dy: number) => void,
  release?: (moved: boolean) => void,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  let moved = false;
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const [dx, dy] = [clientX - press.clientX, clientY - press.clientY];
    moved ||= Math.hypot(dx, dy) > 4;
    if (moved) move(dx, dy);
  };
  const finish = (): void => {
    listening.abort();
    release?.(moved);
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", finish, { signal });
  addEventListener("pointercancel", finish, { signal });
}
