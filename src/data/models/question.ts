import { QUESTION_STAGES, type QuestionCard } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { cardFields, type HeldCard } from "./card.ts";

const schema = () => ({
  ...cardFields(),
  who: field.text(),
  name: field.text(),
  text: field.text(),
  stage: field.oneOf(QUESTION_STAGES),
});

export class QuestionData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<QuestionCard> {
    return { type: "question", ...stored(this._source) };
  }
}
