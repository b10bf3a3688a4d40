import type { Data } from "../common/data.ts";
import type { Enricher } from "./applications/text-editor.ts";
import { TokenRuler } from "./board/ruler.ts";
import { Token } from "./board/token.ts";
import type { FontFamily } from "./core/fonts.ts";
import type { DataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import type { ClientDocument } from "./documents/document.ts";
import { Playlist, PlaylistSound, RollTable, TableResult } from "./documents/held-documents.ts";
import { RegionDocument, Scene } from "./documents/scene.ts";
import { Adventure, Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "./documents/small-documents.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { Players } from "./ui/players.ts";

interface Subtypes {
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
}

export interface DocumentConfig extends Partial<Subtypes> {
  documentClass: typeof ClientDocument;
}

const subtypes = (): Subtypes => ({ dataModels: {}, typeLabels: {}, typeIcons: {} });
const trackableAttributes: Data = {};
const enrichers: Enricher[] = [];
const fontDefinitions: Record<string, FontFamily> = { Signika: { editor: true, fonts: [] } };

export const CONFIG = {
  Actor: { documentClass: Actor, ...subtypes(), trackableAttributes },
  ActiveEffect: { documentClass: ActiveEffect },
  Adventure: { documentClass: Adventure },
  ChatMessage: {
    documentClass: ChatMessage,
    ...subtypes(),
    batchSize: 100,
    modes: {
      public: { label: "Public", icon: "fa-solid fa-globe" },
      gm: { label: "Private to Gamemasters", icon: "fa-solid fa-user-secret" },
      blind: { label: "Blind to Gamemasters", icon: "fa-solid fa-eye-slash" },
      self: { label: "Self Only", icon: "fa-solid fa-user" },
      ic: { label: "In Character", icon: "fa-solid fa-hat-wizard" },
    },
  },
  Combat: { documentClass: Combat, ...subtypes(), initiative: { formula: "", decimals: 2 } },
  Combatant: { documentClass: Combatant, ...subtypes() },
  Folder: { documentClass: Folder },
  Item: { documentClass: Item, ...subtypes() },
  JournalEntry: { documentClass: JournalEntry },
  JournalEntryPage: { documentClass: JournalEntryPage, ...subtypes() },
  Macro: { documentClass: Macro },
  Playlist: { documentClass: Playlist },
  PlaylistSound: { documentClass: PlaylistSound },
  RollTable: { documentClass: RollTable },
  TableResult: { documentClass: TableResult },
  Region: { documentClass: RegionDocument },
  Scene: { documentClass: Scene },
  Setting: { documentClass: Setting },
  Token: { documentClass: TokenDocument, objectClass: Token, rulerClass: TokenRuler },
  User: { documentClass: User },
  Dice: { rolls: [Roll], randomUniform: (): number => Math.random() },
  TextEditor: { enrichers },
  fontDefinitions,
  specialStatusEffects: { DEFEATED: "dead" },
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  ui: { chat: ChatLog, combat: CombatTracker, players: Players },
};

export type Config = typeof CONFIG;
