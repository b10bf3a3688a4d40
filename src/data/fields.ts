import { MIGRATIONS } from "./migrations/list.ts";
import { latestVersion } from "./migrations/upgrade.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

type Schema = foundry.data.fields.DataSchema;
type Field = foundry.data.fields.DataField.Any;
type Source<S extends Schema> = foundry.data.fields.SchemaField.SourceData<S>;
type Required = { required: true; nullable: false };

/** The version of the stored shapes. Each migration raises it by one. */
export const SCHEMA_VERSION = latestVersion(MIGRATIONS);

/** Short forms of Foundry's fields. Each is required and has an initial value, so a stored shape has no holes. */
export const field = {
  text: (initial = "") => new StringField({ required: true, blank: true, trim: false, initial }),
  html: () => new HTMLField({ required: true, blank: true, initial: "" }),
  flag: (initial = false) => new BooleanField({ required: true, initial }),
  whole: (initial = 0, range: { min?: number; max?: number } = {}) =>
    new NumberField({ required: true, nullable: false, integer: true, initial, ...range }),
  count: (initial = 0) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial }),
  decimal: () => new NumberField({ required: true, nullable: false, initial: 0 }),
  numberOrNull: () => new NumberField({ required: true, nullable: true, initial: null }),

  /** The first choice is the initial one. */
  oneOf: <const T extends string>(choices: readonly [T, ...T[]]) =>
    new StringField<{ required: true; blank: boolean; initial: string; choices: string[] }, T, T, T>({
      required: true,
      blank: choices.some((choice) => choice === ""),
      initial: choices[0],
      choices: [...choices],
    }),

  list: <const F extends Field>(element: F) => new ArrayField(element),
  shape: <const S extends Schema>(fields: S) => new SchemaField<S, Required>(fields),
  shapeOrNull: <const S extends Schema>(fields: S) =>
    new SchemaField<
      S,
      { required: true; nullable: true; initial: null },
      Source<S> | null,
      Source<S> | null,
      Source<S> | null
    >(fields, { required: true, nullable: true, initial: null }),
};
