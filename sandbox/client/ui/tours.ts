import * as v from "valibot";
import { cleanHTML, h, parseHTML, textButton } from "../core/html.ts";
import { fetchText } from "../core/utils.ts";
import { Collection } from "../data/collection.ts";
import { game, ui } from "../runtime.ts";

const text = v.optional(v.string());
const flag = v.optional(v.boolean());

/** Any other key is refused, since it is not modelled. */
const Config = v.strictObject({
  namespace: text,
  id: text,
  title: v.string(),
  description: text,
  restricted: flag,
  display: flag,
  steps: v.array(
    v.strictObject({ id: v.string(), title: v.string(), content: v.string(), selector: text, sidebarTab: text }),
  ),
});

type Config = v.InferOutput<typeof Config>;

let active: Tour | undefined;

/** A tour that is always begun afresh: its progress is not stored. */
export class Tour {
  readonly config: Config;
  #index = -1;
  #shown: HTMLElement | undefined;

  constructor(config: unknown) {
    this.config = v.parse(Config, config);
  }

  static async fromJSON(path: string): Promise<Tour> {
    return new this(JSON.parse(await fetchText(path)));
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }

  get currentStep(): Config["steps"][number] | null {
    return this.config.steps[this.#index] ?? null;
  }

  async start(): Promise<void> {
    await this.progress(0);
  }

  async reset(): Promise<void> {
    this.exit();
    this.#index = -1;
  }

  exit(): void {
    this.#shown?.remove();
  }

  async progress(index: number): Promise<void> {
    active?.exit();
    // oxlint-disable-next-line typescript/no-this-alias
    active = this;
    this.#index = index;
    if (!this.currentStep) return;
    await this._preStep();
    this.#draw(this.currentStep);
  }

  async _preStep(): Promise<void> {}

  #draw({ title, content, selector }: Config["steps"][number]): void {
    const box = selector ? document.querySelector(selector)?.getBoundingClientRect() : new DOMRect(innerWidth / 2, 200);
    if (!box || (selector && box.height === 0)) throw new Error(`The tour's target "${selector}" is not on screen.`);
    const [index, count] = [this.#index, this.config.steps.length];
    const left = selector ? Math.max(10, box.left - 360) : box.left - 170;
    const step = h(
      "aside",
      {
        role: "dialog",
        "aria-label": this.title,
        style: `position: fixed; left: ${left}px; top: ${Math.min(box.top, innerHeight - 300)}px; width: 340px;
          padding: 4px 14px 14px; border: 1px solid var(--color-warm-1); border-radius: 6px; background: var(--input-background-color)`,
      },
      h("h4", {}, game.i18n.localize(title)),
      h("p", {}, parseHTML(cleanHTML(game.i18n.localize(content)))),
      h(
        "footer",
        { style: "display: flex; gap: 6px; align-items: center" },
        h("span", { style: "flex: 1" }, `${index + 1} of ${count}`),
        textButton("Exit", "xmark", () => this.exit()),
        index > 0 && textButton("Back", "chevron-left", () => this.progress(index - 1)),
        textButton(index + 1 < count ? "Next" : "Finish", "chevron-right", () => this.progress(index + 1)),
      ),
    );
    const spot = h("div", {
      style: `position: fixed; left: ${box.left}px; top: ${box.top}px; width: ${box.width}px; height: ${box.height}px;
        border-radius: 6px; box-shadow: 0 0 0 200vmax rgb(0 0 0 / 60%)`,
    });
    this.#shown = h("div", { style: "position: fixed; inset: 0; z-index: 9000" }, spot, step);
    document.body.append(this.#shown);
    step.querySelector<HTMLElement>("button:last-child")?.focus();
  }
}

export class SidebarTour extends Tour {
  override async _preStep(): Promise<void> {
    const tab = this.currentStep?.sidebarTab;
    if (tab) ui.sidebar.$tabs.get(tab)?.activate();
  }
}

export class ToursCollection extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    const key = `${namespace}.${id}`;
    if (this.has(key)) throw new Error(`The tour "${key}" is already registered.`);
    this.set(key, tour);
  }
}

/** Stands in for Foundry's Tour Management: a button for each tour that this user may take. */
export const tourButtons = (tours: ToursCollection): HTMLElement[] =>
  tours
    .filter(({ config }) => config.display === true && (game.user.isGM || !config.restricted))
    .map((tour) => textButton(tour.title, "person-hiking", () => tour.start()));
