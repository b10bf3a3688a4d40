import { asNumber } from "../../common/data.ts";
import { closest, h, icon, iconButton, trackPointer } from "../core/html.ts";
import { clamp } from "../core/utils.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  close?: HTMLElement;
  controls?: HTMLElement;
  content?: HTMLElement;
}

/** Fills a window's element with its header, content area and resize handle. */
export function buildWindow(app: ApplicationV2, frame: HTMLElement): WindowParts {
  const { contentTag, contentClasses, resizable, minimizable, icon: glyph } = app.options.window;
  const title = h("h1", { class: "window-title", id: `${app.id}-title` });
  const controls = iconButton("Toggle Controls", "ellipsis-vertical", {
    class: "header-control icon",
    "data-action": "toggleControls",
  });
  const close = iconButton("Close Window", "xmark", { class: "header-control icon", "data-action": "close" });
  const header = h("header", { class: "window-header" }, glyph && icon(glyph), title, controls, close);
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  const handle = resizable && h("div", { class: "window-resize-handle" });
  frame.append(header, content, handle || "");
  frame.setAttribute("aria-labelledby", title.id);
  if (frame.localName === "div") frame.role = "dialog";

  header.addEventListener("pointerdown", (press) => {
    const { left, top } = frame.getBoundingClientRect();
    if (!closest(press, "button")) trackPointer(press, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", (event) => {
    if (minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  if (handle) {
    handle.addEventListener("pointerdown", (press) => {
      const { width, height } = frame.getBoundingClientRect();
      press.preventDefault();
      trackPointer(press, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
    });
  }
  return { header, title, close, controls, content };
}

/** Sizes a window and keeps it on the screen. One with no place yet is centred. */
export function placeWindow(element: HTMLElement, position: Position): Position {
  const length = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: length(position.width), height: length(position.height) });
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  const left = clamp(asNumber(position.left, spareX / 2), 0, Math.max(0, spareX));
  const top = clamp(asNumber(position.top, spareY / 2), 0, Math.max(0, spareY));
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}

/** Places a window again whenever it or the screen changes size, until it closes. */
export function keepOnScreen(app: ApplicationV2, element: HTMLElement): void {
  const observer = new ResizeObserver(() => {
    if (!app.options.window.positioned) return;
    const { right, bottom } = element.getBoundingClientRect();
    if (right > innerWidth || bottom > innerHeight) app.setPosition();
  });
  for (const watched of [element, document.body]) observer.observe(watched);
  app.addEventListener("close", () => observer.disconnect(), { once: true });
}
