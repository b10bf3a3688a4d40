import {
  ASPECT_KINDS,
  BANDS,
  CLEARS,
  GRANT_TYPES,
  MOST_POINTS,
  PERIODS,
  TILTS,
  TRACK_ROLLS,
} from "../../rules/index.ts";
import { field } from "../fields.ts";
import { model } from "./model.ts";
import { stuntRowFields } from "./stunt-fields.ts";

const itemFields = () => ({ description: field.html(), grantedBy: field.text() });

export const ITEM_MODELS = {
  aspect: model("aspect", () => ({
    ...itemFields(),
    kind: field.oneOf(ASPECT_KINDS),
    slot: field.text(),
    hidden: field.flag(),
    gmNote: field.text(),
    problem: field.flag(),
    tilt: field.oneOf(TILTS),
    priced: field.flag(),
    fleeting: field.flag(true),
    recovering: field.numberOrNull(),
    invokes: field.list(field.text()),
    opposition: field.count(),
    rating: field.numberOrNull(),
    scale: field.count(),
  })),
  trait: model("trait", () => ({
    ...itemFields(),
    key: field.text(),
    list: field.text(),
    rating: field.whole(),
  })),
  stunt: model("stunt", () => ({
    ...itemFields(),
    rows: field.list(field.shape(stuntRowFields())),
    used: field.list(field.count()),
    price: field.count(1),
  })),
  track: model("track", () => ({
    ...itemFields(),
    kind: field.text("stress"),
    key: field.text(),
    boxes: field.whole(2, { min: 0, max: MOST_POINTS }),
    marked: field.list(field.count()),
    shifts: field.count(2),
    byRules: field.flag(),
    follows: field.text(),
    from: field.whole(5),
    period: field.oneOf(PERIODS),
    times: field.whole(1, { min: 1 }),
    more: field.count(),
    hitBy: field.list(field.text()),
    only: field.flag(),
    clears: field.oneOf(CLEARS),
    until: field.text(),
    spend: field.flag(),
    rolls: field.oneOf(TRACK_ROLLS),
    startsMarked: field.flag(),
    perPlayer: field.flag(),
    spent: field.whole(),
  })),
  extra: model("extra", () => ({
    ...itemFields(),
    gear: field.flag(true),
    inHand: field.flag(),
    weapon: field.numberOrNull(),
    armour: field.count(),
    rating: field.numberOrNull(),
    reach: field.oneOf(["", ...BANDS]),
    shots: field.count(),
    fired: field.count(),
    price: field.count(),
    grants: field.list(
      field.shape({ id: field.text(), type: field.oneOf(GRANT_TYPES), name: field.text(), data: field.text("{}") }),
    ),
  })),
};
