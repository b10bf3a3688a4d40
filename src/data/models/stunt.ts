import { type Stunt } from "../../rules/index.ts";
import { stored, type Parent } from "../fields.ts";
import { itemFields, type HeldItem } from "./item.ts";

const schema = () => ({
  ...itemFields(),
});

export class StuntData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldItem<Stunt> {
    return { type: "stunt", ...stored(this._source) };
  }
}
