import type { EntityType } from "../../rules/index.ts";
import { field, SCHEMA_VERSION } from "../fields.ts";

type Schema = foundry.data.fields.DataSchema;
type Source<S extends Schema> = foundry.data.fields.SchemaField.SourceData<S>;

/**
 * Makes a subtype's data model from its fields. The store turns `toRules()` into an entity, so the compiler checks the
 * fields against the rules' type. A model never looks at its document, which keeps the types free of cycles.
 */
export function model<const T extends EntityType, S extends Schema>(type: T, fields: () => S) {
  return class FourfoldData extends foundry.abstract.TypeDataModel<S, foundry.abstract.Document.Any> {
    static override defineSchema(): S {
      // With its version, a document from another world or a pack says what shape it is in.
      return { version: field.count(SCHEMA_VERSION), ...fields() };
    }

    /** As `instanceof`, which would forget the fields' types. */
    static holds(system: unknown): system is FourfoldData {
      return system instanceof this;
    }

    toRules(): { type: T } & Omit<{ version: number } & Source<S>, "version"> {
      const { version: _, ...data } = { version: 0, ...this._source };
      return { type, ...data };
    }
  };
}
