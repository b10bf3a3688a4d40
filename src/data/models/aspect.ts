import { ASPECT_KINDS, TILTS, type Aspect } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { itemFields, type HeldItem } from "./item.ts";

const schema = () => ({
  ...itemFields(),
  kind: field.oneOf(ASPECT_KINDS),
  slot: field.text(),
  hidden: field.flag(),
  problem: field.flag(),
  tilt: field.oneOf(TILTS),
  priced: field.flag(),
  fleeting: field.flag(true),
  recovering: field.numberOrNull(),
  invokes: field.list(field.text()),
});

export class AspectData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldItem<Aspect> {
    return { type: "aspect", ...stored(this._source) };
  }
}
