import { BARGAIN_ANSWERS, type BargainCard } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { cardFields, type HeldCard } from "./card.ts";

const schema = () => ({
  ...cardFields(),
  who: field.text(),
  name: field.text(),
  check: field.text(),
  price: field.text(),
  answer: field.oneOf(["", ...BARGAIN_ANSWERS]),
});

export class BargainData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<BargainCard> {
    return { type: "bargain", ...stored(this._source) };
  }
}
