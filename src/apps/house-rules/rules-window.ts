import { currentRules } from "../../data/settings.ts";
import { say } from "../../data/words.ts";
import { isTrackSet, presets, type Rules, withTrackSets } from "../../rules/index.ts";
import { isElement, isInput, isSelect } from "../base/elements.ts";
import { presetName } from "../base/words.ts";
import type { Options } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";
import { changeRules, previewView } from "./change-rules.ts";
import { Draft } from "./draft.ts";
import { presetOf } from "./preset-names.ts";
import { readRulesFile, rulesFile } from "./rules-file.ts";
import { clashText, describeProblem, sectionsView, sectionsWith } from "./rules-view.ts";
import { sampleSheetView } from "./sample-sheet.ts";
import { presetsView, SetupWindow } from "./setup-window.ts";

const MOST_PROBLEMS = 5;

/** It outlasts the window, so that closing loses nothing. */
const draft = new Draft(currentRules(), presetName);
const unfolded = new Set<string>();
let open: RulesWindow | undefined;

/** Opens the editor, with `start` in place of the world's rules until it is saved or undone. */
export async function showRules(start?: Rules): Promise<void> {
  draft.follow(currentRules());
  if (start) draft.replace("", start);
  open ??= new RulesWindow();
  await open.render({ force: true });
}

function validRules(): Rules | undefined {
  const checked = draft.check();
  return "rules" in checked ? checked.rules : undefined;
}

class RulesWindow extends SetupWindow {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-rules",
    position: { width: 940, height: 720, left: 50 },
    window: { title: "FOURFOLD.Rules.title", resizable: true },
    actions: { edit: RulesWindow.#edit },
  };

  static override PARTS = { body: { template: templatePath("house-rules/rules") } };

  /** Why the last file was not taken. */
  #refused: string[] = [];

  /** The draft as it was when it was last valid. */
  #sound = currentRules();

  /** By a button's `data-does`. */
  readonly #edits: Record<string, (value: string, path: string) => unknown> = {
    fold: (section) => unfolded.delete(section) || unfolded.add(section),
    preset: (name) => draft.replace("", presets.get(name) ?? draft.value),
    add: (_, path) => draft.addRow(path, foundry.utils.randomID()),
    remove: (index, path) => draft.removeRow(path, Number(index)),
    tracks(key) {
      const rules = validRules();
      if (rules && isTrackSet(key)) draft.replace("", withTrackSets(rules, key));
    },
    undo: () => draft.undo(),
    discard: () => draft.replace("", currentRules()),
    browse: () => this.element.querySelector<HTMLElement>("input[type=file]")?.click(),
    export() {
      const rules = validRules();
      if (rules) foundry.utils.saveDataToFile(rulesFile(rules), "application/json", "fourfold-rules.json");
    },
    async save() {
      const rules = validRules();
      if (rules) await changeRules(rules, draft.saved);
    },
  };

  static async #edit(this: RulesWindow, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    // The second half of a double click would remove the row that has just moved up.
    if (event.detail > 1 && dataset.does === "remove") return;
    this.#refused = [];
    await this.#edits[dataset.does ?? ""]?.(dataset.value ?? "", dataset.path ?? "");
    await this.render();
    if (dataset.does !== "add") return;
    const row = `${dataset.path}.${draft.list(dataset.path ?? "").length - 1}.`;
    this.element.querySelector<HTMLElement>(`input[data-path^="${row}"]`)?.focus();
  }

  async #import(file: File): Promise<void> {
    const read = await readRulesFile(file);
    if ("rules" in read) draft.replace("", read.rules);
    this.#refused =
      "rules" in read
        ? []
        : [
            say(`Rules.file.${read.fault}`, { name: file.name }),
            ...(read.problems ?? []).slice(0, MOST_PROBLEMS).map(describeProblem),
          ];
  }

  async #onInput({ target }: Event): Promise<void> {
    if (!isElement(target) || !(isInput(target) || isSelect(target))) return;
    const { path = "", appends } = target.dataset;
    const file = isInput(target) && target.files?.[0];
    if (file) {
      target.value = "";
      await this.#import(file);
    } else if (isInput(target) && target.type === "checkbox") draft.set(path, target.checked);
    else if (appends === undefined) draft.type(path, target.value);
    else if (target.value) {
      draft.append(path, target.value);
      target.value = "";
    }
    await this.render();
  }

  protected override view() {
    draft.follow(currentRules());
    const checked = draft.check();
    const problems = "problems" in checked ? checked.problems : [];
    for (const section of sectionsWith(problems)) unfolded.add(section);
    if ("rules" in checked) this.#sound = checked.rules;
    const [first] = problems;
    const preset = presetOf(draft.value);
    return {
      presets: presetsView(preset),
      ...sectionsView(draft, problems, unfolded),
      sheet: sampleSheetView(this.#sound),
      refused: this.#refused,
      invalid: first !== undefined,
      status: first ? describeProblem(first) : say(draft.changed ? "Rules.unsaved" : "Rules.saved"),
      changed: draft.changed,
      canUndo: draft.canUndo,
      clash: clashText(draft, draft.saved),
      preview: draft.changed && "rules" in checked && previewView(checked.rules),
    };
  }

  protected override async _onFirstRender(context: object, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => void this.#onInput(event));
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    open = undefined;
  }
}
