import type { CallCard } from "../../rules/index.ts";
import { stored, type Parent } from "../fields.ts";
import { cardFields, type HeldCard } from "./card.ts";

const schema = () => ({ ...cardFields() });

export class CallData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<CallCard> {
    return { type: "call", ...stored(this._source) };
  }
}
