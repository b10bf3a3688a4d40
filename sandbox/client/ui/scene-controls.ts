import { type Data, invoke } from "../../common/data.ts";
import { PlainApplication } from "../applications/plain-window.ts";
import { Hooks } from "../core/hooks.ts";
import { h, iconButton } from "../core/html.ts";
import { game } from "../runtime.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: unknown;
}

interface Control extends Tool {
  tools: Record<string, Tool>;
  activeTool?: string;
}

const shown = <T extends Tool>(record: Record<string, T> = {}): T[] =>
  Object.values(record)
    .filter(({ visible }) => visible !== false)
    .toSorted((a, b) => (a.order ?? 99) - (b.order ?? 99));

function coreControls(): Record<string, Control> {
  const select = { name: "select", title: "Select Tokens", icon: "fa-solid fa-expand", order: 1 };
  const target = { name: "target", title: "Select Targets", icon: "fa-solid fa-bullseye", order: 2 };
  const rectangle = { name: "rectangle", title: "Draw Rectangle", icon: "fa-solid fa-square", order: 1 };
  return {
    tokens: {
      name: "tokens",
      title: "Token Controls",
      icon: "fa-solid fa-user-large",
      order: 1,
      tools: { select, target },
      activeTool: "select",
    },
    regions: {
      name: "regions",
      title: "Region Controls",
      icon: "fa-solid fa-object-group",
      order: 2,
      visible: game.user.isGM,
      tools: { rectangle },
      activeTool: "rectangle",
    },
  };
}

export class SceneControls extends PlainApplication {
  controls: Record<string, Control> = {};
  #current = "tokens";

  static override DEFAULT_OPTIONS: Data = { id: "scene-controls", window: { frame: false, positioned: false } };

  get control(): Control | undefined {
    return this.controls[this.#current];
  }

  get tool(): Tool | undefined {
    return this.control?.tools[this.control.activeTool ?? ""];
  }

  /** The hook runs at the first render, and afterwards only with `reset`. */
  override async _renderHTML(_context: Data, { isFirstRender, reset }: Data): Promise<unknown> {
    if (isFirstRender || reset) {
      this.controls = coreControls();
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    const button = (tool: Tool, kind: string, pressed: boolean, onclick: (event: Event) => void): HTMLElement =>
      iconButton(game.i18n.localize(tool.title), tool.icon, {
        class: "ui-control",
        [kind]: tool.name,
        "aria-pressed": !tool.button && String(pressed),
        onclick,
      });
    const layers = shown(this.controls).map((control) =>
      button(control, "data-control", control === this.control, (event) => this.#choose(event, control)),
    );
    const tools = shown(this.control?.tools).map((tool) =>
      button(tool, "data-tool", tool === this.tool || Boolean(tool.active), (event) => this.#use(event, tool)),
    );
    document.body.dataset.tool = `${this.#current}.${this.tool?.name}`;
    return [h("div", { id: "scene-controls-layers" }, ...layers), h("div", { id: "scene-controls-tools" }, ...tools)];
  }

  #choose(event: Event, control: Control): void {
    this.#current = control.name;
    invoke(control.onChange, undefined, event, true);
    void this.render();
  }

  #use(event: Event, tool: Tool): void {
    if (tool.toggle) tool.active = !tool.active;
    else if (!tool.button && this.control) this.control.activeTool = tool.name;
    invoke(tool.onChange, undefined, event, tool.toggle ? tool.active : true);
    if (!tool.button) void this.render();
  }
}
