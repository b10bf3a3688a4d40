import { STUNT_ACTIONS, STUNT_EFFECTS, STUNT_LIMITS, type Stunt } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { itemFields, type HeldItem } from "./item.ts";

const schema = () => ({
  ...itemFields(),
  effect: field.oneOf(STUNT_EFFECTS),
  trait: field.text(),
  action: field.oneOf(STUNT_ACTIONS),
  amount: field.whole(2),
  instead: field.text(),
  track: field.text(),
  when: field.text(),
  per: field.oneOf(STUNT_LIMITS),
  uses: field.count(1),
  used: field.count(),
  cost: field.count(),
  price: field.count(1),
});

export class StuntData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldItem<Stunt> {
    return { type: "stunt", ...stored(this._source) };
  }
}
