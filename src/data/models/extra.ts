import { BANDS, GRANT_TYPES, type Extra } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { itemFields, type HeldItem } from "./item.ts";

const schema = () => ({
  ...itemFields(),
  gear: field.flag(true),
  inHand: field.flag(),
  weapon: field.numberOrNull(),
  armour: field.count(),
  reach: field.oneOf(["", ...BANDS]),
  shots: field.count(),
  fired: field.count(),
  price: field.count(),
  grants: field.list(
    field.shape({ id: field.text(), type: field.oneOf(GRANT_TYPES), name: field.text(), data: field.text("{}") }),
  ),
});

export class ExtraData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldItem<Extra> {
    return { type: "extra", ...stored(this._source) };
  }
}
