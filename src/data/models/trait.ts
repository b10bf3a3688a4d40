import { type Trait } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { itemFields, type HeldItem } from "./item.ts";

const schema = () => ({
  ...itemFields(),
  key: field.text(),
  list: field.text(),
  rating: field.whole(),
});

export class TraitData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldItem<Trait> {
    return { type: "trait", ...stored(this._source) };
  }
}
