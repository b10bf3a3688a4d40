import { asData, type Data } from "../../common/data.ts";
import { deepClone } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";
import { DocumentSheetConfig, type SheetClass, type SheetOptions } from "../applications/sheet-registry.ts";
import { game, runtime, ui } from "../runtime.ts";
import type { Actor, Item } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { DocumentCollection } from "./collections.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class WorldCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  static documentName = "";

  static registerSheet(scope: string, sheet: SheetClass, options?: SheetOptions): void {
    DocumentSheetConfig.registerSheet(this, scope, sheet, options);
  }

  static unregisterSheet(scope: string, sheet: SheetClass): void {
    DocumentSheetConfig.unregisterSheet(this, scope, sheet);
  }

  fromCompendium(
    document: ClientDocument | Data,
    { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {},
  ): Data {
    const data = document instanceof ClientDocument ? document.toObject() : deepClone(document);
    if (document instanceof ClientDocument && document.pack)
      data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: LEVELS.NONE, [game.userId]: LEVELS.OWNER };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<ClientDocument | undefined> {
    const document = await pack.getDocument(id);
    if (document?.documentName !== this.documentName)
      throw new Error(`${pack.collection} has no ${this.documentName} "${id}".`);
    const copy = new this.documentClass(
      this.fromCompendium(document, { clearFolder: true, keepId: Boolean(options.keepId) }),
    );
    copy.updateSource(changes);
    return (await this.documentClass.createDocuments([copy], options))[0];
  }
}

export class Actors extends WorldCollection<Actor> {
  static override documentName = "Actor";
}

export class Items extends WorldCollection<Item> {
  static override documentName = "Item";
}

export class ChatMessages extends WorldCollection<ChatMessage> {}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter(({ isGM }) => !isGM);
  }

  get activeGM(): User | null {
    return this.filter(({ active, isGM }) => active && isGM).toSorted((a, b) => b.role - a.role)[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get viewed(): Scene | undefined {
    return runtime.canvas.scene ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  /** The encounters of the current scene, and those tied to none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.findLast(({ active }) => active);
  }

  get viewed(): Combat | null {
    return ui.combat?.viewed ?? null;
  }
}
