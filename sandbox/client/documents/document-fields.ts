import { asData, asList, asRecords, asText, type Data, isObject, randomID } from "../../common/data.ts";
import { LEVELS } from "../../common/permissions.ts";
import { ObjectField, SchemaField, TypedObjectField } from "../data/container-fields.ts";
import {
  type CleanOptions,
  DataField,
  DocumentIdField,
  FilePathField,
  NumberField,
  StringField,
} from "../data/fields.ts";
import type { DataModel } from "../data/model.ts";
import { game, runtime } from "../runtime.ts";
import { EmbeddedCollection } from "./collections.ts";

/** `system`: cleaned, checked and prepared by the model registered for the document's subtype. */
export class TypeDataField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  getModelForType(type: unknown): typeof DataModel | undefined {
    return runtime.documentConfig(this.documentName).dataModels?.[asText(type)];
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    return this.getModelForType(options.type)?.cleanData(asData(value), options) ?? value;
  }

  override _validateType(value: unknown, options: CleanOptions): void {
    const model = this.getModelForType(options.type);
    const failure = model?.schema.validate(value, options);
    if (failure) throw new Error(failure);
    model?.validateJoint(asData(value));
  }

  override initialize(value: unknown, parent: DataModel | null): unknown {
    const Model = this.getModelForType(parent?._source.type);
    return Model ? new Model(asData(value), { parent, $trusted: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    const { toObject } = asData(value);
    return typeof toObject === "function" ? toObject.call(value, false) : super.toObject(value);
  }
}

export class EmbeddedCollectionField extends DataField {
  readonly documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  /** Each embedded document cleans its own data, when it is made. */
  override _cleanType(value: unknown): Data[] {
    return asRecords(value)
      .map((entry) => (isObject(entry._source) ? structuredClone(entry._source) : entry))
      .map((entry) => (entry._id ? entry : { ...entry, _id: randomID() }));
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    const collection = asData(Reflect.get(model ?? {}, "collections"))[this.name];
    if (collection instanceof EmbeddedCollection) collection.$sync(asList(value));
    return collection;
  }

  override toObject(value: unknown): unknown {
    return value instanceof EmbeddedCollection ? value.toObject(false) : value;
  }
}

export class ForeignDocumentField extends DocumentIdField {
  readonly model: { documentName: string };

  constructor(model: { documentName: string }, options: Data = {}) {
    super(options);
    this.model = model;
  }

  override initialize(value: unknown): unknown {
    if (this.options.idOnly) return value;
    return () => game.collections.get(this.model.documentName)?.get(asText(value)) ?? null;
  }

  override toObject(value: unknown): unknown {
    return asData(value)._id ?? value;
  }
}

class DocumentOwnershipField extends TypedObjectField {
  override _cleanType(value: unknown, options: CleanOptions): Data {
    return { ...(!options.partial && { default: LEVELS.NONE }), ...super._cleanType(value, options) };
  }
}

// The fields that many documents have.

export const nameField = (): DataField => new StringField({ required: true, blank: false, label: "Name" });
export const imageField = (initial: unknown): DataField => new FilePathField({ categories: ["IMAGE"], initial });
export const numberField = (initial: number, options: Data = {}): DataField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const linkField = (documentName: string, options: Data = {}): DataField =>
  new ForeignDocumentField({ documentName }, options);

export function baseFields(): Record<string, DataField> {
  const text = (): DataField => new StringField({ required: true, nullable: true, blank: false });
  const time = (): DataField => new NumberField({ required: true });
  return {
    _id: new DocumentIdField(),
    flags: new ObjectField(),
    _stats: new SchemaField({
      coreVersion: text(),
      systemId: text(),
      systemVersion: text(),
      createdTime: time(),
      modifiedTime: time(),
      lastModifiedBy: text(),
      compendiumSource: text(),
      duplicateSource: text(),
    }),
  };
}

export function directoryFields(): Record<string, DataField> {
  const level = numberField(LEVELS.NONE, { choices: Object.values(LEVELS) });
  const ownership = new DocumentOwnershipField(level);
  return {
    ...baseFields(),
    name: nameField(),
    folder: linkField("Folder"),
    sort: numberField(0, { integer: true }),
    ownership,
  };
}

export function subtypeFields(documentName: string, initial?: string): Record<string, DataField> {
  const choices = (): string[] | undefined => game.documentTypes[documentName];
  return { type: new StringField({ required: true, choices, initial }), system: new TypeDataField(documentName) };
}
