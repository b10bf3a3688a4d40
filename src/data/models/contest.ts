import type { ContestCard } from "../../rules/index.ts";
import { stored, type Parent } from "../fields.ts";
import { rollFields, type HeldCard } from "./card.ts";

const schema = () => ({ ...rollFields() });

export class ContestData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<ContestCard> {
    return { type: "contest", ...stored(this._source) };
  }
}
