import {
  DEEDS,
  GROUNDS,
  LINK_KINDS,
  METHODS,
  OUTCOMES,
  RESULTS,
  RULINGS,
  SYMMETRIES,
  TIE_RULES,
  type ExchangeCard,
} from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { rollFields, type HeldCard } from "./card.ts";
import { subjectField, weaponField } from "./check.ts";

export const hitsField = () =>
  field.list(
    field.shape({
      id: field.text(),
      from: field.text(),
      to: field.text(),
      row: field.text(),
      outcome: field.oneOf(OUTCOMES),
      shifts: field.whole(),
      weapon: field.whole(),
      trade: field.flag(),
    }),
  );

const schema = () => ({
  ...rollFields(),
  encounter: field.text(),
  round: field.count(),
  previous: field.text(),
  options: field.shape({
    method: field.oneOf(METHODS),
    symmetry: field.oneOf(SYMMETRIES),
    ties: field.oneOf(TIE_RULES),
  }),
  revealed: field.flag(),
  declarations: field.list(
    field.shape({
      side: field.text(),
      team: field.text(),
      action: field.oneOf(DEEDS),
      broad: field.flag(),
      secret: field.flag(),
      user: field.text(),
      subject: subjectField(),
      weapon: weaponField(),
      parts: field.list(
        field.shape({
          id: field.text(),
          targets: field.list(field.text()),
          bias: field.whole(),
          defence: field.numberOrNull(),
          difficulty: field.numberOrNull(),
          ruled: field.oneOf(["", ...RULINGS]),
          choice: field.text(),
          trade: field.flag(),
          passed: field.flag(),
        }),
      ),
    }),
  ),
  edits: field.list(field.shape({ kind: field.oneOf(LINK_KINDS), from: field.text(), to: field.text() })),
  bonds: field.list(field.shape({ a: field.text(), b: field.text() })),
  applied: field.text(),
  results: field.list(
    field.shape({
      id: field.text(),
      result: field.oneOf(RESULTS),
      shifts: field.whole(),
      score: field.whole(),
      ground: field.oneOf(GROUNDS),
      by: field.list(field.text()),
      total: field.whole(),
      against: field.numberOrNull(),
    }),
  ),
  hits: hitsField(),
});

export class ExchangeData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<ExchangeCard> {
    return { type: "exchange", ...stored(this._source) };
  }
}
