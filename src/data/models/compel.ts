import { COMPEL_ANSWERS, type CompelCard } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { cardFields, type HeldCard } from "./card.ts";

const schema = () => ({
  ...cardFields(),
  who: field.text(),
  name: field.text(),
  aspect: field.text(),
  text: field.text(),
  hidden: field.flag(),
  complication: field.text(),
  selfDeclared: field.flag(),
  proposer: field.text(),
  proposerName: field.text(),
  stake: field.count(),
  pays: field.count(),
  refusalCost: field.count(),
  check: field.text(),
  answer: field.oneOf(["", ...COMPEL_ANSWERS]),
});

export class CompelData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<CompelCard> {
    return { type: "compel", ...stored(this._source) };
  }
}
