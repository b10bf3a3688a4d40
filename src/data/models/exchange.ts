import type { ExchangeCard } from "../../rules/index.ts";
import { stored, type Parent } from "../fields.ts";
import { rollFields, type HeldCard } from "./card.ts";

const schema = () => ({ ...rollFields() });

export class ExchangeData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<ExchangeCard> {
    return { type: "exchange", ...stored(this._source) };
  }
}
