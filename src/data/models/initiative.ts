import type { InitiativeCard, SurpriseCard } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { rollFields, type HeldCard } from "./card.ts";

const initiative = () => ({ ...rollFields(), encounter: field.text(), difficulty: field.whole() });

export class InitiativeData extends foundry.abstract.TypeDataModel<ReturnType<typeof initiative>, Parent> {
  static override defineSchema(): ReturnType<typeof initiative> {
    return initiative();
  }

  held(): HeldCard<InitiativeCard> {
    return { type: "initiative", ...stored(this._source) };
  }
}

const surprise = () => ({
  ...rollFields(),
  encounter: field.text(),
  side: field.text(),
  name: field.text(),
  ambushers: field.list(field.text()),
  prepared: field.flag(),
  groups: field.shape({ ambush: field.flag(), notice: field.flag() }),
});

export class SurpriseData extends foundry.abstract.TypeDataModel<ReturnType<typeof surprise>, Parent> {
  static override defineSchema(): ReturnType<typeof surprise> {
    return surprise();
  }

  held(): HeldCard<SurpriseCard> {
    return { type: "surprise", ...stored(this._source) };
  }
}
