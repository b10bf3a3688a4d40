import { asText, type Data } from "../../common/data.ts";
import type { Operation } from "../../common/protocol.ts";
import { confirm } from "../applications/document-dialogs.ts";
import { timeSince } from "../applications/helpers.ts";
import { Hooks } from "../core/hooks.ts";
import { byId, closest, escapeHTML, h, iconButton } from "../core/html.ts";
import { Queue } from "../core/utils.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { game, runtime, ui } from "../runtime.ts";
import { type ChatCommand, coreCommands } from "./chat-commands.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const idOf = (element: Element | null): string => element?.getAttribute("data-message-id") ?? "";
const elementIn = (list: HTMLElement, id: string | null): Element | null =>
  list.querySelector(`:scope > [data-message-id="${id}"]`);

export class ChatLog extends AbstractSidebarTab {
  readonly #log = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroller = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat log" },
    this.#log,
  );
  readonly #notifications = byId("chat-notifications").appendChild(
    h("ol", { class: "chat-log plain themed theme-light" }),
  );
  readonly #modes = h("div", { id: "message-modes", role: "group", "aria-label": "Message mode" });
  readonly #queue = new Queue();
  #atBottom = true;

  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Chat Messages" } };
  static CHAT_COMMANDS = coreCommands();
  static NOTIFY_DURATION = 5000;

  get isAtBottom(): boolean {
    return this.#atBottom;
  }

  override async _onFirstRender(): Promise<void> {
    const input = h("textarea", { id: "chat-message", "aria-label": "Chat message", placeholder: "Enter message" });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      void this.#submit(input);
    });
    const flush = game.user.isGM && iconButton("Clear Chat Log", "trash", { onclick: () => this.#flush() });
    this.element?.append(
      this.#scroller,
      h("div", { class: "chat-form" }, h("div", { id: "chat-controls" }, this.#modes, flush), input),
    );
    this.$drawModes();
    setInterval(() => this.updateTimestamps(), 30_000);
    for (const list of [this.#log, this.#notifications])
      list.addEventListener("click", (event) => this.#onClick(event));
    this.#scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
      if (!clientHeight) return;
      this.#atBottom = scrollHeight - scrollTop - clientHeight < 40;
      if (scrollTop < 40 && !this.#atBottom) void this.renderBatch(runtime.config.ChatMessage.batchSize);
    });
    await this.renderBatch(runtime.config.ChatMessage.batchSize);
  }

  updateTimestamps(): void {
    for (const element of this.#log.children) {
      const timestamp = game.messages.get(idOf(element))?.timestamp;
      if (timestamp) element.querySelector(".message-timestamp")?.replaceChildren(timeSince(timestamp));
    }
  }

  $drawModes(): void {
    const current = game.settings.get("core", "messageMode");
    for (const [mode, { label, icon }] of Object.entries(runtime.config.ChatMessage.modes)) {
      const onclick = (): unknown => game.settings.set("core", "messageMode", mode);
      const button =
        this.#modes.querySelector(`[data-mode="${mode}"]`) ??
        this.#modes.appendChild(iconButton(label, icon, { "data-mode": mode, onclick }));
      button.ariaPressed = String(mode === current);
    }
  }

  #onClick(event: Event): void {
    const element = closest(event, "[data-message-id]");
    if (closest(event, "[data-action=dismissMessage]")) element?.remove();
    if (closest(event, "[data-action=deleteMessage]")) void game.messages.get(idOf(element))?.delete();
  }

  async #flush(): Promise<void> {
    if (await confirm("Clear Chat Log", "Delete every chat message?"))
      await game.messages.documentClass.deleteDocuments([], { deleteAll: true });
  }

  async #submit(input: HTMLTextAreaElement): Promise<void> {
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    try {
      await this.processMessage(
        `<p>${escapeHTML(text).replaceAll("&quot;", '"').replaceAll("&#x27;", "'").replaceAll("\n", "<br>")}</p>`,
      );
    } catch (error) {
      input.value ||= text;
      ui.notifications.error(error);
    }
  }

  static parse(message: string): [command: string, match: string[], fn?: ChatCommand["fn"]] {
    const text = message.replace(/^<p>([^]*)<\/p>$/, "$1");
    for (const [command, { rgx, fn }] of Object.entries(this.CHAT_COMMANDS)) {
      const match = text.match(rgx);
      if (match) return [command, match, fn];
    }
    return text.startsWith("/") ? ["invalid", text.split(/\s/)] : ["none", [message]];
  }

  async processMessage(message: string): Promise<unknown> {
    const ChatMessage = runtime.config.ChatMessage.documentClass;
    const chatData: Data = { author: game.userId, speaker: ChatMessage.getSpeaker() };
    if (!Hooks.call("chatMessage", this, message, chatData)) return undefined;
    const [command, match, fn] = ChatLog.parse(message);
    if (command === "invalid") throw new Error(`${match[0]} is not a valid chat message command.`);
    const options = { messageMode: ChatLog.CHAT_COMMANDS[command]?.mode ?? game.settings.get("core", "messageMode") };
    if (!fn) chatData.content = message;
    return (await fn?.call(this, command, match, chatData, options)) === false
      ? undefined
      : ChatMessage.create(chatData, options);
  }

  async #draw(message: ChatMessage, options = {}): Promise<HTMLElement | undefined> {
    try {
      return message.visible ? await message.renderHTML(options) : undefined;
    } catch (error) {
      reportError(error);
      return undefined;
    }
  }

  /** Draws the messages just before the oldest one drawn. */
  renderBatch(size: number): Promise<void> {
    return this.#queue.add(async () => {
      const messages = game.messages.contents;
      const oldest = game.messages.get(idOf(this.#log.firstElementChild));
      const earlier = messages
        .slice(0, oldest ? messages.indexOf(oldest) : messages.length)
        .filter(({ visible }) => visible);
      const elements: HTMLElement[] = [];
      for (const message of earlier.slice(-size))
        elements.push(...[await this.#draw(message)].filter((element) => element !== undefined));
      const fromEnd = this.#scroller.scrollHeight - this.#scroller.scrollTop;
      this.#log.prepend(...elements);
      if (elements.length) this.#scroller.scrollTop = this.#scroller.scrollHeight - fromEnd;
    });
  }

  postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    return this.#queue.add(async () => {
      const element = elementIn(this.#log, message.id) ? undefined : await this.#draw(message);
      if (!element) return;
      this.#log.append(element);
      if (this.#atBottom || message.isAuthor) {
        while (this.#log.childElementCount > runtime.config.ChatMessage.batchSize * 2)
          this.#log.firstElementChild?.remove();
        await this.scrollBottom();
      }
      if (notify && !(this.active && ui.sidebar.expanded)) await this.#notify(message);
    });
  }

  /** A notification is a second rendering of the message. It stays while the pointer is on it. */
  async #notify(message: ChatMessage): Promise<void> {
    const element = await this.#draw(message, { canDelete: false, canClose: true });
    if (!element) return;
    this.#notifications.append(element);
    if (this.#notifications.childElementCount > 5) this.#notifications.firstElementChild?.remove();
    const expire = (): void => {
      const shown = elementIn(this.#notifications, message.id);
      if (shown?.matches(":hover")) setTimeout(expire, 2000);
      else shown?.remove();
    };
    setTimeout(expire, ChatLog.NOTIFY_DURATION);
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      for (const [list, options] of [
        [this.#log, {}],
        [this.#notifications, { canDelete: false, canClose: true }],
      ] as const) {
        const old = elementIn(list, message.id);
        if (old) old.replaceWith(...[await this.#draw(message, options)].filter((element) => element !== undefined));
      }
      if (this.#atBottom) await this.scrollBottom();
    });
  }

  /** A message that was hidden from this user and no longer is takes its place in the log. */
  #reveal(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      const element = elementIn(this.#log, message.id) ? undefined : await this.#draw(message);
      const later = [...this.#log.children].find(
        (other) => (game.messages.get(idOf(other))?.timestamp ?? 0) > (message.timestamp ?? 0),
      );
      const amongUndrawn =
        later &&
        later === this.#log.firstElementChild &&
        this.#log.childElementCount >= runtime.config.ChatMessage.batchSize;
      if (element && !amongUndrawn) this.#log.insertBefore(element, later ?? null);
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(async () => {
      for (const list of [this.#log, this.#notifications]) elementIn(list, id)?.remove();
    });
  }

  async scrollBottom(): Promise<void> {
    this.#atBottom = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  override _onActivate(): void {
    if (!ui.sidebar.expanded) return;
    this.#notifications.replaceChildren();
    if (this.#atBottom) void this.scrollBottom();
  }

  $follow({ action, entries }: Operation): void {
    for (const entry of entries) {
      const message = game.messages.get(asText(entry._id));
      if (!message) void this.deleteMessage(asText(entry._id));
      else if (action === "create") void this.postOne(message, { notify: true });
      else void this.updateMessage(message);
      if (message && action === "update" && "whisper" in entry) void this.#reveal(message);
    }
  }
}
