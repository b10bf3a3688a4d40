import { SCORINGS, TIE_RULES, type ContestCard } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { rollFields, type HeldCard } from "./card.ts";
import { hitsField } from "./exchange.ts";

const schema = () => ({
  ...rollFields(),
  name: field.text(),
  goal: field.count(3),
  scoring: field.oneOf(SCORINGS),
  ties: field.oneOf(TIE_RULES),
  contenders: field.list(
    field.shape({
      id: field.text(),
      members: field.list(field.text()),
      difficulty: field.whole(),
      threat: field.flag(),
      victories: field.count(),
      roll: field.text(),
      attempts: field.list(field.shape({ check: field.text(), actor: field.text(), excused: field.flag() })),
    }),
  ),
  history: field.list(
    field.shape({
      marks: field.list(field.shape({ contender: field.text(), score: field.numberOrNull(), won: field.count() })),
    }),
  ),
  hits: hitsField(),
});

export class ContestData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<ContestCard> {
    return { type: "contest", ...stored(this._source) };
  }
}
