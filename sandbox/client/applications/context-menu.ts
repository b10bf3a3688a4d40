import { invoke } from "../../common/data.ts";
import { byId, closest, h, icon, parseHTML } from "../core/html.ts";
import { deprecated } from "../core/strictness.ts";
import { game } from "../runtime.ts";

export interface MenuEntry {
  label?: string;
  icon?: string;
  visible?: boolean | ((target: HTMLElement) => unknown);
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
  name?: string;
  condition?: unknown;
  callback?: unknown;
}

interface MenuItem {
  label: string;
  icon: string | undefined;
  action?: string;
  run: (event: MouseEvent, button: HTMLElement) => unknown;
}

export const closeMenu = (): void => document.getElementById("context-menu")?.remove();

export function showMenu(event: MouseEvent, anchor: HTMLElement, items: MenuItem[]): void {
  closeMenu();
  if (!items.length) return;
  const buttons = items.map(({ label, icon: glyph, action, run }) => {
    const picture = glyph && (glyph.startsWith("<") ? parseHTML(glyph) : icon(glyph));
    const button = h(
      "button",
      { type: "button", role: "menuitem", class: "context-item", "data-action": action },
      picture,
      game.i18n.localize(label),
    );
    button.addEventListener("click", (click) => {
      closeMenu();
      run(click, button);
    });
    return button;
  });
  const menu = h("div", { id: "context-menu", role: "menu", popover: "manual" }, ...buttons);
  menu.addEventListener("keydown", (press) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (step)
      buttons.at((buttons.findIndex((button) => button === document.activeElement) + step) % buttons.length)?.focus();
    if (press.key === "Escape") anchor.focus();
    if (press.key === "Escape") closeMenu();
    if (step || press.key === "Escape") press.preventDefault();
  });
  byId("windows").appendChild(menu).showPopover();
  const { left, bottom } = anchor.getBoundingClientRect();
  const [x, y] = event.clientX ? [event.clientX, event.clientY] : [left, bottom];
  menu.style.left = `${Math.min(x, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(y, innerHeight - menu.offsetHeight)}px`;
  buttons[0]?.focus();
}

function toItem(entry: MenuEntry, target: HTMLElement): MenuItem[] {
  if (entry.name || entry.condition || entry.callback)
    deprecated("A context menu entry's name, condition or callback", "label, visible and onClick");
  const visible = entry.visible ?? entry.condition ?? true;
  if (!(typeof visible === "function" ? invoke(visible, undefined, target) : visible)) return [];
  const run = (event: MouseEvent): unknown =>
    entry.onClick ? entry.onClick(event, target) : invoke(entry.callback, undefined, target);
  return [{ label: entry.label ?? entry.name ?? "", icon: entry.icon, run }];
}

export function attachMenu(
  container: HTMLElement | undefined,
  selector: string,
  entries: MenuEntry[],
  eventName = "contextmenu",
): ContextMenu {
  return new ContextMenu(container, selector, entries, { eventName, jQuery: false });
}

export class ContextMenu {
  menuItems: MenuEntry[];

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  constructor(
    container: HTMLElement | undefined,
    selector: string,
    menuItems: MenuEntry[],
    options: { eventName?: string; jQuery?: boolean } = {},
  ) {
    if (options.jQuery !== false) deprecated("A ContextMenu that passes jQuery objects", "jQuery: false");
    this.menuItems = menuItems;
    container?.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target || !(event instanceof MouseEvent)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      showMenu(
        event,
        target,
        this.menuItems.flatMap((entry) => toItem(entry, target)),
      );
    });
  }

  async close(): Promise<void> {
    closeMenu();
  }
}
