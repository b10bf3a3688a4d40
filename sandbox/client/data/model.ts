import { asData, asText, type Data, isObject, isPlain } from "../../common/data.ts";
import { applyChanges, deepClone, expandObject, isEmpty, settleChanges } from "../../common/objects.ts";
import { _replace, DataFieldOperator } from "../../common/operators.ts";
import { deprecated } from "../core/strictness.ts";
import { checkLegacyKeys } from "../core/utils.ts";
import { initializeMember, SchemaField } from "./container-fields.ts";
import type { CleanOptions, DataField } from "./fields.ts";

export interface ModelContext extends Data {
  parent?: DataModel | null;
  strict?: boolean;
  /** The data is already clean and valid, and is to be shared with the parent. */
  $trusted?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;
  declare ["constructor"]: typeof DataModel;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, { parent = null, strict = true, $trusted, ...options }: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    const given = data instanceof DataModel ? data._source : data;
    Object.defineProperty(this, "_source", {
      value: $trusted ? given : this._initializeSource(given, { parent, ...options }),
      writable: true,
    });
    this._configure(options);
    if (!$trusted) this.validate({ strict });
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  static migrateData(source: Data, _options?: Data): Data | undefined {
    return source;
  }

  static validateJoint(_data: Data): void {}

  static cleanData(data: Data = {}, options: CleanOptions = {}): Data {
    let source = data;
    if (options.migrate) {
      const migrated = this.migrateData(data, { partial: options.partial });
      if (!migrated) deprecated(`Returning nothing from ${this.name}.migrateData`, "return source");
      source = migrated ?? data;
    }
    return asData(this.schema.clean(source, { ...options, source, type: options.type ?? asText(source.type, "base") }));
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  _initializeSource(data: Data, _options?: Data): Data {
    const dotted = Object.keys(data).some((key) => key.includes("."));
    return this.constructor.cleanData(dotted ? expandObject(data) : deepClone(data), { migrate: true });
  }

  _configure(_options: Data): void {}

  _initialize(): void {
    for (const [name, field] of this.schema.entries()) initializeMember(this, name, field, this._source[name], this);
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      if (changes) this.$preview(this.$cleanChanges(changes));
      else this.#check(this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      console.error(error);
      return false;
    }
  }

  #check(source: Data): void {
    const failure = this.schema.validate(source, { type: asText(source.type, "base") });
    if (failure) throw new DataModelValidationError(`${this.constructor.name} validation errors: ${failure}`);
    this.constructor.validateJoint(source);
  }

  /** An update, expanded, migrated and stripped of unknown keys. */
  $cleanChanges(changes: Data, { recursive }: Data = {}): Data {
    checkLegacyKeys(changes);
    const expanded = expandObject(changes);
    if (recursive === false) {
      for (const [key, value] of Object.entries(expanded))
        if (isPlain(value) || Array.isArray(value)) expanded[key] = _replace(value);
    }
    const type = asText(DataFieldOperator.get(expanded.type) ?? this._source.type, "base");
    return this.constructor.cleanData(expanded, { partial: true, migrate: true, type });
  }

  /** The source as it would be after clean changes. Throws if that would be invalid. */
  $preview(changes: Data): Data {
    const next = this.constructor.cleanData(applyChanges(this._source, changes));
    this.#check(next);
    return next;
  }

  updateSource(changes: Data = {}, options: Data = {}): Data {
    const cleaned = this.$cleanChanges(changes, options);
    const next = this.$preview(cleaned);
    const diff = settleChanges(this._source, next, cleaned, true);
    if (options.dryRun || isEmpty(diff)) return diff;
    // The source object itself is kept, because the parent's source holds it too.
    for (const key of Object.keys(diff)) {
      if (key in next) this._source[key] = next[key];
      else delete this._source[key];
    }
    this._initialize();
    return diff;
  }

  clone(data: Data = {}, context: ModelContext = {}): DataModel | Promise<DataModel | undefined> {
    return new this.constructor(applyChanges(this.toObject(), expandObject(data)), { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override _cleanType(value: unknown, options: CleanOptions): Data {
    return this.model.cleanData(asData(value), options);
  }

  override initialize(value: unknown, parent: DataModel | null): unknown {
    return isObject(value) ? new this.model(value, { parent, $trusted: true }) : value;
  }
}
