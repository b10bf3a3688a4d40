import { asData, asText, type Data, invoke, isValidId, stringify, toError } from "../../common/data.ts";
import { deepClone } from "../../common/objects.ts";
import { _replace, DataFieldOperator, ForcedDeletion } from "../../common/operators.ts";
import type { DataModel } from "./model.ts";

export interface CleanOptions {
  /** The data is an update: what it leaves out stays out. */
  partial?: boolean;
  /** Whether to run the `migrateData` of the models met on the way. */
  migrate?: boolean;
  /** The data of the model being cleaned, for `initial` functions. */
  source?: Data;
  /** The subtype of the document being cleaned. */
  type?: string;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare ["constructor"]: typeof DataField;
  readonly options: Data;
  name = "";
  parent: DataField | undefined;

  static hasFormSupport = false;

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
    };
  }

  constructor(options: Data = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(this.constructor._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return invoke(this.initial, this, source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.$empty() : undefined;
  }

  /** The initial value of a required field that names none. */
  $empty(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value instanceof DataFieldOperator) {
      if (!options.partial) throw new Error(`${this.fieldPath}: an operator cannot be used inside a whole value`);
      if (value instanceof ForcedDeletion) return value;
      return _replace(this.clean(DataFieldOperator.get(value), { ...options, partial: false }));
    }
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  /** What is wrong with the value, if anything. */
  validate(value: unknown, options: CleanOptions = {}): string | undefined {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    try {
      const valid =
        this._validateType(value, options) !== false && invoke(this.options.validate, this, value, options) !== false;
      return valid ? undefined : asText(this.options.validationError, "is not a valid value");
    } catch (error) {
      return toError(error).message;
    }
  }

  /** Refuses a value by throwing, or by returning false. */
  _validateType(_value: unknown, _options: CleanOptions): boolean | void {}

  initialize(value: unknown, _model: DataModel | null): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }
}

/** A field's choices, as values and labels. */
export function choicesOf(holder: object): [string, string][] | undefined {
  const { choices } = asData(holder);
  const given = typeof choices === "function" ? invoke(choices, undefined) : choices;
  if (!given) return undefined;
  if (Array.isArray(given)) return given.map((value) => [stringify(value), stringify(value)]);
  return Object.entries(asData(given)).map(([key, entry]) => [key, asText(asData(entry).label ?? entry, key)]);
}

function checkChoice(field: DataField, value: string): void {
  if (choicesOf(field)?.every(([choice]) => choice !== value)) throw new Error(`${value} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override hasFormSupport = true;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  static override hasFormSupport = true;

  static override get _defaults(): Data {
    return {
      ...super._defaults,
      nullable: true,
      min: undefined,
      max: undefined,
      step: undefined,
      integer: false,
      positive: false,
      choices: undefined,
    };
  }

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    let number = this.integer ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, number));
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? value) || value > (this.max ?? value)) throw new Error("is out of range");
    checkChoice(this, String(value));
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  static override hasFormSupport = true;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  override $empty(): unknown {
    return this.blank && !this.nullable ? "" : super.$empty();
  }

  override _cast(value: unknown): unknown {
    return stringify(value);
  }

  override _cleanType(value: unknown): unknown {
    const text = this.trim ? asText(value).trim() : value;
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value) checkChoice(this, value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }

  override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _validateType(value: unknown): void {
    JSON.parse(asText(value));
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

const IMAGE = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export class FilePathField extends StringField {
  declare categories: string[];

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], nullable: true, blank: false, initial: null };
  }

  constructor(options: Data = {}) {
    super(options);
    if (!this.categories.length) throw new Error("A FilePathField must name at least one file category.");
  }

  override _validateType(value: unknown): void {
    super._validateType(value);
    if (value && this.categories.join() === "IMAGE" && !IMAGE.test(asText(value)))
      throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }

  override _cast(value: unknown): unknown {
    return stringify(asData(value)._id ?? value);
  }

  override _validateType(value: unknown): void {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }

  override _validateType(value: unknown): void {
    const [type, id] = asText(value).split(".").slice(-2);
    if (!isValidId(id)) throw new Error("must be a valid UUID");
    if (this.options.type && this.options.type !== type)
      throw new Error(`must refer to a ${asText(this.options.type)}`);
  }
}
