import { toError } from "../common/data.ts";
import type { Manifest } from "../common/manifest.ts";
import { isSeat, SEATS } from "../common/seats.ts";
import { registerCoreSheets } from "./applications/core-sheets.ts";
import { registerHelpers } from "./applications/helpers.ts";
import { ProseMirrorElement } from "./applications/prose-mirror.ts";
import { EnrichedContentElement } from "./applications/text-editor.ts";
import { Canvas } from "./board/canvas.ts";
import { CONFIG, type DocumentConfig } from "./config.ts";
import { loadFonts } from "./core/fonts.ts";
import { Hooks } from "./core/hooks.ts";
import { byId, h } from "./core/html.ts";
import { createClipboard, Keybindings, KeyboardManager } from "./core/keyboard.ts";
import { Localization } from "./core/localization.ts";
import { ClientSettings } from "./core/settings.ts";
import { GameSocket } from "./core/socket.ts";
import { removeSecureContextApis, unmodelled } from "./core/strictness.ts";
import { GameTime } from "./core/time.ts";
import { Collection } from "./data/collection.ts";
import { installGlobals } from "./globals.ts";
import { drawInterface } from "./interface.ts";
import { game, runtime, ui } from "./runtime.ts";
import { Notifications } from "./ui/notifications.ts";
import { listenToPage, registerCoreKeybindings } from "./ui/page-events.ts";
import { applyTheme, drawPracticeBar } from "./ui/practice-bar.ts";
import { createTooltip } from "./ui/tooltip.ts";
import { ToursCollection } from "./ui/tours.ts";
import { loadSettings, loadWorld } from "./world.ts";

const TYPED_DOCUMENTS = ["Actor", "Item", "ChatMessage", "Combat", "Combatant", "JournalEntryPage"] as const;

function installCore(): void {
  runtime.config = CONFIG;
  runtime.canvas = new Canvas();
  runtime.documentConfig = (name): DocumentConfig => Reflect.get(CONFIG, name) ?? unmodelled(`the ${name} document`);
  Object.assign(game, {
    i18n: new Localization(),
    settings: new ClientSettings(),
    keybindings: new Keybindings(),
    keyboard: new KeyboardManager(),
    tours: new ToursCollection(),
    time: new GameTime(),
  });
  Object.assign(game, { modules: new Collection(), clipboard: createClipboard(), tooltip: createTooltip() });
  ui.notifications = new Notifications();
  removeSecureContextApis();
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContentElement);
  registerHelpers();
  registerCoreSheets();
  listenToPage();
  game.settings.register("core", "messageMode", {
    type: String,
    default: "public",
    onChange: () => ui.chat.$drawModes(),
  });
  game.settings.register("core", "permissions", { scope: "world", type: Object, default: {} });
  game.settings.register("core", "diceConfiguration", { type: Object, default: {} });
  game.settings.register("core", "noCanvas", {
    name: "Disable Game Canvas",
    config: true,
    type: Boolean,
    default: false,
    requiresReload: true,
  });
  installGlobals();
}

/** A system's styles land in the `system` layer, unless the manifest says otherwise. */
function loadStyles({ id, styles }: Manifest): Promise<unknown> {
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("systems/${id}/${src}")${layer ? ` layer(${layer})` : ""};`;
  });
  if (!imports.length) return Promise.resolve();
  return new Promise((done) => document.head.append(h("style", { onload: done, onerror: done }, imports.join("\n"))));
}

const importFrom = (path: string): Promise<unknown> => import(/* @vite-ignore */ new URL(path, location.href).href);

/** Plain scripts run in order, and then the modules. All are fetched at once, as a page's own tags would be. */
async function loadCode({ id, scripts, esmodules }: Manifest): Promise<void> {
  const modules = esmodules.map((file) => `systems/${id}/${file}`);
  document.head.append(...modules.map((href) => h("link", { rel: "modulepreload", href })));
  const run = (file: string): Promise<unknown> =>
    new Promise((onload, fail) => {
      const onerror = (): void => fail(new Error(`Could not load "${file}".`));
      document.head.append(
        Object.assign(h("script", { src: `systems/${id}/${file}`, onload, onerror }), { async: false }),
      );
    });
  await Promise.all(scripts.map(run));
  for (const path of modules) await importFrom(path);
}

function localizeTypes(): void {
  for (const name of TYPED_DOCUMENTS) {
    for (const type of game.documentTypes[name] ?? []) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(CONFIG[name].dataModels)) Localization.localizeDataModel(model);
  }
}

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const seat = query.get("seat") ?? "gm";
  applyTheme(query.get("theme"));
  if (!isSeat(seat)) throw new Error(`There is no seat "${seat}". The seats are ${Object.keys(SEATS).join(", ")}.`);
  installCore();
  game.userId = SEATS[seat]._id;
  game.socket = new GameSocket(seat);

  const setup = await game.socket.$setup;
  const { manifest } = setup;
  runtime.lenient = setup.lenient;
  game.time.$set(setup.time);
  game.system = manifest;
  game.documentTypes = Object.fromEntries(
    TYPED_DOCUMENTS.map((name) => [
      name,
      [
        ...(name === "JournalEntryPage" ? ["text", "image", "pdf", "video"] : ["base"]),
        ...Object.keys(manifest.documentTypes[name] ?? {}),
      ],
    ]),
  );
  document.title = `${SEATS[seat].name} · ${manifest.title} practice table`;
  loadSettings(setup.world);
  const styled = loadStyles(manifest);
  for (const path of setup.extraScripts) await importFrom(path);
  await loadCode(manifest);

  Hooks.callAll("init");
  registerCoreKeybindings();
  await game.i18n.initialize(query.get("lang"));
  localizeTypes();
  Hooks.callAll("i18nInit");
  game.keybindings.initialize();
  loadWorld(setup);
  Hooks.callAll("setup");
  await Promise.all([styled, loadFonts(CONFIG.fontDefinitions)]);
  drawPracticeBar(seat, setup);
  await drawInterface(setup);
  byId("loading").remove();
  game.ready = true;
  Hooks.callAll("ready");
}

start().catch((error: unknown) => {
  byId("loading").textContent = `The table could not start. ${toError(error).message}`;
  reportError(error);
});
