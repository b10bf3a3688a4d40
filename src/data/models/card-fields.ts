import {
  BANDS,
  ENTRY_COSTS,
  ENTRY_KINDS,
  OUTCOMES,
  SCALE_USES,
  SUBJECT_MODES,
  SUBJECT_PLACES,
} from "../../rules/index.ts";
import { field } from "../fields.ts";
import { stuntUsesField } from "./stunt-fields.ts";

/** The fields that every card has. */
export const cardFields = () => ({ open: field.flag(), parked: field.flag(), summary: field.text() });

/** The fields of a card with dice. */
export const rollFields = () => ({
  ...cardFields(),
  sides: field.list(
    field.shape({
      id: field.text(),
      who: field.text(),
      name: field.text(),
      img: field.text(),
      pc: field.flag(),
      hidden: field.flag(),
      rolls: field.flag(),
      traits: field.list(field.shape({ key: field.text(), name: field.text() })),
      base: field.whole(),
      dice: field.shape({ kind: field.text("4dF"), edge: field.whole(), faces: field.list(field.whole()) }),
      scale: field.count(),
      scaleUse: field.oneOf(SCALE_USES),
      settled: field.flag(),
    }),
  ),
  entries: field.list(
    field.shape({
      id: field.text(),
      side: field.text(),
      kind: field.oneOf(ENTRY_KINDS),
      label: field.text(),
      value: field.whole(),
      source: field.text(),
      when: field.text(),
      cost: field.oneOf(ENTRY_COSTS),
      paid: field.count(),
      payer: field.text(),
      payerName: field.text(),
      user: field.text(),
      after: field.count(),
      replaced: field.list(field.whole()),
      note: field.text(),
      hidden: field.flag(),
    }),
  ),
  stunts: stuntUsesField(),
  effects: field.list(
    field.shape({
      kind: field.text(),
      side: field.text(),
      who: field.text(),
      aspect: field.text(),
      text: field.text(),
      count: field.whole(),
      unnamed: field.flag(),
      hidden: field.flag(),
    }),
  ),
});

export const subjectField = () =>
  field.shape({
    mode: field.oneOf(SUBJECT_MODES),
    aspect: field.text(),
    on: field.oneOf(SUBJECT_PLACES),
    text: field.text(),
  });

export const weaponField = () =>
  field.shapeOrNull({
    ref: field.text(),
    name: field.text(),
    rating: field.whole(),
    reach: field.oneOf(["", ...BANDS]),
  });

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
