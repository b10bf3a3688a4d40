import { asData, asRecords, asText, type Data, equals } from "../../common/data.ts";
import { EMBEDDED } from "../../common/hierarchy.ts";
import { applyChanges, getProperty } from "../../common/objects.ts";
import { ForcedReplacement } from "../../common/operators.ts";
import { isGM, LEVELS, mayModify, ownershipLevel, type Subject } from "../../common/permissions.ts";
import type { Action } from "../../common/protocol.ts";
import { rank } from "../core/constants.ts";
import { DataModel } from "../data/model.ts";
import { game } from "../runtime.ts";
import type { EmbeddedCollection } from "./collections.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { User } from "./user.ts";

/** The part of a document that only reads: its identity, embedded collections, flags and permissions. */
export class DocumentData extends DataModel {
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare flags: Data;
  declare pack: string | null;
  declare collections: Record<string, EmbeddedCollection>;
  declare readonly parent: DocumentData | null;
  declare ["constructor"]: typeof DocumentData;

  static documentName = "";

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  get documentName(): string {
    return this.constructor.documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  override $cleanChanges(changes: Data, options: Data = {}): Data {
    const cleaned = super.$cleanChanges(changes, options);
    const retyped = "type" in cleaned && this.schema.has("system") && !equals(cleaned.type, this._source.type);
    if (retyped && !(cleaned.system instanceof ForcedReplacement)) {
      throw new Error("The type of a Document can be changed only if its system field is replaced whole.");
    }
    // Embedded documents merge by id, unlike other arrays.
    for (const field of Object.keys(this.collections).filter((key) => Array.isArray(cleaned[key]))) {
      const merged = new Map(asRecords(this._source[field]).map((entry) => [entry._id, entry]));
      for (const entry of asRecords(cleaned[field]))
        merged.set(entry._id, applyChanges(merged.get(entry._id) ?? {}, entry));
      cleaned[field] = [...merged.values()];
    }
    return cleaned;
  }

  getFlag(scope: string, key: string): unknown {
    if (!["core", "world", game.system.id].includes(scope))
      throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
    return getProperty(this.flags[scope], key);
  }

  $subject(): Subject {
    const find: Subject["find"] = (name, id) => game.collections.get(name)?.get(id)?._source;
    const settings = (): Data[] => game.settings.$documents.map(({ _source }) => _source);
    return {
      documentName: this.documentName,
      source: this._source,
      parent: this.parent?._source ?? null,
      find,
      settings,
    };
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? ownershipLevel(user._source, this.$subject());
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const [level, wanted] = [this.getUserLevel(user), rank(LEVELS, permission)];
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayModify(user._source, action, this.$subject(), asData(changes));
  }

  get permission(): number {
    return this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !isGM(user._source) && this.testUserPermission(user, "OWNER"));
  }

  static defaultName({ type }: Data = {}): string {
    const key = `TYPES.${this.documentName}.${asText(type)}`;
    const label = game.i18n.localize(game.i18n.has(key) ? key : `DOCUMENT.${this.documentName}`);
    const taken = new Set(game.collections.get(this.documentName)?.map(({ name }) => name));
    let name = label;
    for (let number = 2; taken.has(name); number++) name = `${label} (${number})`;
    return name;
  }
}
