import { currentRules, rulesChosen } from "../../data/settings.ts";
import { say } from "../../data/words.ts";
import { submit } from "../../documents/submit.ts";
import { presets } from "../../rules/index.ts";
import { showSheet } from "../input/controls.ts";
import type { Options } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";
import { openImport } from "../import/register.ts";
import { offerRules } from "../house-rules/change-rules.ts";
import { presetOf, presetWords } from "../house-rules/preset-names.ts";
import { addReadyCharacter, loadReadyCharacters, readyCharactersView } from "./ready-characters.ts";
import { isNewWorld } from "./register.ts";
import { showRules } from "../house-rules/rules-window.ts";
import { loadSample } from "./sample.ts";
import { presetsView, SetupWindow } from "../house-rules/setup-window.ts";
import { themesView } from "./theme.ts";

let open: WelcomeWindow | undefined;

/** Whether the window came up unasked and has not been used, and so should leave unasked. */
let unasked = false;

export async function showWelcome(): Promise<void> {
  unasked = false;
  await loadReadyCharacters();
  open ??= new WelcomeWindow();
  await open.render({ force: true });
}

/** Shows the window until the GM uses it, or sets the world up in some other way. */
export async function greet(): Promise<void> {
  if (!isNewWorld()) return;
  await showWelcome();
  unasked = true;
  const leave = (): void => {
    if (unasked && !isNewWorld()) void open?.close();
  };
  Hooks.on("fourfold.rulesChanged", leave);
  Hooks.on("createActor", leave);
  leave();
}

class WelcomeWindow extends SetupWindow {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-welcome",
    position: { width: 900, left: 120, top: 20 },
    window: { title: "FOURFOLD.Welcome.title" },
    actions: { step: WelcomeWindow.#step },
  };

  static override PARTS = { body: { template: templatePath("setup/welcome") } };

  /** By a button's `data-step`. */
  readonly #steps: Record<string, (value: string) => unknown> = {
    async preset(name) {
      const rules = presets.get(name);
      // House rules are replaced only in the editor, where they can be exported first.
      if (rules)
        await (presetOf(currentRules())
          ? offerRules(rules, say("Convert.ask", { name: presetWords(name).name }))
          : showRules(rules));
    },
    character: async () => {
      const actor = await Actor.create({ name: say("Welcome.newCharacter"), type: "character" });
      if (!actor) return;
      showSheet(actor);
      await this.close();
    },
    together: async () => (await submit({ type: "game.gather", on: true })).ok && this.close(),
    ready: async (id) => {
      const actor = await addReadyCharacter(id);
      if (!actor) return;
      showSheet(actor);
      await this.close();
    },
    sample: async () => (await loadSample()) && this.close(),
    rules: async () => showRules(),
    theme: async (key) => game.settings.set("fourfold", "theme", key),
    import: openImport,
    packs() {
      ui.sidebar.changeTab("compendium", "primary");
      ui.sidebar.expand();
    },
    manual: async () =>
      showSheet((await game.packs.get("fourfold.manual")?.getDocument("fourfoldManualGm")) ?? undefined),
    async tour(id) {
      const tour = game.tours.get(`fourfold.${id}`);
      await tour?.reset();
      await tour?.start();
    },
  };

  #busy = false;

  /** One step at a time, so that a double click makes one character, and under the rules just chosen. */
  static async #step(this: WelcomeWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    if (this.#busy) return;
    unasked = false;
    this.#busy = true;
    try {
      await this.render();
      await this.#steps[dataset.step ?? ""]?.(dataset.value ?? "");
    } finally {
      this.#busy = false;
      if (this.rendered) await this.render();
    }
  }

  protected override view() {
    const current = presetOf(currentRules());
    return {
      busy: this.#busy,
      house: rulesChosen() && !current,
      presets: presetsView(current),
      ready: readyCharactersView(current),
      themes: themesView(),
    };
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    open = undefined;
  }
}
