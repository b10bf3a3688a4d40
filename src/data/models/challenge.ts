import { TASK_RESULTS, type ChallengeCard } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { rollFields, type HeldCard } from "./card.ts";

const schema = () => ({
  ...rollFields(),
  name: field.text(),
  tasks: field.list(
    field.shape({
      id: field.text(),
      trait: field.text(),
      roll: field.text(),
      choice: field.text(),
      result: field.oneOf(TASK_RESULTS),
    }),
  ),
});

export class ChallengeData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<ChallengeCard> {
    return { type: "challenge", ...stored(this._source) };
  }
}
