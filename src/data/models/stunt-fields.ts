import {
  OUTCOMES,
  STUNT_ACTIONS,
  STUNT_LIMITS,
  STUNT_PLACES,
  STUNT_TARGETS,
  STUNT_TRIGGERS,
} from "../../rules/index.ts";
import { field } from "../fields.ts";

export const stuntRowFields = () => ({
  effect: field.text("text"),
  trigger: field.oneOf(STUNT_TRIGGERS),
  amount: field.whole(2),
  text: field.text(),
  on: field.oneOf(STUNT_PLACES),
  instead: field.text(),
  track: field.text(),
  to: field.oneOf(["succeed", "fail", "tie", "style"]),
  opposition: field.count(),
  trait: field.text(),
  actions: field.list(field.oneOf(STUNT_ACTIONS)),
  outcomes: field.list(field.oneOf(OUTCOMES)),
  target: field.oneOf(STUNT_TARGETS),
  against: field.text(),
  marked: field.text(),
  clear: field.text(),
  when: field.text(),
  cost: field.count(),
  pool: field.text(),
  per: field.oneOf(STUNT_LIMITS),
  uses: field.count(1),
  boost: field.flag(),
  marks: field.text(),
  boxes: field.count(1),
});

export const stuntUsesField = () =>
  field.list(
    field.shape({
      entry: field.text(),
      side: field.text(),
      index: field.count(),
      row: field.shape(stuntRowFields()),
      at: field.text(),

      done: field.flag(),
    }),
  );
