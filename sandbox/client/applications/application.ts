import { asData, asText, type Data, invoke } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import { byId, closest } from "../core/html.ts";
import { Queue } from "../core/utils.ts";
import { game, ui } from "../runtime.ts";
import { showMenu } from "./context-menu.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildWindow, keepOnScreen, placeWindow, type WindowParts } from "./frame.ts";
import {
  type ApplicationOptions,
  baseOptions,
  type FormOptions,
  type HeaderControl,
  mergeOptions,
  type Position,
  type RenderOptions,
} from "./options.ts";
import { prepareTabs, showTab, type TabGroup } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  declare ["constructor"]: typeof ApplicationV2;
  readonly #queue = new Queue();
  #element: HTMLElement | undefined;
  #window: WindowParts = {};
  #state = STATES.NONE;

  static DEFAULT_OPTIONS: Data = {};
  static TABS: Record<string, TabGroup> = {};
  static RENDER_STATES = STATES;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(this.constructor.TABS)) this.tabGroups[group] = initial ?? null;
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    const Base: typeof ApplicationV2 = Object.getPrototypeOf(this);
    if (this !== ApplicationV2) yield* Base.inheritanceChain();
  }

  _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = baseOptions();
    const chain = [...this.constructor.inheritanceChain()].filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    for (const more of [...chain.toReversed().map((Class) => Class.DEFAULT_OPTIONS), given])
      mergeOptions(options, more);
    options.uniqueId = String(++lastId);
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  get element(): HTMLElement | undefined {
    return this.#element;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get classList(): DOMTokenList | undefined {
    return this.#element?.classList;
  }

  get window(): WindowParts {
    return this.#window;
  }

  get parent(): ApplicationV2 | null {
    return null;
  }

  get children(): Map<string, ApplicationV2> {
    return new Map();
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get minimized(): boolean {
    return this.classList?.contains("minimized") ?? false;
  }

  /** Renders wait their turn, and none is skipped. */
  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#queue.add(async () => {
      given.isFirstRender = this.#state <= STATES.NONE;
      if (this._canRender(given) !== false && (given.force || !given.isFirstRender)) await this.#render(given);
      return this;
    });
  }

  async #render(options: RenderOptions): Promise<void> {
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this._preRender(context, options);
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      const result = await this._renderHTML(context, options);
      if (!this.#element) throw new Error("The application has no element.");
      this._replaceHTML(result, this.#window.content ?? this.#element, options);
      if (options.isFirstRender) this._insertElement(this.#element);
    } catch (error) {
      this.#state = options.isFirstRender ? STATES.ERROR : STATES.RENDERED;
      throw error;
    }
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    this.dispatchEvent(new Event("render"));
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.isFirstRender && this.hasFrame) keepOnScreen(this, this.#element);
    if (options.force && this.hasFrame) await this.maximize().then(() => this.bringToFront());
    await this._postRender(context, options);
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(`${prefix}${name}`, this, ...args);
  }

  _canRender(_options: RenderOptions): false | void {}

  /** The title is set at the first render, and afterwards only when the options give one. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML.`);
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = Object.assign(document.createElement(this.options.tag), {
      id: this.id,
      className: this.options.classes.join(" "),
    });
    if (this.hasFrame) this.#window = buildWindow(this, frame);
    return frame;
  }

  _updateFrame({ window }: RenderOptions): void {
    const { title, controls } = this.#window;
    if (title && window?.title !== undefined) title.textContent = window.title;
    controls?.toggleAttribute("hidden", !this.#visibleControls().length);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else (this.hasFrame ? byId("windows") : document.body).append(element);
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  #visibleControls(): HeaderControl[] {
    return this._getHeaderControls().filter(({ visible = true }) =>
      typeof visible === "function" ? invoke(visible, this) : visible,
    );
  }

  _attachFrameListeners(): void {
    const element = this.#element;
    element?.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "contextmenu"] as const) {
      element?.addEventListener(type, (event) => {
        const target = closest(event, "[data-action]");
        if (target) this.#act(event, target);
      });
    }
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #act(event: MouseEvent, target: HTMLElement): void {
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler = entry, buttons } = asData(entry);
    if (action === "close" || action === "tab" || action === "toggleControls") {
      if (event.button !== 0) return;
      if (action === "close") void this.close();
      else if (action === "tab") this.changeTab(tab, group);
      else this.#showControls(event, target);
    } else if (!handler) this._onClickAction(event, target);
    else if (Array.isArray(buttons) ? buttons.includes(event.button) : event.button === 0)
      invoke(handler, this, event, target);
  }

  #showControls(event: MouseEvent, anchor: HTMLElement): void {
    const items = this.#visibleControls().map(({ action, label, icon, onClick }) => {
      const run = (click: MouseEvent, target: HTMLElement): unknown =>
        onClick ? invoke(onClick, this, click) : this.#act(click, target);
      return { label, icon, action, run };
    });
    showMenu(event, anchor, items);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement)) return;
    try {
      await invoke(config.handler, this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error);
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler) throw new Error(`${this.constructor.name} does not have a form handler.`);
    return invoke(
      this.options.form.handler,
      this,
      new SubmitEvent("submit"),
      form,
      new FormDataExtended(form),
      options,
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  _tearDown(_options: Data): void {
    [this.#element, this.#window] = [undefined, {}];
    if (instances.get(this.id) === this) instances.delete(this.id);
    if (ui.activeWindow === this) ui.activeWindow = null;
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    Object.assign(this.position, position);
    if (this.#element) Object.assign(this.position, placeWindow(this.#element, this.position));
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (!this.#element || !this.hasFrame || ui.activeWindow === this) return;
    this.position.zIndex = ++topLayer;
    this.#element.style.zIndex = asText(topLayer);
    ui.activeWindow = this;
  }

  async minimize(): Promise<void> {
    this.classList?.add("minimized");
  }

  async maximize(): Promise<void> {
    this.classList?.remove("minimized");
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    return prepareTabs(this, group);
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (force || this.tabGroups[group] !== tab) showTab(this, tab, group);
  }
}
