import { field, SCHEMA_VERSION } from "../fields.ts";

type Schema = foundry.data.fields.DataSchema;
type Source<S extends Schema> = foundry.data.fields.SchemaField.SourceData<S>;

/** What a model stores of an entity. The rest is in Foundry's own fields of the document. */
export type Stored<E, Outside extends string = never> = Omit<E, "ref" | Outside>;

/**
 * Makes a subtype's data model from its fields. `toRules` gives the stored data the rules' type, so the compiler checks
 * the two against each other. A model never looks at its document, which keeps the types free of cycles.
 */
export function model<S extends Schema, E>(
  fields: () => S,
  toRules: (data: Omit<{ version: number } & Source<S>, "version">) => E,
) {
  return class FourfoldData extends foundry.abstract.TypeDataModel<S, foundry.abstract.Document.Any> {
    static override defineSchema(): S {
      // With its version, a document from another world or a pack says what shape it is in.
      return { version: field.count(SCHEMA_VERSION), ...fields() };
    }

    /** As `instanceof`, which would forget the fields' types. */
    static holds(system: unknown): system is FourfoldData {
      return system instanceof this;
    }

    toRules(): E {
      const { version: _, ...data } = { version: 0, ...this._source };
      return toRules(data);
    }
  };
}
