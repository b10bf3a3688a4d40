import type { Situation } from "../../rules/index.ts";
import { field, stored, versioned, type Held, type Parent } from "../fields.ts";

const schema = () => ({
  ...versioned(),
  explicit: field.flag(),
  cards: field.list(field.shape({ id: field.text(), name: field.text(), zone: field.flag(), region: field.text() })),
  borders: field.list(field.shape({ from: field.text(), to: field.text(), rating: field.count() })),
  cast: field.list(field.shape({ actor: field.text(), hidden: field.flag() })),
  keep: field.list(field.text()),
  hiddenTracks: field.list(field.text()),
  map: field.text(),
  notes: field.html(),
  hadAspect: field.flag(),
  plays: field.count(),
});

export class SituationData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): Held<Situation, "name"> {
    return { type: "situation", ...stored(this._source) };
  }
}
