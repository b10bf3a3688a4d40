import { asText, type Data, equals } from "../../common/data.ts";
import { instances } from "../applications/application.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import { openWindow } from "../applications/plain-window.ts";
import { formGroup, h, icon, select, textButton } from "../core/html.ts";
import type { MenuConfig, SettingConfig } from "../core/settings.ts";
import { BooleanField, choicesOf, DataField, NumberField } from "../data/fields.ts";
import { game } from "../runtime.ts";
import { tourButtons } from "../ui/tours.ts";
import { PlainTab } from "./directory.ts";

const localize = (key: string | undefined): string => game.i18n.localize(key ?? "");

function settingInput(name: string, { type, range, ...config }: SettingConfig, value: unknown): HTMLElement {
  const choices = choicesOf(config) ?? (type instanceof DataField ? choicesOf(type) : undefined);
  if (choices)
    return select(
      name,
      choices.map(([key, label]) => [key, localize(label)]),
      value,
    );
  if (type === Boolean || type instanceof BooleanField)
    return h("input", { type: "checkbox", name, checked: Boolean(value) });
  const numeric = type === Number || type instanceof NumberField;
  return h("input", { type: numeric ? "number" : "text", name, value: asText(value), ...range });
}

function menuRow({ name, label, hint, icon: glyph, type: Menu }: MenuConfig): HTMLElement {
  const row = formGroup(
    localize(name),
    textButton(localize(label), glyph ?? "bars", () => new Menu().render({ force: true })),
    localize(hint),
  );
  row.querySelector("button")?.removeAttribute("aria-label");
  return row;
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  let reload = false;
  for (const [id, { namespace, key, requiresReload = false }] of game.settings.settings) {
    const before = id in object && game.settings.get(namespace, key);
    if (
      id in object &&
      !equals(before, object[id]) &&
      !equals(before, await game.settings.set(namespace, key, object[id]))
    )
      reload ||= requiresReload;
  }
  if (reload) location.reload();
}

function drawSettings(): HTMLElement[] {
  const mayEditWorld = game.user.can("SETTINGS_MODIFY");
  const menus = [...game.settings.menus.values()].filter(({ restricted }) => mayEditWorld || !restricted).map(menuRow);
  const settings = [...game.settings.settings]
    .filter(([, { config, scope }]) => config && (mayEditWorld || scope !== "world"))
    .map(([id, setting]) =>
      formGroup(
        localize(setting.name),
        settingInput(id, setting, game.settings.get(setting.namespace, setting.key)),
        localize(setting.hint),
      ),
    );
  const rows = [...menus, ...settings];
  if (!rows.length) return [h("p", { class: "hint" }, "There is nothing to configure from this seat.")];
  return [
    ...rows,
    h("footer", { class: "form-footer" }, h("button", { type: "submit" }, icon("floppy-disk"), "Save Changes")),
  ];
}

function configure(): unknown {
  const window = { title: "Game Settings", contentClasses: ["standard-form", "scrollable"] };
  const options = {
    id: "settings-config",
    tag: "form",
    window,
    position: { width: 560 },
    form: { handler: save, closeOnSubmit: true },
  };
  return instances.get(options.id)?.render({ force: true }) ?? openWindow(options, drawSettings);
}

function manageTours(): unknown {
  const window = { title: "Tour Management", contentClasses: ["standard-form"] };
  const options = { id: "tours-management", window, position: { width: 360 } };
  return instances.get(options.id)?.render({ force: true }) ?? openWindow(options, () => tourButtons(game.tours));
}

export class Settings extends PlainTab {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: Data = { window: { title: "Settings" } };

  override $draw(): HTMLElement[] {
    const shortcuts = [
      "Drag an actor onto the board to make a token.",
      "Right-click a token for its controls.",
      "Point at a token and press T to target it.",
      "Ctrl+Z takes back a move.",
      "Right-click a sidebar tab to pop it out.",
    ];
    return [
      h("h2", {}, game.system.title),
      h(
        "p",
        { class: "hint" },
        `Version ${game.system.version}, in a stand-in for Foundry VTT ${game.release.generation}.`,
      ),
      textButton("Configure Settings", "gears", configure),
      textButton("Tour Management", "person-hiking", manageTours),
      h("h2", {}, "At this table"),
      h("ul", {}, ...shortcuts.map((text) => h("li", {}, text))),
    ];
  }
}
