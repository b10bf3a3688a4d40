import type { QuestionCard } from "../../rules/index.ts";
import { stored, type Parent } from "../fields.ts";
import { cardFields, type HeldCard } from "./card.ts";

const schema = () => ({ ...cardFields() });

export class QuestionData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<QuestionCard> {
    return { type: "question", ...stored(this._source) };
  }
}
