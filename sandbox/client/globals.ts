import Handlebars from "handlebars";
import { asData, type Data, equals, randomID } from "../common/data.ts";
import * as objects from "../common/objects.ts";
import * as operators from "../common/operators.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/actor-item-sheets.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { ContextMenu } from "./applications/context-menu.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { DragDrop } from "./applications/drag-drop.ts";
import { FilePicker } from "./applications/file-picker.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-application.ts";
import { ProseMirrorElement } from "./applications/prose-mirror.ts";
import { DocumentSheetConfig } from "./applications/sheet-registry.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { TokenRuler } from "./board/ruler.ts";
import { Token } from "./board/token.ts";
import { CONFIG } from "./config.ts";
import { AudioHelper } from "./core/audio.ts";
import { CONST } from "./core/constants.ts";
import { Hooks } from "./core/hooks.ts";
import { cleanHTML, escapeHTML } from "./core/html.ts";
import { KeyboardManager } from "./core/keyboard.ts";
import { Localization } from "./core/localization.ts";
import { deprecated, strict, strictTree, unmodelled } from "./core/strictness.ts";
import { checkLegacyKeys, clamp, debounce, isNewerVersion, readTextFromFile, saveDataToFile } from "./core/utils.ts";
import { Collection } from "./data/collection.ts";
import { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./data/container-fields.ts";
import {
  BooleanField,
  DataField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  StringField,
} from "./data/fields.ts";
import { DataModel, EmbeddedDataField, TypeDataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import { terms } from "./dice/terms.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { ForeignDocumentField } from "./documents/document-fields.ts";
import { ClientDocument } from "./documents/document.ts";
import { Playlist, PlaylistSound, RollTable, TableResult } from "./documents/held-documents.ts";
import { RegionDocument, Scene } from "./documents/scene.ts";
import { Adventure, Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "./documents/small-documents.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid.ts";
import { Actors, Items } from "./documents/world-collections.ts";
import { modifyBatch } from "./documents/write.ts";
import { game, getDocumentClass, runtime, ui } from "./runtime.ts";
import { JournalEntryPageHandlebarsSheet, JournalEntryPageSheet } from "./applications/journal-page-sheets.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { Players } from "./ui/players.ts";
import { SidebarTour, Tour } from "./ui/tours.ts";

const { applyChanges: _apply, settleChanges: _settle, ...objectUtils } = objects;
const { _del, _replace, reviveOperators: _revive, ...operatorClasses } = operators;

function deepClone<T>(original: T, { strict: refuses = false, prune = false } = {}): T {
  if (refuses || prune) unmodelled("the options of deepClone");
  return objects.deepClone(original);
}

function mergeObject(original: Data, other: Data = {}, options: objects.MergeOptions = {}): Data {
  if ("performDeletions" in options) deprecated("The performDeletions option", "applyOperators");
  if (options.applyOperators) checkLegacyKeys(other);
  return objects.mergeObject(original, other, options);
}

const documents = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Playlist,
  PlaylistSound,
  RegionDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

export const foundry = {
  CONST,
  abstract: { DataModel, TypeDataModel, Document: ClientDocument },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    elements: { AdoptableHTMLElement: class extends HTMLElement {}, HTMLProseMirrorElement: ProseMirrorElement },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: {
      ActorSheetV2,
      ItemSheetV2,
      ActorSheet: ActorSheetV2,
      ItemSheet: ItemSheetV2,
      journal: { JournalEntryPageSheet, JournalEntryPageHandlebarsSheet },
    },
    sidebar: { tabs: { ChatLog, CombatTracker } },
    ui: { Players },
    ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
  },
  audio: { AudioHelper },
  canvas: { placeables: { Token, tokens: { TokenRuler } } },
  data: {
    fields: {
      ArrayField,
      BooleanField,
      DataField,
      DocumentIdField,
      DocumentUUIDField,
      EmbeddedDataField,
      FilePathField,
      ForeignDocumentField,
      HTMLField,
      JSONField,
      NumberField,
      ObjectField,
      SchemaField,
      SetField,
      StringField,
      TypedObjectField,
    },
    operators: operatorClasses,
  },
  dice: { Roll, terms },
  documents: { ...documents, collections: { Actors, Items }, modifyBatch },
  helpers: { Hooks, Localization, interaction: { KeyboardManager } },
  nue: { Tour, tours: { SidebarTour } },
  utils: {
    ...objectUtils,
    Collection,
    cleanHTML,
    debounce,
    deepClone,
    equals,
    escapeHTML,
    fromUuid,
    fromUuidSync,
    isNewerVersion,
    mergeObject,
    parseUuid,
    randomID,
    readTextFromFile,
    saveDataToFile,
  },
};

/** Globals that version 13 moved into namespaces. */
const MOVED = {
  renderTemplate: "applications.handlebars",
  loadTemplates: "applications.handlebars",
  getTemplate: "applications.handlebars",
  TextEditor: "applications.ux",
  DragDrop: "applications.ux",
  ContextMenu: "applications.ux",
  FormDataExtended: "applications.ux",
  DocumentSheetConfig: "applications.apps",
  FilePicker: "applications.apps",
  ChatLog: "applications.sidebar.tabs",
  CombatTracker: "applications.sidebar.tabs",
  Actors: "documents.collections",
  Items: "documents.collections",
};

export function installGlobals(): void {
  // A system may look for Dice So Nice, which is never installed here.
  Object.assign(game, { dice3d: undefined, canvas: runtime.canvas });
  const { fontDefinitions } = CONFIG;
  const api = strictTree("foundry", foundry);
  Object.assign(globalThis, documents, {
    foundry: api,
    game: strict("game", game),
    ui: strict("ui", ui),
    canvas: strict("canvas", runtime.canvas),
    // Any family may be looked up in `fontDefinitions`, so that stays a plain object.
    CONFIG: Object.assign(strictTree("CONFIG", CONFIG, 1), { fontDefinitions }),
    CONST: api.CONST,
    Hooks,
    Handlebars,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    _del,
    _replace,
    _loc: (key: string, data?: Data) => game.i18n.localize(key, data),
  });
  for (const [name, namespace] of Object.entries(MOVED)) {
    const get = (): unknown => {
      deprecated(`The global ${name}`, `foundry.${namespace}.${name}`);
      return asData(objects.getProperty(foundry, namespace))[name];
    };
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
  Object.assign(Math, { clamp });
  const first = function (this: Set<unknown>): unknown {
    return this.values().next().value;
  };
  Reflect.defineProperty(Set.prototype, "first", { value: first });
  Object.assign(Number, {
    isNumeric: (value: unknown) =>
      value !== null && value !== "" && !Array.isArray(value) && !Number.isNaN(Number(value)),
  });
}
