import type { CallCard } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { cardFields, type HeldCard } from "./card.ts";

const schema = () => ({
  ...cardFields(),
  text: field.text(),
  difficulty: field.whole(),
  secret: field.flag(),
  called: field.list(field.shape({ who: field.text(), name: field.text(), answered: field.flag() })),
});

export class CallData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<CallCard> {
    return { type: "call", ...stored(this._source) };
  }
}
