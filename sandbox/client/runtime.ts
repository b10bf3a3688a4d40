import type { Data } from "../common/data.ts";
import { RELEASE } from "../common/hierarchy.ts";
import type { Manifest } from "../common/manifest.ts";
import type { ApplicationV2 } from "./applications/application.ts";
import type { Canvas } from "./board/canvas.ts";
import type { Config, DocumentConfig } from "./config.ts";
import type { Localization } from "./core/localization.ts";
import type { Keybindings, KeyboardManager } from "./core/keyboard.ts";
import type { ClientSettings } from "./core/settings.ts";
import type { GameSocket } from "./core/socket.ts";
import type { GameTime } from "./core/time.ts";
import type { Collection } from "./data/collection.ts";
import type { Combat } from "./documents/combat.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { Folder, JournalEntry, Macro } from "./documents/small-documents.ts";
import type { User } from "./documents/user.ts";
import type * as world from "./documents/world-collections.ts";
import type { ChatLog } from "./sidebar/chat-log.ts";
import type { CombatTracker } from "./sidebar/combat-tracker.ts";
import type { Sidebar } from "./sidebar/sidebar.ts";
import type { SceneControls } from "./ui/scene-controls.ts";
import type { Notifications } from "./ui/notifications.ts";
import type { Hotbar } from "./ui/hotbar.ts";
import type { Players } from "./ui/players.ts";
import type { ToursCollection } from "./ui/tours.ts";

// The singletons that start-up fills in. This file imports only types, so that anything may import it.

export class Game {
  ready = false;
  paused = false;
  view = "game";
  version = RELEASE.version;
  release = { ...RELEASE };
  world = { id: "practice", title: "Practice table" };
  collections = new Map<string, world.WorldCollection>();
  declare system: Manifest;
  declare documentTypes: Record<string, string[]>;
  declare modules: Collection<Data>;
  declare userId: string;
  declare user: User;
  declare users: world.Users;
  declare actors: world.Actors;
  declare items: world.Items;
  declare scenes: world.Scenes;
  declare combats: world.CombatEncounters;
  declare messages: world.ChatMessages;
  declare journal: world.WorldCollection<JournalEntry>;
  declare tables: world.WorldCollection;
  declare playlists: world.WorldCollection;
  declare macros: world.WorldCollection<Macro>;
  declare folders: world.WorldCollection<Folder>;
  declare packs: Collection<CompendiumCollection>;
  declare i18n: Localization;
  declare settings: ClientSettings;
  declare keybindings: Keybindings;
  declare keyboard: KeyboardManager;
  declare tours: ToursCollection;
  declare socket: GameSocket;
  declare time: GameTime;
  declare clipboard: { copyPlainText: (text: string) => Promise<void> };
  declare tooltip: { deactivate: () => void };

  /** The encounter that this tab's tracker shows, which need not be the one that others see. */
  get combat(): Combat | null {
    return this.combats?.viewed ?? null;
  }
}

export class UserInterface {
  declare notifications: Notifications;
  declare sidebar: Sidebar;
  declare chat: ChatLog;
  declare combat: CombatTracker;
  declare players: Players;
  declare controls: SceneControls;
  declare hotbar: Hotbar;
  activeWindow: ApplicationV2 | null = null;
}

class Runtime {
  /** Whether deprecations only warn. */
  lenient = false;
  /** False while the world loads: documents are prepared only once all of them exist. */
  documentsReady = false;
  declare config: Config;
  declare canvas: Canvas;
  declare documentConfig: (documentName: string) => DocumentConfig;
}

export const game = new Game();
export const ui = new UserInterface();
export const runtime = new Runtime();

export const getDocumentClass = (name: string): typeof ClientDocument => runtime.documentConfig(name).documentClass;
