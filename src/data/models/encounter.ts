import { ACTIONS, COSTS, MOODS, ORDERS } from "../../rules/index.ts";
import { field } from "../fields.ts";
import { model } from "./model.ts";
export const EncounterData = model("encounter", () => ({
  acted: field.list(field.text()),
  slots: field.list(
    field.shape({
      id: field.text(),
      side: field.text(),
      delta: field.decimal(),
      from: field.text(),
      by: field.text(),
      late: field.flag(),
    }),
  ),
  round: field.count(),
  current: field.text(),
  last: field.text(),

  order: field.oneOf(["", ...ORDERS]),
  mood: field.oneOf(MOODS),
  sides: field.list(field.shape({ id: field.text(), name: field.text() })),
  checking: field.flag(),
  recheck: field.flag(),
  modifier: field.whole(),
  opening: field.text(),
  hidden: field.flag(),
  parked: field.flag(),
  card: field.text(),
  clock: field.shape({ limit: field.count(), used: field.count() }),
  apart: field.oneOf(["near", "close", "far", "distant"]),
}));

export const CombatantData = model("combatant", () => ({
  side: field.text(),
  advantage: field.flag(),
  disadvantage: field.flag(),
  circumstance: field.whole(0, { min: -2, max: 2 }),
  altering: field.flag(),
  declared: field.flag(),
  bid: field.flag(),
  place: field.numberOrNull(),
  zone: field.text(),
  strayed: field.text(),
  spent: field.shape({
    round: field.count(),
    actions: field.list(field.shape({ cost: field.oneOf(COSTS), what: field.text() })),
    walked: field.decimal(),
    stride: field.count(),
    distracted: field.flag(),
  }),
  aiming: field.flag(),
  guard: field.shapeOrNull({ focus: field.text(), used: field.flag() }),
  block: field.shapeOrNull({
    text: field.text(),
    total: field.whole(),
    against: field.oneOf(ACTIONS),
    guards: field.text(),
  }),
  wounds: field.count(),
  payout: field.count(),
  invoked: field.count(),
}));
