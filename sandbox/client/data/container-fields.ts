import { asData, asList, asNumber, type Data, invoke, isObject, isPlain } from "../../common/data.ts";
import { deepClone } from "../../common/objects.ts";
import { ForcedDeletion } from "../../common/operators.ts";
import { unmodelled } from "../core/strictness.ts";
import { type CleanOptions, DataField } from "./fields.ts";
import type { DataModel } from "./model.ts";

function adopt(parent: DataField, name: string, field: DataField): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of the DataField class.`);
  if (field.parent)
    throw new Error(`The "${field.fieldPath}" field already belongs to some other parent and may not be reused.`);
  return Object.assign(field, { name, parent });
}

function checkMember(key: string | number, field: DataField, value: unknown, options: CleanOptions): void {
  const failure = field.validate(value, options);
  if (failure) throw new Error(`${key}: ${failure}`);
}

function mapValues(object: Data, transform: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));
}

/** A model becomes its source, and what is not an object becomes an empty one. */
function castObject(value: unknown): Data {
  if (isPlain(value)) return value;
  return asData(invoke(asData(value).toObject, value));
}

/** Sets a field's prepared value. A field that refers to a document is looked up at each read. */
export function initializeMember(
  target: object,
  key: string,
  field: DataField,
  value: unknown,
  model: DataModel | null,
): void {
  const prepared = field.initialize(value, model);
  if (typeof prepared !== "function") Object.assign(target, { [key]: prepared });
  else
    Object.defineProperty(target, key, { get: () => invoke(prepared, undefined), set: () => {}, configurable: true });
}

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField>;
  readonly #entries: [string, DataField][];

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.fields = { ...fields };
    this.#entries = Object.entries(fields).map(([name, field]) => [name, adopt(this, name, field)]);
  }

  entries(): [string, DataField][] {
    return this.#entries;
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.fields[name];
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  override $empty(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    return castObject(value);
  }

  override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = asData(value);
    const inner = options.source ? options : { ...options, source: data };
    const cleaned: Data = {};
    for (const [name, field] of this.#entries) {
      const given = data[name];
      if (options.partial && given === undefined) continue;
      if (given instanceof ForcedDeletion && field.required)
        throw new Error(`${field.fieldPath}: a required field may not be deleted`);
      const member = field.clean(given, inner);
      if (member !== undefined) cleaned[name] = member;
    }
    return cleaned;
  }

  override _validateType(value: unknown, options: CleanOptions): void {
    if (!isPlain(value)) throw new Error("must be an object");
    for (const [name, field] of this.#entries) checkMember(name, field, value[name], options);
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    if (!isObject(value)) return value;
    const prepared = {};
    for (const [name, field] of this.#entries) initializeMember(prepared, name, field, value[name], model);
    return prepared;
  }

  override toObject(value: unknown): unknown {
    if (!isObject(value)) return value;
    return Object.fromEntries(this.#entries.map(([name, field]) => [name, field.toObject(value[name])]));
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined ? {} : initial;
  }

  override _cast(value: unknown): unknown {
    return castObject(value);
  }

  override _validateType(value: unknown, _options: CleanOptions): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown, _model: DataModel | null): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    if (options.expandKeys === false) unmodelled("TypedObjectField's expandKeys: false");
    this.element = adopt(this, "element", element);
  }

  #accepts(key: string): boolean {
    try {
      return invoke(this.options.validateKey, this, key) !== false;
    } catch {
      return false;
    }
  }

  override _cleanType(value: unknown, options: CleanOptions): Data {
    const entries = Object.entries(asData(value)).filter(([key, entry]) => entry !== undefined && this.#accepts(key));
    return mapValues(Object.fromEntries(entries), (entry) => this.element.clean(entry, options));
  }

  override _validateType(value: unknown, options: CleanOptions): void {
    super._validateType(value, options);
    for (const [key, entry] of Object.entries(asData(value))) checkMember(key, this.element, entry, options);
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    return isObject(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isObject(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, "element", element);
  }

  override $empty(): unknown {
    return [];
  }

  /** `list.0.name` arrives as an object, and becomes a whole new array: the other elements are lost. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlain(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d{1,4}$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown[] {
    const whole = { ...options, partial: false };
    return asList(value).map((entry) => this.element.clean(entry, whole));
  }

  override _validateType(value: unknown, options: CleanOptions): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    const [min, max] = [asNumber(this.options.min), asNumber(this.options.max, Infinity)];
    if (value.length < min || value.length > max) throw new Error(`must have ${min} to ${max} elements`);
    for (const [index, entry] of value.entries()) checkMember(index, this.element, entry, options);
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isObject(value) ? this._cast(value).map((entry) => this.element.toObject(entry)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? new Set(asList(super.initialize(value, model))) : value;
  }
}
