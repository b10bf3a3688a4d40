import { type Data, stringify } from "../../common/data.ts";
import { byId, cleanHTML, escapeHTML, h } from "../core/html.ts";
import { game } from "../runtime.ts";

interface NotifyOptions {
  permanent?: boolean;
  progress?: boolean;
  localize?: boolean;
  console?: boolean;
  escape?: boolean;
  clean?: boolean;
  format?: Data;
}

type Update = NotifyOptions & { message?: string; pct?: number };

export interface Notification {
  id: number;
  type: string;
  message: string;
  pct: number;
  element: HTMLElement;
  remove: () => void;
  update: (update?: Update) => void;
}

const LIFETIME = 5000;

/** A message is HTML. It is cleaned, unless it is a translation whose values were escaped. */
function toHTML(message: string, { format, localize, escape = true, clean = true }: NotifyOptions): string {
  const values =
    format && escape
      ? Object.fromEntries(Object.entries(format).map(([key, value]) => [key, escapeHTML(value)]))
      : format;
  const html = format || localize ? game.i18n.localize(message, values) : message;
  const trusted = game.i18n.has(message) && (format ? escape : localize);
  return clean && !trusted ? cleanHTML(html) : html;
}

export class Notifications {
  readonly #shown = new Map<number, Notification>();
  #lastId = 0;

  notify(message: unknown, type = "info", options: NotifyOptions = {}): Notification {
    const id = ++this.#lastId;
    const html = toHTML(message instanceof Error ? message.message : stringify(message), options);
    const text = Object.assign(h("p"), { innerHTML: html });
    const bar = options.progress && h("progress", { value: 0, "aria-label": "Progress" });
    const element = h("div", { class: `notification ${type}`, onclick: () => this.remove(id) }, text, bar);
    const notification = {
      id,
      type,
      message: html,
      pct: 0,
      element,
      remove: () => this.remove(id),
      update: (update?: Update) => this.update(id, update),
    };
    this.#shown.set(id, notification);
    byId("notifications").append(element);
    if (!options.permanent && !options.progress) setTimeout(notification.remove, LIFETIME);
    if (options.console !== false)
      console[type === "error" ? "error" : type === "warning" ? "warn" : "info"](
        message instanceof Error ? message : text.textContent,
      );
    return notification;
  }

  info(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  success(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  #find(which: Notification | number): Notification | undefined {
    return this.#shown.get(typeof which === "number" ? which : which.id);
  }

  update(which: Notification | number, { message, pct, ...options }: Update = {}): void {
    const notification = this.#find(which);
    const [text, bar] = notification?.element.children ?? [];
    if (!notification || !text) return;
    if (message) text.innerHTML = notification.message = toHTML(message, options);
    if (pct === undefined || !bar) return;
    notification.pct = pct;
    bar.setAttribute("value", String(pct));
    if (pct >= 1) setTimeout(notification.remove, 500);
  }

  has(which: Notification | number): boolean {
    return this.#find(which) !== undefined;
  }

  remove(which: Notification | number): void {
    const notification = this.#find(which);
    notification?.element.remove();
    this.#shown.delete(notification?.id ?? 0);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}
