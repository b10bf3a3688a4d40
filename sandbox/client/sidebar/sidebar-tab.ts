import type { Data } from "../../common/data.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-application.ts";
import type { ApplicationOptions, RenderOptions } from "../applications/options.ts";
import { game, ui } from "../runtime.ts";

export class AbstractSidebarTab extends HandlebarsApplicationMixin(ApplicationV2) {
  #popout: AbstractSidebarTab | undefined;
  declare ["constructor"]: typeof AbstractSidebarTab;

  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    const { tabName } = this.constructor;
    options.id = options.window.frame ? `${tabName}-popout` : tabName;
    options.classes = [
      ...options.classes.filter((name) => !options.window.frame || name !== "tab"),
      `${tabName}-sidebar`,
    ];
    return options;
  }

  get tabName(): string {
    return this.constructor.tabName;
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }

  get popout(): AbstractSidebarTab | undefined {
    return this.#popout;
  }

  get active(): boolean {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
    ui.sidebar.expand();
  }

  _onActivate(): void {}
  _onDeactivate(): void {}

  /** A pop-out is a second instance, which each render of the tab also renders. */
  renderPopout(): Promise<AbstractSidebarTab> {
    const position = { width: 320, height: Math.min(720, innerHeight - 40), left: innerWidth - 690, top: 20 };
    this.#popout ??= new this.constructor({
      tag: "div",
      classes: ["sidebar-popout"],
      position,
      window: { frame: true, positioned: true, resizable: true },
    });
    return this.#popout.render({ force: true });
  }

  override render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    if (this.#popout?.element) void this.#popout.render(options, more);
    return super.render(options, more);
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    if (this.isPopout) return frame;
    frame.dataset.tab = this.tabName;
    frame.classList.toggle("active", this.active);
    return frame;
  }
}
