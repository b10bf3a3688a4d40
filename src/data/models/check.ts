import {
  ACTIONS,
  ACTOR,
  BANDS,
  IRREGULARITIES,
  OUTCOME_SCALES,
  OUTCOMES,
  RANGES,
  SUBJECT_MODES,
  SUBJECT_PLACES,
  type Check,
} from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { rollFields, type HeldCard } from "./card.ts";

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

const blocking = () => ({ against: field.oneOf(ACTIONS), guards: field.text() });

const schema = () => ({
  ...rollFields(),
  action: field.oneOf(ACTIONS),
  targets: field.list(
    field.shape({
      side: field.text(),
      bias: field.whole(),
      range: field.oneOf(["", ...RANGES]),
      ruled: field.oneOf(["", ...OUTCOMES]),
      applied: field.flag(),
      result: field.shapeOrNull({
        outcome: field.oneOf(OUTCOMES),
        total: field.whole(),
        against: field.whole(),
        shifts: field.whole(),
        command: field.text(),
      }),
    }),
  ),
  subject: subjectField(),
  weapon: weaponField(),
  trade: field.flag(),
  blocking: field.shape(blocking()),
  blocks: field.list(
    field.shape({
      ...blocking(),
      by: field.text(),
      name: field.text(),
      text: field.text(),
      total: field.whole(),
      on: field.flag(),
    }),
  ),
  zone: field.text(),
  holds: field.list(field.shape({ user: field.text(), name: field.text() })),
  irregular: field.oneOf(["", ...IRREGULARITIES]),
  combatant: field.text(),
  scale: field.oneOf(OUTCOME_SCALES),
  zero: field.whole(),
  treats: field.text(),
  narration: field.text(),
});

export class CheckData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldCard<Check> {
    const check = { type: "check", ...stored(this._source) } as const;
    const { sides, targets } = check;
    const whole =
      sides[0]?.id === ACTOR && targets.length > 0 && targets.every(({ side }) => sides.some(({ id }) => id === side));
    // Many things read the open checks, so a damaged one is kept out of play. Its own card says that it is damaged.
    return whole ? check : { ...check, open: false, sides: [], targets: [], effects: [] };
  }
}
