import { ASPECT_KINDS, BANDS, GRANT_TYPES, PERIODS, STUNT_ACTIONS, STUNT_LIMITS, TILTS } from "../../rules/index.ts";
import { field } from "../fields.ts";
import { model } from "./model.ts";

const itemFields = () => ({ description: field.html(), grantedBy: field.text() });

export const ITEM_MODELS = {
  aspect: model("aspect", () => ({
    ...itemFields(),
    kind: field.oneOf(ASPECT_KINDS),
    slot: field.text(),
    hidden: field.flag(),
    problem: field.flag(),
    tilt: field.oneOf(TILTS),
    priced: field.flag(),
    fleeting: field.flag(true),
    recovering: field.numberOrNull(),
    invokes: field.list(field.text()),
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
    effect: field.text("text"),
    trait: field.text(),
    action: field.oneOf(STUNT_ACTIONS),
    amount: field.whole(2),
    instead: field.text(),
    track: field.text(),
    when: field.text(),
    per: field.oneOf(STUNT_LIMITS),
    uses: field.count(1),
    used: field.count(),
    cost: field.count(),
    price: field.count(1),
  })),
  track: model("track", () => ({
    ...itemFields(),
    kind: field.text("stress"),
    key: field.text(),
    boxes: field.whole(2, { min: 0, max: 24 }),
    marked: field.list(field.count()),
    shifts: field.count(2),
    byRules: field.flag(),
    follows: field.text(),
    from: field.whole(5),
    period: field.oneOf(PERIODS),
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
