import { asData, asRecords, asText, type Data } from "../../common/data.ts";
import { EMBEDDED } from "../../common/hierarchy.ts";
import { _del } from "../../common/operators.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { createDialog, deleteDialog } from "../applications/document-dialogs.ts";
import { sheetClassFor } from "../applications/sheet-registry.ts";
import { guarded } from "../core/hooks.ts";
import { saveDataToFile } from "../core/utils.ts";
import { type ModelContext, TypeDataModel } from "../data/model.ts";
import { game, getDocumentClass, runtime } from "../runtime.ts";
import { type DocumentCollection, EmbeddedCollection } from "./collections.ts";
import { DocumentData } from "./document-data.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";
import { write } from "./write.ts";

/** A document as a client has it: prepared, written through the server, and shown in sheets. */
export class ClientDocument extends DocumentData {
  declare system: unknown;
  declare apps: Record<string, ApplicationV2>;
  declare _sheet: ApplicationV2 | null;
  declare $initializing: boolean;
  /** Set while a new document is made, when invalid embedded data must throw. */
  declare $strict: boolean;
  declare readonly parent: ClientDocument | null;
  declare ["constructor"]: typeof ClientDocument;

  static get implementation(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  static get metadata(): Data {
    return {
      name: this.documentName,
      label: `DOCUMENT.${this.documentName}`,
      embedded: EMBEDDED[this.documentName] ?? {},
    };
  }

  override _configure({ pack, $strict }: Data): void {
    const embedded = Object.entries(EMBEDDED[this.documentName] ?? {});
    const collections = Object.fromEntries(
      embedded.map(([name, field]) => [field, new EmbeddedCollection(name, this)]),
    );
    const members = {
      pack: pack ?? this.parent?.pack ?? null,
      collections,
      apps: {},
      _sheet: null,
      $initializing: false,
      $strict,
    };
    for (const [key, value] of Object.entries(members)) Object.defineProperty(this, key, { value, writable: true });
  }

  override _initialize(): void {
    this.$initializing = true;
    super._initialize();
    this.$initializing = false;
    if (runtime.documentsReady && !this.parent?.$initializing) this._safePrepareData();
  }

  _safePrepareData(): void {
    guarded(`the data preparation of ${this.uuid}`, () => this.prepareData());
  }

  get $model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  prepareData(): void {
    this.$model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.$model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  get collection(): DocumentCollection | undefined {
    return this.parent
      ? this.parent.collections[EMBEDDED[this.parent.documentName]?.[this.documentName] ?? ""]
      : game.collections.get(this.documentName);
  }

  getEmbeddedDocument(name: string, id: string, options = {}): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = this._sheet ? undefined : sheetClassFor(this);
    if (Sheet) this._sheet = new Sheet({ document: this });
    return this._sheet;
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  static createDocuments(data: unknown[] = [], operation: Data = {}): Promise<ClientDocument[]> {
    return write({ ...operation, action: "create", documentName: this.documentName, data });
  }

  static updateDocuments(updates: Data[] = [], operation: Data = {}): Promise<ClientDocument[]> {
    return write({ ...operation, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids: unknown[] = [], operation: Data = {}): Promise<ClientDocument[]> {
    return write({ ...operation, action: "delete", documentName: this.documentName, ids });
  }

  static async create(data: unknown, operation: Data = {}): Promise<ClientDocument | ClientDocument[] | undefined> {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }

  async update(changes: Data = {}, operation: Data = {}): Promise<ClientDocument | undefined> {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }

  async delete(operation: Data = {}): Promise<ClientDocument | undefined> {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  createEmbeddedDocuments(name: string, data: unknown[] = [], operation: Data = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Data = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: unknown[] = [], operation: Data = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  setFlag(scope: string, key: string, value: unknown): Promise<ClientDocument | undefined> {
    this.getFlag(scope, key);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<ClientDocument | undefined> {
    return this.setFlag(scope, key, _del);
  }

  override clone(
    data: Data = {},
    { save, keepId, ...context }: ModelContext = {},
  ): ClientDocument | Promise<ClientDocument | undefined> {
    const copy = new this.constructor(
      { ...this._source, _id: keepId ? this.id : null },
      { parent: this.parent, pack: this.pack },
    );
    copy.updateSource(data);
    if (!save) return copy;
    return this.constructor
      .createDocuments([copy], { parent: this.parent, keepId, ...context })
      .then(([created]) => created);
  }

  static async fromDropData(data: Data): Promise<ClientDocument> {
    const found = data.data ? new this.implementation(asData(data.data)) : await fromUuid(asText(data.uuid));
    if (!found)
      throw new Error("Failed to resolve Document from provided DragData. Either data or a UUID must be provided.");
    return found;
  }

  static createDialog(data: Data = {}, operation: Data = {}, options: Data = {}): Promise<unknown> {
    return createDialog(this.implementation, data, operation, options);
  }

  deleteDialog(_options: Data = {}, operation: Data = {}): Promise<unknown> {
    return deleteDialog(this, operation);
  }

  exportToJSON(): void {
    const { _id, ownership: _ownership, sort: _sort, folder: _folder, ...data } = this.toObject();
    saveDataToFile(JSON.stringify(data, null, 2), "application/json", `fvtt-${this.documentName}-${this.name}.json`);
  }

  static async fromImport(source: Data): Promise<ClientDocument> {
    return new this(source, { $strict: true });
  }

  async importFromJSON(json: string): Promise<this> {
    const imported = new this.constructor({ ...asData(JSON.parse(json)), _id: null }, { $strict: true });
    const { _id, _stats, ownership: _ownership, sort: _sort, folder: _folder, ...data } = imported.toObject();
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.$model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.$model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this.$model?._preDelete(options, user);
  }

  /** The last word on an update, after `_preUpdate` and the hooks. */
  async $beforeUpdate(_changes: Data, _options: Data): Promise<boolean | void> {}

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this.$model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("type" in changed && this._sheet && this._sheet.constructor !== sheetClassFor(this)) {
      void this._sheet.close();
      this._sheet = null;
    }
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this.$model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    const children = Object.values(this.collections).flatMap((collection) => collection.contents);
    for (const { apps } of [this, ...children]) for (const app of Object.values(apps)) void app.close();
    this.$model?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this.$descendantsChanged("create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this.$descendantsChanged("update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this.$descendantsChanged("delete", event);
  }

  $descendantsChanged(action: string, [, collection, , data, options]: DescendantEvent): void {
    if (options.render !== false)
      this.render(false, { renderContext: `${action}${collection}`, renderData: asRecords(data) });
  }
}

export type DescendantEvent = [
  parent: ClientDocument,
  collection: string,
  documents: ClientDocument[],
  data: unknown[],
  options: Data,
  userId: string,
];
