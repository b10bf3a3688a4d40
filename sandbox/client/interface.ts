import type { Operation, Setup } from "../common/protocol.ts";
import { drawRegions } from "./board/regions.ts";
import { Hooks } from "./core/hooks.ts";
import type { ClientDocument } from "./documents/document.ts";
import { observeWrites, receiveWrite } from "./documents/receive.ts";
import { game, runtime, ui } from "./runtime.ts";
import { CompendiumDirectory } from "./sidebar/compendium-directory.ts";
import {
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  MacroDirectory,
  SceneDirectory,
} from "./sidebar/directory.ts";
import { Settings } from "./sidebar/settings-tab.ts";
import { Sidebar } from "./sidebar/sidebar.ts";
import { Hotbar } from "./ui/hotbar.ts";
import { SceneControls } from "./ui/scene-controls.ts";

const DIRECTORIES: Record<string, string[]> = {
  Actor: ["actors"],
  Item: ["items"],
  Scene: ["scenes"],
  JournalEntry: ["journal"],
  Macro: ["macros"],
  Folder: ["actors", "items", "scenes", "journal", "macros"],
};
const LISTED = ["name", "img", "folder", "ownership"];

function followBoard({ action, documentName, parentUuid, entries }: Operation): void {
  const { canvas } = runtime;
  if (documentName === "Scene") {
    const activated = action !== "delete" && game.scenes.get(entries.find(({ active }) => active)?._id?.toString());
    if (activated || (canvas.scene && !game.scenes.has(canvas.scene.id ?? ""))) void canvas.draw(activated || null);
    else canvas.$redraw();
  } else if (documentName === "Region") drawRegions(canvas.scene);
  else if (["Token", "Combat", "Combatant"].includes(documentName)) canvas.tokens.$sync();
  else if (["Actor", "Item", "ActiveEffect"].includes(documentName)) {
    const ids = new Set<unknown>(parentUuid ? parentUuid.split(".") : entries.map(({ _id }) => _id));
    canvas.tokens.$sync(({ id, actorId }) => ids.has(id) || ids.has(actorId));
  }
}

/** Core redraws the tracker for changes to encounters, but not for changes to the actors in them. */
function follow(operation: Operation, documents: ClientDocument[]): void {
  const { action, documentName, parentUuid, entries, options } = operation;
  followBoard(operation);
  if (documentName === "ChatMessage") return ui.chat.$follow(operation);
  if (documentName === "Combat" || documentName === "Combatant") {
    const shown = documentName === "Combat" && action === "create" ? { combat: documents[0] } : {};
    if (options.render !== false || entries.some(({ active }) => active))
      void ui.combat
        .render({ ...shown, renderContext: action + documentName, renderData: entries })
        .then(() => runtime.canvas.tokens.$sync());
  }
  if (documentName === "User") void ui.players.render();
  if (documentName === "User" || documentName === "Macro") void ui.hotbar.render();
  if (parentUuid || (action === "update" && !entries.some((entry) => LISTED.some((key) => key in entry)))) return;
  for (const tab of DIRECTORIES[documentName] ?? []) void ui.sidebar.$tabs.get(tab)?.render();
}

function showPresence(activeIds: string[]): void {
  const changed = game.users.filter(({ id, active }) => active !== activeIds.includes(id ?? ""));
  for (const user of changed) user.active = !user.active;
  for (const user of changed) {
    if (!user.active) runtime.canvas.tokens.$showTargets(user, []);
    if (game.ready) Hooks.callAll("userConnected", user, user.active);
  }
  void ui.players.render();
}

function showTargets(userId: string, ids: string[]): void {
  const user = game.users.get(userId);
  if (user && !user.isSelf) runtime.canvas.tokens.$showTargets(user, ids);
}

export async function drawInterface({ targets }: Setup): Promise<void> {
  const { config, canvas } = runtime;
  Object.assign(ui, {
    sidebar: new Sidebar(),
    chat: new config.ui.chat(),
    combat: new config.ui.combat(),
    players: new config.ui.players(),
  });
  Object.assign(ui, { controls: new SceneControls(), hotbar: new Hotbar() });
  const directories = [
    new ActorDirectory(),
    new ItemDirectory(),
    new JournalDirectory(),
    new MacroDirectory(),
    new CompendiumDirectory(),
    new SceneDirectory(),
  ];
  for (const tab of [ui.chat, ui.combat, ...directories, new Settings()]) {
    if (tab.tabName !== "scenes" || game.user.isGM) ui.sidebar.$tabs.set(tab.tabName, tab);
    Reflect.set(ui, tab.tabName, tab);
  }
  const drawing = [
    ui.sidebar.$draw(),
    ...[ui.players, ui.controls, ui.hotbar].map((app) => app.render({ force: true }).catch(reportError)),
  ];
  observeWrites(follow);
  game.socket.$listen({ write: receiveWrite, presence: showPresence, targets: showTargets });
  await Promise.all(drawing);
  canvas.$listen();
  await canvas.draw(game.scenes.active ?? null);
  for (const [userId, ids] of Object.entries(targets)) showTargets(userId, ids);
  await ui.combat.render().catch(reportError);
  canvas.tokens.$sync();
}
