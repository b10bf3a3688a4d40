import { whyClosed } from "../../data/settings.ts";
import { notify, say } from "../../data/words.ts";
import { isElement, isInput } from "../common/elements.ts";
import { type Options, ViewMixin } from "../common/live-app.ts";
import { templatePath } from "../common/templates.ts";
import { createActors } from "./create.ts";
import { previewView } from "./preview.ts";
import { fitted, Queue, type Row } from "./queue.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** By a control's `data-choice`. */
const CHOICES: Record<string, Partial<Row>> = {
  character: { type: "character" },
  npc: { type: "npc" },
  include: { included: true },
  exclude: { included: false },
  portrait: { portrait: true },
  noPortrait: { portrait: false },
};

let open: ImportWindow | undefined;

export async function showImportWindow(): Promise<void> {
  open ??= new ImportWindow();
  await open.render({ force: true });
}

class ImportWindow extends ViewMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-import",
    classes: ["fourfold-window"],
    position: { width: 600, height: 640 },
    window: { title: "FOURFOLD.Import.title", resizable: true },
    actions: {
      browse: ImportWindow.#browse,
      choose: ImportWindow.#choose,
      clearList: ImportWindow.#clear,
      createActors: ImportWindow.#create,
    },
  };

  static override PARTS = { body: { template: templatePath("import/window") } };

  #queue = new Queue();
  #busy = false;
  #stop: (() => void) | undefined;

  static #browse(this: ImportWindow): void {
    this.element.querySelector<HTMLElement>("input[type=file]")?.click();
  }

  /** A control that names no row is for them all. */
  static async #choose(this: ImportWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const rows = this.#queue.rows.filter(({ key }) => key === (dataset.row ?? key));
    for (const row of rows) Object.assign(row, CHOICES[dataset.choice ?? ""]);
    await this.render();
  }

  static async #clear(this: ImportWindow): Promise<void> {
    this.#queue = new Queue();
    await this.render();
  }

  static async #create(this: ImportWindow): Promise<void> {
    const rows = this.#queue.rows.filter(({ included }) => included);
    const [first] = rows;
    if (this.#busy || !first || whyClosed()) return;
    this.#busy = true;
    try {
      await this.render();
      if (await createActors(rows)) {
        const words = { name: fitted(first).name, count: rows.length };
        notify("info", say(rows.length === 1 ? "Import.doneOne" : "Import.doneMany", words));
        await this.close();
      } else this.#queue.problems = [say(game.socket.connected ? "Import.failed" : "Import.unconfirmed")];
    } finally {
      this.#busy = false;
      if (this.rendered) await this.render();
    }
  }

  async #add(sources: (File | string)[]): Promise<void> {
    await this.#queue.add(sources);
    await this.render();
  }

  /** Files or text, dropped or pasted anywhere in the window. Foundry must not also act on them. */
  #receive(event: Event, transfer: DataTransfer | null): void {
    event.preventDefault();
    event.stopPropagation();
    if (transfer) void this.#add(transfer.files.length > 0 ? [...transfer.files] : [transfer.getData("text/plain")]);
  }

  /** The file picker's files, or text that reached the box other than by a paste. */
  #onChange({ target }: Event): void {
    if (!isElement(target) || !isInput(target) || target.type === "checkbox" || !target.value) return;
    void this.#add(target.files ? [...target.files] : [target.value]);
    target.value = "";
  }

  protected override _view(): object {
    return previewView(this.#queue, this.#busy);
  }

  protected override async _onFirstRender(context: object, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    element.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    element.addEventListener("change", (event) => this.#onChange(event));
    const hook = Hooks.on("fourfold.rulesChanged", () => void this.render());
    this.#stop = () => Hooks.off("fourfold.rulesChanged", hook);
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    this.#stop?.();
    open = undefined;
  }
}
