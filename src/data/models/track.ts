import { PERIODS, TRACK_KINDS, type Track } from "../../rules/index.ts";
import { field, stored, type Parent } from "../fields.ts";
import { itemFields, type HeldItem } from "./item.ts";

const schema = () => ({
  ...itemFields(),
  kind: field.oneOf(TRACK_KINDS),
  key: field.text(),
  boxes: field.whole(2, { min: 0, max: 24 }),
  marked: field.list(field.count()),
  shifts: field.count(2),
  byRules: field.flag(),
  follows: field.text(),
  from: field.whole(5),
  period: field.oneOf(PERIODS),
});

export class TrackData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): HeldItem<Track> {
    return { type: "track", ...stored(this._source) };
  }
}
